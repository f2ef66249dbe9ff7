#pragma once

#include "games/wilds/bots/forecast.hpp"
#include "games/wilds/bots/talents.hpp"
#include "games/wilds/bots/workload.hpp"

namespace gamenight::wilds::ai {

/// Whether the danger of the next turns counts.
enum class Foresight : std::uint8_t { none, next_threats };

/// Judges the ways in which one turn can end, once its threat is resolved. It reads nothing that a view hides.
class Appraisal {
public:
    /// `table` is any moment of the turn.
    Appraisal(const Table& table, Workload& workload, Foresight foresight);

    /// The more, the better for the party.
    Points worth(const Table& table) const;

    /// What a won game is worth. No other comes near it.
    static constexpr Points certain_win = 60 * one_ap;
    /// A lost one is worth no more than this.
    static constexpr Points certain_loss = -50'000 * one_ap;

    Workload& workload() const { return *workload_; }
    Points skill_worth(SkillId card) const { return skill_worths_[index(card)]; }

private:
    /// What a climber can expect to hold when their next turn begins.
    struct Hand {
        int cards = 0;
        int grip = 0;
        Points ap = 0;
        Points skills = 0;       // of the cards that do not go in the slot
        Points deck_skill = 0;   // of an average card in the deck
        int shield_percent = 0;  // the chance of a card that stops damage
    };

    /// What a thing costs this climber, whose cards may make light of it.
    struct Prices {
        Points damage = 0;
        int blight_percent = 0;
        Points grip = 0;
        Points focus = 0;
    };
    /// How many steps it takes to get out of each threat of a climber's own next turn.
    using Escapes = std::array<std::int8_t, max_threats>;

    const Escapes& escapes_from(Seat seat, Space space) const;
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
    int travel_percent_ = 0;
    int strike_percent_ = 0;
    std::array<Prices, max_seats> prices_{};
    std::vector<Points> skill_worths_;                     // by id, of the party's cards
    mutable Table imagined_;                               // where a climber is put to see the marks
    mutable std::vector<std::optional<Escapes>> escapes_;  // by seat and space
};

}  // namespace gamenight::wilds::ai
