// What is counted of climbs. Every figure is a whole number, so findings add up to the same in any order.
#pragma once

#include <map>

#include "games/wilds/bots/harm.hpp"
#include "games/wilds/bots/playout.hpp"
#include "games/wilds/rules/manual_steps.hpp"
#include "sim/statistics.hpp"
#include "sim/tally.hpp"

namespace gamenight::wilds {

struct Defeats {
    sim::Reason cause;
    std::size_t count = 0;
};

struct SourceHarm {
    sim::Reason source;
    Harm count;
};

/// The most harmful first.
using HarmBySource = std::vector<SourceHarm>;

void add_harm(HarmBySource& all, const HarmBySource& more);
Harm harm_from(const HarmBySource& all, const sim::Reason& source);

/// What one climb cost the climbers who were followed.
struct Ordeal {
    HarmBySource harm;
    int slips = 0;  // falls for want of grip
    // When the first climber was defeated:
    Harm on_track;
    int percent_standing = 0;  // of the crystals' value
};

/// How many climbs ended after some number of turns.
struct Endings {
    std::size_t won = 0;
    std::size_t lost = 0;

    Endings& operator+=(const Endings& other);
    bool operator==(const Endings&) const = default;
};

/// How a card left the hand.
struct CardUse {
    std::size_t points = 0;
    std::size_t skill = 0;
    std::size_t unused = 0;  // discarded in a refill, or still held when its climber's game ended

    std::size_t total() const { return points + skill + unused; }
    CardUse& operator+=(const CardUse& other);
    bool operator==(const CardUse&) const = default;
};

struct Heat {
    std::size_t went = 0;  // moves that ended here
    std::size_t fell = 0;  // falls that began here
    std::size_t defeated = 0;

    Heat& operator+=(const Heat& other);
    bool operator==(const Heat&) const = default;
};

inline constexpr auto heat_kinds = std::to_array<text::Spelling<std::size_t Heat::*>>(
    {{"went", &Heat::went}, {"fell", &Heat::fell}, {"defeated", &Heat::defeated}});

/// A hold on a limb counts where the first pose has it.
using HeatMap = std::map<Space, Heat>;

struct Skipped {
    ManualStep step;
    std::size_t count = 0;  // 0 for a card that the bot never played, since it sees no use in the step
};

struct Findings {
    sim::Lengths lengths;
    sim::Record team;
    std::map<int, Endings> turns;
    std::vector<Defeats> defeats;  // the commonest first
    HarmBySource harm;
    std::map<int, Harm> harm_by_turn;
    std::map<SkillId, CardUse> cards;
    std::map<GiantId, HeatMap> heat;
    std::vector<Skipped> skipped;  // by name

    double win_rate() const { return sim::share(team.wins, lengths.games); }
    sim::Interval interval() const { return sim::wilson_interval(team.wins, lengths.games); }
    Findings& operator+=(const Findings& other);
};

/// Plays one climb, and adds it to `findings`. Harm, cards and heat are counted for the `followed` climbers.
std::pair<Climb, Ordeal> observe_climb(const Content& content, const Setup& setup, sim::Level level, std::uint64_t seed,
                                       SeatSet followed, bool times_decisions, Findings& findings);

}  // namespace gamenight::wilds
