#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/techniques.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table.hpp"

namespace gamenight::kilta::screens {
namespace {

std::string_view card_question(const View& view, const Prompt& prompt) {
    switch (view.question) {
        case Question::keep_card: return "kilta.ask.keep";
        case Question::give_card: return "kilta.ask.give";
        case Question::throw_card: return "kilta.ask.throw";
        case Question::copy_in_refill: return "kilta.ask.refill";
        default: break;
    }
    switch (view.card(prompt.subject).steps[0].effect) {
        case Effect::plant_card: return "kilta.ask.plant";
        case Effect::guess_value: return "kilta.ask.wager";
        default: return "kilta.ask.throw";
    }
}

std::string_view question_for(const View& view, const Prompt& prompt) {
    switch (prompt.ask) {
        case Ask::copy: return "kilta.ask.copy";
        case Ask::opponent: return "kilta.ask.opponent";
        case Ask::opponents: return "kilta.ask.opponents";
        case Ask::slot: return "kilta.ask.slot";
        case Ask::stack_card: return "kilta.ask.stack-card";
        case Ask::junk_count: return "kilta.ask.junk";
        case Ask::number: return view.question == Question::guess_value ? "kilta.ask.guess" : "kilta.ask.value";
        case Ask::card: return card_question(view, prompt);
        case Ask::order: break;
    }
    const bool back_on_deck = view.question == Question::keep_card && asking_step(view).from == Pile::deck;
    return back_on_deck ? "kilta.ask.order-top-first" : "kilta.ask.order";
}

}  // namespace

KiltaTable::Notice KiltaTable::prompt_notice() {
    const Prompt& prompt = *prompt_;
    const std::string question = words_(question_for(view(), prompt), {{"name", name(view().active)}});
    Notice notice{prompt.subject == no_card ? words_("kilta.clean-up") : name(prompt.subject), question};
    if (composer_.draft()) {
        notice.buttons.push_back(
            {{.id = "cancel", .action = [this] { composer_.step_back(); }, .key = ui::keys::escape},
             words_("game.cancel")});
    } else if (!check_moment(view(), Verb::done)) {
        notice.buttons.push_back(verb_button(Verb::done, "done", {'e'}));
    }
    if (prompt.enough) {
        notice.buttons.push_back({.control = control_for("option/enough", *prompt.enough),
                                  .label = words_(prompt.ask == Ask::order ? "kilta.as-they-lie" : "kilta.no-more"),
                                  .tone = Tone::primary});
        notice.buttons.back().control.key = {'e'};
    }
    return notice;
}

Button KiltaTable::verb_button(Verb verb, std::string_view word, ui::Key key) {
    const Picks& selected = composer_.selected();
    const bool takes_one_card = verb == Verb::play || verb == Verb::use;
    // Any card after the first would be read as the technique's argument.
    const RuleId one_card = verb == Verb::play ? "kilta.refused.play-one" : "kilta.refused.use-one";
    Control control = takes_one_card && (selected.size() != 1 || selected[0].zone != Zone::hand)
                          ? judged({path("do", word)}, refuse(one_card))
                          : control_for(path("do", word), composer_.draft_for(verb));
    control.key = key;
    return {.control = std::move(control),
            .label = words_("kilta.verb." + std::string(word)),
            .tone = verb == Verb::buy ? Tone::primary : Tone::lit};
}

bool KiltaTable::has_stack() {
    return can_act() && !prompt_ && composer_.stack();
}

Button KiltaTable::build_button(std::string id) {
    Button button = verb_button(Verb::build, "build", {'b'});
    button.control.id = std::move(id);
    if ((button.control.enabled() && !composer_.slot()) || !has_stack()) return button;
    button.control = judged(std::move(button.control), std::nullopt);
    button.control.action = [this, stack = *composer_.stack()] {
        close_trays();
        composer_.select(stack);
    };
    button.label = words_("kilta.pick-stack");
    return button;
}

std::optional<int> KiltaTable::selected_worth() const {
    const auto cards = resolve_all(view(), composer_.draft_for(Verb::build).move);
    return cards ? std::optional(total_worth(view(), *cards)) : std::nullopt;
}

KiltaTable::Notice KiltaTable::purchase_notice() {
    Button buy = verb_button(Verb::buy, "buy", {'e'});
    const std::string text = composer_.selected().empty() ? words_("kilta.prompt.buy-help")
                             : buy.control.enabled()      ? words_("kilta.prompt.buy-ready")
                                                          : buy.control.refusal;
    return {words_("kilta.prompt.buy", {{"card", name(card_in(view(), *composer_.slot()))}}), text, {std::move(buy)}};
}

KiltaTable::Notice KiltaTable::action_notice() {
    const Picks& selected = composer_.selected();
    const bool only_builds = view().question == Question::extra_build;
    Notice notice{
        words_(only_builds ? "kilta.prompt.build-again" : "kilta.prompt.turn", {{"name", name(view().active)}}),
        words_(only_builds ? "kilta.prompt.build-again-help" : "kilta.prompt.turn-help")};
    if (!selected.empty()) {
        const std::optional<int> worth = selected_worth();
        notice.text = words_(worth ? "kilta.prompt.selected" : "kilta.prompt.selected-copies",
                             {{"n", count_of(selected)}, {"m", worth.value_or(0)}});
    } else if (has_stack()) {
        notice.text = words_("kilta.prompt.can-build", {{"n", view().mover().next_stack()}});
    }

    const auto add = [&](Verb verb, std::string_view word, char key) {
        if (!check_moment(view(), verb)) notice.buttons.push_back(verb_button(verb, word, {key}));
    };
    if (!for_each_move(view(), Verb::use, [](const Move& /*use*/) { return false; })) add(Verb::use, "use", 'u');
    add(Verb::play, "play", 't');
    notice.buttons.push_back(build_button("do/build"));
    add(Verb::discard, selected.empty() ? "pass" : "discard", 'd');
    add(Verb::done, "done", 'e');
    return notice;
}

void KiltaTable::draw_payment(Canvas& canvas, Rect& bar) {
    const int cost = price(view(), *composer_.slot());
    const std::optional<int> worth = selected_worth();
    const std::string text = words_(worth ? "kilta.paying" : "kilta.price", {{"n", worth.value_or(0)}, {"m", cost}});
    const TextStyle style = strong(26, ink);
    const float coins_width = worth ? std::min(26 * static_cast<float>(cost), 210.0F) : 0;
    const bool is_stacked = bar.h > 80;
    const float text_width = canvas.width_of(text, style);
    Rect meter =
        bar.cut_right(is_stacked ? std::max(text_width, coins_width) : text_width + 12 + coins_width, 30).moved(-12, 0);
    canvas.panel({meter.x - 16, meter.y + 4, 2, meter.h - 8}, {.fill = parchment_dark.towards(ink, 0.12F)});
    canvas.text(is_stacked ? meter.cut_top(meter.h - 36) : meter.cut_left(text_width, 12), text, style);
    if (!worth) return;
    const std::vector<Rect> coins = meter.cut_left(coins_width).fan(static_cast<std::size_t>(cost), 24, 2);
    for (int at = 0; at < cost; ++at) {
        const Rect coin = coins[static_cast<std::size_t>(at)].square();
        if (at < *worth) {
            canvas.picture(coin, {"kilta/table/coin"});
        } else {
            canvas.panel(coin, disc({}, faint_ink));
        }
    }
}

void KiltaTable::draw_prompt_bar(Canvas& canvas, const Rect& rect) {
    const bool is_choosing = can_act() && !prompt_;
    const bool is_buying = is_choosing && composer_.slot();
    Notice notice = showing_.notice ? *showing_.notice
                    : prompt_       ? prompt_notice()
                    : is_buying     ? purchase_notice()
                                    : action_notice();
    // Large text needs the room of the buttons that can do nothing now.
    if (is_choosing && !is_buying && canvas.text_scale() > 1)
        std::erase_if(notice.buttons, [](const Button& button) { return !button.control.enabled(); });
    if (is_buying || (is_choosing && !composer_.selected().empty())) {
        notice.buttons.insert(
            notice.buttons.begin(),
            {{.id = "clear", .action = [this] { composer_.clear(); }, .key = ui::keys::escape}, words_("kilta.clear")});
    }
    canvas.panel(rect, light_panel);
    canvas.panel(rect.inset(4), {.radius = radius - 3, .border = parchment_dark, .border_width = 1.5F});
    Rect inside = rect.inset(12, 10);
    ui::buttons_at_right(canvas, inside, std::move(notice.buttons), 900);
    if (is_buying) draw_payment(canvas, inside);
    inside = inside.inset(12, -6);
    const std::string& text = showing_.hint ? showing_.hint->reason : notice.text;
    const TextStyle style = showing_.hint ? strong(21, ink) : plain(21, faint_ink);
    // What must be read in full takes the heading's room, if it needs it.
    const float heading = by_text_size(canvas, 38, 46);
    const float small_height =
        canvas.height_of(text, style, (inside.w - 30) * canvas.text_scale()) / canvas.text_scale();
    if (small_height <= inside.h - heading) canvas.text(inside.cut_top(heading), notice.heading, title(30, ink));
    if (showing_.hint) canvas.icon(inside.cut_left(24, 6).square(), "hint", ink);
    canvas.text(inside, text, style);
}

void KiltaTable::draw_curtain(Canvas& canvas, const Rect& rect) {
    const Notice& notice = *showing_.notice;
    canvas.picture(rect, {"kilta/table/curtain", Fit::stretch});
    choreography_.lay_pile({Zone::hand, showing_.front}, rect.centred(card_width, 230));
    for (const Zone zone : {Zone::deck, Zone::discard})
        choreography_.lay_pile({zone, showing_.front}, rect.centred(46, 60));
    Rect inside = rect.centred(rect.w - 240, 240).moved(0, 16);
    ui::button_row(canvas, inside.cut_bottom(76, 16).centred(760, 76), notice.buttons, gap);
    const TextStyle heading = title(52, parchment);
    Rect words_area =
        inside.centred(std::min(inside.w, 150 + std::max(canvas.width_of(notice.heading, heading),
                                                         canvas.width_of(notice.text, plain(26, parchment)))),
                       inside.h);
    canvas.picture(words_area.cut_left(124, 24), {avatar(showing_.front)});
    canvas.text(words_area.cut_top(84), notice.heading, heading);
    canvas.text(words_area.cut_top(44), notice.text, plain(26, parchment));
}

}  // namespace gamenight::kilta::screens
