#include "games/wilds/rules/invariants.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"

namespace gamenight::wilds {
namespace {

using Broken = std::optional<std::string_view>;

Broken broken_by_climber(const State& state, Seat seat) {
    const Climber& climber = state.climber(seat);
    if (climber.damage < 0 || climber.blight < 0) return "harm is never negative";
    if (climber.defeated) {
        if (climber.at || climber.falling || !climber.hand.empty()) return "a defeated climber has left the board";
        return std::nullopt;
    }
    if (climber.harm() >= state.rules().track_length) return "a full track defeats";
    if (state.phase == Phase::placing) return std::nullopt;
    if (!climber.at || !state.giant().contains(*climber.at)) return "a climber is on the board";
    if (climber.falling && climber.at->row == 0) return "nobody falls through the ground";
    if (!climber.falling && has_no_hold(state, seat) && !state.is_over()) return "a climber with no hold falls";
    return std::nullopt;
}

Broken broken_by_turn(const State& state) {
    if (state.ap < 0 || (state.ap > 0 && state.phase != Phase::acting)) return "action points last for the activation";
    if (state.threat_is_revealed() && state.threats.empty()) return "the revealed threat is in the row";
    if (!state.threat_is_revealed() && state.marks != SpaceSet{}) return "marks go with their threat";
    if (state.slot && state.phase <= Phase::activating) return "the slot is empty before the activation";
    if (state.phase == Phase::closing && !first_faller(state)) return "only a fall holds up the next turn";
    if (state.climber(*to_move(state)).defeated) return "a defeated climber decides nothing";
    if (state.final_turns && state.final_turns->owed.empty()) return "the game ends with the final turns";
    return std::nullopt;
}

}  // namespace

std::optional<std::string_view> broken_invariant(const State& state) {
    if (index(state.active) >= state.seat_count()) return "a seat is active";
    if (state.crystals.empty() != (state.phase == Phase::won)) return "the last crystal wins";
    if (std::ranges::count(state.crystals, 0, &Crystal::value) > 0) return "a crystal at 0 is gone";
    if (!state.giant().cover && state.covered != SpaceSet{}) return "only a giant with a cover is covered";
    if (std::ranges::adjacent_find(state.crystals, {}, &Crystal::at) != state.crystals.end())
        return "a space holds one crystal";
    if (std::ranges::any_of(state.tokens, [&](const Token& each) { return state.climber(each.owner).defeated; }))
        return "tokens leave with their climber";
    if (state.rage_step >= static_cast<int>(state.rules().rage_track.size())) return "the cube is on its track";
    for (std::size_t seat = 0; seat < state.seat_count(); ++seat) {
        if (const Broken broken = broken_by_climber(state, id_at<Seat>(seat))) return broken;
    }
    return state.is_over() ? std::nullopt : broken_by_turn(state);
}

}  // namespace gamenight::wilds
