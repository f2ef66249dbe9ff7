// The bar under the board, which always holds the decision that the turn is waiting for.
#include "screens/wilds/table.hpp"
#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"
#include "wilds/check.hpp"
#include "wilds/climber.hpp"
#include "wilds/moves.hpp"

namespace gamenight::screens {

using wilds::Verb;

std::string WildsTable::instruction() const {
    if (view().is_over()) return words_(view().phase == wilds::Phase::won ? "wilds.log.won" : "wilds.log.lost");
    if (showing_.hint) return showing_.hint->reason;
    if (aimed_)
        return words_(std::holds_alternative<Seat>(targets_.front()) ? "wilds.do.aim-climber" : "wilds.do.aim-space");
    if (!showing_.locked.empty()) return showing_.locked;
    if (bot_moves()) return words_("wilds.do.watch");
    if (view().climber(mover()).falling) return words_("wilds.do.fall");
    if (sizing_strike_) return words_("wilds.do.strike");
    switch (view().phase) {
        case wilds::Phase::placing: return words_("wilds.do.start");
        case wilds::Phase::activating: return words_("wilds.do.activate");
        case wilds::Phase::acting: return words_(view().ap > 0 ? "wilds.do.act" : "wilds.do.end");
        default: return words_("wilds.do.refill");
    }
}

void WildsTable::draw_action_bar(Canvas& canvas, Rect rect) {
    std::vector<Button> buttons;
    if (aimed_) {
        buttons = aiming_buttons();
    } else if (bot_moves()) {
        draw_log_lines(canvas, rect.centred(700, rect.h), showing_.log, showing_.log.lines.size());
        return;
    } else if (!check_moment(view(), mover(), Verb::fall)) {
        buttons = fall_buttons();
    } else if (!check_moment(view(), mover(), Verb::activate)) {
        buttons = activation_buttons();
    } else if (!check_moment(view(), mover(), Verb::end)) {
        buttons = sizing_strike_ ? strike_buttons() : action_buttons();
    } else if (!check_moment(view(), mover(), Verb::refill)) {
        buttons = refill_buttons();
    }
    if (buttons.empty()) {
        const bool is_opening = view().phase == wilds::Phase::placing;
        return canvas.text(
            rect, is_opening ? text::join(text::describe_rules(content(), view().giant(), words_), " ") : instruction(),
            plain(26, mist, Align::centre));
    }

    // The spare room is shared out evenly, up to a point.
    constexpr float spacing = 6;
    const auto count = static_cast<float>(buttons.size());
    float natural = spacing * (count - 1);
    for (const Button& each : buttons) natural += ui::natural_width(canvas, each);
    const float extra = std::min(90.0F, (rect.w - natural) / count);
    rect = rect.centred(natural + extra * count, rect.h);
    for (Button& each : buttons) {
        const Rect place = rect.cut_left(ui::natural_width(canvas, each) + extra, spacing);
        ui::button(canvas, place, std::move(each));
    }
}

std::vector<Button> WildsTable::aiming_buttons() {
    std::vector<Button> buttons;
    for (const wilds::Argument& target : targets_) {
        const Seat* seat = std::get_if<Seat>(&target);
        if (seat == nullptr) continue;
        wilds::Move move = *aimed_;
        move.arguments.push_back(target);
        buttons.push_back({.control = control_for(path("aim", *seat), move), .label = name(*seat), .tone = Tone::lit});
    }
    buttons.push_back({{"cancel", [this] { aimed_.reset(); }}, words_("game.cancel"), "close"});
    return buttons;
}

std::vector<Button> WildsTable::activation_buttons() {
    const Seat seat = mover();
    const wilds::Cards& hand = view().climber(seat).hand;
    const auto gain = [&](std::optional<wilds::SkillId> card) {
        return words_("wilds.ap", {{"n", ap_for(view(), seat, card)}});
    };
    if (hand.empty())
        return {{control_for("activate", {.verb = Verb::activate, .seat = seat}), words_("wilds.activate-empty"), "",
                 Tone::primary, gain({})}};

    std::vector<Button> buttons;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const wilds::Skill& skill = content().skills[hand[at]];
        Control control = control_for(path("activate", at + 1), move_with(Verb::activate, seat, at));
        control.tip = text::describe(skill.protects, words_);
        buttons.push_back(
            {control, gain(hand[at]), control.tip.empty() ? "" : "shield", Tone::primary, words_(skill.name)});
    }
    return buttons;
}

