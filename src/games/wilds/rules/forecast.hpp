// What a move or the revealed threat would do. It is played out on a view, so it can tell nothing that is hidden.
#pragma once

#include <span>
#include <vector>

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/view.hpp"

namespace gamenight::wilds {

/// What happens to one climber. Relief counts as less than nothing.
struct Toll {
    int damage = 0;
    int blight = 0;
    int grip = 0;
    int injuries = 0;
    bool falls = false;  // they are left falling
    bool defeated = false;
    bool is_caught = false;  // some of it is the pursuer's doing
    std::optional<Space> moved_to{};

    bool is_grave() const { return falls || defeated; }
    bool operator==(const Toll&) const = default;
};

/// By seat.
using Tolls = FixedVector<Toll, max_seats>;

Toll toll_between(const Climber& before, const Climber& after);

/// Defeat is worst and a fall next. Then all losses count alike, but for injuries and blight, which last.
bool is_milder(const Toll& one, const Toll& other);

/// What these legal moves would do to each climber.
Tolls tolls_of(const View& seen, std::span<const Move> moves);

/// What the revealed threat would do to each climber, if these legal moves were made first.
Tolls forecast(const View& seen, std::span<const Move> moves = {});

/// What the revealed threat would do to the board, as things stand.
struct BoardForecast {
    std::optional<Space> pursuers_stop{};  // none if it would stay where it is
    std::vector<Space> covered{};          // anew, other than by a flood
};
BoardForecast board_forecast(const View& seen);

/// The points that this legal activation would give, with what triggers add.
int points_from(const View& seen, const Move& activation);

/// Where the crystal would flee from this legal strike, if it would.
std::optional<Space> flight_from(const View& seen, const Move& strike);

/// All that is left of a turn when nothing more is chosen: `end`, a harmless fall that nobody has a card for, and a
/// refill that discards nothing.
struct TurnEnding {
    std::vector<Move> moves;
    std::optional<Space> lands_on{};
    std::optional<int> draws{};  // none if there is something to decide before the refill
};

/// The activation must be one that can be ended.
TurnEnding ending_of_turn(const View& seen);

/// For every card, ability and mushroom that could spare somebody some of the forecast, a move by which it does.
std::vector<Move> remedies(const View& seen);

/// Likewise those that would spare somebody a fall or a defeat, and letting go where that would.
std::vector<Move> rescues(const View& seen);

}  // namespace gamenight::wilds
