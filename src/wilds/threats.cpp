#include "wilds/threats.hpp"

#include <algorithm>

namespace gamenight::wilds {
namespace {

Seats climbers_meant_by(const Table& table, Who who) {
    const Seats survivors = table.survivors();
    const auto is_meant = [&](Seat seat) {
        const Space at = *table.climber(seat).at;
        switch (who) {
            case Who::all: return true;
            case Who::marked: return table.marks.contains(at);
            case Who::highest:
                return std::ranges::none_of(survivors,
                                            [&](Seat other) { return table.climber(other).at->row > at.row; });
            default: return seat == table.active;
        }
    };
    Seats meant;
    for (const Seat seat : survivors) {
        if (is_meant(seat)) meant.push_back(seat);
    }
    return meant;
}

}  // namespace

void deal_threats(State& state, int enraged) {
    state.threats.clear();
    for (const ThreatId id : state.giant().threats.ids()) state.threats.push_back({id});
    state.chance.threats().shuffle(state.threats);
    for (ThreatCard& card : state.threats) card.enraged = enraged-- > 0;
}

void reveal_threat(Effects& effects) {
    State& state = effects.state();
    state.phase = Phase::activating;
    effects.emit(TurnBegan{state.active, state.threats[0]});
    const ThreatSide& side = state.side_of(state.threats[0]);
    if (!side.mark) return;
    for (const Seat seat : climbers_meant_by(state, *side.mark)) {
        for (const Offset offset : side.area) {
            const Space space = state.climber(seat).at->shifted(offset.right, offset.up);
            if (state.giant().contains(space)) state.marks.add(space);
        }
    }
}

Seats victims_of(const Table& table, const Step& line) {
    return climbers_meant_by(table, line.who);
}

void resolve_threat(Effects& effects) {
    State& state = effects.state();
    const ThreatCard card = state.threats.take(0);
    const Steps& lines = state.side_of(card).steps;
    // Settled before the first line, which may push a climber off a mark.
    FixedVector<Seats, max_steps> victims;
    for (const Step& line : lines) victims.push_back(victims_of(state, line));

    state.phase = Phase::refilling;
    state.ap = 0;
    state.marks = {};
    effects.emit(ThreatResolved{card});
    for (std::size_t at = 0; at < lines.size(); ++at) {
        for (const Seat seat : victims[at]) effects.perform(lines[at], seat);
    }
}

}  // namespace gamenight::wilds
