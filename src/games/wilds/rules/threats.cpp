#include "games/wilds/rules/threats.hpp"

#include <algorithm>

#include "games/wilds/rules/board.hpp"
#include "games/wilds/rules/climber.hpp"

namespace gamenight::wilds {
namespace {

bool is_meant(const Table& table, Seat seat, Who who, Seat self) {
    const std::optional<Space>& at = table.climber(seat).at;
    switch (who) {
        case Who::all: return true;
        case Who::self: return seat == self;
        case Who::marked: return table.marks.contains(*at);
        case Who::highest:
            return std::ranges::none_of(table.climbers,
                                        [&](const Climber& other) { return other.at && other.at->row > at->row; });
        case Who::loudest: return is_loudest(table, seat);
        default: return seat == table.active;
    }
}

Seats climbers_meant_by(const Table& table, const Step& line, Seat self) {
    Seats meant;
    if (changes_board(line.effect)) return meant;
    for (const Seat seat : table.survivors()) {
        if (is_meant(table, seat, line.who, self) && meets(table, seat, line.condition)) meant.push_back(seat);
    }
    return meant;
}

/// The lines of a threat or a trigger, and whom each hits. That is settled before the first, which may push a climber
/// off a mark.
class Volley {
public:
    Volley(const Table& table, const Steps& lines, Seat self) : lines_(lines) {
        for (const Step& line : lines) victims_.push_back(climbers_meant_by(table, line, self));
    }

    /// Keeping count of noise is not worth announcing.
    bool hits_anyone() const {
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (!victims_[at].empty() && lines_[at].effect != Effect::noise && lines_[at].effect != Effect::hush)
                return true;
        }
        return false;
    }

    void carry_out(Effects& effects, std::optional<Space> origin) const {
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (changes_board(lines_[at].effect)) change_board(effects, lines_[at], origin);
            for (const Seat seat : victims_[at]) effects.perform(lines_[at], seat);
        }
    }

private:
    const Steps& lines_;
    FixedVector<Seats, max_steps> victims_;
};

}  // namespace

void deal_threats(State& state, int enraged) {
    state.threats.clear();
    for (const ThreatId id : state.giant().threats.ids()) state.threats.push_back({id});
    state.chance.threats().shuffle(state.threats);
    for (ThreatCard& card : state.threats) card.enraged = enraged-- > 0;
}

SpaceSet marks_of(const Table& table, const ThreatSide& side, Seat active) {
    SpaceSet marks;
    const auto mark_around = [&](Space centre) {
        for (const Offset offset : side.area) {
            if (table.giant().contains(centre + offset)) marks.add(centre + offset);
        }
    };
    if (side.mark == Mark::fixed) mark_around({});
    if (side.mark == Mark::active) mark_around(*table.climber(active).at);
    if (side.mark == Mark::all) {
        for (const Seat seat : table.survivors()) mark_around(*table.climber(seat).at);
    }
    if (side.mark == Mark::crystals) {
        for (const Crystal& crystal : table.crystals) mark_around(crystal.at);
    }
    return marks;
}

void reveal_threat(Effects& effects) {
    State& state = effects.state();
    state.phase = Phase::activating;
    effects.emit(TurnBegan{state.active, state.threats[0]});
    state.marks = marks_of(state, state.side_of(state.threats[0]), state.active);
}

Seats victims_of(const Table& table, const Step& line) {
    return climbers_meant_by(table, line, table.active);
}

void resolve_threat(Effects& effects) {
    State& state = effects.state();
    const ThreatCard card = state.threats.take(0);
    const Volley volley(state, state.side_of(card).steps, state.active);
    state.phase = Phase::refilling;
    state.ap = 0;
    state.marks = {};
    effects.emit(ThreatResolved{card});
    volley.carry_out(effects, std::nullopt);
    set_off(effects, Trigger::after_threat, state.active);
}

void set_off(Effects& effects, Trigger trigger, Seat self, std::optional<Space> origin) {
    for_each_owner_of(effects.state(), trigger, [&](const Steps& lines, std::optional<MutationId> mutation) {
        if (lines.empty() || effects.state().is_over()) return;
        const Volley volley(effects.state(), lines, self);
        if (volley.hits_anyone()) effects.emit(Triggered{trigger, mutation});
        volley.carry_out(effects, origin);
    });
}

}  // namespace gamenight::wilds
