#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "bots/explain.hpp"
#include "bots/simulation.hpp"
#include "bots/statistics.hpp"
#include "cli/bot_commands.hpp"

namespace gamenight::cli {
namespace {

using formats::Json;

double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Runs a batch, with a progress bar if somebody is watching, and words its results.
class Run {
public:
    Run(const Context& context, const Simulation& simulation)
        : context_(context),
          batch_{simulation.games, context.seed, context.options.threads.value_or(bots::available_threads()),
                 simulation.timings} {
        if (isatty(STDERR_FILENO) != 0) {
            batch_.on_progress = [games = simulation.games](std::size_t done) { draw_bar(done, games); };
        }
    }

    auto play(const auto& content, const auto& request, const auto& levels) {
        const auto make_setup = [&](std::uint64_t seed) { return setup_for(content, request, seed, context_.words); };
        // A faulty request is reported before any thread starts.
        make_setup(batch_.seed_of(0));
        const auto start = std::chrono::steady_clock::now();
        auto tally = bots::simulate(content, make_setup, levels, batch_);
        seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (batch_.on_progress) fmt::print(stderr, "\r\033[K");
        return tally;
    }

    Json to_json(const bots::Lengths& lengths) const {
        return Json::object({{"games", lengths.games},
                             {"unfinished", lengths.unfinished},
                             {"mean_turns", Json::fraction(lengths.mean_turns())},
                             {"moves", lengths.moves},
                             {"seconds", Json::fraction(seconds_)},
                             {"seed", batch_.seed}});
    }

    Json interval_json(const bots::Record& record) const {
        const auto [low, high] = bots::wilson_interval(record.wins, batch_.games);
        return Json::list_of(std::array{low, high}, Json::fraction);
    }

    static Json timings_json(const bots::Record& record) {
        const bots::Timings timings = bots::summarise(record.decision_seconds);
        return Json::object({{"decisions", timings.count},
                             {"mean_ms", Json::fraction(1000 * timings.mean)},
                             {"median_ms", Json::fraction(1000 * timings.median)},
                             {"p95_ms", Json::fraction(1000 * timings.percentile_95)}});
    }

    void print(const bots::Lengths& lengths) const {
        say("simulate.games", {{"n", static_cast<int>(lengths.games)},
                               {"seed", std::to_string(batch_.seed)},
                               {"seconds", decimal(context_.words, seconds_, 1)}});
        say("simulate.lengths", {{"turns", decimal(context_.words, lengths.mean_turns(), 1)},
                                 {"moves", decimal(context_.words, share(lengths.moves, lengths.games), 1)},
                                 {"n", static_cast<int>(lengths.unfinished)}});
    }

    void print(bots::Level level, const bots::Record& record) const {
        const auto [low, high] = bots::wilson_interval(record.wins, batch_.games);
        say("simulate.wins", {{"level", std::string(word_for(bots::levels, level))},
                              {"n", static_cast<int>(record.wins)},
                              {"rate", percent(share(record.wins, batch_.games))},
                              {"low", percent(low)},
                              {"high", percent(high)}});
        if (!batch_.times_decisions) return;
        const bots::Timings timings = bots::summarise(record.decision_seconds);
        say("simulate.timings", {{"count", std::to_string(timings.count)},
                                 {"mean", milliseconds(timings.mean)},
                                 {"median", milliseconds(timings.median)},
                                 {"p95", milliseconds(timings.percentile_95)}});
    }

    void print(const std::vector<bots::Defeats>& defeats) const {
        if (!defeats.empty()) say("simulate.defeats", {});
        for (const auto& [cause, count] : defeats) fmt::print("{:>8}  {}\n", count, explain(cause, context_.words));
    }

private:
    static void draw_bar(std::size_t done, std::size_t games) {
        constexpr std::size_t width = 40;
        fmt::print(stderr, "\r[{:<{}}] {}/{}", std::string(width * done / games, '#'), width, done, games);
    }

    void say(std::string_view phrase, std::initializer_list<text::Gap> gaps) const {
        fmt::print("{}\n", context_.words(phrase, gaps));
    }

    std::string percent(double rate) const { return decimal(context_.words, 100 * rate, 1); }
    std::string milliseconds(double seconds) const { return decimal(context_.words, 1000 * seconds, 3); }

    const Context& context_;
    bots::Batch batch_;
    double seconds_ = 0;
};

}  // namespace

std::string decimal(const text::Words& words, double value, int places) {
    std::string written = fmt::format("{:.{}f}", value, places);
    if (words.language() == Language::finnish) std::ranges::replace(written, '.', ',');
    return written;
}

Exit simulate(const Context& context, const Simulation& simulation, session::KiltaRequest request,
              const std::vector<bots::Level>& entrants) {
    request.players = entrants.size();
    Run run(context, simulation);
    const bots::KiltaTally tally = run.play(context.shelf.content<Kilta>(), request, entrants);
    if (!context.options.json) {
        run.print(tally.lengths);
        for (std::size_t at = 0; at < entrants.size(); ++at) run.print(entrants[at], tally.entrants[at]);
        return Exit::done;
    }
    Json report = run.to_json(tally.lengths);
    report["wins"] = Json::list_of(tally.entrants, [](const bots::Record& each) { return each.wins; });
    report["ci95"] = Json::list_of(tally.entrants, [&](const bots::Record& each) { return run.interval_json(each); });
    if (simulation.timings) report["timings"] = Json::list_of(tally.entrants, Run::timings_json);
    fmt::print("{}\n", print_json(report));
    return Exit::done;
}

Exit simulate(const Context& context, const Simulation& simulation, session::WildsRequest request, bots::Level level) {
    request.random_climbers = 2;
    Run run(context, simulation);
    const bots::WildsTally tally = run.play(context.shelf.content<Wilds>(), request, level);
    if (!context.options.json) {
        run.print(tally.lengths);
        run.print(level, tally.team);
        run.print(tally.defeats);
        return Exit::done;
    }
    Json report = run.to_json(tally.lengths);
    report["won"] = tally.team.wins;
    report["win_rate"] = Json::fraction(share(tally.team.wins, tally.lengths.games));
    report["ci95"] = run.interval_json(tally.team);
    report["defeats"] = Json::list_of(tally.defeats, [&](const bots::Defeats& each) {
        return Json::object({{"cause", explain(each.cause, context.words)}, {"games", each.count}});
    });
    if (simulation.timings) report["timings"] = Run::timings_json(tally.team);
    fmt::print("{}\n", print_json(report));
    return Exit::done;
}

}  // namespace gamenight::cli
