#include "games/kilta/rules/terms.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

int after(int value, Operation operation, int n) {
    switch (operation) {
        case Operation::allow:
        case Operation::add: value += n; break;
        case Operation::times: value *= n; break;
        case Operation::set: value = n; break;
        default: break;
    }
    return std::clamp(value, 0, max_worth);
}

/// Calls `apply(term)` for the changes to this card's value, oldest first.
void for_each_value_term(const Table& table, const Guise& card, Purpose purpose, const auto& apply) {
    const std::size_t folded = card.since == 0 ? 0 : table.lasting_terms + card.since - 1U;
    for (std::size_t at = 0; at < table.terms.size(); ++at) {
        const Term& term = table.terms[at];
        const bool is_folded = at < folded && term.when == Purpose::any && term.operation <= Operation::set;
        if (term.quantity == Quantity::value && !is_folded && (term.when == Purpose::any || term.when == purpose) &&
            table.content->matches(card.face, term.cards))
            apply(term);
    }
}

}  // namespace

int Table::changed_worth(const Guise& guise) const {
    int value = guise.value + raise;
    for_each_value_term(*this, guise, Purpose::any,
                        [&](const Term& term) { value = after(value, term.operation, term.n); });
    return value;
}

Worth changed_worth_in(const Table& table, const Guise& card, Purpose purpose) {
    Worth worth{card.value + table.raise, card.value + table.raise};
    int stretch = purpose == Purpose::building ? table.traits(card).stretch : 0;
    for_each_value_term(table, card, purpose, [&](const Term& term) {
        if (term.operation == Operation::stretch) stretch += std::max<int>(0, term.n);
        if (term.operation == Operation::between) worth = {std::max<int>(0, term.n), std::max<int>(0, term.most)};
        worth = {after(worth.least, term.operation, term.n), after(worth.most, term.operation, term.n)};
    });
    // Nobody would choose to pay with a 0, which is always needless.
    const int floor = purpose == Purpose::paying ? std::min(1, worth.most + stretch) : 0;
    return {std::max(floor, worth.least - stretch), worth.most + stretch};
}

Traits changed_powers(const Table& table, CardId face) {
    Traits traits = table.card(face).traits;
    for (const Term& term : table.terms) {
        const bool is_free_recall = term.quantity == Quantity::recall && term.cards == Match{};
        if (term.operation == Operation::allow && !is_free_recall && table.content->matches(face, term.cards))
            traits.grant(term.quantity, term.n);
    }
    return traits;
}

int changed(const Table& table, Quantity quantity, int base, CardId about) {
    for (const Term& term : table.terms) {
        if (term.quantity == quantity && (term.cards == Match{} || table.content->matches(about, term.cards)))
            base = after(base, term.operation, term.n);
    }
    return base;
}

bool has_ban(const Table& table, Quantity ban, CardId about) {
    return std::ranges::any_of(table.terms, [&](const Term& term) {
        return term.quantity == ban && (term.cards == Match{} || table.content->matches(about, term.cards));
    });
}

bool add_term(Table& table, const Term& term) {
    const bool is_raise = term == Term{.n = term.n} && term.n > 0;
    if (is_raise && std::ranges::count(table.terms, Quantity::value, &Term::quantity) == 0) {
        table.raise = std::min(table.raise + term.n, max_raise);
        return true;
    }
    // Half of the room is for the lasting ones.
    if (table.terms.size() - table.lasting_terms == max_terms / 2) return false;
    table.terms.push_back(term);
    return true;
}

void change_value(const Table& table, Guise& card, Operation operation, int n) {
    // What has been done to the value so far goes into it, so that only later changes follow.
    card.value = static_cast<std::int8_t>(after(table.worth(card), operation, n) - table.raise);
    card.altered = true;
    if (!table.terms.empty()) card.since = static_cast<std::uint8_t>(table.terms.size() - table.lasting_terms + 1);
}

}  // namespace gamenight::kilta
