#include "sim/timed_batch.hpp"

#include <fmt/format.h>

#include <array>

#include "platform/system.hpp"
#include "text/figures.hpp"

namespace gamenight::sim {

TimedBatch::TimedBatch(Batch batch, text::Words words) : batch_(std::move(batch)), words_(std::move(words)) {
    if (!platform::is_standard_error_a_terminal()) return;
    batch_.on_progress = [games = batch_.games](std::size_t done) {
        constexpr std::size_t width = 40;
        fmt::print(stderr, "\r[{:<{}}] {}/{}", std::string(width * done / games, '#'), width, done, games);
    };
}

void TimedBatch::clear_bar() const {
    if (batch_.on_progress) fmt::print(stderr, "\r\033[K");
}

Json TimedBatch::to_json(const Lengths& lengths) const {
    return Json::object({{"games", lengths.games},
                         {"unfinished", lengths.unfinished},
                         {"mean_turns", Json::fraction(lengths.mean_turns())},
                         {"moves", lengths.moves},
                         {"seconds", Json::fraction(seconds_)},
                         {"seed", batch_.seed}});
}

void TimedBatch::print(const Lengths& lengths) const {
    say("simulate.games", {{"n", static_cast<int>(lengths.games)},
                           {"seed", std::to_string(batch_.seed)},
                           {"seconds", decimal(words_, seconds_, 1)}});
    say("simulate.lengths", {{"turns", decimal(words_, lengths.mean_turns(), 1)},
                             {"moves", decimal(words_, share(lengths.moves, lengths.games), 1)},
                             {"n", static_cast<int>(lengths.unfinished)}});
}

void TimedBatch::print(Level level, const Record& record) const {
    const auto [low, high] = wilson_interval(record.wins, batch_.games);
    say("simulate.wins", {{"level", std::string(word_for(levels, level))},
                          {"n", static_cast<int>(record.wins)},
                          {"rate", percent(words_, share(record.wins, batch_.games))},
                          {"low", percent(words_, low)},
                          {"high", percent(words_, high)}});
    if (!batch_.times_decisions) return;
    const Timings timings = summarise(record.decision_seconds);
    const auto milliseconds = [this](double seconds) { return decimal(words_, 1000 * seconds, 3); };
    say("simulate.timings", {{"count", std::to_string(timings.count)},
                             {"mean", milliseconds(timings.mean)},
                             {"median", milliseconds(timings.median)},
                             {"p95", milliseconds(timings.percentile_95)}});
}

void TimedBatch::say(std::string_view phrase, std::initializer_list<text::Gap> gaps) const {
    fmt::print("{}\n", words_(phrase, gaps));
}

Json timings_json(const Record& record) {
    const Timings timings = summarise(record.decision_seconds);
    return Json::object({{"decisions", timings.count},
                         {"mean_ms", Json::fraction(1000 * timings.mean)},
                         {"median_ms", Json::fraction(1000 * timings.median)},
                         {"p95_ms", Json::fraction(1000 * timings.percentile_95)}});
}

Json interval_json(Interval interval) {
    return Json::list_of(std::array{interval.low, interval.high}, Json::fraction);
}

}  // namespace gamenight::sim
