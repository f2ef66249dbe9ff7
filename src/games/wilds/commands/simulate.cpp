#include <fmt/format.h>

#include "games/wilds/commands/commands.hpp"
#include "games/wilds/commands/study_report.hpp"
#include "games/wilds/module.hpp"
#include "games/wilds/studies.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/csv.hpp"
#include "platform/paths.hpp"
#include "play/save_writer.hpp"
#include "sim/timed_batch.hpp"

namespace gamenight::wilds {
namespace {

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
StudyPlan plan_for(const Content& content, const std::vector<std::string>& giants, Request request, sim::Level level,
                   const text::Words& words) {
    const std::vector<std::string> levels = named_in(request.difficulty, words_of(difficulty_words));
    StudyPlan plan{.level = level};
    for (const std::string& giant : giants) {
        for (const std::string& difficulty : levels) {
            request.giant = giant;
            request.difficulty = difficulty;
            const Setup setup = setup_for(content, request, 0, words);
            plan.courses.push_back({setup.giant, setup.difficulty});
            plan.mutations = setup.mutations;
        }
    }
    plan.party = [&content, &words, request](std::uint64_t seed) {
        return setup_for(content, request, seed, words).climbers;
    };
    return plan;
}

void print_replay(const play::CommandContext& context, const StudyPlan& plan, const sim::Batch& batch,
                  std::size_t run) {
    if (run > batch.games)
        throw InputError(fmt::format("--replay: there is no run {} among {} games", run, batch.games));
    const auto game = replay_of(context.library.content(Wilds::id), plan.setup_of(run - 1, batch),
                                batch.seed_of(run - 1), plan.level);
    fmt::print("{}\n", save_of(game));
}

}  // namespace

std::vector<play::OptionSpec> simulate_command_options() {
    using Kind = play::OptionSpec::Kind;
    return {{"giant", "Giants' ids with commas between, or all", Kind::word, true},
            {"climbers", "CHARACTER:CLASS,...; two random climbers if not given", Kind::words},
            {"difficulty", "easy, normal, hard or expert; several, or all; normal if not given"},
            mutations_option(),
            {"bot", "The bots' level; normal if not given", Kind::word, false, words_of(sim::levels)},
            {"against", "Climbers to compare with, on the same seeds", Kind::words},
            {"against-pack", "A pack that only the rival plays with", Kind::file},
            {"worth", "Also play without each card's skill, to find what it is worth", Kind::flag},
            {"runs", "Also list every climb", Kind::flag},
            {.name = "replay",
             .help = "Print this run as a save, in place of the report",
             .kind = Kind::count,
             .lowest = 1},
            {"csv", "Print CSV for programs", Kind::flag},
            {"spreadsheet", "Print CSV for a spreadsheet in the language of --lang", Kind::flag}};
}

void simulate_command(const play::CommandContext& context, const play::Options& options) {
    Request request = Request::from(options, 2);
    const sim::Level level = *value_of(sim::levels, options.word("bot", "normal"));
    const std::vector<std::string> rivals = options.words("against");
    const std::filesystem::path rival_pack = platform::from_utf8(options.word("against-pack"));
    const bool prints_csv = options.flag("csv") || options.flag("spreadsheet");
    const Content& content = play::content_of<Wilds>(context.library);
    std::vector<std::string> every_giant;
    for (const Giant& giant : content.giants) every_giant.push_back(giant.id);
    const std::vector<std::string> giants = named_in(request.giant, every_giant);
    const StudyPlan plan = plan_for(content, giants, request, level, context.words);
    sim::TimedBatch run(context.batch_for(options), context.words);
    if (const std::size_t nth = options.count("replay")) return print_replay(context, plan, run.batch(), nth);

    play::ContentLibrary rival_library = context.library;
    if (!rival_pack.empty()) rival_library = rival_library.with_given_pack(*play::read_pack(rival_pack));
    if (!rivals.empty()) request.climbers = rivals;
    std::optional<Study> rival;
    if (!rivals.empty() || !rival_pack.empty()) {
        const Content& changed = play::content_of<Wilds>(rival_library);
        const StudyPlan rival_plan = plan_for(changed, giants, request, level, context.words);
        rival = run.play([&](const sim::Batch& batch) { return study(changed, rival_plan, batch); });
    }
    const Study own = run.play([&](const sim::Batch& batch) { return study(content, plan, batch); });
    const Findings all = own.findings();
    StudyReport details{content, own, rival ? &*rival : nullptr, options.flag("runs"), context.words};
    for (const auto& each : all.cards) {
        if (!options.flag("worth")) break;
        details.worths[each.first] = run.play([&](const sim::Batch& batch) {
            return worth_of_card(*context.library.content(Wilds::id), own, each.first, level, batch);
        });
    }
    if (!context.prints_json && !prints_csv) {
        run.print(all.lengths);
        run.print(level, all.team);
        return print_details(details);
    }
    Json report = run.to_json(all.lengths);

    add_details(report, details);
    if (run.batch().times_decisions) report["timings"] = timings_json(all.team);
    if (options.flag("spreadsheet"))
        return fmt::print("{}", print_spreadsheet(as_rows(report), context.words.language()));
    fmt::print("{}", prints_csv ? print_csv(as_rows(report)) : print_json(report) + '\n');
}

}  // namespace gamenight::wilds
