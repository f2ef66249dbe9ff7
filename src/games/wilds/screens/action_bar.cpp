// The bar under the board, which always holds the decision that the turn is waiting for.
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/screens/table.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

namespace {

Button with_key(Button button, ui::Key key) {
    button.control.key = key;
    return button;
}

/// The spare room is shared out evenly, up to a point, and a lack of it by size.
void draw_bar_row(Canvas& canvas, Rect rect, std::span<Button> buttons) {
    constexpr float spacing = 6;
    const auto count = static_cast<float>(buttons.size());
    const float free = rect.w - spacing * (count - 1);
    float natural = 0;
    for (const Button& each : buttons) natural += ui::natural_width(canvas, each);
    const float squeeze = std::min(1.0F, free / natural);
    const float extra = std::clamp((free - natural) / count, 0.0F, 90.0F);
    rect = rect.centred(natural * squeeze + extra * count + spacing * (count - 1), rect.h);
    for (Button& each : buttons) {
        const Rect place = rect.cut_left(ui::natural_width(canvas, each) * squeeze + extra, spacing);
        ui::button(canvas, place, std::move(each));
    }
}

}  // namespace

std::string WildsTable::instruction() const {
    if (view().is_over()) return words_(view().phase == Phase::won ? "wilds.log.won" : "wilds.log.lost");
    if (showing_.hint) return showing_.hint->reason;
    if (aimed_)
        return words_(std::holds_alternative<Seat>(targets_.front()) ? "wilds.do.aim-climber" : "wilds.do.aim-space");
    if (!showing_.locked.empty()) return showing_.locked;
    if (bot_moves()) return words_("wilds.do.watch");
    if (view().climber(mover()).falling) return words_("wilds.do.fall");
    if (sizing_strike_) return words_("wilds.do.strike");
    switch (view().phase) {
        case Phase::placing: return words_("wilds.do.start");
        case Phase::activating: return words_("wilds.do.activate");
        case Phase::acting: return words_(view().ap > 0 ? "wilds.do.act" : "wilds.do.end");
        default: return words_("wilds.do.refill");
    }
}

std::vector<Button> WildsTable::bar_buttons() {
    const auto is_time_to = [this](Verb verb) { return !bot_moves() && !check_moment(view(), mover(), verb); };
    if (aimed_) return aiming_buttons();
    if (is_time_to(Verb::fall)) return fall_buttons();
    if (is_time_to(Verb::activate)) return activation_buttons();
    if (is_time_to(Verb::end)) return sizing_strike_ ? strike_buttons() : action_buttons();
    return is_time_to(Verb::refill) ? refill_buttons() : std::vector<Button>();
}

void WildsTable::draw_action_bar(Canvas& canvas, const Rect& rect, std::vector<Button> buttons) {
    if (bot_moves() && !aimed_) {
        draw_log_lines(canvas, rect.centred(700, rect.h), showing_.log, showing_.log.lines.size());
        return;
    }
    if (buttons.empty()) return canvas.text(rect, instruction(), plain(26, mist, Align::centre));

    const auto next = std::ranges::find(buttons, Tone::primary, &Button::tone);
    if (leads_focus_) canvas.focus((next == buttons.end() ? buttons.front() : *next).control.id);

    // The buttons for a big hand go on upwards, over a board that has nothing to click just then.
    constexpr std::size_t longest_row = 8;
    constexpr std::size_t stacked_row = 6;
    const std::size_t rows = buttons.size() <= longest_row ? 1 : (buttons.size() + stacked_row - 1) / stacked_row;
    const std::size_t across = (buttons.size() + rows - 1) / rows;
    const Rect stack = rect.joined(rect.moved(0, -(rect.h + 6) * static_cast<float>(rows - 1)));
    if (rows > 1) canvas.panel(stack.inset(-4, -8), {.fill = room});
    canvas.control(stack, {.id = "bar", .reach = ui::Reach::mouse});
    std::span<Button> left = buttons;
    for (const Rect& row : stack.rows(rows, 6)) {
        const std::span<Button> these = left.first(std::min(across, left.size()));
        left = left.subspan(these.size());
        draw_bar_row(canvas, row, these);
    }
}

std::vector<Button> WildsTable::aiming_buttons() {
    std::vector<Button> buttons;
    for (const Argument& target : targets_) {
        const Seat* seat = std::get_if<Seat>(&target);
        if (seat == nullptr) continue;
        Move move = *aimed_;
        move.arguments.push_back(target);
        buttons.push_back(
            with_key(move_button(path("aim", *seat), move, name(*seat), Tone::lit), ui::digit_key(buttons.size())));
        buttons.back().control.preferred = true;
    }
    buttons.push_back({{"cancel", [this] { aimed_.reset(); }}, words_("game.cancel"), "close"});
    return buttons;
}

std::vector<Button> WildsTable::activation_buttons() {
    const Seat seat = mover();
    const Cards& hand = view().climber(seat).hand;
    const auto gain = [&](std::optional<SkillId> card) {
        return words_("wilds.ap", {{"n", ap_for(view(), seat, card)}});
    };
    if (hand.empty()) {
        const Move move{.verb = Verb::activate, .seat = seat};
        return {
            with_key(move_button("activate", move, words_("wilds.activate-empty"), Tone::primary, gain({})), {'e'})};
    }
    std::vector<Button> buttons;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const Skill& skill = content().skills[hand[at]];
        Control control = control_for(path("activate", at + 1), move_with(Verb::activate, seat, at));
        control.key = ui::digit_key(at);
        control.tip = describe(skill.protects, words_);
        if (const Move* remedy = previews_.remedy(seat, Verb::activate, at))
            control.tip += '\n' + describe_remedy(*remedy);
        buttons.push_back(
            {control, gain(hand[at]), control.tip.empty() ? "" : "shield", Tone::primary, words_(skill.name)});
    }
    return buttons;
}

