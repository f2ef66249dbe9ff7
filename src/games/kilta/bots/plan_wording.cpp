#include "games/kilta/bots/plan_wording.hpp"

#include <algorithm>

#include "games/kilta/bots/progress.hpp"
#include "games/kilta/bots/reasons.hpp"
#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/proposals.hpp"
#include "games/kilta/text/deeds.hpp"
#include "games/kilta/text/rules_text.hpp"

namespace gamenight::kilta {

namespace {

using ai::hand_cards_in;
using ai::Progress;

std::vector<CardId> cards_named_by(const Stage& stage) {
    std::vector<CardId> cards;
    for (const Pick& pick : stage.move.cards) cards.push_back(card_at(stage.table, stage.move, pick));
    return cards;
}

/// Without their order, which the mover does not know.
std::vector<CardId> cards_to_draw(const View& table) {
    std::vector<CardId> cards(table.own_deck.begin(), table.own_deck.end());
    for (const HiddenCard& card : table.mover().deck) {
        if (card.id != no_card) cards.push_back(card.id);
    }
    return cards;
}

/// Of the mover's animal cards outside the stall: all, or those of one set.
int worth_owned(const View& table, std::optional<SetId> set) {
    std::vector<CardId> cards = cards_to_draw(table);
    for (const HandCard& card : table.mover().hand) cards.push_back(card.id);
    cards.insert(cards.end(), table.mover().discard.begin(), table.mover().discard.end());
    int worth = 0;
    for (const CardId card : cards) {
        if (!table.is_junk(card) && table.card(card).set == set.value_or(table.card(card).set))
            worth += table.card(card).value;
    }
    return worth;
}

std::string sum_of(const Table& table, const Guises& cards, bool is_raised) {
    std::vector<std::string> terms;
    for (const Guise& card : cards) terms.push_back(std::to_string(table.worth(card) - (is_raised ? 0 : table.raise)));
    return text::join(terms, " + ");
}

/// The technique of the plan that has raised the values, if any.
const CardDefinition* raiser_in(std::span<const Stage> plan) {
    for (std::size_t at = 0; at + 1 < plan.size(); ++at) {
        if (plan[at + 1].table.raise > plan[at].table.raise && !plan[at].move.cards.empty())
            return &plan[at].table.card(cards_named_by(plan[at]).front());
    }
    return nullptr;
}

std::string word_stack(std::span<const Stage> plan, const text::Words& words) {
    const auto& [table, build] = plan.back();
    const Guises cards = *resolve_all(table, build);
    const int stack = table.mover().next_stack();
    const CardDefinition* raiser = raiser_in(plan);
    const std::string_view phrase = total_worth(table, cards) != stack ? "kilta.coach.stretches"
                                    : raiser != nullptr                ? "kilta.coach.raised"
                                    : cards.size() == 1                ? "kilta.coach.exactly"
                                                                       : "kilta.coach.adds-up";
    const std::string sentence = words(phrase, {{"sum", sum_of(table, cards, raiser == nullptr)},
                                                {"n", stack},
                                                {"card", raiser != nullptr ? raiser->name : Localised()}});
    return stack == stacks_to_win ? sentence + ' ' + words("kilta.why.win") : sentence;
}

std::string word_purchase(const Stage& stage, const text::Words& words) {
    const auto& [table, buy] = stage;

    const CardId card = card_in(table, *buy.slot);
    const CardDefinition& bought = table.card(card);
    const Progress progress = Progress::as_used(table, hand_cards_in(buy.cards));
    const int stack = table.mover().next_stack();
    if (progress.with(card) > progress.now() && 2 * progress.with(card) >= stack)
        return words(progress.with(card) == stack ? "kilta.coach.completes" : "kilta.coach.nears",
                     {{"card", bought.name}, {"m", progress.with(card)}, {"n", stack}});
    if (buy.number > 0) return explain(ai::reason_for(table, buy), words);
    return words("kilta.coach.gathers", {{"set", table.content->sets[bought.set].name},
                                         {"m", worth_owned(table, bought.set)},
                                         {"n", worth_owned(table, bought.set) + bought.value}});
}

std::string word_inventory(const Stage& stage, const text::Words& words) {
    const auto& [table, discard] = stage;
    const int stack = table.mover().next_stack();
    const Progress kept = Progress::as_used(table, hand_cards_in(discard.cards));
    const std::vector<CardId> deck = cards_to_draw(table);
    const auto outs =
        static_cast<int>(std::ranges::count_if(deck, [&](CardId card) { return kept.with(card) == stack; }));
    if (kept.now() == stack) return words("kilta.coach.keeps-stack", {{"n", stack}});
    if (kept.now() > 0 && outs > 0)
        return words(
            "kilta.coach.outs",
            {{"m", kept.now()}, {"stack", stack}, {"n", outs}, {"deck", static_cast<int>(table.mover().deck.size())}});
    const int progress = Progress::as_used(table, 0).now();
    if (progress == 0 || propose_stack(table)) return explain(ai::reason_for(table, discard), words);
    return words("kilta.coach.short", {{"m", progress}, {"n", stack}});
}

/// For a move whose outcome is hidden: what the hand has so far.
std::string word_standing(const Stage& stage, const text::Words& words) {
    const View& table = stage.table;
    if (table.question != Question::action || stage.move.cards.empty()) return "";
    const bool keeps_action = stage.move.verb == Verb::use || table.card(cards_named_by(stage).front()).bonus_action;
    std::string after = keeps_action ? ' ' + words("kilta.coach.keeps-action") : "";
    const int stack = table.mover().next_stack();
    const std::optional<Move> build = propose_stack(table);
    const bool is_played = stage.move.verb == Verb::play;
    if (build && build->names(stage.move.cards[0])) return after;
    const int progress = Progress::as_used(table, is_played ? 1U << stage.move.cards[0].at : 0).now();
    if (!build && (progress == 0 || progress == stack)) return after;
    return ' ' +
           words(build       ? "kilta.coach.has-stack"
                 : is_played ? "kilta.coach.rest-has"
                             : "kilta.coach.has-so-far",
                 {{"m", progress}, {"n", stack}}) +
           after;
}

/// Empty unless the same card could be had for fewer cards.
std::string word_dearer_copy(const Stage& stage, const text::Words& words) {
    const auto& [table, buy] = stage;
    for (std::size_t at = 0; at < std::min(index(*buy.slot), market_slots); ++at) {
        const auto slot = id_at<Slot>(at);
        const std::optional<Move> cheaper =
            card_in(table, slot) == card_in(table, *buy.slot) ? propose_payment(table, slot) : std::nullopt;
        if (cheaper && cheaper->cards.size() < buy.cards.size())
            return ' ' + words("kilta.coach.dearer", {{"n", price(table, slot)}});
    }
    return "";
}

}  // namespace

std::string word_move(const Stage& stage, const text::Names& names, const text::Words& words) {
    const auto& [table, move] = stage;
    const std::vector<CardId> cards = cards_named_by(stage);
    const std::string listed = list_of_cards(*table.content, cards, words);
    const auto about_first = [&, content = table.content](std::string_view phrase) {
        return words(phrase, {{"card", content->cards[cards.front()].name}});
    };
    switch (move.verb) {
        case Verb::buy:
            return words(cards.empty() ? "kilta.coach.buy-with-money" : "kilta.coach.buy",
                         {{"card", table.card(card_in(table, *move.slot)).name},
                          {"n", price(table, *move.slot)},
                          {"cards", listed}});
        case Verb::build:
            return words(std::ranges::count(move.cards, Zone::discard, &Pick::zone) > 0 ? "kilta.coach.build-recalling"
                                                                                        : "kilta.coach.build",
                         {{"n", table.mover().next_stack()}, {"cards", listed}});
        case Verb::discard:
            return cards.empty() ? words("kilta.verb.pass") : words("kilta.coach.discard", {{"cards", listed}});
        case Verb::use:
            return move.number
                       ? words("kilta.coach.use",
                               {{"card", name_of(*table.content, standing_uses(table)[*move.number].run.source)}})
                       : about_first("kilta.coach.use");
        case Verb::choose:
            if (!move.opponents.empty())
                return words("kilta.coach.name-player", {{"names", names[index(move.opponents[0])]}});
            return move.number ? words("kilta.coach.number", {{"n", *move.number}}) : about_first("kilta.coach.choose");
        case Verb::done: return words("kilta.coach.decline");
        case Verb::play: break;
    }
    text::Names targets;

    for (const Seat seat : move.opponents) targets.push_back(names[index(seat)]);
    if (move.slot) targets.push_back(words(table.card(card_in(table, *move.slot)).name));
    if (cards.size() == 2) targets.push_back(words(table.card(cards[1]).name));
    const CardId face = resolve(table, use_in(table, move, 0), move.cards[0].target)->guise.face;
    return words(face == cards[0] ? "kilta.coach.play" : "kilta.coach.play-as",
                 {{"card", table.card(cards[0]).name}, {"face", table.card(face).name}}) +
           (targets.empty() ? "" : " (" + text::join(targets, ", ") + ')');
}

std::string word_gain(std::span<const Stage> plan, const text::Words& words) {
    // Of two stacks in one turn, only the first is the table's next.
    const auto build = std::ranges::find(plan, Verb::build, [](const Stage& each) { return each.move.verb; });
    if (build != plan.end()) return word_stack({plan.begin(), build + 1}, words);
    const Stage& last = plan.back();
    switch (last.move.verb) {
        case Verb::buy: return word_purchase(last, words) + word_dearer_copy(last, words);
        case Verb::discard: return word_inventory(last, words);
        default: return explain(ai::reason_for(last.table, last.move), words) + word_standing(last, words);
    }
}

std::string word_drawback(const Stage& stage, const text::Words& words) {
    const auto& [table, move] = stage;
    const int stack = table.mover().next_stack();
    if (move.verb == Verb::build) {
        int left = worth_owned(table, std::nullopt);
        for (const CardId card : cards_named_by(stage)) left -= table.is_junk(card) ? 0 : table.card(card).value;
        return words("kilta.coach.not-build", {{"n", stack}, {"m", left}});
    }
    const CardId card = card_in(table, *move.slot);
    const int progress = Progress::as_used(table, hand_cards_in(move.cards)).with(card);
    // Progress that is good would speak for the purchase.
    return words(2 * progress < stack ? "kilta.coach.not-buy-short" : "kilta.coach.not-buy",
                 {{"card", table.card(card).name}, {"price", price(table, *move.slot)}, {"m", progress}, {"n", stack}});
}

}  // namespace gamenight::kilta
