// Studies as the lab runs them: in the background, and with the content that they were made from.
#pragma once

#include "games/wilds/bots/study.hpp"
#include "games/wilds/module.hpp"
#include "sim/job.hpp"

namespace gamenight::wilds {

/// The first of the party is the climber under study.
struct StudyRequest {
    play::SharedContent box;
    std::vector<Role> party;
    std::vector<Course> courses;

    const Content& content() const { return play::content_of<Wilds>(*box); }
};

struct Report {
    StudyRequest request;
    Study study;
};

/// Its progress is the number of climbs so far.
using StudyJob = sim::Job<std::vector<Report>>;

/// Lets the normal bot climb `games` times for each request, on the same seeds.
StudyJob::Work study_work(std::vector<StudyRequest> requests, std::size_t games, std::uint64_t seed);

/// Plays a study's climb again, move for move. The game stands at its end.
play::Session replay_of(const play::SharedContent& content, const Setup& setup, std::uint64_t seed, sim::Level level);

}  // namespace gamenight::wilds
