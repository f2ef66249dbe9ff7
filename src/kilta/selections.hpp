// The sets of cards that the active player can pay with, build with or discard.
#pragma once

#include "kilta/market.hpp"
#include "kilta/stall.hpp"

namespace gamenight::kilta {

/// Walks through the different selections of cards. Twins are taken in the order they lie, each in a way no earlier
/// than the one before it, so that no selection comes twice.
class Selections {
public:
    Selections(const Table& table, Verb verb);

    /// `visit(move, guises, sum)` sees every selection, the empty one too, and returns false to stop. `Sum` adds up
    /// the cards as they are taken, and `can_grow(sum)` prunes those that more cards cannot make legal.
    template <class Sum>
    bool walk(const auto& can_grow, const auto& visit) {
        return walk_from({}, Sum{}, can_grow, visit);
    }

private:
    struct Group {
        Zone zone{};
        CardId card = no_card;
        Guise guise{};
        FixedVector<std::uint8_t, max_hand> twins;
        Copies ways;
    };

    /// `taken` twins of this group are in the move, the last of them in this way.
    struct Cursor {
        std::uint8_t group = 0;
        std::uint8_t taken = 0;
        std::uint8_t way = 0;
    };

    void add_card(Zone zone, std::size_t at, const Use& use);

    bool walk_from(Cursor next, const auto& sum, const auto& can_grow, const auto& visit) {
        if (!visit(move_, guises_, sum)) return false;
        if (move_.cards.full() || !can_grow(sum)) return true;
        for (; next.group < groups_.size(); ++next.group, next.taken = 0, next.way = 0) {
            const Group& group = groups_[next.group];
            if (next.taken == group.twins.size()) continue;
            const std::uint8_t at = group.twins[next.taken++];
            for (; next.way < group.ways.size(); ++next.way) {
                const Copy& way = group.ways[next.way];
                move_.cards.push_back({group.zone, at, way.target});
                guises_.push_back(way.guise);
                if (!walk_from(next, sum.with(table_, way.guise), can_grow, visit)) return false;
                move_.cards.pop_back();
                guises_.pop_back();
            }
        }
        return true;
    }

    const Table& table_;
    Move move_;
    Guises guises_;
    FixedVector<Group, max_hand + max_cards> groups_;
};

/// Calls `visit(move, guises, slot)` for every payment and each slot from `first` to `last` that it can buy from. The
/// move names only the cards. All slots share one walk, which makes this the quick way to weigh every purchase.
bool for_each_payment(const Table& table, Slot first, Slot last, const auto& visit) {
    struct Offer {
        Slot slot;
        int price;
    };
    FixedVector<Offer, market_slots + 1> offers;
    int dearest = 0;
    for (std::size_t at = index(first); at <= index(last); ++at) {
        const auto slot = id_at<Slot>(at);
        if (card_in(table, slot) == no_card) continue;
        offers.push_back({slot, price(table, slot)});
        dearest = std::max(dearest, offers.back().price);
    }
    if (offers.empty()) return true;

    // Once the price is met, any further card is needless.
    const bool overpays = can_overpay(table);
    const auto can_grow = [&](const Payment& payment) { return overpays || payment.total < dearest; };
    return Selections(table, Verb::buy)
        .walk<Payment>(can_grow, [&](const Move& move, const Guises& cards, const Payment& payment) {
            return std::ranges::all_of(offers, [&](const Offer& offer) {
                return !payment.buys(offer.slot, offer.price) || visit(move, cards, offer.slot);
            });
        });
}

}  // namespace gamenight::kilta
