#include "games/kilta/screens/handover.hpp"

namespace gamenight::kilta::screens {

Handover::Sight Handover::sight(const play::SeatConfigs& seats, std::optional<Seat> to_move) const {
    if (is_shut_ || !to_move) return {};
    if (holder_) return {holder_, holder_};
    const std::optional<Seat> person = play::only_person(seats);
    if (person && seats[index(*person)].open_hand) return {person, person};
    const play::SeatConfig& mover = seats[index(*to_move)];
    if (!mover.open_hand) return {};
    return {to_move, mover.bot ? std::nullopt : to_move};
}

void Handover::note_move(const play::SeatConfigs& seats, Seat mover, bool may_stay_open) {
    if (seats[index(mover)].bot) return;
    const bool was_open = holder_ == mover && !is_shut_;
    // Whoever plays with an open hand does so before the whole room, which must not see the last holder's secrets.
    const bool stays =
        was_open && !seats[index(mover)].open_hand && (may_stay_open || play::only_person(seats) == mover);
    holder_ = stays ? std::optional(mover) : std::nullopt;
    is_shut_ = false;
}

}  // namespace gamenight::kilta::screens
