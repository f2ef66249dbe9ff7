#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/game.hpp"
#include "games/wilds/rules/edit.hpp"
#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

struct RoundBegan {
    int round;
    int enraged;
};

struct TurnBegan {
    Seat seat;
    ThreatCard threat;
};

struct ThreatResolved {
    ThreatCard threat;
};

/// The steps of the giant or of a mutation are about to hit somebody.
struct Triggered {
    Trigger trigger;
    std::optional<MutationId> mutation{};
};

/// By a step that has no event of its own.
struct BoardChanged {
    Effect how;
};

struct Regrew {
    Space at;
    int value;
};

struct CrystalFled {
    Space from;
    Space to;
};

struct PursuerMoved {
    Space to;
    bool goes_home = false;
};

struct TokenPlaced {
    Seat seat;
    Token token;
};

/// A climber has come on a token or the pursuer, whose steps follow.
struct Met {
    Seat seat;
    TerrainId kind;
};

struct Activated {
    Seat seat;
    std::optional<SkillId> card;
    int ap;
};

enum class Travel : std::uint8_t { start, climb, jump, glide, leap, push, ride, fall };

/// Whether points are spent on it.
constexpr bool is_action(Travel how) {
    return how == Travel::climb || how == Travel::jump || how == Travel::glide;
}

struct Moved {
    Seat seat;
    Space to;
    Travel how;
    bool by_passage = false;
};

struct FallBegan {
    Seat seat;
    bool lets_go = false;
};

/// A step that helped or harmed by `n`, after protection and limits.
struct Affected {
    Seat seat;
    Effect effect;
    int n;
};

struct Shielded {
    Seat seat;
    Effect from;
};

struct Injured {
    Seat seat;
    InjuryId injury;
};

struct Struck {
    Seat seat;
    Space at;
    int left;
};

/// The crystals that are next in order can now be struck.
struct Unsealed {};

struct Rested {
    Seat seat;
};

struct SkillPlayed {
    Seat seat;
    SkillId skill;
};

struct AbilityUsed {
    Seat seat;
};

struct MushroomPicked {
    Seat seat;
    MushroomId mushroom;
};

struct MushroomEaten {
    Seat seat;
    MushroomId mushroom;
};

struct MushroomThrown {
    Seat seat;
    MushroomId mushroom;
    Seat to;
};

/// A `manual` step has come up, and the rules have done nothing about it.
struct LeftToPlayers {
    Seat seat;
    const Localised* text;  // in the content
};

struct Edited {
    Edit edit;
};

struct Defeated {
    Seat seat;
};

struct Ended {
    bool won;
};

using Event = std::variant<RoundBegan, TurnBegan, ThreatResolved, Triggered, BoardChanged, Regrew, CrystalFled,
                           PursuerMoved, TokenPlaced, Met, Activated, Moved, FallBegan, Affected, Shielded, Injured,
                           Struck, Unsealed, Rested, SkillPlayed, AbilityUsed, MushroomPicked, MushroomEaten,
                           MushroomThrown, LeftToPlayers, Edited, Defeated, Ended>;
using Events = std::vector<Event>;

/// Climbers keep no secrets from each other.
inline Event as_seen_by(const Event& event, const Viewer& /*viewer*/) {
    return event;
}

}  // namespace gamenight::wilds
