#include "bots/simulation.hpp"

#include <algorithm>
#include <tuple>

#include "bots/kilta/playout.hpp"
#include "bots/wilds/playout.hpp"

namespace gamenight::bots {
namespace {

Lengths length_of(const auto& game, bool finished) {
    return {1, finished ? 0U : 1U, static_cast<std::size_t>(game.turns), static_cast<std::size_t>(game.moves)};
}

/// Causes that read the same are one cause.
auto wording_of(const Reason& cause) {
    return std::tuple(cause.phrase, cause.what != nullptr ? std::string_view(cause.what->english) : "", cause.n);
}

void add_defeats(std::vector<Defeats>& all, const Defeats& more) {
    auto same =
        std::ranges::find(all, wording_of(more.cause), [](const Defeats& each) { return wording_of(each.cause); });
    if (same == all.end()) same = all.insert(same, {more.cause});
    same->count += more.count;
}

}  // namespace

Lengths& Lengths::operator+=(const Lengths& other) {
    games += other.games;
    unfinished += other.unfinished;
    turns += other.turns;
    moves += other.moves;
    return *this;
}

Record& Record::operator+=(const Record& other) {
    wins += other.wins;
    decision_seconds.insert(decision_seconds.end(), other.decision_seconds.begin(), other.decision_seconds.end());
    return *this;
}

KiltaTally& KiltaTally::operator+=(const KiltaTally& other) {
    lengths += other.lengths;
    for (std::size_t at = 0; at < entrants.size(); ++at) entrants[at] += other.entrants[at];
    return *this;
}

WildsTally& WildsTally::operator+=(const WildsTally& other) {
    lengths += other.lengths;
    team += other.team;
    for (const Defeats& more : other.defeats) add_defeats(defeats, more);
    std::ranges::sort(defeats, [](const Defeats& a, const Defeats& b) {
        return a.count != b.count ? a.count > b.count : wording_of(a.cause) < wording_of(b.cause);
    });
    return *this;
}

KiltaTally simulate(const kilta::Content& content, const SetupMaker<kilta::Setup>& make_setup,
                    const std::vector<Level>& entrants, const Batch& batch) {
    const std::size_t count = entrants.size();
    return tally_batch(batch, KiltaTally{{}, std::vector<Record>(count)}, [&](std::size_t game, KiltaTally& tally) {
        const auto entrant_in = [&](Seat seat) { return (index(seat) + count - game % count) % count; };
        FixedVector<Level, max_seats> seats;
        while (seats.size() < count) seats.push_back(entrants[entrant_in(id_at<Seat>(seats.size()))]);

        MatchWatch watch;
        if (batch.times_decisions) {
            watch.on_decision = [&](Seat seat, double seconds) {
                tally.entrants[entrant_in(seat)].decision_seconds.push_back(seconds);
            };
        }
        const std::uint64_t seed = batch.seed_of(game);
        kilta::Setup setup = make_setup(seed);
        setup.first = Seat{};
        const Match match = play_match(new_game(content, setup, seed), seats, watch);
        tally.lengths += length_of(match, match.winner.has_value());
        if (match.winner) ++tally.entrants[entrant_in(*match.winner)].wins;
    });
}

WildsTally simulate(const wilds::Content& content, const SetupMaker<wilds::Setup>& make_setup, Level level,
                    const Batch& batch) {
    return tally_batch(batch, WildsTally{}, [&](std::size_t game, WildsTally& tally) {
        const ClimbWatch watch{.decision_seconds = batch.times_decisions ? &tally.team.decision_seconds : nullptr};
        const std::uint64_t seed = batch.seed_of(game);
        const Climb climb = play_climb(content, make_setup(seed), level, seed, watch);
        tally.lengths += length_of(climb, climb.outcome != Climb::Outcome::unfinished);
        if (climb.outcome == Climb::Outcome::won) ++tally.team.wins;
        if (climb.outcome == Climb::Outcome::lost) add_defeats(tally.defeats, {climb.cause, 1});
    });
}

}  // namespace gamenight::bots
