#include "games/wilds/rules/check.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/skills.hpp"

namespace gamenight::wilds {
namespace {

Verdict check_phase(const Table& table, Verb verb) {
    const Phase needed = verb == Verb::activate                 ? Phase::activating
                         : is_action(verb) || verb == Verb::end ? Phase::acting
                                                                : Phase::refilling;
    if (table.phase == needed) return std::nullopt;
    if (table.phase == Phase::activating) return refuse("wilds.refused.activate-first");
    if (verb == Verb::activate) return refuse("wilds.refused.activated-already");
    return refuse(table.phase == Phase::acting ? "wilds.refused.end-first" : "wilds.refused.activation-over");
}

/// `count` is how many there are to choose from. With `exactly_one` false, any number may be named.
Verdict check_items(const Move& move, std::size_t count, bool exactly_one, RuleId missing) {
    if (exactly_one && move.items.size() != 1) return refuse(missing);
    for (const std::uint8_t item : move.items) {
        if (item >= count || std::ranges::count(move.items, item) > 1) return refuse(missing);
    }
    return std::nullopt;
}

Verdict check_destination(const Table& table, const Move& move) {
    if (!move.to) return refuse("wilds.refused.space-unsaid");
    return refuse_if(!table.giant().contains(*move.to), "wilds.refused.off-the-board");
}

Verdict check_travel(const Table& table, const Move& move) {
    if (const Verdict refusal = check_destination(table, move)) return refusal;
    const Space from = *table.climber(move.seat).at;
    if (move.verb == Verb::climb) {
        return refuse_if(distance(from, *move.to) != 1 && table.giant().passage_from(from) != move.to,
                         "wilds.refused.climb-reach");
    }
    if (move.verb == Verb::jump) return refuse_if(distance(from, *move.to) != 2, "wilds.refused.jump-reach");
    const int drop = from.row - move.to->row;
    if (drop < 1) return refuse("wilds.refused.glide-down");
    return refuse_if(std::abs(from.column - move.to->column) > drop, "wilds.refused.glide-wide");
}

Verdict check_action_itself(const Table& table, const Move& move) {
    const Climber& climber = table.climber(move.seat);
    switch (action_of(move.verb)) {
        case Action::strike: {
            if (const Verdict refusal = check_crystal(table, *climber.at)) return refusal;
            const int value = table.crystals[*table.crystal_at(*climber.at)].value;
            return refuse_if(move.amount < 1 || move.amount > value, "wilds.refused.strike-size", value);
        }
        case Action::rest:
            if (!table.terrain(*climber.at).ledge) return refuse("wilds.refused.rest-needs-ledge");
            return refuse_if(climber.discard.empty(), "wilds.refused.nothing-to-rest");
        case Action::mend: return refuse_if(climber.damage == 0, "wilds.refused.nothing-to-mend");
        default: return check_travel(table, move);
    }
}

Verdict check_action(const Table& table, const Move& move) {
    if (const Verdict refusal = check_action_itself(table, move)) return refusal;
    const int cost = cost_of(table, move);
    return refuse_if(cost > table.ap, "wilds.refused.too-few-ap", cost, table.ap);
}

Verdict check_fall(const Table& table, const Move& move) {
    if (!move.to) return std::nullopt;
    const Space from = *table.climber(move.seat).at;
    const bool is_below = move.to->column == from.column && move.to->row < from.row && move.to->row >= 0;
    return refuse_if(!is_below, "wilds.refused.fall-straight");
}

/// How many cards a refill would draw from a deck without end.
int cards_wanted(const Table& table, const Move& refill) {
    const auto kept = static_cast<int>(table.climber(refill.seat).hand.size() - refill.items.size());
    return std::max(0, hand_size(table, refill.seat) - kept);
}

Verdict check_refill(const Table& table, const Move& move) {
    const Climber& climber = table.climber(move.seat);
    if (const Verdict refusal = check_items(move, climber.hand.size(), false, "wilds.refused.not-in-hand"))
        return refusal;
    const bool reaches_last =
        !climber.deck.empty() && cards_wanted(table, move) >= static_cast<int>(climber.deck.size());
    return refuse_if(move.verb == Verb::refill_all && !reaches_last, "wilds.refused.no-last-card");
}

Verdict check_skill(const Table& table, const Move& move) {
    const Climber& climber = table.climber(move.seat);
    if (const Verdict refusal = check_items(move, climber.hand.size(), true, "wilds.refused.not-in-hand"))
        return refusal;
    if (move.focus) {
        if (!climber.focused) return refuse("wilds.refused.not-focused");
        if (!can_spend_focus(table, move.seat)) return refuse("wilds.refused.focus-blocked");
        if (std::ranges::count(numbers_in(steps_of(table, move)), *move.focus) == 0)
            return refuse("wilds.refused.no-number");
    }
    return rehearse(table, move).refusal;
}

Verdict check_ability(const Table& table, const Move& move) {
    const auto& ability = table.ability(move.seat);
    if (!ability) return refuse("wilds.refused.no-ability");
    if (!table.climber(move.seat).ability_used) return rehearse(table, move).refusal;
    switch (ability->once_a) {
        case Period::turn: return refuse("wilds.refused.used-this-turn");
        case Period::round: return refuse("wilds.refused.used-this-round");
        case Period::game: break;
    }
    return refuse("wilds.refused.used-this-game");
}

Verdict check_room(const Table& table, Seat seat) {
    const int limit = mushroom_limit(table, seat);
    return refuse_if(static_cast<int>(table.climber(seat).mushrooms.size()) >= limit, "wilds.refused.no-room", limit);
}

Verdict check_throw(const Table& table, const Move& move) {
    const Seat* to = move.arguments.size() == 1 ? std::get_if<Seat>(&move.arguments[0]) : nullptr;
    if (to == nullptr) return refuse("wilds.refused.climber-unsaid");
    if (*to == move.seat) return refuse("wilds.refused.not-yourself");
    if (index(*to) >= table.seat_count() || table.climber(*to).defeated) return refuse("wilds.refused.target-defeated");
    const int steps = distance(*table.climber(move.seat).at, *table.climber(*to).at);
    if (steps > table.rules().throw_range)
        return refuse("wilds.refused.out-of-range", table.rules().throw_range, steps);
    return check_room(table, *to);
}

Verdict check_mushroom_use(const Table& table, const Move& move) {
    const std::size_t carried = table.climber(move.seat).mushrooms.size();
    if (const Verdict refusal = check_items(move, carried, true, "wilds.refused.not-carried")) return refusal;
    return move.verb == Verb::eat ? rehearse(table, move).refusal : check_throw(table, move);
}

}  // namespace

int cards_drawn(const Table& table, const Move& refill) {
    const int spared = refill.verb == Verb::refill_all ? 0 : 1;
    const auto deck = static_cast<int>(table.climber(refill.seat).deck.size());
    return std::clamp(deck - spared, 0, cards_wanted(table, refill));
}

Verdict check_crystal(const Table& table, Space space) {
    const auto at = table.crystal_at(space);
    if (!at) return refuse("wilds.refused.no-crystal");
    return refuse_if(table.is_sealed(table.crystals[*at]), "wilds.refused.sealed");
}

Verdict check_moment(const Table& table, Seat seat, Verb verb) {
    if (table.is_over()) return refuse("refused.game-over");
    if (index(seat) >= table.seat_count()) return refuse("refused.no-such-seat");
    if (table.climber(seat).defeated) return refuse("wilds.refused.defeated");
    if ((table.phase == Phase::placing) != (verb == Verb::start)) {
        return refuse(verb == Verb::start ? "wilds.refused.placed-already" : "wilds.refused.place-first");
    }
    if (is_anytime(verb)) return std::nullopt;
    if (verb == Verb::fall && !table.climber(seat).falling) return refuse("wilds.refused.not-falling");
    if (verb == Verb::fall || verb == Verb::start) return refuse_if(seat != to_move(table), "refused.not-your-move");
    if (is_anyone_falling(table)) return refuse("wilds.refused.fall-first");
    if (seat != table.active) return refuse("refused.not-your-move");
    return check_phase(table, verb);
}

Verdict check(const Table& table, const Move& move) {
    if (const Verdict refusal = check_moment(table, move.seat, move.verb)) return refusal;
    return check_particulars(table, move);
}

Verdict check_particulars(const Table& table, const Move& move) {
    if (move.focus && move.verb != Verb::skill) return refuse("wilds.refused.focus-for-skills");
    const Climber& climber = table.climber(move.seat);
    switch (move.verb) {
        case Verb::start:
            if (const Verdict refusal = check_destination(table, move)) return refusal;
            if (table.giant().starts.empty()) return refuse_if(move.to->row != 0, "wilds.refused.start-on-ground");
            return refuse_if(std::ranges::count(table.giant().starts, *move.to) == 0, "wilds.refused.start-elsewhere");
        case Verb::activate:
            return check_items(move, climber.hand.size(), !climber.hand.empty(), "wilds.refused.must-use-card");
        case Verb::end: return std::nullopt;
        case Verb::refill:
        case Verb::refill_all: return check_refill(table, move);
        case Verb::fall: return check_fall(table, move);
        case Verb::skill: return check_skill(table, move);
        case Verb::ability: return check_ability(table, move);
        case Verb::let_go:
            if (climber.falling) return refuse("wilds.refused.falling-already");
            return refuse_if(climber.at->row == 0, "wilds.refused.on-the-ground");
        case Verb::pick:
            if (!table.site_at(*climber.at)) return refuse("wilds.refused.no-mushroom");
            return check_room(table, move.seat);
        case Verb::eat:
        case Verb::throw_mushroom: return check_mushroom_use(table, move);
        default: return check_action(table, move);
    }
}

}  // namespace gamenight::wilds
