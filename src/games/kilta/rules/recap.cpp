#include "games/kilta/rules/recap.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

std::span<const Event> others_turns(Seat seat, std::span<const Event> seen) {
    std::size_t first = 0;
    std::size_t end = seen.size();
    bool own_turn = false;
    for (std::size_t at = 0; at < seen.size(); ++at) {
        const auto* began = std::get_if<TurnBegan>(&seen[at]);
        if (began == nullptr) continue;
        if (own_turn) first = at;
        own_turn = began->seat == seat;
        end = own_turn ? at : seen.size();
    }
    return seen.subspan(first, end - first);
}

/// `raided` says that the cards in play came off the seat's deck.
std::optional<Meddling::Kind> meddling_in(const CardMoved& moved, Seat seat, bool raided) {
    using enum Meddling::Kind;
    const auto from = [&](Zone zone) { return moved.from == Place{zone, seat}; };
    const auto to = [&](Zone zone) { return moved.to == Place{zone, seat}; };
    if (from(Zone::hand)) return to(Zone::discard) ? discarded : taken_from_hand;
    if (from(Zone::discard)) return taken_from_discard;
    if (from(Zone::stall)) return taken_from_stall;
    if (to(Zone::hand)) return put_in_hand;
    if (to(Zone::deck)) return put_on_deck;
    if (to(Zone::stall)) return put_in_stall;
    if (!raided || moved.from.zone != Zone::in_play) return std::nullopt;
    if (to(Zone::discard)) return discarded_from_deck;
    if (moved.to.zone == Zone::bin || moved.to.zone == Zone::junk_pile) return thrown_from_deck;
    return std::nullopt;
}

}  // namespace

Recap recap_for(Seat seat, std::span<const Event> seen) {
    const std::span<const Event> events = others_turns(seat, seen);
    Recap recap{{events.begin(), events.end()}, {}};
    std::optional<Played> cause;
    bool raided = false;
    std::size_t earlier = 0;  // meddlings by the techniques before this one
    for (const Event& event : events) {
        if (const auto* played = std::get_if<Played>(&event)) {
            cause = *played;
            raided = false;
            earlier = recap.meddlings.size();
        }
        const auto* moved = std::get_if<CardMoved>(&event);
        if (moved == nullptr || !cause) continue;
        raided = raided || moved->from == Place{Zone::deck, seat};
        const auto kind = meddling_in(*moved, seat, raided);
        if (!kind) continue;
        if (recap.meddlings.size() == earlier || recap.meddlings.back().kind != *kind)
            recap.meddlings.push_back({*kind, cause->seat, cause->card, {}});
        recap.meddlings.back().cards.push_back(moved->card);
    }
    return recap;
}

DeckContents deck_contents(const View& view, Seat owner) {
    const Player& player = view.player(owner);
    const bool is_own = view.viewer.seat == owner;
    DeckContents contents;
    for (std::size_t depth = 1; depth <= player.deck.size(); ++depth) {
        const CardId card = player.deck[player.deck.size() - depth].id;
        if (card != no_card || (is_own && depth <= player.planted))
            contents.placed.push_back({card, static_cast<int>(depth)});
    }
    for (std::size_t nth = 0; nth < player.deck.size() - contents.placed.size(); ++nth) {
        const CardId card = is_own ? view.own_deck[nth] : no_card;
        if (contents.unordered.empty() || contents.unordered.back().card != card)
            contents.unordered.push_back({card, 0});
        ++contents.unordered.back().count;
    }
    return contents;
}

}  // namespace gamenight::kilta
