#include "games/kilta/rules/editing.hpp"

#include <algorithm>

#include "games/kilta/rules/clean_up.hpp"

namespace gamenight::kilta {
namespace {

/// The discard pile, the bin or the market deck.
auto& open_pile_at(auto& table, Place place) {
    if (place.zone == Zone::discard) return table.player(place.owner).discard;
    return place.zone == Zone::bin ? table.bin : table.market_deck;
}

Verdict check_seat_exists(const Table& table, Seat seat) {
    if (index(seat) < table.seat_count()) return std::nullopt;
    return refuse("kilta.refused.edit-seat", static_cast<int>(table.seat_count()));
}

Verdict check_spot(const Table& table, Spot spot) {
    if (spot.place.zone == Zone::market && spot.part >= market_slots) return refuse("kilta.refused.edit-slot");
    if (spot.place.zone == Zone::stall && spot.part >= stacks_to_win - 1) return refuse("kilta.refused.edit-stack");
    return check_seat_exists(table, spot.place.owner);
}

/// `nth` counts as `cards_at` does. A stack that it empties stays, so that the others keep their numbers.
void take_from(State& state, Spot spot, std::size_t nth) {
    Player& player = state.player(spot.place.owner);
    const auto take_from_top = [nth](auto& pile) { pile.take(pile.size() - 1 - nth); };
    switch (spot.place.zone) {
        case Zone::hand: player.hand.take(nth); break;
        case Zone::stall: player.stall[spot.part].take(nth); break;
        case Zone::market: state.market[spot.part] = no_card; break;
        case Zone::deck:
            if (nth < player.planted) --player.planted;
            take_from_top(player.deck);
            break;
        default: take_from_top(open_pile_at(state, spot.place)); break;
    }
}

Verdict put_at(State& state, Spot spot, CardId card) {
    Player& player = state.player(spot.place.owner);
    const bool replaces = spot.place.zone == Zone::market && state.market[spot.part] != no_card;
    if (spot.place.zone != Zone::stall && !replaces && state.cards_outside_stalls() >= max_cards)
        return refuse("kilta.refused.edit-table-full", max_cards);
    switch (spot.place.zone) {
        case Zone::hand:
            if (player.hand.full()) return refuse("kilta.refused.edit-full", max_hand);
            player.hand.push_back({card, SeatSet::everyone(), state.printed(card)});
            break;
        case Zone::stall:
            while (player.stall.size() < spot.part) player.stall.push_back({state.content->junk});
            if (player.stall.size() == spot.part) player.stall.push_back({});
            if (player.stall[spot.part].full()) return refuse("kilta.refused.edit-full", max_stack);
            player.stall[spot.part].push_back(card);
            break;
        case Zone::market: state.market[spot.part] = card; break;
        case Zone::deck:
            if (player.planted > 0) ++player.planted;
            player.deck.push_back({card, SeatSet::everyone()});
            break;
        default: open_pile_at(state, spot.place).push_back(card); break;
    }
    return std::nullopt;
}

std::optional<std::size_t> find_moved_card(const Table& table, const MoveCard& move) {
    const std::vector<CardId> cards = cards_at(table, move.from);
    int rank = 0;
    for (std::size_t nth = 0; nth < cards.size(); ++nth) {
        if (cards[nth] == move.card && ++rank == move.rank) return nth;
    }
    return std::nullopt;
}

Verdict make_edit(Dealer& dealer, const MoveCard& move) {
    State& state = dealer.state();
    for (const Spot spot : {move.from, move.to}) {
        if (const Verdict refusal = check_spot(state, spot)) return refusal;
    }
    if (move.from.place != the_box) {
        const std::optional<std::size_t> nth = find_moved_card(state, move);
        if (!nth) return refuse("kilta.refused.edit-not-there", move.card);
        take_from(state, move.from, *nth);
    }
    if (move.to.place != the_box) {
        if (const Verdict refusal = put_at(state, move.to, move.card)) return refusal;
    }
    auto& stall = state.player(move.from.place.owner).stall;
    if (move.from.place.zone == Zone::stall && stall[move.from.part].empty()) stall.take(move.from.part);
    return std::nullopt;
}

Verdict make_edit(Dealer& dealer, const ClearPlace& clear) {
    State& state = dealer.state();
    if (const Verdict refusal = check_seat_exists(state, clear.place.owner)) return refusal;
    Player& player = state.player(clear.place.owner);
    switch (clear.place.zone) {
        case Zone::hand: player.hand.clear(); break;
        case Zone::stall: player.stall.clear(); break;
        case Zone::market: state.market.fill(no_card); break;
        case Zone::deck:
            player.deck.clear();
            player.planted = 0;
            break;
        case Zone::junk_pile: return refuse("kilta.refused.edit-box");
        default: open_pile_at(state, clear.place).clear(); break;
    }
    return std::nullopt;
}

Verdict make_edit(Dealer& dealer, const GiveTurn& give) {
    if (const Verdict refusal = check_seat_exists(dealer.state(), give.seat)) return refusal;
    begin_turn(dealer, give.seat);
    return std::nullopt;
}

Verdict make_edit(Dealer& dealer, const FixRoll& fix) {
    auto& rolls = dealer.state().chance.fixed_rolls;
    if (fix.result < 0 || fix.result > die_faces.back())
        return refuse("kilta.refused.not-on-the-die", die_faces.back());
    if (rolls.full()) return refuse("kilta.refused.rolls-full", max_rolls);
    rolls.push_back(static_cast<std::uint8_t>(fix.result));
    return std::nullopt;
}

}  // namespace

std::vector<CardId> cards_at(const Table& table, Spot spot) {
    const Player& player = table.player(spot.place.owner);
    std::vector<CardId> cards;
    switch (spot.place.zone) {
        case Zone::hand:
            for (const HandCard& card : player.hand) cards.push_back(card.id);
            return cards;
        case Zone::stall:
            if (spot.part >= player.stall.size()) return cards;
            return {player.stall[spot.part].begin(), player.stall[spot.part].end()};
        case Zone::market:
            if (table.market[spot.part] != no_card) cards.push_back(table.market[spot.part]);
            return cards;
        case Zone::junk_pile: return cards;
        case Zone::deck:
            for (const HiddenCard& card : player.deck) cards.push_back(card.id);
            break;
        default:
            for (const CardId card : open_pile_at(table, spot.place)) cards.push_back(card);
            break;
    }
    std::ranges::reverse(cards);
    return cards;
}

Verdict apply(State& state, const Edit& edit, Events* events) {
    if (!to_move(state)) return refuse("refused.game-over");
    // A question is about cards where they lie.
    if (state.question != Question::action && !std::holds_alternative<FixRoll>(edit))
        return refuse("kilta.refused.answer-first");

    State edited = state;
    Events told{Edited{edit}};
    Dealer dealer(edited, &told);
    if (const Verdict refusal = std::visit([&](const auto& each) { return make_edit(dealer, each); }, edit))
        return refusal;
    state = edited;
    if (events != nullptr) events->insert(events->end(), told.begin(), told.end());
    return std::nullopt;
}

}  // namespace gamenight::kilta
