#include "games/kilta/rules/dealer.hpp"

#include <algorithm>

#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/places.hpp"
#include "games/kilta/rules/scope.hpp"

namespace gamenight::kilta {
namespace {

constexpr SeatSet everyone = SeatSet::everyone();

/// Nobody can tell like cards apart, so whoever knew of one in this hand takes the card now seen to be that one.
/// `in_sight` has a bit for each card that is seen beside it.
void merge_knowledge(Table& table, Seat owner, std::size_t seen, SeatSet witnesses = everyone,
                     std::uint32_t in_sight = 0) {
    Hand& hand = table.player(owner).hand;
    const HandCard shown = hand[seen];
    SeatSet to_correct = witnesses.without(shown.known_to);
    // Hardly ever is there one, and a search without branches finds that out soonest.
    SeatSet in_doubt;
    for (const HandCard& card : hand) in_doubt = in_doubt | card.known_to.only_if(card.id == shown.id);
    for (std::size_t at = 0; at < hand.size() && !(in_doubt & to_correct).empty(); ++at) {
        HandCard& card = hand[at];
        const SeatSet mistaken = card.known_to & to_correct;
        if (mistaken.empty() || !card.is_twin_of(shown) || (in_sight >> at & 1U) != 0) continue;
        card.known_to = card.known_to.without(mistaken);
        // What is no longer known to all is known to no empty seat either.
        for (std::size_t empty = table.seat_count(); empty < max_seats; ++empty)
            card.known_to = card.known_to.without(SeatSet(id_at<Seat>(empty)));
        to_correct = to_correct.without(mistaken);
    }
    hand[seen].known_to = shown.known_to | witnesses;
}

/// It could have been any of them.
void blur(auto& cards, SeatSet witnesses) {
    for (auto& card : cards) card.known_to = card.known_to & witnesses;
}

}  // namespace

void Dealer::make_deep_enough(Place deck, std::size_t depth) {
    const bool is_players = deck.zone == Zone::deck;
    OpenPile& discards = is_players ? state_.player(deck.owner).discard : state_.bin;
    Deck& cards = deck_at(deck);
    if (cards.size() >= depth || discards.empty()) return;
    (is_players ? state_.chance.deck(deck.owner) : state_.chance.market_deck()).shuffle(discards);
    const std::size_t left = cards.size();
    for (const CardId id : discards) cards.push_back({id});
    if (left > 0) std::rotate(cards.begin(), cards.begin() + left, cards.end());
    discards.clear();
    emit(Shuffled{deck});
}

Lifted Dealer::lift_from_hand(Seat seat, std::size_t at) {
    Hand& hand = state_.player(seat).hand;
    merge_knowledge(state_, seat, at);
    return {hand.take(at).id, {Zone::hand, seat}, everyone};
}

Lifted Dealer::lift_from_market(Slot slot) {
    if (slot == bin_slot) return {state_.bin.pop_back(), {Zone::bin}, everyone};
    return {std::exchange(state_.market[index(slot)], no_card), {Zone::market}, everyone};
}

LiftedCards Dealer::lift(Seat seat, const Picks& picks) {
    Player& player = state_.player(seat);
    LiftedCards cards;
    if (picks.empty()) return cards;
    // The cards are blanked where they lie, and then the gaps are closed at once.
    bool lifts_discards = false;
    // Only a card that stays can be mistaken for one that goes.
    std::uint32_t known = 0;
    for (std::size_t at = 0; at < player.hand.size(); ++at)
        known |= std::uint32_t{player.hand[at].known_to != SeatSet(seat)} << at;
    for (const Pick& pick : picks) known &= ~(std::uint32_t{pick.zone == Zone::hand} << (pick.at % max_hand));
    for (const Pick& pick : picks) {
        if (known != 0 && pick.zone == Zone::hand) merge_knowledge(state_, seat, pick.at);
        CardId& id = pick.zone == Zone::hand ? player.hand[pick.at].id : player.discard[pick.at];
        cards.push_back({std::exchange(id, no_card), {pick.zone, seat}, everyone});
        lifts_discards |= pick.zone == Zone::discard;
    }
    player.hand.erase_if([](const HandCard& card) { return card.id == no_card; });
    if (lifts_discards) player.discard.erase_if([](CardId id) { return id == no_card; });
    return cards;
}

Lifted Dealer::lift_unseen(Seat seat, std::size_t at, SeatSet witnesses) {
    Hand& hand = state_.player(seat).hand;
    merge_knowledge(state_, seat, at, witnesses);
    const CardId id = hand.take(at).id;
    blur(hand, witnesses);
    return {id, {Zone::hand, seat}, witnesses};
}

Lifted Dealer::lift_from_deck(const Located& where, std::optional<SeatSet> witnesses) {
    Deck& deck = deck_at(where.place);
    if (where.place.zone == Zone::deck) {
        std::uint8_t& planted = state_.player(where.place.owner).planted;
        // The others must not learn from the count where in the deck the card lay.
        if (witnesses && planted > 0) planted = static_cast<std::uint8_t>(deck.size());
        if (where.at + planted >= deck.size()) --planted;
    }
    const HiddenCard card = deck.take(where.at);
    if (witnesses) blur(deck, *witnesses);
    return {card.id, where.place, card.known_to & witnesses.value_or(everyone), where.place};
}

Lifted Dealer::lift_from_aside(const Located& where, std::optional<SeatSet> witnesses) {
    const auto is_face_up = [](const Lifted& card) { return card.known_to == everyone; };
    if (witnesses && !std::ranges::all_of(state_.aside, is_face_up)) blur(state_.aside, *witnesses);
    Lifted card = state_.aside.take(where.at);
    card.from = where.place;
    return card;
}

Lifted Dealer::lift(const Located& where, std::optional<SeatSet> witnesses) {
    const Seat owner = where.place.owner;
    const Lifted face_up{card_at(state_, where), where.place, everyone};
    switch (where.place.zone) {
        case Zone::hand: return lift_unseen(owner, where.at, witnesses.value_or(everyone) | SeatSet(owner));
        case Zone::deck:
        case Zone::market_deck: return lift_from_deck(where, witnesses);
        case Zone::aside: return lift_from_aside(where, witnesses);
        case Zone::reserve:
            return {state_.player(owner).reserve.take(where.at), where.place,
                    witnesses.value_or(SeatSet()) | SeatSet(owner)};
        case Zone::discard: state_.player(owner).discard.take(where.at); break;
        case Zone::stall: state_.player(owner).stall[where.at / max_stack].take(where.at % max_stack); break;
        case Zone::market: state_.market[where.at] = no_card; break;
        case Zone::bin: state_.bin.take(where.at); break;

        case Zone::in_play: state_.running[where.at].where = {{Zone::junk_pile}}; break;
        case Zone::waiting: forget_names(state_, state_.waiting.take(where.at)); break;
        case Zone::junk_pile: break;
    }
    return face_up;
}

std::size_t Dealer::to_deck(Place place, const Lifted& card, std::optional<std::size_t> at) {
    Deck& deck = deck_at(place);
    const std::size_t above = deck.size() - std::min(at.value_or(deck.size()), deck.size());
    deck.insert(deck.size() - above, {card.id, card.known_to});
    if (place.zone == Zone::deck) {
        std::uint8_t& planted = state_.player(place.owner).planted;
        if (above < planted || !card.known_to.contains(place.owner))
            planted = static_cast<std::uint8_t>(std::max<std::size_t>(planted, above) + 1);
    }
    note_hidden(card);
    emit(CardMoved{card.id, card.from, place, card.known_to});
    return deck.size() - 1 - above;
}

NamedCard Dealer::put(Lifted card, Place place, std::optional<std::size_t> at) {
    Player& player = state_.player(place.owner);
    const auto lay_in = [&](auto& pile, std::size_t position, std::size_t offset = 0) {
        position = std::min(position, pile.size());
        pile.insert(position, card.id);
        note_placed(card, place);
        return NamedCard{card.id, located(place, offset + position), everyone};
    };
    const bool is_full = place.zone == Zone::hand ? player.hand.full()
                                                  : room_in(state_, place) == 0 && (!at || place.zone != Zone::stall);
    if (is_full) return put(card, has_owner(place.zone) ? Place{Zone::discard, place.owner} : Place{Zone::bin});

    switch (place.zone) {
        case Zone::hand:
            to_hand(place.owner, card);
            return {card.id, located(place, player.hand.size() - 1), player.hand.back().known_to};
        case Zone::deck:
        case Zone::market_deck: return {card.id, located(place, to_deck(place, card, at)), card.known_to};
        case Zone::reserve:
            card.known_to.add(place.owner);
            note_hidden(card);
            player.reserve.push_back(card.id);
            emit(CardMoved{card.id, card.from, place, card.known_to});
            return {card.id, located(place, player.reserve.size() - 1), card.known_to};
        case Zone::aside:
            state_.aside.push_back(card);
            emit(CardMoved{card.id, card.from, place, card.known_to});
            return {card.id, located(place, state_.aside.size() - 1), card.known_to};
        case Zone::discard: return at ? lay_in(player.discard, *at) : to_discard(place.owner, card);
        case Zone::stall: {
            const std::size_t stack = at ? *at / max_stack : player.stall.size() - 1;
            return lay_in(player.stall[stack], at ? *at % max_stack : max_stack, stack * max_stack);
        }
        case Zone::market: {
            const auto slot = at.value_or(
                static_cast<std::size_t>(std::ranges::find(state_.market, no_card) - state_.market.begin()));
            to_market(id_at<Slot>(slot), card);
            return {card.id, located(place, slot), everyone};
        }
        default: break;
    }
    place = {state_.is_junk(card.id) ? Zone::junk_pile : Zone::bin};
    if (place.zone == Zone::bin) return lay_in(state_.bin, at.value_or(max_cards));
    note_placed(card, place);
    return {card.id, {place}, everyone};
}

void Dealer::to_market(Slot slot, const Lifted& card) {
    state_.market[index(slot)] = card.id;
    note_placed(card, {Zone::market});
}

void Dealer::throw_away(const Lifted& card) {
    if (!state_.is_junk(card.id)) state_.bin.push_back(card.id);
    note_placed(card, {state_.is_junk(card.id) ? Zone::junk_pile : Zone::bin});
}

void Dealer::shuffle(Place place) {
    if (place.zone == Zone::aside) {
        for (Lifted& card : state_.aside) {
            card.known_to = {};
            note_hidden(card);
            card = {card.id, place};
        }
        state_.chance.picks().shuffle(state_.aside);
    } else {
        Deck& deck = deck_at(place);
        const bool is_players = place.zone == Zone::deck;
        // A card that its owner has not seen could now be anywhere.
        if (std::uint8_t& planted = state_.player(place.owner).planted; is_players && planted > 0)
            planted = static_cast<std::uint8_t>(deck.size());
        blur(deck, {});
        (is_players ? state_.chance.deck(place.owner) : state_.chance.market_deck()).shuffle(deck);
    }
    emit(Shuffled{place, true});
}

void Dealer::fill_market() {
    for (std::size_t at = 0; at < market_slots; ++at) {
        if (state_.market[at] == no_card && prepare_to_draw({Zone::market_deck}))
            to_market(id_at<Slot>(at), draw({Zone::market_deck}));
    }
}

std::size_t Dealer::roll(Seat seat, DieId die) {
    const std::vector<DieFace>& faces = state_.content->die(die).faces;
    auto& fixed_rolls = state_.chance.fixed_rolls;
    std::size_t face = 0;
    if (fixed_rolls.empty()) {
        face = state_.chance.die().below(faces.size());
    } else {
        const std::uint8_t fixed = fixed_rolls.take(0);
        const auto showing =
            std::ranges::find_if(faces, [&](const DieFace& each) { return each.word.empty() && each.number == fixed; });
        face = showing != faces.end() ? static_cast<std::size_t>(showing - faces.begin())
                                      : (fixed + faces.size() - 1) % faces.size();
    }
    emit(Rolled{seat, faces[face].number, die, face});
    return face;
}

int Dealer::count(Seat seat, CounterId counter, int by) {
    const int before = value_of(state_, counter, seat);
    const int value = set_counter(state_, counter, seat, before + by);
    if (value != before) emit(Counted{seat, counter, value - before, value});
    return value - before;
}

void Dealer::spend_money(Seat seat, int amount) {
    for (const Counter& counter : state_.counters) {
        if (amount > 0 && state_.content->counter(counter.id).is_money)
            amount += count(seat, counter.id, -std::clamp(spendable(state_, counter.id, seat), 0, amount));
    }
}

void Dealer::reveal(std::span<const Located> cards, SeatSet to) {
    std::array<std::uint32_t, max_seats> in_sight{};
    for (const Located& where : cards) {
        if (where.place.zone == Zone::hand) in_sight[index(where.place.owner)] |= 1U << where.at;
    }
    const auto tell = [&](auto& card) { card.known_to = card.known_to | to; };
    for (const Located& where : cards) {
        if (to.without(knowers_of(state_, where)).empty()) continue;
        const Seat owner = where.place.owner;
        if (where.place.zone == Zone::hand) merge_knowledge(state_, owner, where.at, to, in_sight[index(owner)]);
        if (where.place.zone == Zone::aside) tell(state_.aside[where.at]);
        if (is_deck(where.place.zone)) tell(deck_at(where.place)[where.at]);
        emit(Revealed{card_at(state_, where), where.place, to});
    }
}

void Dealer::show(std::size_t at) {
    merge_knowledge(state_, state_.active, at);
    emit(Shown{state_.active, state_.mover().hand[at].id});
}

void Dealer::announce(CardId card, const Copy& copy) {
    if (!copy.target.named()) return;
    emit(Copied{state_.active, card, copy.guise.face, copy.guise.value, copy.by_way_of});
    if (copy.target.in_hand != Target::elsewhere) merge_knowledge(state_, state_.active, copy.target.in_hand);
}

}  // namespace gamenight::kilta
