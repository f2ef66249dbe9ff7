#include "games/wilds/bots/easy_climber.hpp"

#include <algorithm>
#include <limits>

#include "games/wilds/bots/reasons.hpp"
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"

namespace gamenight::wilds::ai {

using sim::Advice;

namespace {

/// With no more than this, a refill leaves the hand short.
constexpr std::size_t last_grip = 1;

class EasyClimber {
public:
    EasyClimber(const Table& table, Seat seat, Atlas& atlas)
        : table_(table), seat_(seat), climber_(table.climber(seat)), atlas_(atlas) {}

    Advice<Move> advise() const {
        if (climber_.falling) return plainly({.verb = Verb::fall, .seat = seat_});
        switch (table_.phase) {
            case Phase::placing: return plainly(*least(Verb::start, [&](const Move& move) { return to_go(*move.to); }));
            case Phase::activating:
                return plainly(*least(Verb::activate, [&](const Move& move) { return -ap_of(move); }));
            case Phase::acting: return act();
            default: return plainly({.verb = Verb::refill, .seat = seat_});
        }
    }

private:
    Advice<Move> plainly(const Move& move) const { return {move, reason_for(table_, move, table_)}; }

    /// The first legal move of a kind that scores lowest.
    std::optional<Move> least(Verb verb, auto score) const {
        std::optional<Move> best;
        for_each_move(table_, seat_, verb, [&](const Move& move) {
            if (!best || score(move) < score(*best)) best = move;
            return true;
        });
        return best;
    }

    int ap_of(const Move& activation) const {
        return activation.items.empty() ? 0 : ap_for(table_, seat_, climber_.hand[activation.items[0]]);
    }

    bool must_rest() const { return climber_.deck.size() <= last_grip && !climber_.discard.empty(); }

    Points to_go(Space from) const {
        if (must_rest()) return atlas_.to_ledge(from);
        Points nearest = Atlas::far;
        for (const Crystal& crystal : table_.crystals) {
            if (!table_.is_sealed(crystal)) nearest = std::min(nearest, atlas_.between(from, crystal.at));
        }
        return nearest;
    }

    /// The step that leaves the journey cheapest, if any brings its end nearer.
    std::optional<Move> next_step() const {
        const Space from = *climber_.at;
        std::optional<Move> best;
        Points cheapest = std::numeric_limits<Points>::max();
        const Visitor consider = [&](const Move& move) {
            const Space to = move.to ? *move.to : next_ledge_below(table_, from);
            const Points cost = move.to ? cost_of(table_, move) * one_ap + atlas_.toll(to) : atlas_.between(from, to);
            if (to_go(to) < to_go(from) && cost + to_go(to) < cheapest) {
                best = move;
                cheapest = cost + to_go(to);
            }
            return true;
        };
        for (const Verb verb : {Verb::climb, Verb::glide, Verb::jump, Verb::let_go}) {
            for_each_move(table_, seat_, verb, consider);
        }
        return best;
    }

    Advice<Move> act() const {
        const Move rest{.verb = Verb::rest, .seat = seat_};
        if (must_rest() && !check(table_, rest)) return plainly(rest);
        const Move mend{.verb = Verb::mend, .seat = seat_};
        const bool can_mend = !check(table_, mend);
        if (can_mend && 2 * climber_.harm() >= table_.rules().track_length) return plainly(mend);
        if (const auto strike = least(Verb::strike, [](const Move& move) { return -move.amount; })) {
            return plainly(*strike);
        }
        if (const auto step = next_step()) {
            return {*step, {must_rest() ? "wilds.why.reach-ledge" : "wilds.why.nearest-crystal"}};
        }
        return plainly(can_mend ? mend : Move{.verb = Verb::end, .seat = seat_});
    }

    const Table& table_;
    Seat seat_;
    const Climber& climber_;
    Atlas& atlas_;
};

}  // namespace

Advice<Move> easy_advice(const Table& table, Seat seat, Atlas& atlas) {
    return EasyClimber(table, seat, atlas).advise();
}

}  // namespace gamenight::wilds::ai
