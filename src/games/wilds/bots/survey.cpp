#include "games/wilds/bots/survey.hpp"

#include <set>

#include "games/wilds/bots/playout.hpp"

namespace gamenight::wilds {
namespace {

void survey_climb(const Content& content, const Outing& outing, std::uint64_t seed, Survey& tally) {
    // The game and its bots use the streams below this one.
    Random random(seed, Chance::stream_count + max_seats);
    const Setup setup{.giant = outing.giant,
                      .climbers = random_roles(content, outing.climbers, random),
                      .difficulty = outing.difficulty,
                      .mutations = outing.mutations};
    std::set<Verb> verbs;
    std::set<SkillId> skills;
    const auto note = [&](const State& before, const sim::Advice<Move>& advice, const Events&) {
        const Move& move = advice.move;
        verbs.insert(move.verb);
        if (move.verb == Verb::skill) skills.insert(before.climber(move.seat).hand[move.items[0]]);
    };
    const Climb climb = play_climb(content, setup, outing.level, seed, {.on_move = note});

    const WinRate result{1, climb.outcome == Climb::Outcome::won ? 1U : 0U};
    tally.all += result;
    for (const Role& role : setup.climbers) {
        tally.characters[role.character] += result;
        tally.classes[role.climber_class] += result;
    }
    if (climb.outcome == Climb::Outcome::unfinished) ++tally.unfinished;
    if (climb.outcome != Climb::Outcome::won) return;
    ++tally.wins_by_turns[climb.turns];
    for (const Verb verb : verbs) ++tally.verbs[verb];
    for (const SkillId skill : skills) ++tally.skills[skill];
}

}  // namespace

WinRate& WinRate::operator+=(const WinRate& other) {
    games += other.games;
    wins += other.wins;
    return *this;
}

Survey& Survey::operator+=(const Survey& other) {
    all += other.all;
    unfinished += other.unfinished;
    sim::add_by_key(wins_by_turns, other.wins_by_turns);
    sim::add_by_key(characters, other.characters);
    sim::add_by_key(classes, other.classes);
    sim::add_by_key(verbs, other.verbs);
    sim::add_by_key(skills, other.skills);
    return *this;
}

Survey survey(const Content& content, const Outing& outing, const sim::Batch& batch) {
    return sim::tally_batch(batch, Survey{}, [&](std::size_t game, Survey& tally) {
        survey_climb(content, outing, batch.seed_of(game), tally);
    });
}

}  // namespace gamenight::wilds
