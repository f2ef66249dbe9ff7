#pragma once

#include <chrono>

#include "json/json.hpp"
#include "sim/statistics.hpp"
#include "sim/tally.hpp"

namespace gamenight::sim {

/// Runs a batch for the `simulate` command, with a progress bar if somebody is watching, and words its results.
class TimedBatch {
public:
    TimedBatch(Batch batch, text::Words words);

    const Batch& batch() const { return batch_; }

    auto play(const auto& simulate) {
        const auto start = std::chrono::steady_clock::now();
        auto tally = simulate(batch_);
        seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        clear_bar();
        return tally;
    }

    Json to_json(const Lengths& lengths) const;
    void print(const Lengths& lengths) const;
    void print(Level level, const Record& record) const;

private:
    void clear_bar() const;
    void say(std::string_view phrase, std::initializer_list<text::Gap> gaps) const;

    Batch batch_;
    text::Words words_;
    double seconds_ = 0;
};

Json timings_json(const Record& record);
Json interval_json(Interval interval);

}  // namespace gamenight::sim
