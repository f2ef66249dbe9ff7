#include "games/wilds/rules/view.hpp"

#include <algorithm>

namespace gamenight::wilds {
namespace {

/// Reorders the face-down threats. Which places are enraged is public, and stays.
void reorder_threats(Table& table, auto reorder) {
    const std::size_t first = table.threat_is_revealed() ? 1 : 0;
    FixedVector<ThreatId, max_threats> ids;
    for (std::size_t at = first; at < table.threats.size(); ++at) ids.push_back(table.threats[at].id);
    reorder(ids);
    for (std::size_t at = 0; at < ids.size(); ++at) table.threats[first + at].id = ids[at];
}

void reorder_hidden_piles(Table& table, auto reorder) {
    for (Climber& climber : table.climbers) reorder(climber.deck);
    reorder(table.injury_deck);
    reorder_threats(table, reorder);
}

}  // namespace

std::vector<MushroomId> mushroom_supply(const Content& content) {
    std::vector<MushroomId> supply;
    for (const MushroomId id : content.mushrooms.ids()) {
        supply.insert(supply.end(), static_cast<std::size_t>(content.mushrooms[id].count), id);
    }
    return supply;
}

View view(const State& state, const Viewer& /*viewer*/) {
    View seen{static_cast<const Table&>(state)};
    reorder_hidden_piles(seen, [](auto& pile) { std::ranges::sort(pile); });
    for (Site& site : seen.sites) site.mushroom = hidden_mushroom;
    return seen;
}

State deal(const View& seen, Random& random) {
    State state{static_cast<const Table&>(seen), Chance::from_seed(random.next_seed())};
    reorder_hidden_piles(state, [&](auto& pile) { random.shuffle(pile); });
    if (state.sites.empty()) return state;
    const std::vector<MushroomId> supply = mushroom_supply(*state.content);
    for (Site& site : state.sites) site.mushroom = random.pick(supply);
    return state;
}

}  // namespace gamenight::wilds
