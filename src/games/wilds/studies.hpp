// Studies as the lab runs them: in the background, and with the content that they were made from.
#pragma once

#include <mutex>

#include "games/wilds/bots/study.hpp"
#include "games/wilds/tweak.hpp"
#include "sim/job.hpp"

namespace gamenight::wilds {

/// By the ids in the packs, so that a choice outlives a change of the content.
struct ClimberIds {
    std::string character;
    std::string climber_class;

    bool operator==(const ClimberIds&) const = default;
};

/// What the content no longer has gives way to its first.
Role role_in(const Content& content, const ClimberIds& ids);
ClimberIds ids_of(const Content& content, Role role);

/// One of several things that are tried on the same seeds.
struct Trial {
    ClimberIds climber;
    std::function<play::SharedContent()> box;  // if it throws InputError, the trial is left out
    Wording name{};
    std::optional<std::vector<std::string>> mutations{};  // in place of the conditions' own
};

/// What the trials of one experiment have in common.
struct Conditions {
    std::optional<ClimberIds> partner{};
    std::vector<std::string> giants{};  // those that some trial's box lacks are left out
    std::vector<Difficulty> difficulties{};
    sim::Level level = sim::Level::normal;
    std::size_t games = 1;  // for each trial
    std::uint64_t seed = 0;
    std::vector<std::string> mutations{};
};

/// The first of the party is the climber under study.
struct StudyRequest {
    play::SharedContent box{};
    std::vector<Role> party{};
    std::vector<Course> courses{};
    sim::Level level = sim::Level::normal;
    std::vector<MutationId> mutations{};

    const Content& content() const { return play::content_of<Wilds>(*box); }
};

struct Report {
    std::size_t trial = 0;
    StudyRequest request;
    Study study{};
};

/// Plays trials in the background, a few climbs of each at a time, so that there are figures to show from the start.
class Experiment {
public:
    Experiment(std::vector<Trial> trials, Conditions conditions);

    /// Adds what has been played since the last call, and returns whether anything was. Every report then has the same
    /// runs. It throws what the climbs threw.
    bool collect(std::vector<Report>& reports);
    /// Whether all has been collected.
    bool is_over() const { return is_over_; }

private:
    struct Outbox {
        std::mutex mutex;
        std::vector<std::vector<Report>> rounds;
    };

    std::shared_ptr<Outbox> outbox_ = std::make_shared<Outbox>();
    sim::Job<void> job_;
    bool is_over_ = false;
};

/// The climbs of `own` in which somebody holds the card, paired with the same ones played without its skill.
sim::Pairs worth_of_card(const play::GameContent& box, const Study& own, SkillId card, sim::Level level,
                         sim::Batch batch);

/// Plays a study's climb again, move for move. The game stands at its end.
play::Session replay_of(const play::SharedContent& content, const Setup& setup, std::uint64_t seed, sim::Level level);

}  // namespace gamenight::wilds
