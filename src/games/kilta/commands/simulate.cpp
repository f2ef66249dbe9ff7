#include <fmt/format.h>

#include "games/kilta/bots/simulation.hpp"
#include "games/kilta/commands/commands.hpp"
#include "games/kilta/module.hpp"
#include "sim/timed_batch.hpp"

namespace gamenight::kilta {

std::vector<play::OptionSpec> simulate_command_options() {
    using Kind = play::OptionSpec::Kind;
    std::vector<play::OptionSpec> options = set_options();
    options.insert(options.begin(),
                   {"bots", "2 to 4 levels, which take turns in the seats", Kind::words, true, words_of(sim::levels)});
    return options;
}

void simulate_command(const play::CommandContext& context, const play::Options& options) {
    std::vector<sim::Level> entrants;
    for (const std::string& word : options.words("bots")) entrants.push_back(*value_of(sim::levels, word));
    const Request request = request_in(options, entrants.size());
    const Content& content = play::content_of<Kilta>(context.library);
    const auto make_setup = [&](std::uint64_t seed) { return setup_for(content, request, seed, context.words); };
    // A faulty request is reported before any thread starts.
    make_setup(context.seed);

    sim::TimedBatch run(context.batch_for(options), context.words);
    const Tally tally =
        run.play([&](const sim::Batch& batch) { return simulate(content, make_setup, entrants, batch); });
    if (!context.prints_json) {
        run.print(tally.lengths);
        for (std::size_t at = 0; at < entrants.size(); ++at) run.print(entrants[at], tally.entrants[at]);
        return;
    }
    Json report = run.to_json(tally.lengths);
    report["wins"] = Json::list_of(tally.entrants, [](const sim::Record& each) { return each.wins; });
    report["ci95"] = Json::list_of(tally.entrants, [&](const sim::Record& each) {
        return interval_json(sim::wilson_interval(each.wins, run.batch().games));
    });
    if (run.batch().times_decisions) report["timings"] = Json::list_of(tally.entrants, sim::timings_json);
    fmt::print("{}\n", print_json(report));
}

}  // namespace gamenight::kilta
