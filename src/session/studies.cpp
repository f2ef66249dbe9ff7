#include "session/studies.hpp"

#include "session/bot_seats.hpp"
#include "session/requests.hpp"

namespace gamenight::session {

StudyJob::StudyJob(std::vector<Inquiry> inquiries, std::size_t games, std::uint64_t seed)
    : total_(inquiries.size() * games) {
    reports_ = std::async(std::launch::async, [this, inquiries = std::move(inquiries), games, seed] {
        std::vector<Report> reports;
        const bots::Batch batch{.games = games,
                                .seed = seed,
                                .threads = bots::available_threads(),
                                .on_progress = [&](std::size_t done) { done_ = reports.size() * games + done; },
                                .stop = stop_.get_token()};
        for (const Inquiry& inquiry : inquiries) {
            const bots::StudyPlan plan{.courses = inquiry.courses,
                                       .party = [&](std::uint64_t /*seed*/) { return inquiry.party; },
                                       .followed = SeatSet(Seat{})};
            reports.push_back({inquiry, study(inquiry.box->content, plan, batch)});
        }
        return reports;
    });
}

std::optional<std::vector<Report>> StudyJob::take() {
    if (!is_ready(reports_)) return std::nullopt;
    return reports_.get();
}

Session<Wilds> replay_of(const SharedBox<Wilds>& box, const wilds::Setup& setup, std::uint64_t seed,
                         bots::Level level) {
    Session<Wilds> game = start(box, setup, seed, std::vector<Sitter>(setup.climbers.size(), {.bot = level}));
    const auto copy = [&](const wilds::State& /*before*/, const bots::Advice<wilds::Move>& advice,
                          const wilds::Events& /*events*/) { game.play(advice.move); };
    play_climb(box->content, setup, level, seed, {.on_move = copy});
    return game;
}

}  // namespace gamenight::session
