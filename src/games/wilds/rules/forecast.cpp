#include "games/wilds/rules/forecast.hpp"

#include <algorithm>
#include <tuple>

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds {
namespace {

State played_out(const View& seen, std::span<const Move> moves) {
    State state{seen, {}};
    for (const Move& move : moves) apply_legal(state, move, nullptr);
    return state;
}

Tolls tolls_between(const Table& before, const Table& after) {
    Tolls tolls;
    for (std::size_t at = 0; at < before.seat_count(); ++at) {
        Toll toll = toll_between(before.climbers[at], after.climbers[at]);
        // A fall that is under way is nobody's doing.
        toll.falls = toll.falls && !before.climbers[at].falling;
        tolls.push_back(toll);
    }
    return tolls;
}

/// For each card, ability or mushroom that one of the verbs uses, the first move that will do.
std::vector<Move> one_move_each(const View& seen, std::initializer_list<Verb> verbs, const auto& will_do) {
    std::vector<Move> found;
    const auto consider = [&](const Move& move) {
        const bool is_known = !found.empty() && std::tie(found.back().seat, found.back().verb, found.back().items) ==
                                                    std::tie(move.seat, move.verb, move.items);
        if (!is_known && will_do(move)) found.push_back(move);
        return true;
    };
    for (const Seat seat : seen.survivors()) {
        for (const Verb verb : verbs) for_each_move(seen, seat, verb, consider);
    }
    return found;
}

bool has_card_for_a_fall(const Table& table) {
    const auto is_for_a_fall = [&](SkillId card) {
        return std::ranges::count(table.content->skills[card].steps, Condition::falling, &Step::condition) > 0;
    };
    return std::ranges::any_of(table.survivors(),
                               [&](Seat seat) { return std::ranges::any_of(table.climber(seat).hand, is_for_a_fall); });
}

/// A defeat ends the harm, but whoever would mend first must know all that is coming.
void count_whole_harm(const Table& table, Seat seat, Toll& toll) {
    Toll whole;
    for (const Step& line : table.side_of(table.threats[0]).steps) {
        if (!victims_of(table, line).contains(seat)) continue;
        if (line.effect == Effect::damage && !table.climber(seat).protection.damage) whole.damage += line.n;
        if (line.effect == Effect::blight) whole.blight += line.n;
    }
    toll.damage = std::max(toll.damage, whole.damage);
    toll.blight = std::max(toll.blight, whole.blight);
}

}  // namespace

Toll toll_between(const Climber& before, const Climber& after) {
    const auto growth = [](const auto& from, const auto& to) {
        return static_cast<int>(to.size()) - static_cast<int>(from.size());
    };
    return {.damage = after.damage - before.damage,
            .blight = after.blight - before.blight,
            .grip = -growth(before.deck, after.deck),
            .injuries = growth(before.injuries, after.injuries),
            .falls = after.falling,
            .defeated = after.defeated && !before.defeated,
            .moved_to = after.at != before.at ? after.at : std::nullopt};
}

bool is_milder(const Toll& one, const Toll& other) {
    const auto weight = [](const Toll& toll) {
        const int lasting = toll.blight + toll.injuries;
        return std::tuple(toll.defeated, toll.falls, toll.damage + toll.grip + 2 * lasting, lasting);
    };
    return !one.defeated && weight(one) < weight(other);
}

int points_from(const View& seen, const Move& activation) {
    return played_out(seen, {&activation, 1}).ap;
}

BoardForecast board_forecast(const View& seen) {
    if (!seen.threat_is_revealed() || seen.is_over()) return {};
    State after = played_out(seen, {});
    Events events;
    Effects effects(after, &events);
    resolve_threat(effects);
    BoardForecast board;
    for (const Event& event : events) {
        if (const auto* moved = std::get_if<PursuerMoved>(&event); moved != nullptr && !moved->goes_home)
            board.pursuers_stop = moved->to;
    }
    const int flooded = after.flooded_rows();
    for (const Space space : seen.giant().spaces()) {
        if (space.row >= flooded && after.covered.contains(space) && !seen.covered.contains(space))
            board.covered.push_back(space);
    }
    return board;
}

std::optional<Space> flight_from(const View& seen, const Move& strike) {
    const State after = played_out(seen, {&strike, 1});
    const auto* fled =
        std::ranges::find_if(after.crystals, [&](const Crystal& each) { return !seen.crystal_at(each.at); });
    return fled == after.crystals.end() ? std::nullopt : std::optional(fled->at);
}

Tolls tolls_of(const View& seen, std::span<const Move> moves) {
    return tolls_between(seen, played_out(seen, moves));
}

Tolls forecast(const View& seen, std::span<const Move> moves) {
    const State before = played_out(seen, moves);
    State after = before;
    Events events;
    // Moves that end the turn turn up a threat that the view only guesses at.
    if (seen.threat_is_revealed() && before.threat_is_revealed() && before.turn == seen.turn) {
        Effects effects(after, seen.pursuer ? &events : nullptr);
        resolve_threat(effects);
    }
    Tolls tolls = tolls_between(before, after);
    for (const Event& event : events) {
        const auto* met = std::get_if<Met>(&event);
        if (met != nullptr && met->kind == seen.giant().pursuer->kind && tolls[index(met->seat)] != Toll{})
            tolls[index(met->seat)].is_caught = true;
    }
    for (const Seat seat : before.survivors()) {
        if (tolls[index(seat)].defeated) count_whole_harm(before, seat, tolls[index(seat)]);
    }
    return tolls;
}

TurnEnding ending_of_turn(const View& seen) {
    const Seat seat = seen.active;
    TurnEnding ending{{{.verb = Verb::end, .seat = seat}}};
    State state = played_out(seen, ending.moves);
    const auto is_next = [&](const Move& move) {
        return state.turn == seen.turn && to_move(state) == seat && !check(state, move);
    };
    if (const Move fall{.verb = Verb::fall, .seat = seat}; is_next(fall)) {
        if (has_card_for_a_fall(state)) return ending;
        const Climber falling = state.climber(seat);
        apply_legal(state, fall, nullptr);
        if (is_milder({}, toll_between(falling, state.climber(seat)))) return ending;
        ending.moves.push_back(fall);
        ending.lands_on = state.climber(seat).at;
    }
    if (const Move refill{.verb = Verb::refill, .seat = seat}; is_next(refill)) {
        ending.moves.push_back(refill);
        ending.draws = cards_drawn(state, refill);
    }
    return ending;
}

std::vector<Move> remedies(const View& seen) {
    const Tolls otherwise = forecast(seen);
    if (std::ranges::none_of(otherwise, [](const Toll& toll) { return is_milder({}, toll); })) return {};
    return one_move_each(seen, {Verb::activate, Verb::skill, Verb::ability, Verb::eat}, [&](const Move& move) {
        const Tolls then = forecast(seen, {&move, 1});
        const auto is_spared = [&](Seat seat) { return is_milder(then[index(seat)], otherwise[index(seat)]); };
        return std::ranges::any_of(seen.survivors(), is_spared) &&
               std::ranges::none_of(tolls_of(seen, {&move, 1}), &Toll::is_grave);
    });
}

std::vector<Move> rescues(const View& seen) {
    const auto graveness = [](const Tolls& tolls) {
        return std::pair(std::ranges::count(tolls, true, &Toll::defeated),
                         std::ranges::count(tolls, true, &Toll::falls));
    };
    const auto otherwise = graveness(forecast(seen));
    return one_move_each(seen, {Verb::skill, Verb::ability, Verb::eat, Verb::let_go}, [&](const Move& move) {
        std::vector<Move> moves{move};
        if (move.verb == Verb::let_go) moves.push_back({.verb = Verb::fall, .seat = move.seat});
        // Letting go is no rescue from a fall.
        return graveness(forecast(seen, moves)) <
                   (move.verb == Verb::let_go ? std::pair(otherwise.first, std::ptrdiff_t{0}) : otherwise) &&
               std::ranges::none_of(tolls_of(seen, moves), &Toll::is_grave);
    });
}

}  // namespace gamenight::wilds
