#include "games/wilds/studies.hpp"

#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds {

StudyJob::Work study_work(std::vector<StudyRequest> requests, std::size_t games, std::uint64_t seed) {
    return [requests = std::move(requests), games, seed](const sim::JobContext& job) {
        std::vector<Report> reports;
        const sim::Batch batch{.games = games,
                               .seed = seed,
                               .threads = sim::available_threads(),
                               .on_progress = [&](std::size_t done) { job.progress = reports.size() * games + done; },
                               .stop = job.stop};
        for (const StudyRequest& request : requests) {
            const StudyPlan plan{.courses = request.courses,
                                 .party = [&](std::uint64_t /*seed*/) { return request.party; },
                                 .followed = SeatSet(Seat{})};
            reports.push_back({request, study(request.content(), plan, batch)});
        }
        return reports;
    };
}

play::Session replay_of(const play::SharedContent& content, const Setup& setup, std::uint64_t seed, sim::Level level) {
    play::Session game = start_game(content, setup, seed);
    game.set_seats(play::SeatConfigs(setup.climbers.size(), {.bot = level}));
    const auto copy = [&](const State& before, const sim::Advice<Move>& advice, const Events& /*events*/) {
        game.play(spell(before, advice.move));
    };
    play_climb(play::content_of<Wilds>(*content), setup, level, seed, {.on_move = copy});
    return game;
}

}  // namespace gamenight::wilds
