#include "kilta/check.hpp"
#include "kilta/market.hpp"
#include "kilta/techniques.hpp"
#include "screens/kilta/cards.hpp"
#include "screens/kilta/table.hpp"

namespace gamenight::screens {
namespace {

std::string_view card_question(const kilta::View& view, const kilta::Prompt& prompt) {
    switch (view.question) {
        case kilta::Question::keep_card: return "kilta.ask.keep";
        case kilta::Question::give_card: return "kilta.ask.give";
        case kilta::Question::throw_card: return "kilta.ask.throw";
        case kilta::Question::copy_in_refill: return "kilta.ask.refill";
        default: break;
    }
    switch (view.card(prompt.subject).steps[0].effect) {
        case kilta::Effect::plant_card: return "kilta.ask.plant";
        case kilta::Effect::guess_value: return "kilta.ask.wager";
        default: return "kilta.ask.throw";
    }
}

std::string_view question_for(const kilta::View& view, const kilta::Prompt& prompt) {
    switch (prompt.ask) {
        case kilta::Ask::copy: return "kilta.ask.copy";
        case kilta::Ask::opponent: return "kilta.ask.opponent";
        case kilta::Ask::opponents: return "kilta.ask.opponents";
        case kilta::Ask::slot: return "kilta.ask.slot";
        case kilta::Ask::stack_card: return "kilta.ask.stack-card";
        case kilta::Ask::junk_count: return "kilta.ask.junk";
        case kilta::Ask::number:
            return view.question == kilta::Question::guess_value ? "kilta.ask.guess" : "kilta.ask.value";
        case kilta::Ask::card: return card_question(view, prompt);
        case kilta::Ask::order: break;
    }
    const bool back_on_deck =
        view.question == kilta::Question::keep_card && asking_step(view).from == kilta::Pile::deck;
    return back_on_deck ? "kilta.ask.order-top-first" : "kilta.ask.order";
}

}  // namespace

KiltaTable::Notice KiltaTable::prompt_notice() {
    const kilta::Prompt& prompt = *prompt_;
    const std::string question = words_(question_for(view(), prompt), {{"name", name(view().active)}});
    Notice notice{prompt.subject == kilta::no_card ? words_("kilta.clean-up") : name(prompt.subject), question};
    for (const kilta::Option& option : prompt.options) {
        if (option.seat)
            notice.buttons.push_back({.control = control_for(option_id(prompt, option), option.draft),
                                      .label = name(*option.seat),
                                      .tone = Tone::lit});
    }
    if (prompt.enough) {
        notice.buttons.push_back(
            {.control = control_for("option/enough", *prompt.enough),
             .label = words_(prompt.ask == kilta::Ask::order ? "kilta.as-they-lie" : "kilta.no-more"),
             .tone = Tone::primary});
    }
    if (!check_moment(view(), kilta::Verb::done) && !composer_.draft()) {
        notice.buttons.push_back({.control = control_for("do/done", composer_.draft_for(kilta::Verb::done)),
                                  .label = words_("kilta.verb.done"),
                                  .tone = Tone::lit});
    }
    if (composer_.draft())
        notice.buttons.push_back({{"cancel", [this] { composer_.step_back(); }}, words_("game.cancel"), "close"});
    return notice;
}

KiltaTable::Notice KiltaTable::action_notice() {
    const kilta::Picks& selected = composer_.selected();
    const std::optional<kilta::Slot> slot = composer_.slot();
    const bool only_builds = view().question == kilta::Question::extra_build;
    Notice notice{
        words_(only_builds ? "kilta.prompt.build-again" : "kilta.prompt.turn", {{"name", name(view().active)}}),
        words_(only_builds ? "kilta.prompt.build-again-help" : "kilta.prompt.turn-help")};

    const auto add = [&](kilta::Verb verb, std::string_view word, bool takes_one_card = false) {
        if (check_moment(view(), verb)) return;
        const kilta::Draft draft = composer_.draft_for(verb);
        // Any card after the first would be read as the technique's argument.
        Control control =
            takes_one_card && (selected.size() != 1 || selected[0].zone != kilta::Zone::hand)
                ? Control{path("do", word), [] {},
                          words_(verb == kilta::Verb::play ? "kilta.refused.play-one" : "kilta.refused.use-one")}
                : control_for(path("do", word), draft);
        notice.buttons.push_back({.control = std::move(control),
                                  .label = words_("kilta.verb." + std::string(word)),
                                  .tone = verb == kilta::Verb::buy ? Tone::primary : Tone::lit});
    };
    add(kilta::Verb::use, "use", true);
    add(kilta::Verb::play, "play", true);
    add(kilta::Verb::build, "build");
    add(kilta::Verb::discard, selected.empty() ? "pass" : "discard");
    add(kilta::Verb::done, "done");
    add(kilta::Verb::buy, "buy");

    if (!selected.empty()) {
        const auto cards = resolve_all(view(), composer_.draft_for(kilta::Verb::build).move);
        notice.text = words_(cards ? "kilta.prompt.selected" : "kilta.prompt.selected-copies",
                             {{"n", count_of(selected)}, {"m", cards ? total_worth(view(), *cards) : 0}});
    }
    if (slot) {
        notice.heading =
            words_("kilta.prompt.buy", {{"card", name(card_in(view(), *slot))}, {"n", price(view(), *slot)}});
        const std::string& refusal = notice.buttons.back().control.refusal;
        notice.text = selected.empty() ? words_("kilta.prompt.buy-help") : refusal.empty() ? notice.text : refusal;
    }
    const std::string nothing = selected.empty() && !slot ? words_("kilta.nothing-selected") : "";
    notice.buttons.insert(notice.buttons.begin(), {.control = {.id = "clear",
                                                               .action = [this] { composer_.clear(); },
                                                               .refusal = nothing,
                                                               .tip = words_("kilta.clear")},
                                                   .icon = "close"});
    return notice;
}

void KiltaTable::draw_prompt_bar(Canvas& canvas, const Rect& rect) {
    Notice notice = showing_.notice ? *showing_.notice : prompt_ ? prompt_notice() : action_notice();
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(12, 10);
    ui::buttons_at_right(canvas, inside, std::move(notice.buttons), 900);
    inside = inside.inset(12, -4);
    canvas.text(inside.cut_top(36), notice.heading, title(30, ink));
    if (!showing_.hint) return canvas.text(inside, notice.text, plain(21, faint_ink));
    canvas.icon(inside.cut_left(24, 6).square(), "hint", ink);
    canvas.text(inside, showing_.hint->reason, strong(21, ink));
}

void KiltaTable::draw_curtain(Canvas& canvas, const Rect& rect) {
    const Notice& notice = *showing_.notice;
    canvas.picture(rect, {"kilta/table/curtain", Fit::stretch});
    Rect inside = rect.centred(980, 240).moved(0, 16);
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

}  // namespace gamenight::screens
