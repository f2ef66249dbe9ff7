#include "session/studies.hpp"

#include "session/bot_seats.hpp"
#include "session/requests.hpp"

namespace gamenight::session {

StudyJob::StudyJob(std::vector<StudyRequest> requests, std::size_t games, std::uint64_t seed)
    : total_(requests.size() * games) {
    reports_ = std::async(std::launch::async, [this, requests = std::move(requests), games, seed] {
        std::vector<Report> reports;
        const bots::Batch batch{.games = games,
                                .seed = seed,
                                .threads = bots::available_threads(),
                                .on_progress = [&](std::size_t done) { done_ = reports.size() * games + done; },
                                .stop = stop_.get_token()};
        for (const StudyRequest& request : requests) {
            const bots::StudyPlan plan{.courses = request.courses,
                                       .party = [&](std::uint64_t /*seed*/) { return request.party; },
                                       .followed = SeatSet(Seat{})};
            reports.push_back({request, study(request.box->content, plan, batch)});
        }
        return reports;
    });
}

std::optional<std::vector<Report>> StudyJob::take() {
    if (!is_ready(reports_)) return std::nullopt;
    return reports_.get();
}

Session<Wilds> replay_of(const SharedContent<Wilds>& box, const wilds::Setup& setup, std::uint64_t seed,
                         bots::Level level) {
    Session<Wilds> game = start(box, setup, seed, std::vector<SeatConfig>(setup.climbers.size(), {.bot = level}));
    const auto copy = [&](const wilds::State& /*before*/, const bots::Advice<wilds::Move>& advice,
                          const wilds::Events& /*events*/) { game.play(advice.move); };
    play_climb(box->content, setup, level, seed, {.on_move = copy});
    return game;
}

}  // namespace gamenight::session
