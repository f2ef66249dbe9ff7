// The sets of cards that the active player can pay with, build with or discard.
#pragma once

#include <bit>
#include <climits>

#include "core/work_budget.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/stall.hpp"

namespace gamenight::kilta {

/// Walks through the different selections of cards. Twins are taken in the order they lie, each in a way no earlier
/// than the one before it, so that no selection comes twice.
class Selections {
public:
    /// Each selection costs a unit of the budget, and a walk stops when that is spent.
    Selections(const Table& table, Verb verb, WorkBudget& budget);

    /// The most that the cards can come to in a payment, with the player's money.
    int means() const { return means_; }
    /// Whether some card can let a payment overpay freely.
    bool can_overpay() const { return can_overpay_; }
    /// From now on a walk through payments passes over most of those that come to less.
    void aim_at(int price) { wanted_ = price; }

    /// `visit(move, guises, sum)` sees every selection, the empty one too, and returns false to stop. `Sum` adds up
    /// the cards as they are taken, and `can_grow(sum)` prunes those that more cards cannot make legal.
    template <class Sum>
    bool walk(const auto& can_grow, const auto& visit) {
        move_.cards.clear();
        guises_.clear();
        const Sum start = Sum::start(table_);
        return visit(move_, guises_, start) && extend(groups_.begin(), 0, 0, start, can_grow, visit);
    }

private:
    struct Group {
        Zone zone{};
        CardId card = no_card;
        Guise guise{};
        FixedVector<std::uint8_t, max_hand> twins;
        Copies ways;
        int means_from_here = 0;  // the most that its cards and all later ones can pay
    };

    void add_card(Zone zone, std::size_t at, CardId card, const Guise& guise);
    void add_up_means();

    /// Whether the cards in the move could let one more from the discard pile join them.
    bool has_room_to_recall() const;

    /// Visits all that begins with the move, in which `taken` twins of this group are, the last of them in this way.
    bool extend(const Group* group, std::size_t taken, std::size_t way, const auto sum, const auto& can_grow,
                const auto& visit) {
        const Group* const end = groups_.end();
        const std::size_t nth = move_.cards.size();
        for (; group != end; ++group, taken = 0, way = 0) {
            if (taken == group->twins.size()) continue;
            if constexpr (std::is_same_v<decltype(sum), const Payment>) {
                if (sum.total + group->means_from_here < wanted_) break;
            }
            if (group->zone == Zone::discard && !has_room_to_recall()) break;
            for (; way < group->ways.size(); ++way) {
                const Copy copy = group->ways[way];
                const auto more = sum.with(table_, copy.guise);
                move_.cards.push_back({group->zone, group->twins[taken], copy.target});
                guises_.push_back(copy.guise);
                if (!budget_.spend() || !visit(move_, guises_, more)) return false;
                const bool grows = nth + 1 < max_hand && can_grow(more);
                if (grows && !extend(group, taken + 1, way, more, can_grow, visit)) return false;
                move_.cards.shorten_to(nth);
                guises_.shorten_to(nth);
            }
        }
        return true;
    }

    const Table& table_;
    WorkBudget& budget_;
    Move move_;
    Guises guises_;
    int wanted_ = 0;
    int means_ = 0;
    bool can_overpay_ = false;
    int recalls_in_discard_ = 0;  // the most that the cards there could allow
    FixedVector<Group, max_hand + max_cards> groups_;
};

/// Once the price is met, any further card is needless.
inline auto while_short_of(int price, bool overpays) {
    return [limit = overpays ? INT_MAX : price](const Payment& payment) { return payment.least < limit; };
}

/// The slots that payments can buy from, found by their prices.
class PriceList {
public:
    explicit PriceList(const Table& table);

    int dearest() const { return static_cast<int>(up_to_.size()) - 1; }

    /// A bit for each slot.
    unsigned bought_by(const Payment& payment) const {
        const unsigned open = payment.opens_bin ? ~0U : ~(1U << index(bin_slot));
        return open & priced_up_to(payment.total) & ~priced_up_to(payment.least_price() - 1);
    }

private:
    unsigned priced_up_to(int amount) const {
        return up_to_[static_cast<std::size_t>(std::clamp(amount, 0, dearest()))];
    }

    FixedVector<std::uint8_t, UINT8_MAX> up_to_;  // by amount
};

/// Calls `visit(move, guises, slot)` for every payment and each slot that it can buy from. The move names only the
/// cards. All slots share one walk, which makes this the quick way to weigh every purchase.
bool for_each_payment(const Table& table, WorkBudget& budget, const auto& visit) {
    const PriceList prices(table);
    if (prices.dearest() == 0) return true;

    Selections hand(table, Verb::buy, budget);
    return hand.walk<Payment>(while_short_of(prices.dearest(), hand.can_overpay()),
                              [&](const Move& move, const Guises& cards, const Payment& payment) {
                                  for (unsigned slots = prices.bought_by(payment); slots != 0; slots &= slots - 1) {
                                      if (!visit(move, cards, static_cast<Slot>(std::countr_zero(slots)))) return false;
                                  }
                                  return true;
                              });
}

/// Calls `visit(move, guises)` for every payment for one card that is for sale.
bool for_each_payment(Selections& hand, Slot slot, int price, const auto& visit) {
    hand.aim_at(price);
    return hand.walk<Payment>(while_short_of(price, hand.can_overpay()),
                              [&](const Move& move, const Guises& cards, const Payment& payment) {
                                  return !payment.buys(slot, price) || visit(move, cards);
                              });
}

}  // namespace gamenight::kilta
