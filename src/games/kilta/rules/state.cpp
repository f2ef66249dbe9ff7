#include "games/kilta/rules/state.hpp"

#include <algorithm>

namespace gamenight::kilta {

void Table::copy_from(const Table& other) {
    static_cast<Turn&>(*this) = other;
    players.clear();
    for (const Player& theirs : other.players) {
        Player& player = players.emplace_back();
        player.hand.copy_from(theirs.hand);
        player.deck.copy_from(theirs.deck);
        player.discard.copy_from(theirs.discard);
        player.reserve = theirs.reserve;
        player.stall = theirs.stall;
        player.planted = theirs.planted;
    }
    market_deck.copy_from(other.market_deck);
    bin.copy_from(other.bin);
    running.copy_from(other.running);
    aside.copy_from(other.aside);
    named.copy_from(other.named);
    terms.copy_from(other.terms);
    sets.copy_from(other.sets);
    counters.copy_from(other.counters);
    waiting.copy_from(other.waiting);
    due.copy_from(other.due);
    used.copy_from(other.used);
    if (other.question >= Question::next_trigger || !other.running.empty()) {
        asking = other.asking;
    } else {
        asking.clear();
        asking.forget_answers();
    }
}

const Rules& Table::rules_of(const Source& source) const {
    if (source.face == no_card) return content->sets[source.set];
    return card(source.face);
}

Seats Table::opponents_of(Seat seat) const {
    Seats seats;
    for (std::size_t steps = 1; steps < seat_count(); ++steps) seats.push_back(seat_after(seat, steps, seat_count()));
    return seats;
}

std::size_t Table::cards_outside_stalls() const {
    std::size_t count = market_deck.size() + bin.size() + aside.size();
    for (const CardId id : market) count += id == no_card ? 0 : 1;
    for (const Player& each : players)
        count += each.hand.size() + each.deck.size() + each.discard.size() + each.reserve.size();
    for (const Run& run : running) count += run.holds_card() ? 1 : 0;
    for (const Run& run : waiting) count += run.holds_card() ? 1 : 0;
    return count;
}

void for_each_card(const Table& table, const std::function<void(CardId)>& visit) {
    const auto visit_all = [&](const auto& ids) {
        for (const CardId id : ids) visit(id);
    };
    const auto visit_held = [&](const auto& runs) {
        for (const Run& run : runs) {
            if (run.holds_card()) visit(run.card);
        }
    };
    for (const Player& player : table.players) {
        for (const HandCard& card : player.hand) visit(card.id);
        for (const HiddenCard& card : player.deck) visit(card.id);
        visit_all(player.discard);
        visit_all(player.reserve);
        for (const Stack& stack : player.stall) visit_all(stack);
    }
    for (const CardId id : table.market) {
        if (id != no_card) visit(id);
    }
    for (const HiddenCard& card : table.market_deck) visit(card.id);
    visit_all(table.bin);
    for (const Lifted& card : table.aside) visit(card.id);
    visit_held(table.running);
    visit_held(table.waiting);
}

std::optional<Seat> winner(const Table& table) {
    if (table.question != Question::game_over) return std::nullopt;
    return table.active;
}

}  // namespace gamenight::kilta
