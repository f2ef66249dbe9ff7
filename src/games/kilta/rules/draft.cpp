#include "games/kilta/rules/draft.hpp"

#include <algorithm>

#include "games/kilta/rules/arguments.hpp"
#include "games/kilta/rules/cheapest.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"

namespace gamenight::kilta {
namespace {

using MaybePrompt = std::optional<Prompt>;

Option with_card(const Table& table, const Draft& draft, const Pick& pick) {
    Option option{.draft = draft, .card = card_at(table, draft.move, pick), .pick = pick};
    option.draft.move.cards.push_back(pick);
    return option;
}

/// Asks about the first of the `used` cards that can be more than one thing.
MaybePrompt ask_copy(const Table& table, const Draft& draft, std::size_t used) {
    for (std::size_t nth = draft.copies_settled; nth < used; ++nth) {
        const Use use = use_in(table, draft.move, nth);
        if (!table.traits(use.guise).copies) continue;
        Prompt prompt{.ask = Ask::copy, .subject = use.card};
        for (const Copy& way : ways_to_use(table, use)) {
            Option option{.draft = draft, .card = way.guise.face, .number = table.worth(way.guise)};
            option.draft.move.cards[nth].target = way.target;
            option.draft.copies_settled = static_cast<std::uint8_t>(nth + 1);
            prompt.options.push_back(option);
        }
        return prompt;
    }
    return std::nullopt;
}

MaybePrompt ask_card(const Table& table, const Draft& draft, CardId subject, const Candidates& candidates) {
    if (candidates.empty()) return std::nullopt;
    Prompt prompt{.ask = Ask::card, .subject = subject};
    for (const Pick& pick : candidates) {
        // A move can only mean the topmost of like cards in a discard pile.
        const auto is_above = [&](const Option& option) { return are_twins(table, draft.move, *option.pick, pick); };
        if (pick.zone == Zone::discard && std::ranges::any_of(prompt.options, is_above)) continue;
        prompt.options.push_back(with_card(table, draft, pick));
    }
    return prompt;
}

MaybePrompt ask_order(const Table& table, const Draft& draft, CardId subject, const Candidates& cards) {
    if (draft.order_settled) return std::nullopt;
    Prompt prompt{.ask = Ask::order, .subject = subject, .enough = draft};
    prompt.enough->order_settled = true;
    for (const Pick& pick : cards) {
        if (!draft.move.names(pick)) prompt.options.push_back(with_card(table, draft, pick));
    }
    // An order that has been started must be finished.
    for (const Option& option : prompt.options) {
        if (draft.move.cards.size() > 1) prompt.enough->move.cards.push_back(*option.pick);
    }
    const auto like_first = [&](const Option& option) { return option.card == prompt.options[0].card; };
    if (std::ranges::all_of(prompt.options, like_first)) prompt.options.clear();
    return prompt;
}

MaybePrompt ask_number(const Draft& draft, Ask ask, CardId subject, int lowest, int highest) {
    if (draft.move.number || highest == 0) return std::nullopt;
    Prompt prompt{.ask = ask, .subject = subject};
    for (int number = lowest; number <= highest; ++number) {
        prompt.options.push_back({.draft = draft, .number = number});
        prompt.options.back().draft.move.number = number;
    }
    return prompt;
}

MaybePrompt ask_junk_count(const Table& table, const Draft& draft) {
    const auto payment = resolve_all(table, draft.move);
    if (!draft.move.slot || !payment || card_in(table, *draft.move.slot) == no_card) return std::nullopt;
    const Slot slot = *draft.move.slot;
    return ask_number(draft, Ask::junk_count, card_in(table, slot), 0, most_junk_thrown(table, slot, *payment));
}

MaybePrompt ask_opponents(const Table& table, const Draft& draft, CardId face) {
    const Wants& wants = table.card(face).wants;
    const auto& named = draft.move.opponents;
    if (draft.opponents_settled || static_cast<int>(named.size()) >= wants.most_opponents) return std::nullopt;
    Prompt prompt{.ask = Ask::opponent, .subject = face};
    for (const Seat seat : opponent_candidates(table, wants)) {
        if (named.contains(seat)) continue;
        prompt.options.push_back({.draft = draft, .seat = seat});
        prompt.options.back().draft.move.opponents.push_back(seat);
    }
    if (prompt.options.empty()) return std::nullopt;
    if (wants.opponent == Wants::Opponent::several) {
        prompt.ask = Ask::opponents;
        prompt.enough = draft;
        prompt.enough->opponents_settled = true;
    }
    return prompt;
}

MaybePrompt ask_slot(const Table& table, const Draft& draft, CardId face) {
    const auto slots = slot_candidates(table, table.card(face).wants);
    if (draft.move.slot || slots.empty()) return std::nullopt;
    Prompt prompt{.ask = Ask::slot, .subject = face};
    for (const Slot slot : slots) {
        prompt.options.push_back(
            {.draft = draft, .card = card_in(table, slot), .pick = pick_at(Zone::market, index(slot))});
        prompt.options.back().draft.move.slot = slot;
    }
    return prompt;
}

MaybePrompt ask_stack_card(const Table& table, const Draft& draft, CardId face) {
    if (draft.move.opponents.empty() || draft.move.stack) return std::nullopt;
    Prompt prompt{.ask = Ask::stack_card, .subject = face};
    const auto& stall = table.player(draft.move.opponents[0]).stall;
    for (std::size_t stack = 0; stack < stall.size(); ++stack) {
        Draft in_stack = draft;
        in_stack.move.stack = stack;
        const Stack& cards = stall[stack];
        for (std::size_t at = 0; at < cards.size(); ++at) {
            if (std::ranges::find(cards, cards[at]) != &cards[at]) continue;
            prompt.options.push_back(with_card(table, in_stack, pick_at(Zone::stall, at)));
            prompt.options.back().number = static_cast<int>(stack) + 1;
        }
    }
    return prompt;
}

MaybePrompt ask_for_technique(const Table& table, const Draft& draft) {
    const Move& play = draft.move;
    if (play.cards.empty()) return std::nullopt;
    if (auto prompt = ask_copy(table, draft, 1)) return prompt;
    const auto copy = resolve(table, use_in(table, play, 0), play.cards[0].target);
    if (!copy) return std::nullopt;

    const CardId face = copy->guise.face;
    const Wants& wants = table.card(face).wants;
    if (auto prompt = ask_opponents(table, draft, face)) return prompt;
    if (wants.slot) return ask_slot(table, draft, face);
    if (wants.opponent == Wants::Opponent::with_stack) return ask_stack_card(table, draft, face);
    if (is_order(wants.cards)) return ask_order(table, draft, face, card_candidates(table, play, wants));
    if (play.cards.size() == 1) return ask_card(table, draft, face, card_candidates(table, play, wants));
    return wants.cards == Wants::Cards::used_hand_card ? ask_copy(table, draft, 2) : std::nullopt;
}

MaybePrompt ask_for_answer(const Table& table, const Draft& draft) {
    const CardId subject = table.technique ? table.technique->face : no_card;
    if (const auto highest = highest_answer(table.question))
        return ask_number(draft, Ask::number, subject, 1, *highest);

    const bool about_offer = table.technique && !table.technique->offer.empty();
    const std::size_t count = about_offer ? table.technique->offer.size() : table.mover().hand.size();
    Candidates cards;
    for (std::size_t at = 0; at < count; ++at) cards.push_back(pick_at(about_offer ? Zone::in_play : Zone::hand, at));

    if (draft.move.cards.empty()) return ask_card(table, draft, subject, cards);
    if (table.question == Question::keep_card) return ask_order(table, draft, subject, cards);
    return table.question == Question::copy_in_refill ? ask_copy(table, draft, 1) : std::nullopt;
}

/// Chameleons multiply each other's choices, so they are not tried one by one. If no way will do, the first says why.
Verdict check_copying_cards(const Table& table, Draft draft) {
    if (has_fitting_copies(table, draft.move, draft.copies_settled)) return std::nullopt;
    while (const auto prompt = ask_copy(table, draft, draft.move.cards.size())) draft = prompt->options[0].draft;
    return check(table, draft.move);
}

/// Whether an earlier option, or the same opponents in another order, already leads to what this one does.
bool is_repeat(const Table& table, const Prompt& prompt, const Option& option) {
    const Move& move = option.draft.move;
    if (prompt.ask == Ask::order) return true;
    if (prompt.ask == Ask::opponents) return !std::ranges::is_sorted(move.opponents);
    if (prompt.ask != Ask::card) return false;
    return std::any_of(prompt.options.data(), &option,
                       [&](const Option& earlier) { return are_twins(table, move, *earlier.pick, *option.pick); });
}

}  // namespace

bool are_twins(const Table& table, const Move& move, const Pick& a, const Pick& b) {
    if (a.zone == Zone::hand) return table.mover().hand[a.at].is_twin_of(table.mover().hand[b.at]);
    return card_at(table, move, a) == card_at(table, move, b);
}

std::optional<Prompt> next_prompt(const Table& table, const Draft& draft) {
    if (check_moment(table, draft.move.verb)) return std::nullopt;
    switch (draft.move.verb) {
        case Verb::buy:
            if (auto prompt = ask_copy(table, draft, draft.move.cards.size())) return prompt;
            return ask_junk_count(table, draft);
        case Verb::build:
        case Verb::use: return ask_copy(table, draft, draft.move.cards.size());
        case Verb::play: return ask_for_technique(table, draft);
        case Verb::choose: return ask_for_answer(table, draft);
        case Verb::discard:
        case Verb::done: break;
    }
    return std::nullopt;
}

bool leads_to(const Draft& draft, const Move& move) {
    const Move& part = draft.move;
    if (part.verb != move.verb || part.cards.size() > move.cards.size() ||
        part.opponents.size() > move.opponents.size())
        return false;
    for (std::size_t nth = 0; nth < part.cards.size(); ++nth) {
        if (!part.cards[nth].is_same_card(move.cards[nth])) return false;
        if (nth < draft.copies_settled && part.cards[nth].target != move.cards[nth].target) return false;
    }
    return std::equal(part.opponents.begin(), part.opponents.end(), move.opponents.begin()) &&
           (!part.slot || part.slot == move.slot) && (!part.stack || part.stack == move.stack) &&
           (!part.number || part.number == move.number.value_or(0));
}

Verdict check_draft(const Table& table, const Draft& draft) {
    const auto prompt = next_prompt(table, draft);
    if (!prompt) return check(table, draft.move);
    if (prompt->enough) return check_draft(table, *prompt->enough);
    if (prompt->ask == Ask::copy && (draft.move.verb == Verb::buy || draft.move.verb == Verb::build))
        return check_copying_cards(table, draft);
    Verdict first;
    for (const Option& option : prompt->options) {
        const Verdict refusal = check_draft(table, option.draft);
        if (!refusal) return std::nullopt;
        if (!first) first = refusal;
    }
    return first;
}

bool for_each_completion(const Table& table, const Draft& draft, const MoveVisitor<Move>& visit) {
    const auto prompt = next_prompt(table, draft);
    if (!prompt) return check(table, draft.move) || visit(draft.move);
    if (prompt->enough && !for_each_completion(table, *prompt->enough, visit)) return false;
    return std::ranges::all_of(prompt->options, [&](const Option& option) {
        return is_repeat(table, *prompt, option) || for_each_completion(table, option.draft, visit);
    });
}

}  // namespace gamenight::kilta
