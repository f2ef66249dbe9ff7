// Plays many games on many threads. A game depends only on its number, and a tally only adds up whole numbers, so the
// result is the same however the games fall to the threads.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace gamenight::sim {

struct Batch {
    std::size_t games = 1;
    std::uint64_t seed = 0;
    unsigned threads = 1;
    bool times_decisions = false;

    /// Told now and then how many games are done, on the thread that started the batch.
    std::function<void(std::size_t)> on_progress{};

    /// Once it is asked to stop, no further game begins.
    std::stop_token stop{};

    std::uint64_t seed_of(std::size_t game) const;
};

/// One for each core.
unsigned available_threads();

/// Calls `play(game, worker)` once for every game, with `worker` below the batch's threads. If a call throws, the
/// others stop and the exception comes out here.
void run_batch(const Batch& batch, const std::function<void(std::size_t, std::size_t)>& play);

void add_by_key(auto& totals, const auto& more) {
    for (const auto& [key, count] : more) totals[key] += count;
}

/// Lets `play(game, tally)` record every game in a copy of `empty`, and adds the copies up.
template <class Tally>
Tally tally_batch(const Batch& batch, const Tally& empty, const auto& play) {
    std::vector<Tally> parts(batch.threads, empty);
    run_batch(batch, [&](std::size_t game, std::size_t worker) { play(game, parts[worker]); });
    Tally total = empty;
    for (const Tally& part : parts) total += part;
    return total;
}

}  // namespace gamenight::sim
