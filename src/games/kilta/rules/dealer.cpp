#include "games/kilta/rules/dealer.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

constexpr SeatSet everyone = SeatSet::everyone();

/// Nobody can tell like cards apart, so whoever knew of one in this hand takes the card now seen to be that one.
void merge_knowledge(Hand& hand, std::size_t seen, SeatSet witnesses = everyone) {
    const HandCard shown = hand[seen];
    SeatSet to_correct = witnesses.without(shown.known_to);
    for (HandCard& card : hand) {
        const SeatSet mistaken = card.known_to & to_correct;
        if (mistaken.empty() || !card.is_twin_of(shown)) continue;
        card.known_to = card.known_to.without(mistaken);
        to_correct = to_correct.without(mistaken);
    }
    hand[seen].known_to = shown.known_to | witnesses;
}

}  // namespace

std::optional<Lifted> Dealer::draw(Seat seat) {
    Player& player = state_.player(seat);
    if (player.deck.empty()) {
        if (player.discard.empty()) return std::nullopt;
        for (const CardId id : player.discard) player.deck.push_back({id});
        player.discard.clear();
        shuffle_deck(seat);
    }
    if (player.planted > 0) --player.planted;
    const HiddenCard card = player.deck.pop_back();
    return Lifted{card.id, {Zone::deck, seat}, card.known_to};
}

std::optional<Lifted> Dealer::draw_from_market_deck() {
    if (state_.market_deck.empty()) {
        if (state_.bin.empty()) return std::nullopt;
        std::swap(state_.market_deck, state_.bin);
        state_.chance.market_deck().shuffle(state_.market_deck);
        emit(Shuffled{{Zone::market_deck}});
    }
    return Lifted{state_.market_deck.pop_back(), {Zone::market_deck}};
}

Lifted Dealer::lift_from_hand(Seat seat, std::size_t at) {
    Hand& hand = state_.player(seat).hand;
    merge_knowledge(hand, at);
    return {hand.take(at).id, {Zone::hand, seat}, everyone};
}

Lifted Dealer::lift_from_discard(Seat seat, std::size_t at) {
    return {state_.player(seat).discard.take(at), {Zone::discard, seat}, everyone};
}

Lifted Dealer::lift_from_market(Slot slot) {
    if (slot == bin_slot) return {state_.bin.pop_back(), {Zone::bin}, everyone};
    return {std::exchange(state_.market[index(slot)], no_card), {Zone::market}, everyone};
}

LiftedCards Dealer::lift(const Picks& picks) {
    LiftedCards cards;
    for (std::size_t nth = 0; nth < picks.size(); ++nth) {
        const Pick& pick = picks[nth];
        const auto lay_before = [&](const Pick& gone) { return gone.zone == pick.zone && gone.at < pick.at; };
        const auto gone = static_cast<std::size_t>(std::count_if(picks.begin(), picks.begin() + nth, lay_before));
        cards.push_back(pick.zone == Zone::hand ? lift_from_hand(state_.active, pick.at - gone)
                                                : lift_from_discard(state_.active, pick.at - gone));
    }
    return cards;
}

Lifted Dealer::lift_unseen(Seat seat, std::size_t at, SeatSet witnesses) {
    Hand& hand = state_.player(seat).hand;
    merge_knowledge(hand, at, witnesses);
    const CardId id = hand.take(at).id;
    // It could have been any of them.
    for (HandCard& card : hand) card.known_to = card.known_to & witnesses;
    return {id, {Zone::hand, seat}, witnesses};
}

Lifted Dealer::lift_at_random(Seat seat, SeatSet witnesses) {
    const std::size_t at = state_.chance.picks().below(state_.player(seat).hand.size());
    return witnesses == everyone ? lift_from_hand(seat, at) : lift_unseen(seat, at, witnesses);
}

void Dealer::to_hand(Seat seat, Lifted card) {
    Hand& hand = state_.player(seat).hand;
    if (hand.full()) return to_discard(seat, card);
    card.known_to.add(seat);
    hand.push_back({card.id, card.known_to, state_.printed(card.id)});
    emit(CardMoved{card.id, card.from, {Zone::hand, seat}, card.known_to});
}

void Dealer::to_deck(Seat seat, const Lifted& card) {
    Player& player = state_.player(seat);
    player.deck.push_back({card.id, card.known_to});
    if (player.planted > 0 || !card.known_to.contains(seat)) ++player.planted;
    emit(CardMoved{card.id, card.from, {Zone::deck, seat}, card.known_to});
}

void Dealer::to_discard(Seat seat, const Lifted& card) {
    state_.player(seat).discard.push_back(card.id);
    note_placed(card, {Zone::discard, seat});
}

void Dealer::to_market(Slot slot, const Lifted& card) {
    state_.market[index(slot)] = card.id;
    note_placed(card, {Zone::market});
}

void Dealer::throw_away(const Lifted& card) {
    if (!state_.is_junk(card.id)) state_.bin.push_back(card.id);
    note_placed(card, {state_.is_junk(card.id) ? Zone::junk_pile : Zone::bin});
}

void Dealer::note_placed(const Lifted& card, Place place) {
    emit(CardMoved{card.id, card.from, place, everyone});
}

void Dealer::shuffle_deck(Seat seat) {
    state_.chance.deck(seat).shuffle(state_.player(seat).deck);
    emit(Shuffled{{Zone::deck, seat}});
}

void Dealer::fill_market() {
    for (std::size_t at = 0; at < market_slots; ++at) {
        if (state_.market[at] != no_card) continue;
        if (const auto card = draw_from_market_deck()) to_market(id_at<Slot>(at), *card);
    }
}

int Dealer::roll() {
    Chance& chance = state_.chance;
    const int result = chance.fixed_rolls.empty() ? chance.die().pick(die_faces) : chance.fixed_rolls.take(0);
    emit(Rolled{state_.active, result});
    return result;
}

void Dealer::show(std::size_t at) {
    merge_knowledge(state_.mover().hand, at);
    emit(Shown{state_.active, state_.mover().hand[at].id});
}

void Dealer::announce(CardId card, const Copy& copy) {
    if (!copy.target.named()) return;
    emit(Copied{state_.active, card, copy.guise.face, copy.guise.value, copy.by_way_of});
    if (copy.target.in_hand != Target::elsewhere) merge_knowledge(state_.mover().hand, copy.target.in_hand);
}

}  // namespace gamenight::kilta
