// Studies as the lab runs them: in the background, and with the box that they were made from.
#pragma once

#include <atomic>
#include <future>

#include "bots/wilds/study.hpp"
#include "session/session.hpp"

namespace gamenight::session {

/// The first of the party is the climber under study.
struct StudyRequest {
    SharedContent<Wilds> box;
    std::vector<wilds::Role> party;
    std::vector<bots::Course> courses;
};

struct Report {
    StudyRequest request;
    bots::Study study;
};

/// Lets the normal bot climb `games` times for each inquiry, on the same seeds. Destroying it cancels it.
class StudyJob {
public:
    StudyJob(std::vector<StudyRequest> requests, std::size_t games, std::uint64_t seed);
    StudyJob(const StudyJob&) = delete;
    StudyJob& operator=(const StudyJob&) = delete;
    ~StudyJob() { stop_.request_stop(); }

    std::size_t done() const { return done_; }
    std::size_t total() const { return total_; }

    /// Never waits. It gives the reports once, and throws what the study threw.
    std::optional<std::vector<Report>> take();

private:
    std::size_t total_;
    std::atomic<std::size_t> done_ = 0;
    std::stop_source stop_;
    std::future<std::vector<Report>> reports_;  // last, so that the work has ended before the rest is destroyed
};

/// Plays a study's climb again, move for move. The game stands at its end.
Session<Wilds> replay_of(const SharedContent<Wilds>& box, const wilds::Setup& setup, std::uint64_t seed,
                         bots::Level level);

}  // namespace gamenight::session
