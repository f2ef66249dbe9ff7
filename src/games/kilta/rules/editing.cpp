#include "games/kilta/rules/editing.hpp"

#include <algorithm>

#include "games/kilta/rules/clean_up.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/rules.hpp"

namespace gamenight::kilta {
namespace {

/// The discard pile or the bin.
auto& open_pile_at(auto& table, Place place) {
    return place.zone == Zone::discard ? table.player(place.owner).discard : table.bin;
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
        case Zone::market_deck: take_from_top(state.market_deck); break;
        case Zone::reserve: player.reserve.take(nth); break;
        default: take_from_top(open_pile_at(state, spot.place)); break;
    }
}

Verdict put_at(State& state, Spot spot, CardId card, SeatSet known_to) {
    Player& player = state.player(spot.place.owner);
    const bool replaces = spot.place.zone == Zone::market && state.market[spot.part] != no_card;
    if (spot.place.zone != Zone::stall && !replaces && state.cards_outside_stalls() >= max_cards)
        return refuse("kilta.refused.edit-table-full", max_cards);
    switch (spot.place.zone) {
        case Zone::hand:
            if (player.hand.full()) return refuse("kilta.refused.edit-full", max_hand);
            player.hand.push_back({card, known_to | SeatSet(spot.place.owner), state.printed(card)});
            break;
        case Zone::stall:
            while (player.stall.size() < spot.part) player.stall.push_back({state.content->junk});
            if (player.stall.size() == spot.part) player.stall.push_back({});
            if (player.stall[spot.part].full()) return refuse("kilta.refused.edit-full", max_stack);
            player.stall[spot.part].push_back(card);
            break;
        case Zone::market: state.market[spot.part] = card; break;
        case Zone::deck:
            if (player.planted > 0 || !known_to.contains(spot.place.owner)) ++player.planted;
            player.deck.push_back({card, known_to});
            break;
        case Zone::market_deck: state.market_deck.push_back({card, known_to}); break;
        case Zone::reserve:
            if (player.reserve.full()) return refuse("kilta.refused.edit-full", max_reserve);
            player.reserve.push_back(card);
            make_lively(state);
            break;
        default: open_pile_at(state, spot.place).push_back(card); break;
    }
    return std::nullopt;
}

/// A step that is done by hand is part of a real game, in which a card can go from one hidden place to another unseen.
bool stays_secret(const Table& table, const MoveCard& move) {
    return table.question == Question::manual && is_hidden(move.from.place.zone) && is_hidden(move.to.place.zone);
}

std::optional<std::size_t> find_moved_card(const Table& table, const MoveCard& move) {
    const std::vector<CardId> cards = cards_at(table, move.from);
    int rank = 0;
    for (std::size_t nth = 0; nth < cards.size(); ++nth) {
        if ((cards[nth] == move.card || move.card == no_card) && ++rank == move.rank) return nth;
    }
    return std::nullopt;
}

Verdict make_edit(Dealer& dealer, const MoveCard& move) {
    State& state = dealer.state();
    for (const Spot spot : {move.from, move.to}) {
        if (const Verdict refusal = check_spot(state, spot)) return refusal;
    }
    CardId card = move.card;
    if (card == no_card && move.from.place == the_box) return refuse("kilta.refused.card-not-there");
    if (move.from.place != the_box) {
        const std::optional<std::size_t> nth = find_moved_card(state, move);
        if (!nth)
            return card == no_card ? refuse("kilta.refused.card-not-there")
                                   : refuse("kilta.refused.edit-not-there", card);
        card = cards_at(state, move.from)[*nth];
        take_from(state, move.from, *nth);
    }
    if (move.to.place != the_box) {
        if (const Verdict refusal =
                put_at(state, move.to, card, stays_secret(state, move) ? SeatSet() : SeatSet::everyone()))
            return refusal;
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
        case Zone::market_deck: state.market_deck.clear(); break;
        case Zone::reserve: player.reserve.clear(); break;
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

Verdict make_edit(Dealer& dealer, const SetCounter& set) {
    State& state = dealer.state();
    if (const Verdict refusal = check_seat_exists(state, set.seat)) return refusal;
    const CounterDefinition& counter = state.content->counter(set.counter);
    if (std::ranges::count(state.counters, set.counter, &Counter::id) == 0)
        return refuse("kilta.refused.edit-no-counter");
    if (set.value < counter.least || set.value > counter.most)
        return refuse("kilta.refused.number-between", counter.least, counter.most);
    set_counter(state, set.counter, set.seat, set.value);
    return std::nullopt;
}

Verdict make_edit(Dealer& dealer, const FixRoll& fix) {
    auto& rolls = dealer.state().chance.fixed_rolls;
    const int highest = highest_roll(dealer.state());
    if (fix.result < 0 || fix.result > highest) return refuse("kilta.refused.not-on-the-die", highest);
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
        case Zone::reserve: return {player.reserve.begin(), player.reserve.end()};
        case Zone::market_deck:
            for (const HiddenCard& card : table.market_deck) cards.push_back(card.id);
            break;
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
    const bool is_by_hand = state.question == Question::manual && !std::holds_alternative<GiveTurn>(edit);
    if (state.question != Question::action && !is_by_hand && !std::holds_alternative<FixRoll>(edit))
        return refuse("kilta.refused.answer-first");

    State edited = state;
    Events told{Edited{edit}};
    if (auto* moved = std::get_if<MoveCard>(&std::get<Edited>(told[0]).edit);
        moved != nullptr && stays_secret(state, *moved))
        *moved = {no_card, moved->from, moved->to};
    Dealer dealer(edited, &told);
    if (const Verdict refusal = std::visit([&](const auto& each) { return make_edit(dealer, each); }, edit))
        return refusal;
    note_sets(edited);
    resume_turn(edited, &told);
    state = edited;
    if (events != nullptr) events->insert(events->end(), told.begin(), told.end());
    return std::nullopt;
}

}  // namespace gamenight::kilta
