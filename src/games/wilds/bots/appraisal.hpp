#pragma once

#include "games/wilds/bots/forecast.hpp"
#include "games/wilds/bots/workload.hpp"

namespace gamenight::wilds::ai {

/// Whether the danger of later turns includes what the giant itself does after every threat.
enum class Foresight : std::uint8_t { threats_only, with_aftermath };

/// Judges the ways in which one turn can end, once its threat is resolved. It reads nothing that a view hides.
class Appraisal {
public:
    /// `table` is any moment of the turn.
    Appraisal(const Table& table, Workload& workload, Foresight foresight);

    /// The more, the better for the party.
    Points worth(const Table& table) const;

    /// What a won game is worth. No other comes near it.
    static constexpr Points certain_win = 60 * one_ap;

private:
    /// What a climber can expect to hold when their next turn begins.
    struct Hand {
        int cards = 0;
        int grip = 0;
        Points ap = 0;
        int shield_percent = 0;  // the chance of a card that stops damage
    };

    Hand next_hand(const Table& table, Seat seat) const;
    Points condition(const Table& table, Seat seat, const Hand& hand) const;
    Points peril(const Table& table, Seat seat, const Hand& hand) const;
    Points means(const Table& table, Seat seat, const Hand& hand) const;

    Workload* workload_;
    Foresight foresight_;
    Seat active_;
    int turn_;
    std::size_t turns_left_;                     // in the round
    std::array<std::size_t, max_seats> wait_{};  // by seat: in how many turns theirs comes
    std::array<Prospects, max_seats> coming_{};  // by turn, from the next
    Seat next_active_{};
};

}  // namespace gamenight::wilds::ai
