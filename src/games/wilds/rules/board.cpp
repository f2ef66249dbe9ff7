#include "games/wilds/rules/board.hpp"

#include <algorithm>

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
    for (Token& token : state.tokens) token.at = carried(token.at);
    if (state.pursuer) state.pursuer = carried(*state.pursuer);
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
        if (!printed.regrows && !state.is_missed_twin(printed)) continue;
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

bool is_plain_hold(const Terrain& terrain) {
    return !terrain.air && !terrain.ledge && terrain.on_enter.empty();
}

bool is_vacant(const Table& table, Space space) {
    return !table.crystal_at(space) && !table.site_at(space) && !table.token_at(space) && table.pursuer != space &&
           std::ranges::count(table.climbers, space, &Climber::at) == 0;
}

/// Of the holds within reach that `may_take`, the one that `merit` puts highest.
std::optional<Space> best_hold(const Table& table, Space from, int reach, const auto& may_take, const auto& merit) {
    std::optional<Space> best;
    for (int up = -reach; up <= reach; ++up) {
        for (int right = std::abs(up) - reach; right <= reach - std::abs(up); ++right) {
            const Space to = from.shifted(right, up);
            if (!table.giant().contains(to) || table.terrain(to).air || !may_take(to)) continue;
            if (!best || merit(to) > merit(*best)) best = to;
        }
    }
    return best;
}

/// A position knows a crystal's kind by where it is printed, so only a plain one flees, and never to another kind's
/// space.
void flee(Effects& effects, Space from, int reach) {
    State& state = effects.state();
    const auto at = state.crystal_at(from);
    if (!at || !state.crystals[*at].is_plain()) return;
    const auto may_take = [&](Space to) {
        const Space printed = state.giant().carried(to, state.pose, first_pose);
        return to.row > 0 && is_vacant(state, to) &&
               !state.content->terrain[state.giant().terrain_at(to, state.pose)].air &&
               std::ranges::none_of(state.giant().crystals,
                                    [&](const Crystal& each) { return each.at == printed && !each.is_plain(); });
    };
    const auto to =
        best_hold(state, from, reach, may_take, [&](Space each) { return std::pair(distance(from, each), each.row); });
    if (!to) return;
    state.crystals[*at].at = *to;
    std::ranges::sort(state.crystals, {}, &Crystal::at);
    effects.emit(CrystalFled{from, *to});
}

void chase(Effects& effects, int reach) {
    State& state = effects.state();
    if (!state.pursuer) return;
    const Space from = *state.pursuer;
    std::optional<Space> quarry = state.climber(state.active).at;
    for (const Climber& climber : state.climbers) {
        if (climber.at && (!quarry || distance(from, *climber.at) < distance(from, *quarry))) quarry = climber.at;
    }
    if (!quarry) return;
    const auto nearness = [&](Space to) { return std::pair(-distance(to, *quarry), -distance(to, from)); };
    state.pursuer = best_hold(
                        state, from, reach, [](Space) { return true; }, nearness)
                        .value_or(from);
    if (state.pursuer != from) effects.emit(PursuerMoved{*state.pursuer});
    if (std::ranges::count(state.climbers, state.pursuer, &Climber::at) == 0) return;
    for (const Seat seat : state.survivors()) {
        if (state.climber(seat).at == state.pursuer) effects.meet(seat, state.giant().pursuer->kind);
    }
    // Or it would stay at one climber's heels, and the more the players the sooner that one would fall.
    const Space lair = state.giant().carried(state.giant().pursuer->at, first_pose, state.pose);
    if (std::exchange(state.pursuer, lair) != lair) effects.emit(PursuerMoved{lair, true});
}

void harden(Effects& effects, int amount) {
    for (Crystal& crystal : effects.state().crystals)
        crystal.value = static_cast<std::uint8_t>(std::min(max_crystal_value, crystal.value + amount));
    effects.emit(BoardChanged{Effect::harden});
}

void enrage(Effects& effects, int count) {
    State& state = effects.state();
    for (std::size_t at = state.threat_is_revealed() ? 1 : 0; at < state.threats.size() && count > 0; ++at) {
        if (std::exchange(state.threats[at].enraged, true)) continue;
        --count;
        effects.emit(BoardChanged{Effect::enrage});
    }
}

void change_cover(Effects& effects, const Step& step, std::optional<Space> origin) {
    State& state = effects.state();
    const SpaceSet before = state.covered;
    for (int done = 0; step.effect == Effect::spread && done < step.n; ++done) spread_cover(state);
    if (step.effect == Effect::clear) clear_cover(state, *origin, step.n);
    if (step.effect == Effect::rise) change_level(state, step.n);
    if (step.effect == Effect::ebb) change_level(state, -step.n);
    if (step.effect == Effect::cover && origin->row > 0 && !state.terrain(*origin).air && is_vacant(state, *origin))
        state.covered.add(*origin);
    if (step.effect == Effect::clear_all) state.covered = {};
    if (step.effect == Effect::cover_all) {
        for (const Space space : state.giant().spaces()) {
            if (is_plain_hold(state.terrain(space))) state.covered.add(space);
        }
    }
    // The step that left the space has told of it already.
    if (state.covered != before && step.effect != Effect::cover) effects.emit(BoardChanged{step.effect});
}

}  // namespace

std::vector<Space> twins_lost_with_this_turn(const Table& table) {
    std::vector<Space> spaces;
    if (table.threats.size() != 1 ||
        std::ranges::count(table.giant().steps_at(Trigger::round_end), Effect::regrow, &Step::effect) == 0)
        return spaces;
    for (const Crystal& printed : table.giant().crystals_in(table.pose)) {
        if (table.is_missed_twin(printed)) spaces.push_back(printed.at);
    }
    return spaces;
}

void change_board(Effects& effects, const Step& step, std::optional<Space> origin) {
    const State& state = effects.state();
    if (state.is_over()) return;
    if (step.effect == Effect::regrow) return regrow_crystals(effects, step.n);
    if (step.effect == Effect::harden) return harden(effects, step.n);
    if (step.effect == Effect::enrage) return enrage(effects, step.n);
    if (step.effect == Effect::flee) return flee(effects, *origin, step.n);
    if (step.effect == Effect::chase) return chase(effects, step.n);
    if (step.effect == Effect::move_limbs) {
        effects.emit(BoardChanged{step.effect});
        move_limbs(effects);
    } else {
        change_cover(effects, step, origin);
    }
    effects.drop_whoever_has_no_hold();
}

}  // namespace gamenight::wilds
