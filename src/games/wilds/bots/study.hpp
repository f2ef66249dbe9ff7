// Many climbs by one party, over some giants and difficulties, and the comparison of two such studies.
#pragma once

#include <optional>

#include "games/wilds/bots/findings.hpp"

namespace gamenight::wilds {

struct Course {
    GiantId giant{};
    Difficulty difficulty = Difficulty::normal;

    auto operator<=>(const Course&) const = default;
};

/// Each of these giants at each of these difficulties.
std::vector<Course> courses_of(const std::vector<GiantId>& giants, const std::vector<Difficulty>& levels);

/// A part of a study. What it leaves open, it takes all of.
struct Slice {
    std::optional<GiantId> giant{};
    std::optional<Difficulty> difficulty{};

    bool has(const Course& course) const {
        return giant.value_or(course.giant) == course.giant &&
               difficulty.value_or(course.difficulty) == course.difficulty;
    }
    auto operator<=>(const Slice&) const = default;
};

struct StudyPlan {
    std::vector<Course> courses;  // the climbs go round them
    sim::SetupMaker<std::vector<Role>> party;
    sim::Level level = sim::Level::normal;
    SeatSet followed = SeatSet::everyone();
    std::vector<MutationId> mutations{};

    Setup setup_of(std::size_t game, const sim::Batch& batch) const;
};

/// One climb of a study, with all that it takes to play it again.
struct Run {
    std::size_t game = 0;
    std::uint64_t seed = 0;
    Setup setup;
    Climb climb{};
    Ordeal ordeal{};

    Course course() const { return {setup.giant, setup.difficulty}; }
    bool won() const { return climb.outcome == Climb::Outcome::won; }
};

using Runs = std::vector<const Run*>;

struct WinEstimate {
    double rate = 0;
    sim::Interval interval;
};

WinEstimate win_rate_of(const Runs& runs);

/// It points into its content.
struct Study {
    std::map<Course, Findings> courses;
    std::vector<Run> runs;  // by game

    Findings findings(const Slice& slice = {}) const;
    Runs runs_in(const Slice& slice = {}) const;
    Study& operator+=(const Study& other);
};

/// The games are numbered from `first`. If the batch is stopped, it has the climbs that were played.
Study study(const Content& content, const StudyPlan& plan, const sim::Batch& batch, std::size_t first = 0);

/// Pairs each run with the one of the same number. `slice` is in the ids of `own`, and the two may differ in content.
sim::Pairs pairs_of(const Study& own, const Study& rival, const Slice& slice = {});

}  // namespace gamenight::wilds