std::vector<Button> WildsTable::action_buttons() {
    const Seat seat = mover();
    const auto cheapest = [&](Verb verb) {
        return Move{.verb = verb, .seat = seat, .amount = verb == Verb::strike ? 1 : 0};
    };
    std::vector<Button> buttons;
    for (const Verb verb : {Verb::climb, Verb::jump, Verb::glide, Verb::strike, Verb::rest, Verb::mend}) {
        const std::string word(word_for(verb_words, verb));
        const int cost = cost_of(view(), cheapest(verb));
        const bool open_ended = verb == Verb::glide || verb == Verb::strike;
        Button button{control_for(path("action", word), cheapest(verb)), words_("wilds.action." + word), word,
                      Tone::lit, words_(open_ended ? "wilds.ap-or-more" : "wilds.ap", {{"n", cost}})};
        if (verb <= Verb::glide) {
            const auto choose = [this, verb] {
                travel_ = verb;
                leads_focus_ = true;
            };
            button.control = refused({button.control.id, choose}, check_any_destination(view(), seat, verb));
            if (verb == travel_) button.tone = Tone::chosen;
        }
        if (verb == Verb::strike) button.control.action = [this] { sizing_strike_ = leads_focus_ = true; };
        button.control.tip = words_("wilds.about." + word);
        buttons.push_back(with_key(std::move(button), {word.front()}));
    }
    const Move let_go{.verb = Verb::let_go, .seat = seat};
    buttons.push_back(with_key(
        move_button("action/let-go", let_go, words_("wilds.use.let-go"), Tone::lit, words_("wilds.free")), {'f'}));
    buttons.push_back(end_button());
    return buttons;
}

Button WildsTable::end_button() {
    Button end = move_button("action/end", {.verb = Verb::end, .seat = mover()}, words_("wilds.end"),
                             view().ap == 0 ? Tone::primary : Tone::lit, words_("wilds.end-note"));
    std::vector<std::string> lines;
    for (const Seat seat : view().survivors()) {
        const Toll& toll = previews_.forecast()[index(seat)];
        if (toll != Toll{}) lines.push_back(name(seat) + ": " + summarise_toll(toll, words_));
    }
    end.control.tip = lines.empty() ? words_("wilds.hits-nobody") : text::join(lines, "\n");
    return with_key(std::move(end), {'e'});
}

std::vector<Button> WildsTable::strike_buttons() {
    std::vector<Button> buttons;
    for_each_move(view(), mover(), Verb::strike, [&](const Move& strike) {
        const auto force = static_cast<std::size_t>(strike.amount);
        Button button = move_button(path("strike", force), strike, std::to_string(force), Tone::lit,
                                    words_("wilds.ap", {{"n", cost_of(view(), strike)}}));
        if (button.icon.empty()) button.icon = "strike";
        buttons.push_back(with_key(std::move(button), ui::digit_key(force - 1)));
        return true;
    });
    buttons.back().tone = Tone::primary;
    buttons.push_back({{"cancel", [this] { sizing_strike_ = false; }}, words_("game.cancel"), "close"});
    return buttons;
}

std::vector<Button> WildsTable::fall_buttons() {
    const Space ledge = next_ledge_below(view(), *view().climber(mover()).at);
    const Move fall{.verb = Verb::fall, .seat = mover()};
    Toll toll = tolls_of(view(), {&fall, 1})[index(mover())];
    toll.moved_to.reset();
    Button button = move_button("action/fall", fall, words_("wilds.fall-to", {{"space", label(ledge)}}), Tone::primary,
                                summarise_toll(toll, words_));
    if (button.icon.empty()) button.icon = "fall";
    return {with_key(std::move(button), {'f'})};
}

std::vector<Button> WildsTable::refill_buttons() {
    const Seat seat = mover();
    const Cards& hand = view().climber(seat).hand;
    std::vector<Button> buttons;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const auto card = static_cast<std::uint8_t>(at);
        const auto rank = static_cast<std::size_t>(std::ranges::find(discards_, card) - discards_.begin());
        const bool goes = rank < discards_.size();
        const auto toggle = [this, card, rank, goes] {
            goes ? static_cast<void>(discards_.take(rank)) : discards_.push_back(card);
        };
        buttons.push_back({{.id = path("discard", at + 1), .action = toggle, .key = ui::digit_key(at)},
                           words_(content().skills[hand[at]].name),
                           "",
                           goes ? Tone::chosen : Tone::lit,
                           words_(goes ? "wilds.discarding" : "wilds.keeping")});
    }
    const Move refill{.verb = Verb::refill, .seat = seat, .items = discards_};
    Move refill_all = refill;
    refill_all.verb = Verb::refill_all;
    if (!check(view(), refill_all)) {
        buttons.push_back(move_button("action/refill-all", refill_all,
                                      words_("wilds.draw", {{"n", cards_drawn(view(), refill_all)}}), Tone::lit,
                                      words_("wilds.refill-all")));
        buttons.back().control.tip = words_("wilds.refill-all-tip");
    }
    const int drawn = cards_drawn(view(), refill);
    buttons.push_back(with_key(
        move_button("action/refill", refill, words_(drawn > 0 ? "wilds.draw" : "wilds.draw-none", {{"n", drawn}}),
                    Tone::primary, words_("wilds.ends-turn")),
        {'e'}));
    return buttons;
}

}  // namespace gamenight::wilds::screens
