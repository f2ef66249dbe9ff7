#include "games/kilta/rules/selections.hpp"

#include <algorithm>
#include <numeric>

namespace gamenight::kilta {

Selections::Selections(const Table& table, Verb verb, WorkBudget& budget) : table_(table), budget_(budget) {
    move_.verb = verb;
    move_.seat = table.active;
    const Player& mover = table.mover();
    for (std::size_t at = 0; at < mover.hand.size(); ++at)
        add_card(Zone::hand, at, mover.hand[at].id, mover.hand[at].guise);
    if (verb == Verb::buy) add_up_means();
    if (verb != Verb::build) return;

    bool recalls = free_recalls(table) > 0;
    bool admits_junk = false;
    for (const Group& group : groups_) {
        for (const Copy& way : group.ways) {
            recalls = recalls || powers_of(table, way.guise.face).recalls > 0;
            admits_junk = admits_junk || powers_of(table, way.guise.face).admits_junk;
        }
    }
    if (!recalls) {
        // Junk is most of a hand, and so most of the walk.
        for (Group& group : groups_) {
            if (!admits_junk && table.is_junk(group.guise.face)) group.ways.clear();
        }
        return;
    }
    for (std::size_t at = mover.discard.size(); at-- > 0;) {
        add_card(Zone::discard, at, mover.discard[at], table.printed(mover.discard[at]));
    }
    for (const Group& group : groups_) {
        if (group.zone != Zone::discard) continue;
        for (const Copy& way : group.ways) {
            recalls_in_discard_ += powers_of(table, way.guise.face).recalls * static_cast<int>(group.twins.size());
        }
    }
}

void Selections::add_up_means() {
    for (std::size_t nth = groups_.size(); nth-- > 0;) {
        Group& group = groups_[nth];
        int most = 0;
        for (const Copy& way : group.ways) {
            const Payment alone = Payment().with(table_, way.guise);
            most = std::max(most, alone.total);
            can_overpay_ |= alone.overpays_freely;
        }
        group.means_from_here = means_ += most * static_cast<int>(group.twins.size());
    }
    means_ += table_.money;
}

bool Selections::has_room_to_recall() const {
    int allowed = free_recalls(table_);
    int recalled = 0;
    for (std::size_t nth = 0; nth < guises_.size(); ++nth) {
        if (move_.cards[nth].zone == Zone::discard) {
            ++recalled;
        } else {
            allowed += powers_of(table_, guises_[nth].face).recalls;
        }
    }
    return allowed > 0 && recalled < allowed + recalls_in_discard_;
}

inline void Selections::add_card(Zone zone, std::size_t at, CardId card, const Guise& guise) {
    Group* group = std::ranges::find_if(
        groups_, [&](const Group& each) { return each.card == card && each.zone == zone && each.guise == guise; });
    if (group == groups_.end()) {
        group = &groups_.emplace_back();
        group->zone = zone;
        group->card = card;
        group->guise = guise;
        if (move_.verb != Verb::discard && table_.traits(guise).copies) {
            group->ways = ways_to_use(table_, zone == Zone::hand ? use_of_hand_card(table_, at) : Use{card, guise});
        } else {
            group->ways.push_back({{}, guise});
        }
    }
    // No move names more cards than this.
    if (!group->twins.full()) group->twins.push_back(static_cast<std::uint8_t>(at));
}

PriceList::PriceList(const Table& table) {
    std::array<std::size_t, market_slots + 1> prices{};
    for (std::size_t at = 0; at < prices.size(); ++at) {
        const auto slot = id_at<Slot>(at);
        if (is_for_sale(table, slot)) prices[at] = static_cast<std::size_t>(price(table, slot));
    }
    up_to_.append(std::ranges::max(prices) + 1, 0);
    for (std::size_t at = 0; at < prices.size(); ++at) up_to_[prices[at]] |= static_cast<std::uint8_t>(1U << at);
    // No card is free, so those were the empty slots.
    up_to_[0] = 0;
    std::partial_sum(up_to_.begin(), up_to_.end(), up_to_.begin(), std::bit_or<std::uint8_t>());
}

}  // namespace gamenight::kilta
