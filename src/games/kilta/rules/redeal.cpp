#include "games/kilta/rules/redeal.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace gamenight::kilta {
namespace {

/// The market counts as one more owner after the seats.
constexpr std::size_t the_market = max_seats;

std::size_t owner_of(Place place) {
    return has_owner(place.zone) ? index(place.owner) : the_market;
}

/// Calls `visit(id)` for each card that this owner has in a hidden place.
void for_each_hidden(auto& table, std::size_t owner, const auto& visit) {
    if (owner == the_market) {
        for (auto& card : table.market_deck) visit(card.id);
        return;
    }
    for (auto& card : table.players[owner].hand) visit(card.id);
    for (auto& card : table.players[owner].deck) visit(card.id);
    for (auto& id : table.players[owner].reserve) visit(id);
}

void take_one(auto& cards, CardId id) {
    std::iter_swap(std::ranges::find(cards, id), cards.end() - 1);
    cards.pop_back();
}

void give_own_cards(View& dealt, const State& state, std::size_t owner, Random& random) {
    std::vector<CardId> unknown;
    for_each_hidden(state, owner, [&](CardId id) { unknown.push_back(id); });
    for_each_hidden(dealt, owner, [&](CardId id) {
        if (id != no_card) take_one(unknown, id);
    });
    // The order in which they lay must not show in the new one.
    std::ranges::sort(unknown);
    random.shuffle(unknown);
    for_each_hidden(dealt, owner, [&](CardId& id) {
        if (id != no_card) return;
        id = unknown.back();
        unknown.pop_back();
        take_one(dealt.viewer.seat == id_at<Seat>(owner) && dealt.own_deck.contains(id) ? dealt.own_deck : dealt.unseen,
                 id);
    });
    if (owner == the_market) return;
    for (HandCard& card : dealt.players[owner].hand) {
        if (card.guise.face == no_card) card.guise = dealt.printed(card.id);
    }
}

}  // namespace

State redeal(const State& state, const Viewer& viewer, std::span<const Event> seen, Random& random) {
    std::array<bool, the_market + 1> is_in_doubt{};
    for (const Event& event : seen) {
        const auto* moved = std::get_if<CardMoved>(&event);
        if (moved != nullptr && moved->card == no_card && owner_of(moved->from) != owner_of(moved->to))
            is_in_doubt[owner_of(moved->from)] = is_in_doubt[owner_of(moved->to)] = true;
    }
    View dealt = view(state, viewer);
    for (std::size_t owner = 0; owner <= the_market; ++owner) {
        if (!is_in_doubt[owner] && (owner < state.seat_count() || owner == the_market))
            give_own_cards(dealt, state, owner, random);
    }
    return deal(dealt, random);
}

}  // namespace gamenight::kilta
