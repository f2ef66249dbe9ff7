#include "sim/runner.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "core/random.hpp"

namespace gamenight::sim {

std::uint64_t Batch::seed_of(std::size_t game) const {
    return Random(seed, game).next_seed();
}

unsigned available_threads() {
    return std::max(1U, std::thread::hardware_concurrency());
}

void run_batch(const Batch& batch, const std::function<void(std::size_t, std::size_t)>& play) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t game = next++; game < batch.games && !batch.stop.stop_requested(); game = next++, ++done)
                play(game, worker);
        } catch (...) {
            next = batch.games;
            throw;
        }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() < std::min<std::size_t>(batch.threads, batch.games)) {
        workers.push_back(std::async(std::launch::async, work, workers.size()));
    }
    constexpr std::chrono::milliseconds between_reports(100);
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(between_reports) != std::future_status::ready) {
            if (batch.on_progress) batch.on_progress(done);
        }
        worker.get();
    }
}

}  // namespace gamenight::sim
