#include "bots/simulation.hpp"

#include "bots/kilta/playout.hpp"

namespace gamenight::bots {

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

KiltaTally simulate(const kilta::Content& content, const SetupMaker<kilta::Setup>& make_setup,
                    const std::vector<Level>& entrants, const Batch& batch) {
    const std::size_t count = entrants.size();
    return tally_batch(batch, KiltaTally{{}, std::vector<Record>(count)}, [&](std::size_t game, KiltaTally& tally) {
        const auto entrant_in = [&](Seat seat) { return (index(seat) + count - game % count) % count; };
        FixedVector<Level, max_seats> seats;
        while (seats.size() < count) seats.push_back(entrants[entrant_in(id_at<Seat>(seats.size()))]);

        PlayoutWatch watch;
        if (batch.times_decisions) {
            watch.on_decision = [&](Seat seat, double seconds) {
                tally.entrants[entrant_in(seat)].decision_seconds.push_back(seconds);
            };
        }
        const std::uint64_t seed = batch.seed_of(game);
        kilta::Setup setup = make_setup(seed);
        setup.first = Seat{};
        const Playout playout = play_out(new_game(content, setup, seed), seats, watch);
        tally.lengths += length_of(playout, playout.winner.has_value());
        if (playout.winner) ++tally.entrants[entrant_in(*playout.winner)].wins;
    });
}

}  // namespace gamenight::bots