std::vector<Button> WildsTable::action_buttons() {
    const Seat seat = mover();
    const auto cheapest = [&](Verb verb) {
        return wilds::Move{.verb = verb, .seat = seat, .amount = verb == Verb::strike ? 1 : 0};
    };
    std::vector<Button> buttons;
    for (const Verb verb : {Verb::climb, Verb::jump, Verb::glide, Verb::strike, Verb::rest, Verb::mend}) {
        const std::string word(word_for(text::wilds_verbs, verb));
        const int cost = cost_of(view(), cheapest(verb));
        const bool open_ended = verb == Verb::glide || verb == Verb::strike;
        Button button{control_for(path("action", word), cheapest(verb)), words_("wilds.action." + word), word,
                      Tone::lit, words_(open_ended ? "wilds.ap-or-more" : "wilds.ap", {{"n", cost}})};
        if (verb <= Verb::glide) {
            button.control = {button.control.id, [this, verb] { travel_ = verb; },
                              explain(check_any_destination(view(), seat, verb))};
            if (verb == travel_) button.tone = Tone::chosen;
        }
        if (verb == Verb::strike) button.control.action = [this] { sizing_strike_ = true; };
        button.control.tip = words_("wilds.about." + word);
        buttons.push_back(std::move(button));
    }
    buttons.push_back({control_for("action/let-go", {.verb = Verb::let_go, .seat = seat}), words_("wilds.use.let-go"),
                       "", Tone::lit, words_("wilds.free")});
    Control end = control_for("action/end", {.verb = Verb::end, .seat = seat});
    std::vector<std::string> lines;
    for (const Seat each : view().survivors()) {
        std::vector<std::string> harms;
        for (const wilds::Step& line : lines_hitting(view(), each)) harms.push_back(text::summarise(line, words_));
        if (!harms.empty()) lines.push_back(name(each) + ": " + text::join(harms, ", "));
    }
    end.tip = lines.empty() ? words_("wilds.hits-nobody") : text::join(lines, "\n");
    buttons.push_back(
        {end, words_("wilds.end"), "", view().ap == 0 ? Tone::primary : Tone::lit, words_("wilds.end-note")});
    return buttons;
}

std::vector<Button> WildsTable::strike_buttons() {
    std::vector<Button> buttons;
    for_each_move(view(), mover(), Verb::strike, [&](const wilds::Move& strike) {
        buttons.push_back({control_for(path("strike", static_cast<std::size_t>(strike.amount)), strike),
                           std::to_string(strike.amount), "strike", Tone::lit,
                           words_("wilds.ap", {{"n", cost_of(view(), strike)}})});
        return true;
    });
    buttons.push_back({{"cancel", [this] { sizing_strike_ = false; }}, words_("game.cancel"), "close"});
    return buttons;
}

std::vector<Button> WildsTable::fall_buttons() {
    const wilds::Space ledge = next_ledge_below(view(), *view().climber(mover()).at);
    return {{control_for("action/fall", {.verb = Verb::fall, .seat = mover()}),
             words_("wilds.fall-to", {{"space", text::label(ledge)}}), "fall", Tone::primary}};
}

std::vector<Button> WildsTable::refill_buttons() {
    const Seat seat = mover();
    const wilds::Cards& hand = view().climber(seat).hand;
    std::vector<Button> buttons;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const auto card = static_cast<std::uint8_t>(at);
        const auto rank = static_cast<std::size_t>(std::ranges::find(discards_, card) - discards_.begin());
        const bool goes = rank < discards_.size();
        const auto toggle = [this, card, rank, goes] {
            goes ? static_cast<void>(discards_.take(rank)) : discards_.push_back(card);
        };
        buttons.push_back({{path("discard", at + 1), toggle},
                           words_(content().skills[hand[at]].name),
                           goes ? "trash" : "",
                           goes ? Tone::chosen : Tone::lit,
                           words_(goes ? "wilds.discarding" : "wilds.keeping")});
    }
    const wilds::Move refill{.verb = Verb::refill, .seat = seat, .items = discards_};
    wilds::Move refill_all = refill;
    refill_all.verb = Verb::refill_all;
    if (!check(view(), refill_all)) {
        Control control = control_for("action/refill-all", refill_all);
        control.tip = words_("wilds.refill-all-tip");
        buttons.push_back({control, words_("wilds.draw", {{"n", cards_drawn(view(), refill_all)}}), "warning",
                           Tone::lit, words_("wilds.refill-all")});
    }
    const int drawn = cards_drawn(view(), refill);
    buttons.push_back({control_for("action/refill", refill),
                       words_(drawn > 0 ? "wilds.draw" : "wilds.draw-none", {{"n", drawn}}), "", Tone::primary,
                       words_("wilds.ends-turn")});
    return buttons;
}

}  // namespace gamenight::screens
