#include "games/kilta/lab/printout.hpp"

#include "games/kilta/rules/game.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "play/typed.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::kilta::screens {
namespace {

/// A cut is never exact.
constexpr float cutting_margin = 2.5F * units_a_millimetre;

void draw_bare_card(Canvas& canvas, const std::string& corner, const std::string& name, const std::string& kind,
                    const std::string& text) {
    Rect rect = canvas.bounds().inset(cutting_margin);
    canvas.panel(rect, {.fill = ui::white, .radius = 10, .border = faint_ink, .border_width = 1.5F});
    rect = rect.inset(14);
    canvas.text(rect.cut_top(64, 8), corner, strong(text_size::headline, ink));
    draw_name(canvas, rect.cut_top(56, 4), name, title(text_size::large, ink, Align::centre));
    draw_name(canvas, rect.cut_top(30, 8), kind, strong(text_size::small, faint_ink, Align::centre));
    canvas.text(rect, text, plain(text_size::lead, ink, Align::centre));
}

}  // namespace

Printout printout_of(const play::SharedContent& content, const std::string& set, bool saves_ink, const Words& words) {
    const Content& all = play::content_of<Kilta>(*content);
    const SetId id = all.sets.find(set).value();
    Printout printout;
    for (const CardId card : all.sets[id].cards) {
        const auto draw = [content, card, saves_ink, words](Canvas& canvas) {
            const Content& kept = play::content_of<Kilta>(*content);
            const CardDefinition& printed = kept.cards[card];
            if (!saves_ink) return draw_large_card(canvas, canvas.bounds().inset(cutting_margin), kept, card, words);
            const std::string kind = words(printed.is_technique() ? "kilta.card.technique" : "kilta.card.passive",
                                           {{"set", words(kept.sets[printed.set].name)}});
            draw_bare_card(canvas, std::to_string(printed.value) + (printed.bonus_action ? " +" : ""),
                           words(printed.name), kind, rules_text(kept, printed, words));
        };
        printout.cards.push_back(
            {draw, all.cards[card].value == 1 ? static_cast<int>(max_seats) : all.cards[card].count});
    }
    std::string rule = rule_of(all, all.sets[id], words);
    for (const CounterDefinition& counter : all.counters) {
        if (counter.set != id || !counter.labels.empty()) continue;
        rule +=
            '\n' + words("kilta.counter-range",
                         {{"name", counter.name}, {"min", counter.least}, {"max", counter.most}, {"n", counter.start}});
        if (counter.is_money && all.sets[id].rule.empty()) rule += ' ' + words("kilta.side.money");
    }
    for (const DieDefinition& die : all.dice) rule += die.set == id ? '\n' + faces_text(die, words) : "";
    if (!rule.empty())
        printout.cards.push_back(
            {[rule, name = words(all.sets[id].name)](Canvas& canvas) { draw_bare_card(canvas, "", name, "", rule); }});
    return printout;
}

}  // namespace gamenight::kilta::screens
