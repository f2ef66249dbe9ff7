#include "games/wilds/bots/random_move.hpp"

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/skills.hpp"

namespace gamenight::wilds::ai {
namespace {

constexpr std::size_t verb_count = index(Verb::throw_mushroom) + 1;

using Verbs = FixedVector<Verb, verb_count>;

/// The kinds of move that the seat that is to move may have, less those that can be ruled out at a glance.
Verbs verbs_for(const Table& table, Seat seat) {
    if (table.phase == Phase::placing) return {Verb::start};
    const Climber& climber = table.climber(seat);
    Verbs verbs;
    const auto add_if = [&](bool may_be_legal, auto... kinds) {
        if (may_be_legal) (verbs.push_back(kinds), ...);
    };
    add_if(!climber.hand.empty(), Verb::skill);
    add_if(!climber.ability_used, Verb::ability);
    add_if(!climber.mushrooms.empty(), Verb::eat, Verb::throw_mushroom);
    add_if(table.site_at(*climber.at).has_value(), Verb::pick);
    add_if(climber.falling, Verb::fall);
    if (climber.falling) return verbs;
    add_if(climber.at->row > 0, Verb::let_go);
    add_if(table.phase == Phase::activating, Verb::activate);
    add_if(table.phase == Phase::refilling, Verb::refill, Verb::refill_all);
    if (table.phase != Phase::acting) return verbs;
    verbs.push_back(Verb::end);
    add_if(table.ap >= table.rules().climb_cost, Verb::climb);
    add_if(table.ap >= table.rules().jump_cost, Verb::jump);
    add_if(table.ap >= table.rules().rest_cost, Verb::rest);
    add_if(table.ap >= table.rules().mend_cost && climber.damage > 0, Verb::mend);
    add_if(table.ap > 0 && climber.at->row > 0, Verb::glide);
    add_if(table.ap > 0, Verb::strike);
    return verbs;
}

/// A skill, an ability or a mushroom, one choice at a time. Listing every way to finish it would cost far more.
bool draft_with_steps(const Table& table, Move& move, Random& random) {
    const Climber& climber = table.climber(move.seat);
    if (move.verb == Verb::ability) {
        if (!table.ability(move.seat) || climber.ability_used) return false;
    } else {
        const std::size_t held = move.verb == Verb::skill ? climber.hand.size() : climber.mushrooms.size();
        if (held == 0) return false;
        move.items.push_back(static_cast<std::uint8_t>(random.below(held)));
    }
    if (move.verb == Verb::skill && climber.focused && can_spend_focus(table, move.seat)) {
        const std::vector<Focus> numbers = numbers_in(steps_of(table, move));
        if (const std::size_t at = random.below(numbers.size() + 1); at < numbers.size()) move.focus = numbers[at];
    }
    for (;;) {
        const Rehearsal rehearsal = rehearse(table, move);
        if (rehearsal.candidates.empty()) return !rehearsal.refusal;
        move.arguments.push_back(random.pick(rehearsal.candidates));
    }
}

/// Gives a move that has only its verb and seat its arguments, if it finds any that are legal.
bool pick_arguments(const Table& table, Move& move, Random& random) {
    if (move.verb == Verb::skill || move.verb == Verb::ability || move.verb == Verb::eat) {
        return draft_with_steps(table, move, random);
    }
    // One pointer fits inside a std::function, and three would be allocated.
    struct {
        Move& chosen;
        Random& random;
        std::size_t seen = 0;
    } reservoir{move, random};
    for_each_move(table, move.seat, move.verb, [&reservoir](const Move& each) {
        if (++reservoir.seen == 1 || reservoir.random.below(reservoir.seen) == 0) reservoir.chosen = each;
        return true;
    });
    return reservoir.seen > 0;
}

}  // namespace

Move random_move(const Table& table, Seat seat, Random& random) {
    // It cannot run out: each moment has a kind that is always legal.
    for (Verbs untried = verbs_for(table, seat);;) {
        if (untried.size() > 1) std::swap(untried[random.below(untried.size())], untried.back());
        Move move{.verb = untried.pop_back(), .seat = seat};
        if (pick_arguments(table, move, random)) return move;
    }
}

std::optional<Move> random_interjection(const Table& table, Seat seat, Random& random) {
    Move move{.verb = id_at<Verb>(random.below(verb_count)), .seat = seat};
    if (check_moment(table, seat, move.verb) || !pick_arguments(table, move, random)) return std::nullopt;
    return move;
}

}  // namespace gamenight::wilds::ai
