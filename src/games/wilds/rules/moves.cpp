#include "games/wilds/rules/moves.hpp"

#include <algorithm>

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/skills.hpp"

namespace gamenight::wilds {
namespace {

/// The moment is checked once for each verb, not for each move.
bool visit_if_legal(const Table& table, const Move& move, const Visitor& visit) {
    return check_particulars(table, move) || visit(move);
}

Move with_argument(Move move, const Argument& argument) {
    move.arguments.push_back(argument);
    return move;
}

/// What to try for the argument that a refused move lacks, if that is why it was refused.
std::vector<Argument> candidates_for(const Table& table, const Move& draft, const Refusal& refusal) {
    if (refusal.rule != "wilds.refused.climber-unsaid" && refusal.rule != "wilds.refused.space-unsaid") return {};
    if (draft.verb != Verb::throw_mushroom) return rehearse(table, draft).candidates;
    std::vector<Argument> others;
    for (const Seat seat : table.survivors()) {
        if (seat != draft.seat) others.emplace_back(seat);
    }
    return others;
}

bool complete(const Table& table, const Move& draft, const Visitor& visit) {
    const Verdict refusal = check_particulars(table, draft);
    if (!refusal) return visit(draft);
    return std::ranges::all_of(candidates_for(table, draft, *refusal), [&](const Argument& argument) {
        return complete(table, with_argument(draft, argument), visit);
    });
}

bool is_first_of_its_kind(const auto& items, std::size_t at) {
    return std::ranges::find(items, items[at]) == &items[at];
}

/// How far to each side a move can reach in the row this far above the climber. `check` decides within that.
int reach_sideways(const Table& table, Verb verb, int up) {
    switch (verb) {
        case Verb::climb: return 1 - std::abs(up);
        case Verb::jump: return 2 - std::abs(up);
        case Verb::glide: return -up;
        case Verb::fall: return 0;
        default: return table.giant().columns;
    }
}

bool for_each_space(const Table& table, Move move, const Visitor& visit) {
    if (is_action(move.verb) && cost_of(table, move) > table.ap) return true;
    const Giant& giant = table.giant();
    int lowest = 0;
    int highest = 0;
    if (move.verb == Verb::climb || move.verb == Verb::jump) {
        highest = reach_sideways(table, move.verb, 0);
        lowest = -highest;
    } else if (move.verb == Verb::start) {
        highest = giant.rows;
    } else {
        highest = -1;
        lowest = move.verb == Verb::glide ? -table.ap : -giant.rows;
    }
    const Space centre = table.climber(move.seat).at.value_or(Space{});
    for (int row = std::max(0, centre.row + lowest); row <= std::min(giant.rows - 1, centre.row + highest); ++row) {
        const int sideways = reach_sideways(table, move.verb, row - centre.row);
        const int last = std::min(giant.columns - 1, centre.column + sideways);
        for (int column = std::max(0, centre.column - sideways); column <= last; ++column) {
            move.to = space_at(column, row);
            if (!visit_if_legal(table, move, visit)) return false;
        }
    }
    move.to = move.verb == Verb::climb ? giant.passage_from(centre) : std::nullopt;
    return !move.to || visit_if_legal(table, move, visit);
}

/// Adds to the refill's discards only cards from `first` on, and of like cards always the earliest left.
bool for_each_refill(const Table& table, Move move, std::size_t first, const Visitor& visit) {
    if (!visit_if_legal(table, move, visit)) return false;
    const Cards& hand = table.climber(move.seat).hand;
    for (std::size_t at = first; at < hand.size(); ++at) {
        bool skips_a_twin = false;
        for (std::size_t earlier = 0; earlier < at; ++earlier) {
            const bool is_kept = !move.items.contains(static_cast<std::uint8_t>(earlier));
            skips_a_twin = skips_a_twin || (hand[earlier] == hand[at] && is_kept);
        }
        if (skips_a_twin) continue;
        move.items.push_back(static_cast<std::uint8_t>(at));
        if (!for_each_refill(table, move, at + 1, visit)) return false;
        move.items.pop_back();
    }
    return true;
}

bool for_each_with_item(const Table& table, const Move& kind, const auto& items, const Visitor& visit) {
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (!is_first_of_its_kind(items, at)) continue;
        Move move = move_with(kind.verb, kind.seat, at);
        if (!complete(table, move, visit)) return false;
        if (move.verb != Verb::skill || !table.climber(move.seat).focused) continue;
        for (const Focus focus : numbers_in(steps_of(table, move))) {
            move.focus = focus;
            if (!complete(table, move, visit)) return false;
        }
    }
    return true;
}

}  // namespace

bool for_each_completion(const Table& table, const Move& draft, const Visitor& visit) {
    return check_moment(table, draft.seat, draft.verb) || complete(table, draft, visit);
}

Verdict check_draft(const Table& table, const Move& draft) {
    Verdict refusal = check(table, draft);
    if (!refusal) return std::nullopt;
    const std::vector<Argument> candidates = candidates_for(table, draft, *refusal);
    if (candidates.empty() && draft.verb == Verb::throw_mushroom && refusal->rule == "wilds.refused.climber-unsaid") {
        return refuse("wilds.refused.nobody-in-range", table.rules().throw_range);
    }
    for (const Argument& argument : candidates) {
        refusal = check_draft(table, with_argument(draft, argument));
        if (!refusal) break;
    }
    return refusal;
}

std::vector<Argument> next_arguments(const Table& table, const Move& draft) {
    const Verdict refusal = check(table, draft);
    if (!refusal) return {};
    std::vector<Argument> arguments = candidates_for(table, draft, *refusal);
    std::erase_if(arguments,
                  [&](const Argument& each) { return check_draft(table, with_argument(draft, each)).has_value(); });
    return arguments;
}

bool for_each_move(const Table& table, Seat seat, Verb verb, const Visitor& visit) {
    if (check_moment(table, seat, verb)) return true;
    const Climber& climber = table.climber(seat);
    Move move{.verb = verb, .seat = seat};
    switch (verb) {
        case Verb::start:
        case Verb::climb:
        case Verb::jump:
        case Verb::glide: return for_each_space(table, move, visit);
        case Verb::fall: return visit(move) && for_each_space(table, move, visit);
        case Verb::strike:
            if (!table.crystal_at(*climber.at)) return true;
            for (move.amount = 1; move.amount <= max_crystal_value; ++move.amount) {
                if (!visit_if_legal(table, move, visit)) return false;
            }
            return true;
        case Verb::refill:
        case Verb::refill_all: return for_each_refill(table, move, 0, visit);
        case Verb::activate:
            return climber.hand.empty() ? visit(move) : for_each_with_item(table, move, climber.hand, visit);
        case Verb::skill: return for_each_with_item(table, move, climber.hand, visit);
        case Verb::eat:
        case Verb::throw_mushroom: return for_each_with_item(table, move, climber.mushrooms, visit);
        case Verb::ability: return complete(table, move, visit);
        default: return visit_if_legal(table, move, visit);
    }
}

bool for_each_move(const Table& table, const Visitor& visit) {
    const std::optional<Seat> mover = to_move(table);
    if (!mover) return true;
    for (std::size_t steps = 0; steps < table.seat_count(); ++steps) {
        const Seat seat = seat_after(*mover, steps, table.seat_count());
        for (std::size_t verb = 0; verb <= index(Verb::throw_mushroom); ++verb) {
            if (!for_each_move(table, seat, id_at<Verb>(verb), visit)) return false;
        }
    }
    return true;
}

}  // namespace gamenight::wilds
