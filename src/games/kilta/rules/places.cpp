#include "games/kilta/rules/places.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

CardId id_of(CardId id) {
    return id;
}
CardId id_of(const auto& card) {
    return card.id;
}

void add_stack(Locations& cards, const Table& table, Seat owner, std::size_t stack) {
    for (std::size_t at = 0; at < table.player(owner).stall[stack].size(); ++at)
        cards.push_back(located({Zone::stall, owner}, stack * max_stack + at));
}

}  // namespace

CardId card_at(const Table& table, const Located& where) {
    const auto in = [](const auto& pile, std::size_t at) { return at < pile.size() ? id_of(pile[at]) : no_card; };
    const auto held_in = [&](const auto& runs) {
        return where.at < runs.size() && runs[where.at].holds_card() ? runs[where.at].card : no_card;
    };
    const Player& player = table.player(where.place.owner);
    switch (where.place.zone) {
        case Zone::hand: return in(player.hand, where.at);
        case Zone::deck: return in(player.deck, where.at);
        case Zone::discard: return in(player.discard, where.at);
        case Zone::reserve: return in(player.reserve, where.at);
        case Zone::stall:
            return where.at / max_stack < player.stall.size()
                       ? in(player.stall[where.at / max_stack], where.at % max_stack)
                       : no_card;
        case Zone::market: return in(table.market, where.at);
        case Zone::market_deck: return in(table.market_deck, where.at);
        case Zone::bin: return in(table.bin, where.at);
        case Zone::aside: return in(table.aside, where.at);
        case Zone::in_play: return held_in(table.running);
        case Zone::waiting: return held_in(table.waiting);
        case Zone::junk_pile: break;
    }
    return table.content->junk;
}

SeatSet knowers_of(const Table& table, const Located& where) {
    switch (where.place.zone) {
        case Zone::hand: return table.player(where.place.owner).hand[where.at].known_to;
        case Zone::deck: return table.player(where.place.owner).deck[where.at].known_to;
        case Zone::market_deck: return table.market_deck[where.at].known_to;
        case Zone::aside: return table.aside[where.at].known_to;
        case Zone::reserve: return SeatSet(where.place.owner);
        default: return SeatSet::everyone();
    }
}

Locations cards_in(const Table& table, Place place) {
    Locations cards;
    const auto from_first = [&](std::size_t count) {
        for (std::size_t at = 0; at < count; ++at) cards.push_back(located(place, at));
    };
    const auto from_last = [&](std::size_t count) {
        while (count > 0) cards.push_back(located(place, --count));
    };
    const auto held_by = [&](const auto& runs) {
        for (std::size_t at = 0; at < runs.size(); ++at) {
            if (runs[at].holds_card() && runs[at].source.owner == place.owner) cards.push_back(located(place, at));
        }
    };
    const Player& player = table.player(place.owner);
    switch (place.zone) {
        case Zone::hand: from_first(player.hand.size()); break;
        case Zone::reserve: from_first(player.reserve.size()); break;
        case Zone::aside: from_first(table.aside.size()); break;
        case Zone::deck: from_last(player.deck.size()); break;
        case Zone::discard: from_last(player.discard.size()); break;
        case Zone::market_deck: from_last(table.market_deck.size()); break;
        case Zone::bin: from_last(table.bin.size()); break;
        case Zone::in_play: held_by(table.running); break;
        case Zone::waiting: held_by(table.waiting); break;
        case Zone::junk_pile: from_first(std::min(max_hand, max_cards - table.cards_outside_stalls())); break;
        case Zone::market:
            from_first(market_slots);
            cards.erase_if([&](const Located& slot) { return table.market[slot.at] == no_card; });
            break;
        case Zone::stall:
            for (std::size_t stack = 0; stack < player.stall.size(); ++stack)
                add_stack(cards, table, place.owner, stack);
            break;
    }
    return cards;
}

Locations cards_in_newest_stack(const Table& table, Seat owner) {
    Locations cards;
    if (const std::size_t stacks = table.player(owner).stall.size(); stacks > 0)
        add_stack(cards, table, owner, stacks - 1);
    return cards;
}

std::size_t room_in(const Table& table, Place place) {
    const Player& player = table.player(place.owner);
    switch (place.zone) {
        case Zone::market: return static_cast<std::size_t>(std::ranges::count(table.market, no_card));
        case Zone::stall: return player.stall.empty() ? 0 : max_stack - player.stall.back().size();
        case Zone::reserve: return max_reserve - player.reserve.size();
        case Zone::aside: return max_aside - table.aside.size();
        default: return max_cards;
    }
}

std::optional<Located> find_again(const Table& table, CardId id, const Located& last, const Locations& taken) {
    if (id == no_card || last.place.zone == Zone::junk_pile) return std::nullopt;
    const auto is_it = [&](const Located& where) { return card_at(table, where) == id && !taken.contains(where); };
    const Locations there = cards_in(table, last.place);
    if (there.contains(last) && is_it(last)) return last;
    // In the market, a like card has another price.
    if (last.place.zone == Zone::market) return std::nullopt;
    const Located* found = std::ranges::find_if(there, is_it);
    return found == there.end() ? std::nullopt : std::optional(*found);
}

void close_gap(const Located& gone, Located& other) {
    const Zone zone = gone.place.zone;
    // All players' waiting cards are in one list.
    if (zone != other.place.zone || (gone.place != other.place && zone != Zone::waiting) || zone == Zone::market ||
        zone == Zone::in_play)
        return;
    if (other.at > gone.at && (zone != Zone::stall || other.at / max_stack == gone.at / max_stack)) --other.at;
}

}  // namespace gamenight::kilta
