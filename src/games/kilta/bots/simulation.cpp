#include "games/kilta/bots/simulation.hpp"

#include "games/kilta/bots/playout.hpp"

namespace gamenight::kilta {

Tally& Tally::operator+=(const Tally& other) {
    lengths += other.lengths;
    for (std::size_t at = 0; at < entrants.size(); ++at) entrants[at] += other.entrants[at];
    return *this;
}

Tally simulate(const Content& content, const sim::SetupMaker<Setup>& make_setup,
               const std::vector<sim::Level>& entrants, const sim::Batch& batch) {
    const std::size_t count = entrants.size();
    return tally_batch(batch, Tally{{}, std::vector<sim::Record>(count)}, [&](std::size_t game, Tally& tally) {
        const auto entrant_in = [&](Seat seat) { return (index(seat) + count - game % count) % count; };
        FixedVector<sim::Level, max_seats> seats;
        while (seats.size() < count) seats.push_back(entrants[entrant_in(id_at<Seat>(seats.size()))]);

        PlayoutWatch watch;
        if (batch.times_decisions) {
            watch.on_decision = [&](Seat seat, double seconds) {
                tally.entrants[entrant_in(seat)].decision_seconds.push_back(seconds);
            };
        }
        const std::uint64_t seed = batch.seed_of(game);
        Setup setup = make_setup(seed);
        setup.first = Seat{};
        const Playout playout = play_out(new_game(content, setup, seed), seats, watch);
        tally.lengths += sim::length_of(playout, playout.winner.has_value());
        if (playout.winner) ++tally.entrants[entrant_in(*playout.winner)].wins;
    });
}

}  // namespace gamenight::kilta
