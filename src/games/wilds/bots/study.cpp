#include "games/wilds/bots/study.hpp"

#include <algorithm>

namespace gamenight::wilds {

std::vector<Course> courses_of(const std::vector<GiantId>& giants, const std::vector<Difficulty>& levels) {
    std::vector<Course> courses;
    for (const GiantId giant : giants) {
        for (const Difficulty difficulty : levels) courses.push_back({giant, difficulty});
    }
    return courses;
}

Setup StudyPlan::setup_of(std::size_t game, const sim::Batch& batch) const {
    const Course& course = courses[game % courses.size()];
    return {.giant = course.giant,
            .climbers = party(batch.seed_of(game)),
            .difficulty = course.difficulty,
            .mutations = mutations};
}

Findings Study::findings(const Slice& slice) const {
    Findings total;
    for (const auto& [course, part] : courses) {
        if (slice.has(course)) total += part;
    }
    return total;
}

WinEstimate win_rate_of(const Runs& runs) {
    const auto wins = static_cast<std::size_t>(std::ranges::count_if(runs, &Run::won));
    return {sim::share(wins, runs.size()), sim::wilson_interval(wins, runs.size())};
}

Runs Study::runs_in(const Slice& slice) const {
    Runs inside;
    for (const Run& run : runs) {
        if (slice.has(run.course())) inside.push_back(&run);
    }
    return inside;
}

Study& Study::operator+=(const Study& other) {
    sim::add_by_key(courses, other.courses);
    runs.insert(runs.end(), other.runs.begin(), other.runs.end());
    std::ranges::sort(runs, {}, &Run::game);
    return *this;
}

Study study(const Content& content, const StudyPlan& plan, const sim::Batch& batch, std::size_t first) {
    return sim::tally_batch(batch, Study{}, [&](std::size_t nth, Study& part) {
        const std::size_t game = first + nth;
        Run run{game, batch.seed_of(game), plan.setup_of(game, batch)};
        std::tie(run.climb, run.ordeal) = observe_climb(content, run.setup, plan.level, run.seed, plan.followed,
                                                        batch.times_decisions, part.courses[run.course()]);
        part.runs.push_back(std::move(run));
    });
}

sim::Pairs pairs_of(const Study& own, const Study& rival, const Slice& slice) {
    sim::Pairs pairs;
    for (std::size_t at = 0; at < std::min(own.runs.size(), rival.runs.size()); ++at) {
        if (slice.has(own.runs[at].course())) pairs.add(own.runs[at].won(), rival.runs[at].won());
    }
    return pairs;
}

}  // namespace gamenight::wilds
