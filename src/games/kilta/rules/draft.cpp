#include "games/kilta/rules/draft.hpp"

#include <algorithm>

#include "games/kilta/rules/answers.hpp"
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
    prompt.options.reserve(candidates.size());
    for (const Pick& pick : candidates) {
        // A move can only mean the topmost of like cards in a discard pile.
        const auto is_above = [&](const Option& option) { return are_twins(table, draft.move, *option.pick, pick); };
        if (is_pile(pick.zone) && std::ranges::any_of(prompt.options, is_above)) continue;
        prompt.options.push_back(with_card(table, draft, pick));
    }
    return prompt;
}

/// The move's first cards, which are `chosen`, are no part of the order.
MaybePrompt ask_order(const Table& table, const Draft& draft, CardId subject, const Candidates& cards,
                      std::size_t chosen) {
    if (draft.cards_settled) return std::nullopt;
    Prompt prompt{.ask = Ask::order, .subject = subject, .enough = draft};
    prompt.enough->cards_settled = true;
    for (const Pick& pick : cards) {
        if (!draft.move.names(pick)) prompt.options.push_back(with_card(table, draft, pick));
    }
    // An order that has been started must be finished, and an answer cannot be empty.
    for (const Option& option : prompt.options) {
        if (draft.move.cards.size() > chosen || chosen == 0) prompt.enough->move.cards.push_back(*option.pick);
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
    if (wants.cards == Wants::Cards::slot) return ask_slot(table, draft, face);
    if (wants.cards == Wants::Cards::stall_card) return ask_stack_card(table, draft, face);
    if (wants.cards == Wants::Cards::order)
        return ask_order(table, draft, face, card_candidates(table, play, wants), 1);
    if (play.cards.size() == 1) return ask_card(table, draft, face, card_candidates(table, play, wants));
    return wants.is_used ? ask_copy(table, draft, 2) : std::nullopt;
}

MaybePrompt ask_players(const Table& table, const Draft& draft, CardId subject) {
    const Asking& asking = table.asking;
    const auto& named = draft.move.opponents;
    if (draft.opponents_settled || named.size() >= asking.most) return std::nullopt;
    Prompt prompt{.ask = asking.most > 1 ? Ask::opponents : Ask::opponent, .subject = subject};
    for (std::size_t steps = 1; steps <= table.seat_count(); ++steps) {
        const Seat seat = seat_after(asking.chooser, steps, table.seat_count());
        if (!asking.seats.contains(seat) || named.contains(seat)) continue;
        prompt.options.push_back({.draft = draft, .seat = seat});
        prompt.options.back().draft.move.opponents.push_back(seat);
    }
    if (!named.empty()) prompt.enough.emplace(draft).opponents_settled = true;
    return prompt;
}

/// One more of several cards, or none if there `are_enough`.
Prompt ask_further_card(const Table& table, const Draft& draft, CardId subject, bool are_enough) {
    Prompt prompt{.ask = Ask::cards, .subject = subject};
    for (const Pick& pick : answer_candidates(table)) {
        if (!draft.move.names(pick)) prompt.options.push_back(with_card(table, draft, pick));
    }
    if (are_enough) prompt.enough.emplace(draft).cards_settled = true;
    return prompt;
}

MaybePrompt ask_payment(const Table& table, const Draft& draft, CardId subject) {
    if (answer_copies(table)) {
        if (auto prompt = ask_copy(table, draft, draft.move.cards.size())) return prompt;
    }
    const auto sum = tendered(table, draft.move);
    if (draft.cards_settled || !sum || sum->least >= table.asking.least) return std::nullopt;
    Prompt prompt = ask_further_card(table, draft, subject, !draft.move.cards.empty() && sum->pays(table.asking.least));
    std::erase_if(prompt.options, [&](const Option& option) {
        const auto more = tendered(table, option.draft.move);
        return more && more->least_price() > table.asking.least;
    });
    return prompt;
}

MaybePrompt ask_cards(const Table& table, const Draft& draft, CardId subject) {
    const Asking& asking = table.asking;
    const std::size_t count = draft.move.cards.size();
    // The chooser has looked into a hidden place, and only they may know that nothing there fits.
    if (asking.candidates.empty()) return Prompt{.ask = Ask::cards, .subject = subject};
    if (count == 0 && asking.most == 1) return ask_card(table, draft, subject, answer_candidates(table));
    if (count < asking.most && !draft.cards_settled)
        return ask_further_card(table, draft, subject, count > 0 && count >= asking.least);
    if (asking.orders_rest) return ask_order(table, draft, subject, answer_candidates(table), asking.most);
    return answer_copies(table) ? ask_copy(table, draft, 1) : std::nullopt;
}

MaybePrompt ask_for_answer(const Table& table, const Draft& draft) {
    const CardId subject = table.running.empty() ? no_card : table.running.back().source.face;
    const Asking& asking = table.asking;
    switch (table.question) {
        case Question::copy_in_refill:
            return draft.move.cards.empty() ? ask_card(table, draft, no_card, answer_candidates(table))
                                            : ask_copy(table, draft, 1);
        case Question::manual: return std::nullopt;
        case Question::cards: return ask_cards(table, draft, subject);
        case Question::payment: return ask_payment(table, draft, subject);
        case Question::players: return ask_players(table, draft, subject);
        case Question::number: return ask_number(draft, Ask::number, subject, asking.least, asking.most);
        default: return ask_number(draft, Ask::option, subject, 1, asking.most);
    }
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
    if (prompt.ask == Ask::cards && !std::ranges::is_sorted(move.cards, {}, &Pick::at)) return true;
    if (prompt.ask != Ask::card && prompt.ask != Ask::cards) return false;
    return std::any_of(prompt.options.data(), &option,
                       [&](const Option& earlier) { return are_twins(table, move, *earlier.pick, *option.pick); });
}

}  // namespace

bool are_twins(const Table& table, const Move& move, const Pick& a, const Pick& b) {
    if (a.zone == Zone::hand) return table.picker().hand[a.at].is_twin_of(table.picker().hand[b.at]);
    if (a.zone == Zone::market) return a.at == b.at;
    if (a.zone == Zone::aside) {
        const Located one = located_by(table, a);
        const Located other = located_by(table, b);
        if (one.place != other.place || (one.place.zone == Zone::stall && one.at / max_stack != other.at / max_stack))
            return false;
    }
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
    // Most ways to go on with a payment lead somewhere, and there can be too many to try.
    if (prompt->ask == Ask::cards) return prompt->options.empty() ? check(table, draft.move) : std::nullopt;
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
