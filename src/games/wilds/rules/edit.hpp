// Changes to the table that no rule makes: the tools of a test climb, and of a step that is left to the players.
#pragma once

#include <variant>

#include "games/wilds/rules/step.hpp"

namespace gamenight::wilds {

enum class Pile : std::uint8_t { hand, deck, discard };

/// The figure is lifted there, so the space does nothing to it.
struct PutFigure {
    Seat seat;
    Space at;
};

struct SetHarm {
    Seat seat;
    Effect kind;  // damage or blight
    int n;
};

struct SetFocus {
    Seat seat;
    bool focused;
};

/// The topmost such card goes on top of the other pile.
struct MoveCard {
    Seat seat;
    SkillId card;
    Pile from;
    Pile to;
};

struct SetPoints {
    int n;
};

/// Places count the row's unresolved cards from 0. Which places are enraged stays as it is.
struct MoveThreat {
    int from;
    int to;
};

struct SetEnraged {
    int place;
    bool enraged;
};

/// 0 takes the crystal away, without anything that breaking it would set off.
struct SetCrystal {
    Space at;
    int value;
};

struct SetRage {
    int step;
};

using Edit =
    std::variant<PutFigure, SetHarm, SetFocus, MoveCard, SetPoints, MoveThreat, SetEnraged, SetCrystal, SetRage>;

}  // namespace gamenight::wilds
