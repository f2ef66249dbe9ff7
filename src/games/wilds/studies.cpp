#include "games/wilds/studies.hpp"

#include "games/wilds/text/notation.hpp"
#include "json/input_error.hpp"

namespace gamenight::wilds {

namespace {

std::vector<Report> empty_reports(const std::vector<Trial>& trials, const Conditions& conditions) {
    std::vector<Report> reports;
    for (std::size_t at = 0; at < trials.size(); ++at) {
        sim::interruption_point();
        StudyRequest request{.level = conditions.level};
        Faults().collect([&] { request.box = trials[at].box(); });
        if (!request.box) continue;
        request.party.push_back(role_in(request.content(), trials[at].climber));
        if (conditions.partner) request.party.push_back(role_in(request.content(), *conditions.partner));
        request.mutations =
            known_among(request.content().mutations, trials[at].mutations.value_or(conditions.mutations));
        if (!check_setup(request.content(), {.climbers = request.party, .mutations = request.mutations}))
            reports.push_back({at, std::move(request)});
    }
    for (const std::string& giant : conditions.giants) {
        const auto id_in = [&](const Report& report) { return report.request.content().giants.find(giant); };
        if (!std::ranges::all_of(reports, [&](const Report& report) { return id_in(report).has_value(); })) continue;
        for (Report& report : reports) {
            for (const Difficulty difficulty : conditions.difficulties)
                report.request.courses.push_back({*id_in(report), difficulty});
        }
    }
    std::erase_if(reports, [](const Report& report) { return report.request.courses.empty(); });
    return reports;
}

Study study_for(const StudyRequest& request, const sim::Batch& batch, std::size_t first) {
    const auto party = [&](std::uint64_t /*seed*/) { return request.party; };
    return study(request.content(), {request.courses, party, request.level, SeatSet(Seat{}), request.mutations}, batch,
                 first);
}

}  // namespace

Role role_in(const Content& content, const ClimberIds& ids) {
    return {content.characters.find(ids.character).value_or(CharacterId{}),
            content.classes.find(ids.climber_class).value_or(ClassId{})};
}

ClimberIds ids_of(const Content& content, Role role) {
    return {content.characters[role.character].id, content.classes[role.climber_class].id};
}

Experiment::Experiment(std::vector<Trial> trials, Conditions conditions)
    : job_([trials = std::move(trials), conditions = std::move(conditions),
            outbox = outbox_](const sim::JobContext& job) {
          const std::vector<Report> empty = empty_reports(trials, conditions);
          sim::Batch batch{.seed = conditions.seed, .threads = sim::available_threads(), .stop = job.stop};
          for (std::size_t done = 0; done < conditions.games && !empty.empty(); done += batch.games) {
              // The rounds grow, since the threads wait for each other at the end of each.
              batch.games = std::min(conditions.games - done,
                                     std::clamp<std::size_t>(done, 2UL * batch.threads, 32UL * batch.threads));
              std::vector<Report> round = empty;
              for (Report& report : round) report.study = study_for(report.request, batch, done);
              sim::interruption_point();
              const std::scoped_lock lock(outbox->mutex);
              outbox->rounds.push_back(std::move(round));
          }
      }) {}

bool Experiment::collect(std::vector<Report>& reports) {
    is_over_ = job_.is_done();
    std::vector<std::vector<Report>> rounds;
    {
        const std::scoped_lock lock(outbox_->mutex);
        rounds.swap(outbox_->rounds);
    }
    for (std::vector<Report>& round : rounds) {
        for (std::size_t at = 0; at < reports.size(); ++at) reports[at].study += round[at].study;
        if (reports.empty()) reports = std::move(round);
    }
    if (is_over_) job_.take();
    return !rounds.empty();
}

sim::Pairs worth_of_card(const play::GameContent& box, const Study& own, SkillId card, sim::Level level,
                         sim::Batch batch) {
    const Content& content = play::content_of<Wilds>(box);
    Runs runs = own.runs_in();
    std::erase_if(runs, [&](const Run* run) {
        return std::ranges::none_of(run->setup.climbers, [&](Role role) {
            return std::ranges::count(distinct_cards(content, role), card) > 0;
        });
    });
    const play::SharedContent without = tweaked(box, without_skill(content.skills[card]));
    std::vector<Climb> climbs(runs.size());
    batch.games = runs.size();
    sim::run_batch(batch, [&](std::size_t at, std::size_t /*worker*/) {
        climbs[at] = play_climb(play::content_of<Wilds>(*without), runs[at]->setup, level, runs[at]->seed);
    });
    sim::Pairs pairs;
    for (std::size_t at = 0; at < runs.size(); ++at)
        pairs.add(runs[at]->won(), climbs[at].outcome == Climb::Outcome::won);
    return pairs;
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
