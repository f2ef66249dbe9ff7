#include "bots/wilds/survey.hpp"

#include <set>

#include "bots/wilds/playout.hpp"

namespace gamenight::bots {
namespace {

void survey_climb(const wilds::Content& content, const Outing& outing, std::uint64_t seed, Survey& tally) {
    // The game and its bots use the streams below this one.
    Random random(seed, wilds::Chance::stream_count + max_seats);
    const wilds::Setup setup{.giant = outing.giant,
                             .climbers = random_roles(content, outing.climbers, random),
                             .difficulty = outing.difficulty};
    std::set<wilds::Verb> verbs;
    std::set<wilds::SkillId> skills;
    const auto note = [&](const wilds::State& before, const Advice<wilds::Move>& advice, const wilds::Events&) {
        const wilds::Move& move = advice.move;
        verbs.insert(move.verb);
        if (move.verb == wilds::Verb::skill) skills.insert(before.climber(move.seat).hand[move.items[0]]);
    };
    const Climb climb = play_climb(content, setup, outing.level, seed, {.on_move = note});

    const WinRate result{1, climb.outcome == Climb::Outcome::won ? 1U : 0U};
    tally.all += result;
    for (const wilds::Role& role : setup.climbers) {
        tally.characters[role.character] += result;
        tally.classes[role.climber_class] += result;
    }
    if (climb.outcome == Climb::Outcome::unfinished) ++tally.unfinished;
    if (climb.outcome != Climb::Outcome::won) return;
    ++tally.wins_by_turns[climb.turns];
    for (const wilds::Verb verb : verbs) ++tally.verbs[verb];
    for (const wilds::SkillId skill : skills) ++tally.skills[skill];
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
    add_by_key(wins_by_turns, other.wins_by_turns);
    add_by_key(characters, other.characters);
    add_by_key(classes, other.classes);
    add_by_key(verbs, other.verbs);
    add_by_key(skills, other.skills);
    return *this;
}

Survey survey(const wilds::Content& content, const Outing& outing, const Batch& batch) {
    return tally_batch(batch, Survey{}, [&](std::size_t game, Survey& tally) {
        survey_climb(content, outing, batch.seed_of(game), tally);
    });
}

}  // namespace gamenight::bots
