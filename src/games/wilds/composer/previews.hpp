#pragma once

#include "games/wilds/rules/routes.hpp"

namespace gamenight::wilds {

/// Where a climber could go on a turn of their own.
struct Reach {
    Seat seat;
    int ap;
    std::map<Space, Routes> ways{};
};

/// The rules' answers for one view. They take a search, and a screen is built at every touch, so they are kept.
class Previews {
public:
    /// `travel` is what choosing a space would mean for the seat that is to move.
    void update(const View& view, std::optional<Verb> travel);

    const std::map<Space, Routes>& ways() const { return ways_; }
    const Tolls& forecast() const { return forecast_; }
    const BoardForecast& board() const { return board_; }
    const std::vector<Move>& remedies() const { return remedies_; }

    /// The remedy that uses this card, ability or mushroom in this way, or null.
    const Move* remedy(Seat seat, Verb verb, std::size_t item) const;

    const Reach& reach(Seat seat, int ap);
    const std::vector<Move>& rescues();

private:
    std::optional<View> view_;
    std::optional<Verb> travel_;
    std::map<Space, Routes> ways_;
    Tolls forecast_;
    BoardForecast board_;
    std::vector<Move> remedies_;
    std::optional<Reach> reach_;
    std::optional<std::vector<Move>> rescues_;
};

}  // namespace gamenight::wilds
