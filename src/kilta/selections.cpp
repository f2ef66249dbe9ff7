#include "kilta/selections.hpp"

#include <algorithm>

namespace gamenight::kilta {

Selections::Selections(const Table& table, Verb verb) : table_(table), move_{.verb = verb, .seat = table.active} {
    const Player& mover = table.mover();
    for (std::size_t at = 0; at < mover.hand.size(); ++at) add_card(Zone::hand, at, use_of_hand_card(table, at));
    if (verb != Verb::build) return;

    bool recalls = false;
    bool admits_junk = false;
    for (const Group& group : groups_) {
        for (const Copy& way : group.ways) {
            recalls = recalls || table.traits(way.guise).recalls > 0;
            admits_junk = admits_junk || table.traits(way.guise).admits_junk;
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
        add_card(Zone::discard, at, {.card = mover.discard[at], .guise = table.printed(mover.discard[at])});
    }
}

void Selections::add_card(Zone zone, std::size_t at, const Use& use) {
    Group* group = std::ranges::find_if(groups_, [&](const Group& each) {
        return each.card == use.card && each.zone == zone && each.guise == use.guise;
    });
    if (group == groups_.end()) {
        group = &groups_.emplace_back();
        group->zone = zone;
        group->card = use.card;
        group->guise = use.guise;
        if (move_.verb != Verb::discard && table_.traits(use.guise).copies) {
            group->ways = ways_to_use(table_, use);
        } else {
            group->ways.push_back({{}, use.guise});
        }
    }
    // No move names more cards than this.
    if (!group->twins.full()) group->twins.push_back(static_cast<std::uint8_t>(at));
}

}  // namespace gamenight::kilta
