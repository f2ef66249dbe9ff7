#include "games/kilta/composer/prompt.hpp"

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/techniques.hpp"

#include <set>

namespace gamenight::kilta {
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

TurnPrompt question_prompt(const TableView& table, const Offers& offers) {
    KiltaComposer& composer = offers.composer();
    const Prompt& prompt = *offers.prompt();
    TurnPrompt turn{prompt.subject == no_card ? table.words("kilta.clean-up") : table.name(prompt.subject),
                    question_in(table, prompt)};
    if (composer.draft()) {
        turn.offers.push_back(play::with_key(
            {"cancel", [&composer] { composer.step_back(); }, table.words("game.cancel")}, play::escape_key));
    } else if (!check_moment(table.view, Verb::done)) {
        turn.offers.push_back(offers.verb(Verb::done, "done", 'e'));
    }
    if (prompt.enough) {
        Offer enough = offers.advance("option/enough", *prompt.enough);
        const bool hits_nobody = prompt.ask == Ask::opponents && prompt.enough->move.opponents.empty();
        enough.label = table.words(prompt.ask == Ask::order ? "kilta.as-they-lie"
                                   : hits_nobody            ? "kilta.on-nobody"
                                                            : "kilta.no-more");
        enough.emphasis = hits_nobody ? Emphasis::plain : Emphasis::primary;
        turn.offers.push_back(play::with_key(std::move(enough), 'e'));
    }
    return turn;
}

TurnPrompt purchase_prompt(const TableView& table, const Offers& offers) {
    const KiltaComposer& composer = offers.composer();
    Offer buy = offers.verb(Verb::buy, "buy", 'e');
    const std::string text = composer.selected().empty() ? table.words("kilta.prompt.buy-help")
                             : buy.enabled()             ? table.words("kilta.prompt.buy-ready")
                                                         : buy.refusal;
    return {table.words("kilta.prompt.buy", {{"card", table.view.card(card_in(table.view, *composer.slot())).name}}),
            text,
            {std::move(buy)}};
}

TurnPrompt action_prompt(const TableView& table, const Offers& offers) {
    const KiltaComposer& composer = offers.composer();
    const Picks& selected = composer.selected();
    const bool only_builds = table.view.question == Question::extra_build;
    TurnPrompt turn{table.words(only_builds ? "kilta.prompt.build-again" : "kilta.prompt.turn",
                                {{"name", table.name(table.view.active)}}),
                    table.words(only_builds ? "kilta.prompt.build-again-help" : "kilta.prompt.turn-help")};
    if (!selected.empty()) {
        const std::optional<int> worth = selected_worth(table.view, composer);
        turn.text = table.words(worth ? "kilta.prompt.selected" : "kilta.prompt.selected-copies",
                                {{"n", count_of(selected)}, {"m", worth.value_or(0)}});
    } else if (offers.has_stack()) {
        turn.text = table.words("kilta.prompt.can-build", {{"n", table.view.mover().next_stack()}});
    }

    const auto add = [&](Verb verb, std::string_view word, char key) {
        if (!check_moment(table.view, verb)) turn.offers.push_back(offers.verb(verb, word, key));
    };
    if (!for_each_move(table.view, Verb::use, [](const Move& /*use*/) { return false; })) add(Verb::use, "use", 'u');
    add(Verb::play, "play", 't');
    turn.offers.push_back(offers.build("do/build"));
    add(Verb::discard, selected.empty() ? "pass" : "discard", 'd');
    add(Verb::done, "done", 'e');
    return turn;
}

}  // namespace

TurnPrompt prompt_for(const TableView& table, const Offers& offers) {
    if (offers.prompt()) return question_prompt(table, offers);
    KiltaComposer& composer = offers.composer();
    TurnPrompt turn = composer.slot() ? purchase_prompt(table, offers) : action_prompt(table, offers);
    if (composer.slot() || !composer.selected().empty()) {
        const Offer clear{"clear", [&composer] { composer.clear(); }, table.words("kilta.clear")};
        turn.offers.insert(turn.offers.begin(), play::with_key(clear, play::escape_key));
    }
    return turn;
}

std::string question_in(const TableView& table, const Prompt& prompt) {
    return table.words(question_for(table.view, prompt),
                       {{"name", table.name(table.view.active)}, {"asked", table.name(table.front)}});
}

std::optional<int> selected_worth(const View& view, const KiltaComposer& composer) {
    const auto cards = resolve_all(view, composer.draft_for(Verb::build).move);
    return cards ? std::optional(total_worth(view, *cards)) : std::nullopt;
}

Guise guise_when_used(const View& view, std::size_t at) {
    const Copies ways = ways_to_use(view, use_of_hand_card(view, at));
    return ways.size() == 1 ? ways[0].guise : view.mover().hand[at].guise;
}

std::string worth_in_figures(const View& view, std::size_t at) {
    std::set<int> worths;
    for (const Copy& way : ways_to_use(view, use_of_hand_card(view, at))) worths.insert(view.worth(way.guise));
    return std::to_string(*worths.begin()) + (worths.size() > 1 ? "–" + std::to_string(*worths.rbegin()) : "");
}

}  // namespace gamenight::kilta
