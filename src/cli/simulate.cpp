#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "cli/bot_commands.hpp"
#include "cli/study_report.hpp"
#include "formats/input_error.hpp"
#include "session/studies.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::cli {
namespace {

using bots::share;
using formats::Json;

/// Runs a batch, with a progress bar if somebody is watching, and words its results.
class TimedBatch {
public:
    TimedBatch(const Context& context, const Simulation& simulation)
        : context_(context),
          batch_{simulation.games, context.seed, context.options.threads.value_or(bots::available_threads()),
                 simulation.timings} {
        if (isatty(STDERR_FILENO) != 0) {
            batch_.on_progress = [games = simulation.games](std::size_t done) { draw_bar(done, games); };
        }
    }

    const bots::Batch& batch() const { return batch_; }

    auto play(const auto& simulate) {
        const auto start = std::chrono::steady_clock::now();
        auto tally = simulate(batch_);
        seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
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

private:
    static void draw_bar(std::size_t done, std::size_t games) {
        constexpr std::size_t width = 40;
        fmt::print(stderr, "\r[{:<{}}] {}/{}", std::string(width * done / games, '#'), width, done, games);
    }

    void say(std::string_view phrase, std::initializer_list<text::Gap> gaps) const {
        fmt::print("{}\n", context_.words(phrase, gaps));
    }

    std::string percent(double rate) const { return text::percent(context_.words, rate); }
    std::string milliseconds(double seconds) const { return decimal(context_.words, 1000 * seconds, 3); }

    const Context& context_;
    bots::Batch batch_;
    double seconds_ = 0;
};

std::vector<std::string> named_in(std::string_view list, std::vector<std::string> all) {
    if (list == "all") return all;
    std::vector<std::string> named;
    for (std::optional<std::string_view> rest = list; rest;) {
        std::string_view first = *rest;
        rest = text::split_off(first, ',');
        named.emplace_back(first);
    }
    return named;
}

/// Throws InputError if the request is at fault.
bots::StudyPlan plan_for(const wilds::Content& content, const std::vector<std::string>& giants,
                         session::WildsRequest request, bots::Level level, const text::Words& words) {
    std::vector<std::string> every_difficulty;
    every_difficulty.reserve(text::wilds_difficulties.size());
    for (const auto& spelling : text::wilds_difficulties) every_difficulty.emplace_back(spelling.word);
    const std::vector<std::string> difficulties = named_in(request.difficulty, every_difficulty);
    bots::StudyPlan plan{.level = level};
    for (const std::string& giant : giants) {
        for (const std::string& difficulty : difficulties) {
            request.giant = giant;
            request.difficulty = difficulty;
            const wilds::Setup setup = setup_for(content, request, 0, words);
            plan.courses.push_back({setup.giant, setup.difficulty});
        }
    }
    plan.party = [&content, &words, request](std::uint64_t seed) {
        return setup_for(content, request, seed, words).climbers;
    };
    return plan;
}

Exit print_replay(const Context& context, const bots::StudyPlan& plan, const bots::Batch& batch, std::size_t run) {
    if (run > batch.games)
        throw formats::InputError(fmt::format("--replay: there is no run {} among {} games", run, batch.games));
    const auto game = session::replay_of(context.library.box<Wilds>(), plan.setup_of(run - 1, batch),
                                         batch.seed_of(run - 1), plan.level);
    fmt::print("{}\n", print_json(game.save(), formats::Layout::compact));
    return Exit::done;
}

}  // namespace

Exit simulate(const Context& context, const Simulation& simulation, session::KiltaRequest request,
              const std::vector<bots::Level>& entrants) {
    request.players = entrants.size();
    TimedBatch run(context, simulation);
    const kilta::Content& content = context.library.content<Kilta>();
    const auto make_setup = [&](std::uint64_t seed) { return setup_for(content, request, seed, context.words); };
    // A faulty request is reported before any thread starts.
    make_setup(context.seed);
    const bots::KiltaTally tally =
        run.play([&](const bots::Batch& batch) { return bots::simulate(content, make_setup, entrants, batch); });
    if (!context.options.json) {
        run.print(tally.lengths);
        for (std::size_t at = 0; at < entrants.size(); ++at) run.print(entrants[at], tally.entrants[at]);
        return Exit::done;
    }
    Json report = run.to_json(tally.lengths);
    report["wins"] = Json::list_of(tally.entrants, [](const bots::Record& each) { return each.wins; });
    report["ci95"] = Json::list_of(tally.entrants, [&](const bots::Record& each) {
        return interval_json(bots::wilson_interval(each.wins, simulation.games));
    });
    if (simulation.timings) report["timings"] = Json::list_of(tally.entrants, TimedBatch::timings_json);
    fmt::print("{}\n", print_json(report));
    return Exit::done;
}

Exit simulate(const Context& context, const Simulation& simulation, session::WildsRequest request, bots::Level level) {
    request.random_climbers = 2;
    const wilds::Content& content = context.library.content<Wilds>();
    std::vector<std::string> every_giant;
    for (const wilds::Giant& giant : content.giants) every_giant.push_back(giant.id);
    const std::vector<std::string> giants = named_in(request.giant, every_giant);
    const bots::StudyPlan plan = plan_for(content, giants, request, level, context.words);
    TimedBatch run(context, simulation);
    if (simulation.replay) return print_replay(context, plan, run.batch(), *simulation.replay);

    session::ContentLibrary rival_library = context.library;
    if (!simulation.rival_pack.empty())
        rival_library = rival_library.with_given_pack(*session::read_pack(simulation.rival_pack));
    if (!simulation.rivals.empty()) request.climbers = simulation.rivals;
    std::optional<bots::Study> rival;
    if (!simulation.rivals.empty() || !simulation.rival_pack.empty()) {
        const wilds::Content& changed = rival_library.content<Wilds>();
        const bots::StudyPlan rival_plan = plan_for(changed, giants, request, level, context.words);
        rival = run.play([&](const bots::Batch& batch) { return study(changed, rival_plan, batch); });
    }
    const bots::Study own = run.play([&](const bots::Batch& batch) { return study(content, plan, batch); });
    const bots::Findings all = own.findings();
    const StudyReport details{content, own, rival ? &*rival : nullptr, simulation.lists_runs, context.words};
    if (!context.options.json && !simulation.csv) {
        run.print(all.lengths);
        run.print(level, all.team);
        print_details(details);
        return Exit::done;
    }
    Json report = run.to_json(all.lengths);
    report["won"] = all.team.wins;
    report["win_rate"] = Json::fraction(all.win_rate());
    report["ci95"] = interval_json(all.interval());
    add_details(report, details);
    if (simulation.timings) report["timings"] = TimedBatch::timings_json(all.team);
    fmt::print("{}", simulation.csv ? as_csv(report) : print_json(report) + '\n');
    return Exit::done;
}

}  // namespace gamenight::cli
