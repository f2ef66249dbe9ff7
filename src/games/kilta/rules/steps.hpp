// What each block does, those that hold other steps aside.
#pragma once

#include "games/kilta/rules/chooser.hpp"

namespace gamenight::kilta {

enum class Outcome : std::uint8_t {
    nothing,
    missed,  // something happened, but not what the step was for, as when a guess is wrong
    done,
    asked,
};

constexpr Outcome done_if(bool did) {
    return did ? Outcome::done : Outcome::nothing;
}

/// One step of one run, for one of the players that it concerns.
struct Task {
    Dealer& dealer;
    Run& run;
    const Step& step;
    const Scope& scope;

    State& state() const { return dealer.state(); }
    Chooser chooser() const { return {dealer, scope}; }
    /// The step's selection, with any random cards drawn. Nothing if it had to ask.
    std::optional<Taken> take_cards(std::size_t room = max_cards) const;
    /// Gives cards that stay where they lie the step's name, or another.
    void name_in_place(const Taken& taken, Name name) const;
    void name_number(int number) const {
        if (step.as != no_name) run.numbers[index(step.as)] = static_cast<std::int16_t>(number);
    }
};

// In card_steps.cpp.
Outcome move_cards(const Task& task);
Outcome swap_cards(const Task& task);
Outcome reveal_cards(const Task& task);
Outcome guess_cards(const Task& task);
/// Starts another card's steps, which are done before the next step of this one.
Outcome perform_card(const Task& task);
Outcome shuffle_cards(const Task& task);
Outcome build_from_cards(const Task& task);
/// Returns the cards that are still aside to where they came from.
void clear_aside(Dealer& dealer, Seat owner);
/// Shows the cards, and lets a chameleon that was picked to be used take its guise.
void take_up(Dealer& dealer, const Selection& selection, const Locations& cards);

// In number_steps.cpp.
Outcome change_number(const Task& task);
Outcome count_counter(const Task& task);
Outcome pay_amount(const Task& task);
Outcome roll_die(const Task& task);
Outcome name_something(const Task& task);
/// The sets or the cards that can be named in this game, by their places in the content.
std::vector<int> nameable(const Table& table, Naming what);

}  // namespace gamenight::kilta
