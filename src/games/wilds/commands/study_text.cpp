#include <fmt/format.h>

#include "games/wilds/bots/diagnosis.hpp"
#include "games/wilds/bots/verdict.hpp"
#include "games/wilds/commands/study_report.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "sim/advice.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds {
namespace {

class StudyPrinter {
public:
    explicit StudyPrinter(const StudyReport& report)
        : report_(report), content_(report.content), words_(report.words), all_(report.study.findings()) {}

    void print() const {
        heading("study.text.diagnosis");
        for (const Remark& remark : diagnose(content_, report_.study.runs_in(), words_))
            fmt::print("{:>8}  {}\n", remark.games.size(), remark.text);
        if (report_.study.courses.size() > 1) print_courses();
        if (!all_.harm.empty()) heading("study.text.harm");
        for (const auto& [source, harm] : all_.harm)
            fmt::print("{:>8}{:>8}  {}\n", harm.damage, harm.blight, explain(source, words_));
        heading("study.text.turns");
        for (const auto& [turns, ended] : all_.turns) fmt::print("{:>8}{:>8}{:>8}\n", turns, ended.won, ended.lost);
        heading("study.text.cards");
        for (const auto& [card, use] : all_.cards)
            fmt::print("{:>8}{:>8}{:>8}  {}\n", use.points, use.skill, use.unused, words_(content_.skills[card].name));
        if (!report_.worths.empty()) print_worths();
        for (const auto& [giant, map] : all_.heat) print_heat(content_.giants[giant], map);
        if (!all_.skipped.empty()) heading("study.text.skipped");
        for (const auto& [step, count] : all_.skipped)
            fmt::print("{:>8}  {}: {}\n", count, words_(*step.owner), words_(*step.text));
        if (report_.lists_runs) print_runs();
        if (report_.rival != nullptr) print_comparison(pairs_of(report_.study, *report_.rival));
    }

private:
    void heading(std::string_view phrase, std::initializer_list<text::Gap> gaps = {}) const {
        fmt::print("\n{}\n", words_(phrase, gaps));
    }

    std::string name_of(const Course& course) const {
        return words_(content_.giants[course.giant].name) + ", " + difficulty_name(course.difficulty, words_);
    }

    void print_courses() const {
        heading("study.text.courses");
        for (const auto& [course, found] : report_.study.courses) {
            const auto [low, high] = found.interval();
            fmt::print("{:>8}{:>8}{:>14}{:>8}  {}\n", found.lengths.games, text::percent(words_, found.win_rate()),
                       text::percent(words_, low) + "–" + text::percent(words_, high),
                       text::decimal(words_, found.lengths.mean_turns(), 1), name_of(course));
        }
    }

    void print_worths() const {
        heading("study.text.worth");
        std::vector<std::pair<SkillId, sim::Pairs>> worths(report_.worths.begin(), report_.worths.end());
        std::ranges::stable_sort(worths, std::greater{}, [](const auto& each) { return each.second.difference(); });
        for (const auto& [card, pairs] : worths) {
            const auto [low, high] = pairs.interval();
            fmt::print("{:>8}{:>16}  {}\n", text::signed_percent(words_, pairs.difference()),
                       text::signed_percent(words_, low) + "…" + text::signed_percent(words_, high),
                       words_(content_.skills[card].name));
        }
    }

    /// From 1 to 9, by the share of the map's hottest space.
    static char heat_sign(const HeatMap& map, Space space, std::size_t Heat::*kind, char cold) {
        const auto here = map.find(space);
        if (here == map.end() || here->second.*kind == 0) return cold;
        std::size_t most = 1;
        for (const auto& each : map) most = std::max(most, each.second.*kind);
        return static_cast<char>('0' + (9 * (here->second.*kind) + most - 1) / most);
    }

    void print_heat(const Giant& giant, const HeatMap& map) const {
        heading("study.text.heat", {{"name", words_(giant.name)}});
        const auto print_row = [&](const std::string& label, const auto& sign_of) {
            std::string line;
            for (const auto& kind : heat_kinds) {
                line += fmt::format("{:>5}", label);
                for (int column = 0; column < giant.columns; ++column) line += {' ', sign_of(column, kind.value)};
            }
            fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
        };
        for (int row = giant.rows - 1; row >= 0; --row) {
            print_row(std::to_string(row + 1), [&](int column, auto kind) {
                const Space space = space_at(column, row);
                return heat_sign(map, space, kind,
                                 content_.terrain[giant.terrain_at(space, first_pose)].air ? ' ' : '.');
            });
        }
        print_row("", [](int column, auto /*kind*/) { return static_cast<char>('A' + column); });
    }

    void print_runs() const {
        heading("study.text.runs");
        for (const Run& run : report_.study.runs) {
            fmt::print("{:>8}{:>8}  {}: {}\n", run.game + 1, run.climb.turns, name_of(run.course()),
                       outcome_of(run.climb, words_));
        }
    }

    void print_comparison(const sim::Pairs& pairs) const {
        heading("study.text.pairs", {{"n", static_cast<int>(pairs.only_own)},
                                     {"m", static_cast<int>(pairs.only_rival)},
                                     {"rate", text::percent(words_, report_.rival->findings().win_rate())}});
        fmt::print("{}\n{}\n", evidence_for(pairs, words_),
                   verdict_on(pairs, words_("study.text.own"), words_("study.text.rival"), words_));
    }

    const StudyReport& report_;
    const Content& content_;
    const text::Words& words_;
    Findings all_;
};

}  // namespace

void print_details(const StudyReport& report) {
    StudyPrinter(report).print();
}

}  // namespace gamenight::wilds
