#pragma once

#include "games/wilds/rules/event.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

/// Does things to climbers and reports them as events. Once a climber is defeated or the game is over, it does nothing.
class Effects {
public:
    Effects(State& state, Events* events) : state_(state), events_(events) {}

    State& state() { return state_; }

    template <class Happening>
    void emit(const Happening& happening) {
        if (events_ != nullptr) events_->emplace_back(happening);
    }

    /// A step that needs only its target. Those that ask for a space or involve two climbers are a `travel` or a
    /// `strike`.
    void perform(const Step& step, Seat seat);

    /// A move in which only the last space applies. It ends a fall, unless it leaves the climber with no hold.
    void travel(Seat seat, Space to, Travel how);

    /// Drops a faller straight down through every space to this one.
    void fall_to(Seat seat, Space to);

    void begin_fall(Seat seat, bool lets_go = false);
    void strike(Seat seat, Space space, int force);
    void place_token(Seat seat, Space space);
    /// Does the steps of a token or the pursuer to whoever has come on it.
    void meet(Seat seat, TerrainId kind);
    /// After a change to the board.
    void drop_whoever_has_no_hold();
    void draw(Seat seat, int count);
    void defeat(Seat seat);
    void end_game(bool won);

private:
    bool is_out(Seat seat) const { return state_.is_over() || state_.climber(seat).defeated; }
    void report(Seat seat, Effect effect, int amount);

    void enter(Seat seat, Space space);
    void come_to_rest(Seat seat);
    void use_token_under(Seat seat);
    void push(Seat seat, int steps, Direction toward);
    void harm(Seat seat, Effect kind, int amount);
    void relieve(Seat seat, Effect kind, int amount);
    void lose_grip(Seat seat, int count);
    void regain_grip(Seat seat, int count);
    void injure(Seat seat);
    void add_noise(Seat seat, Effect effect, int amount);
    void cure(Seat seat, int count);

    State& state_;
    Events* events_;
};

}  // namespace gamenight::wilds
