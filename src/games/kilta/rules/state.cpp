#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

FixedVector<Seat, max_seats> Table::opponents() const {
    FixedVector<Seat, max_seats> seats;
    for (std::size_t steps = 1; steps < seat_count(); ++steps) seats.push_back(seat_after(active, steps, seat_count()));
    return seats;
}

std::size_t Table::cards_outside_stalls() const {
    std::size_t count = market_deck.size() + bin.size();
    for (const CardId id : market) count += id == no_card ? 0 : 1;
    for (const Player& each : players) count += each.hand.size() + each.deck.size() + each.discard.size();
    if (technique) count += technique->offer.size() + (technique->card == no_card ? 0 : 1);
    return count;
}

void for_each_card(const Table& table, const std::function<void(CardId)>& visit) {
    const auto visit_all = [&](const auto& ids) {
        for (const CardId id : ids) visit(id);
    };
    for (const Player& player : table.players) {
        for (const HandCard& card : player.hand) visit(card.id);
        for (const HiddenCard& card : player.deck) visit(card.id);
        visit_all(player.discard);
        for (const Stack& stack : player.stall) visit_all(stack);
    }
    for (const CardId id : table.market) {
        if (id != no_card) visit(id);
    }
    visit_all(table.market_deck);
    visit_all(table.bin);
    if (!table.technique) return;
    if (table.technique->card != no_card) visit(table.technique->card);
    visit_all(table.technique->offer);
}

std::optional<Seat> to_move(const Table& table) {
    if (table.question == Question::game_over) return std::nullopt;
    return table.question == Question::guess_value ? table.technique->opponents[0] : table.active;
}

std::optional<Seat> winner(const Table& table) {
    if (table.question != Question::game_over) return std::nullopt;
    return table.active;
}

}  // namespace gamenight::kilta
