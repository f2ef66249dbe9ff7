#include "games/wilds/bots/forecast.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds::ai {
namespace {

void add_line(Prospect& prospect, const Step& line, bool can_be_dodged) {
    Blow& blow = can_be_dodged              ? prospect.marked
                 : line.who == Who::highest ? prospect.highest
                 : line.who == Who::all     ? prospect.all
                                            : prospect.active;
    if (line.effect == Effect::damage) blow.damage += line.n;
    if (line.effect == Effect::blight) blow.blight += line.n;
}

Prospect prospect_of(const ThreatSide& side) {
    Prospect prospect{.side = &side};
    for (const Step& line : side.steps) {
        // A condition can be dodged much as a mark can.
        add_line(prospect, line,
                 line.who == Who::marked || line.who == Who::loudest || line.condition != Condition::always);
        prospect.spares_ledges |= line.condition == Condition::off_ledge;
        prospect.hits_ledges |= line.condition == Condition::on_ledge;
        prospect.hits_covered |= line.condition == Condition::covered;
    }
    return prospect;
}

}  // namespace

bool Prospect::covers(const Table& table, Space centre, Space space) const {
    const auto reaches_from = [&](Space origin) {
        return std::ranges::any_of(side->area, [&](Offset offset) { return origin + offset == space; });
    };
    if (side->mark == Mark::crystals) return std::ranges::any_of(table.crystals, reaches_from, &Crystal::at);
    return side->mark == Mark::all || reaches_from(side->mark == Mark::fixed ? Space{} : centre);
}

Prospect aftermath(const Table& table, Seat seat) {
    Prospect prospect;
    for_each_owner_of(table, Trigger::after_threat, [&](const Steps& lines, std::optional<MutationId>) {
        for (const Step& line : lines) {
            // The marks are gone by then.
            if (line.who == Who::marked || !meets(table, seat, line.condition)) continue;
            const bool hits_bystanders = line.who == Who::all || line.who == Who::highest;
            add_line(prospect, line, line.condition != Condition::always && !hits_bystanders);
        }
    });
    return prospect;
}

std::size_t turns_left_in_round(const Table& table) {
    return table.threats.size() - (table.threat_is_revealed() ? 1 : 0);
}

Prospects forecast(const Table& table, std::size_t turns_ahead) {
    const std::size_t left = turns_left_in_round(table);
    Prospects prospects;
    if (turns_ahead <= left) {
        const std::size_t first = table.threats.size() - left;
        const bool enraged = table.threats[first + turns_ahead - 1].enraged;
        for (std::size_t at = first; at < table.threats.size(); ++at) {
            prospects.push_back(prospect_of(table.side_of({table.threats[at].id, enraged})));
        }
        return prospects;
    }
    const bool enraged = static_cast<int>(turns_ahead - left) <= table.rules().rage_after(table.rage_step);
    for (const Threat& threat : table.giant().threats) {
        prospects.push_back(prospect_of(enraged ? threat.enraged : threat.calm));
    }
    return prospects;
}

std::optional<int> steps_out_of(const SpaceSet& spaces, const Table& table, Space from, int most) {
    for (int steps = 0; steps <= most; ++steps) {
        for (int up = -steps; up <= steps; ++up) {
            for (const int side : {-1, 1}) {
                const Space to = from.shifted(side * (steps - std::abs(up)), up);
                if (table.giant().contains(to) && !spaces.contains(to) && !table.terrain(to).air) return steps;
            }
        }
    }
    return std::nullopt;
}

}  // namespace gamenight::wilds::ai
