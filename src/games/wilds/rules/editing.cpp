#include "games/wilds/rules/editing.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds {
namespace {

Verdict check_edited_climber(const Table& table, Seat seat) {
    if (index(seat) >= table.seat_count()) return refuse("refused.no-such-seat");
    return refuse_if(table.climber(seat).defeated, "wilds.refused.defeated");
}

Verdict check_within(int n, int most) {
    return refuse_if(n < 0 || n > most, "wilds.refused.edit-range", most);
}

Verdict check_threat_place(const Table& table, int place) {
    const auto count = static_cast<int>(table.threats.size());
    return refuse_if(place < 0 || place >= count, "wilds.refused.no-such-threat", count);
}

/// The crystal that the giant has printed there, or else a plain one.
Crystal fresh_crystal(const Table& table, Space at) {
    const std::vector<Crystal> printed = table.giant().crystals_in(table.pose);
    const auto found = std::ranges::find(printed, at, &Crystal::at);
    return found == printed.end() ? Crystal{at} : *found;
}

struct EditChecker {
    const Table& table;

    Verdict operator()(const PutFigure& edit) const {
        if (table.phase == Phase::placing) return refuse("wilds.refused.place-first");
        return refuse_if(!table.giant().contains(edit.at), "wilds.refused.off-the-board");
    }
    Verdict operator()(const SetHarm& edit) const {
        const Climber& climber = table.climber(edit.seat);
        const int room = table.rules().track_length - (edit.kind == Effect::damage ? climber.blight : climber.damage);
        // Nobody is defeated before the climb has begun.
        return check_within(edit.n, table.phase == Phase::placing ? room - 1 : room);
    }
    Verdict operator()(const SetFocus& /*edit*/) const { return std::nullopt; }
    Verdict operator()(const MoveCard& edit) const {
        return refuse_if(!pile_of(table.climber(edit.seat), edit.from).contains(edit.card),
                         "wilds.refused.not-in-pile");
    }
    Verdict operator()(const SetPoints& edit) const {
        if (table.phase != Phase::acting) return refuse("wilds.refused.no-activation");
        return check_within(edit.n, max_amount);
    }
    Verdict operator()(const MoveThreat& edit) const {
        const Verdict refusal = check_threat_place(table, edit.from);
        return refusal ? refusal : check_threat_place(table, edit.to);
    }
    Verdict operator()(const SetEnraged& edit) const { return check_threat_place(table, edit.place); }
    Verdict operator()(const SetCrystal& edit) const {
        const Giant& giant = table.giant();
        if (!giant.contains(edit.at)) return refuse("wilds.refused.off-the-board");
        if (const Verdict refusal = check_within(edit.value, max_crystal_value)) return refusal;
        if (table.crystal_at(edit.at)) {
            const bool wins = edit.value == 0 && table.crystals.size() == 1;
            return refuse_if(wins && table.phase == Phase::placing, "wilds.refused.place-first");
        }
        if (edit.value == 0) return refuse("wilds.refused.no-crystal");
        if (table.crystals.full()) return refuse("wilds.refused.crystals-full", max_crystals);
        const bool is_air = table.content->terrain[giant.terrain_at(edit.at, table.pose)].air;
        return refuse_if(is_air && fresh_crystal(table, edit.at).value == 0, "wilds.refused.crystal-in-air");
    }
    Verdict operator()(const SetRage& edit) const {
        return check_within(edit.step, static_cast<int>(table.rules().rage_track.size()) - 1);
    }
};

struct EditMaker {
    Effects& effects;
    State& state;

    void operator()(const PutFigure& edit) const {
        state.climber(edit.seat).at = edit.at;
        state.climber(edit.seat).falling = false;
    }
    void operator()(const SetHarm& edit) const {
        Climber& climber = state.climber(edit.seat);
        (edit.kind == Effect::damage ? climber.damage : climber.blight) = edit.n;
        if (climber.harm() >= state.rules().track_length) effects.defeat(edit.seat);
    }
    void operator()(const SetFocus& edit) const { state.climber(edit.seat).focused = edit.focused; }
    void operator()(const MoveCard& edit) const {
        Cards& from = pile_of(state.climber(edit.seat), edit.from);
        std::size_t topmost = from.size() - 1;
        while (from[topmost] != edit.card) --topmost;
        pile_of(state.climber(edit.seat), edit.to).push_back(from.take(topmost));
    }
    void operator()(const SetPoints& edit) const { state.ap = edit.n; }
    void operator()(const MoveThreat& edit) const {
        const ThreatCard first = state.threats[0];
        const int step = edit.to > edit.from ? 1 : -1;
        for (int at = edit.from; at != edit.to; at += step) std::swap(threat(at).id, threat(at + step).id);
        mark_anew_unless(first);
    }
    void operator()(const SetEnraged& edit) const {
        const ThreatCard first = state.threats[0];
        threat(edit.place).enraged = edit.enraged;
        mark_anew_unless(first);
    }
    void operator()(const SetCrystal& edit) const {
        if (!state.crystal_at(edit.at)) state.crystals.push_back(fresh_crystal(state, edit.at));
        const std::size_t at = *state.crystal_at(edit.at);
        state.crystals[at].value = static_cast<std::uint8_t>(edit.value);
        if (edit.value == 0) state.crystals.take(at);
        std::ranges::sort(state.crystals, {}, &Crystal::at);
        if (state.crystals.empty()) effects.end_game(true);
    }
    void operator()(const SetRage& edit) const { state.rage_step = edit.step; }

    ThreatCard& threat(int place) const { return state.threats[static_cast<std::size_t>(place)]; }

    /// A threat that takes the revealed one's place marks the climbers where they are now.
    void mark_anew_unless(ThreatCard first) const {
        if (!state.threat_is_revealed() || state.threats[0] == first) return;
        const bool has_centre = state.climber(state.active).at.has_value();
        state.marks = has_centre ? marks_of(state, state.side_of(state.threats[0]), state.active) : SpaceSet{};
    }
};

}  // namespace

Verdict check(const Table& table, const Edit& edit) {
    if (table.is_over()) return refuse("refused.game-over");
    return std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.seat; }) {
                if (const Verdict refusal = check_edited_climber(table, each.seat)) return refusal;
            }
            return EditChecker{table}(each);
        },
        edit);
}

Verdict apply(State& state, const Edit& edit, Events* events) {
    if (const Verdict refusal = check(state, edit)) return refusal;
    Effects effects(state, events);
    effects.emit(Edited{edit});
    std::visit(EditMaker{effects, state}, edit);
    if (state.is_over()) return std::nullopt;
    effects.drop_whoever_has_no_hold();
    carry_on(effects);
    return std::nullopt;
}

}  // namespace gamenight::wilds
