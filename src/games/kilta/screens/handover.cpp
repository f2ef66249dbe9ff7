#include "games/kilta/screens/handover.hpp"

#include "play/seats.hpp"

namespace gamenight::kilta::screens {

Handover::Sight Handover::sight(const std::vector<play::SeatConfig>& seats, std::optional<Seat> to_move) const {
    if (!to_move) return {Mode::watching, std::nullopt};
    const play::SeatConfig& mover = seats[index(*to_move)];

    // The only person has nobody to pass the screen to.
    const std::optional<Seat> person = only_person(seats);
    if (person && (holder_ == person || seats[index(*person)].open_hand))
        return {mover.bot ? Mode::watching : Mode::playing, person};
    if (holder_ == to_move && !mover.bot) return {Mode::playing, to_move};
    if (reviewing_) return {Mode::reviewing, holder_};
    if (mover.bot) return {Mode::watching, holder_};
    if (mover.open_hand) return {Mode::playing, to_move};
    return {Mode::curtain, std::nullopt};
}

void Handover::note_move(const play::SeatConfig& mover, Seat seat, bool ended_turn) {
    if (mover.bot) return;
    // Whoever plays with an open hand does so before the whole room, which must not see the last holder's secrets.
    holder_ = mover.open_hand ? std::nullopt : std::optional(seat);
    reviewing_ = ended_turn && holder_;
}

}  // namespace gamenight::kilta::screens
