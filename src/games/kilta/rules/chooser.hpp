// Gets the answers that a step needs. A step asks for them in the same order each time that it is tried, and is tried
// again after every answer, so a game can be saved between any two.
#pragma once

#include "games/kilta/rules/dealer.hpp"
#include "games/kilta/rules/scope.hpp"

#include <optional>

namespace gamenight::kilta {

/// The cards that a selection has come to.
struct Taken {
    Taken() {}  // NOLINT(modernize-use-equals-default): that would fill the unused room

    Locations cards{};
    Locations rest{};           // the others within its depth
    std::size_t at_random = 0;  // so many of `eligible` are yet to be drawn
    Locations eligible{};
    /// Who can tell which cards of a hidden place these are, if not everyone can.
    std::optional<SeatSet> witnesses{};

    void draw_one(Random& random);
    void draw_all(Random& random);
};

/// Each question returns nothing when it had to be asked. The step must then stop.
class Chooser {
public:
    Chooser(Dealer& dealer, const Scope& scope) : dealer_(dealer), state_(dealer.state()), scope_(scope) {}

    /// A `Question::number` or a `Question::option`.
    std::optional<int> number(Question question, Seat by, int least, int most, std::size_t part = Asking::own);
    std::optional<int> amount(const Range& range, Seat by, int cap = max_amount, std::size_t part = Asking::own);
    /// One seat needs no choosing, unless it may be passed over.
    std::optional<Seats> players(Seat by, const Seats& candidates, int least, int most);
    /// No more than `room`. The rest can be put in order if the step `moves_rest`.
    std::optional<Taken> cards(const Selection& selection, std::size_t part, std::size_t room = max_cards,
                               bool moves_rest = false);

    /// No deck is shuffled anew for a later selection if that would move one of these cards.
    void leave_in_place(const Locations& cards) { in_place_ = &cards; }

    /// A later selection does not offer these.
    void pass_over(const Locations& cards) { taken_already_ = &cards; }

    std::nullopt_t ask(Question question, Seat by, int least, int most, std::size_t part = Asking::own);

private:
    /// The part of the pile that the selection reaches.
    Locations window_of(const Selection& selection, int count);
    bool choose(const Selection& selection, std::size_t part, std::size_t room, bool moves_rest, Taken& taken);
    bool put_in_order(const Selection& selection, std::size_t part, Taken& taken);
    bool ask_about(const Locations& shown, const Locations& offered, Seat by, std::size_t part);

    Dealer& dealer_;
    State& state_;
    const Scope& scope_;
    const Locations* in_place_ = nullptr;
    const Locations* taken_already_ = nullptr;
};

}  // namespace gamenight::kilta
