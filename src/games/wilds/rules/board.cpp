#include "games/wilds/rules/board.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"

namespace gamenight::wilds {
namespace {

/// One step further over the holds, from what is covered and from each blighted crystal.
void spread_cover(Table& table) {
    SpaceSet sources = table.covered;
    for (const Crystal& crystal : table.crystals) {
        if (crystal.blighted) sources.add(crystal.at);
    }
    const Giant& giant = table.giant();
    const auto is_source = [&](Space space) { return giant.contains(space) && sources.contains(space); };
    for (const Space space : giant.spaces()) {
        const Terrain& terrain = table.terrain(space);
        if (terrain.air || terrain.ledge) continue;
        const std::array around{space.shifted(-1, 0), space.shifted(1, 0), space.shifted(0, -1), space.shifted(0, 1)};
        if (std::ranges::any_of(around, is_source)) table.covered.add(space);
    }
}

void clear_cover(Table& table, Space centre, int reach) {
    for (const Space space : table.giant().spaces()) {
        if (distance(centre, space) <= reach) table.covered.remove(space);
    }
}

void change_level(Table& table, int rows) {
    const int before = table.flooded_rows();
    const int after = std::clamp(before + rows, 0, table.giant().rows);
    for (int row = std::min(before, after); row < std::max(before, after); ++row) {
        for (int column = 0; column < table.giant().columns; ++column) {
            if (after > before) table.covered.add(space_at(column, row));
            if (after < before) table.covered.remove(space_at(column, row));
        }
    }
}

/// Riding is not entering, so no space applies.
void move_limbs(Effects& effects) {
    State& state = effects.state();
    const Pose from = std::exchange(state.pose, state.giant().pose_after(state.pose));
    const auto carried = [&](Space space) { return state.giant().carried(space, from, state.pose); };
    for (Crystal& crystal : state.crystals) crystal.at = carried(crystal.at);
    for (Site& site : state.sites) site.at = carried(site.at);
    std::ranges::sort(state.crystals, {}, &Crystal::at);
    std::ranges::sort(state.sites, {}, &Site::at);
    for (const Seat seat : state.survivors()) {
        Climber& climber = state.climber(seat);
        if (!climber.at || climber.falling || carried(*climber.at) == *climber.at) continue;
        climber.at = carried(*climber.at);
        effects.emit(Moved{seat, *climber.at, Travel::ride});
    }
}

void regrow_crystals(Effects& effects, int amount) {
    State& state = effects.state();
    for (const Crystal& printed : state.giant().crystals_in(state.pose)) {
        if (!printed.regrows) continue;
        if (!state.crystal_at(printed.at)) {
            if (state.crystals.full()) continue;
            state.crystals.push_back(printed);
            state.crystals.back().value = 0;
        }
        Crystal& crystal = state.crystals[*state.crystal_at(printed.at)];
        if (crystal.value >= printed.value) continue;
        crystal.value = static_cast<std::uint8_t>(std::min<int>(printed.value, crystal.value + amount));
        effects.emit(Regrew{crystal.at, crystal.value});
    }
    std::ranges::sort(state.crystals, {}, &Crystal::at);
}

void change_cover(Effects& effects, const Step& step, std::optional<Space> origin) {
    State& state = effects.state();
    const SpaceSet before = state.covered;
    for (int done = 0; step.effect == Effect::spread && done < step.n; ++done) spread_cover(state);
    if (step.effect == Effect::clear) clear_cover(state, *origin, step.n);
    if (step.effect == Effect::rise) change_level(state, step.n);
    if (step.effect == Effect::ebb) change_level(state, -step.n);
    if (state.covered != before) effects.emit(BoardChanged{step.effect});
}

}  // namespace

void change_board(Effects& effects, const Step& step, std::optional<Space> origin) {
    const State& state = effects.state();
    if (state.is_over()) return;
    if (step.effect == Effect::regrow) return regrow_crystals(effects, step.n);
    if (step.effect == Effect::move_limbs) {
        effects.emit(BoardChanged{step.effect});
        move_limbs(effects);
    } else {
        change_cover(effects, step, origin);
    }
    for (const Seat seat : state.survivors()) {
        if (has_no_hold(state, seat)) effects.begin_fall(seat);
    }
}

}  // namespace gamenight::wilds
