#include "screens/kilta/handover.hpp"

namespace gamenight::screens {

Handover::Sight Handover::sight(const std::vector<session::Sitter>& sitters, std::optional<Seat> to_move) const {
    if (!to_move) return {Stage::watching, std::nullopt};
    if (reviewing_) return {Stage::reviewing, holder_};
    if (holder_ == to_move || sitters[index(*to_move)].open_hand) return {Stage::playing, to_move};
    return {Stage::curtain, std::nullopt};
}

void Handover::note_move(const session::Sitter& mover, Seat seat, std::optional<Seat> to_move, bool ended_turn) {
    if (to_move == seat) return;
    reviewing_ = ended_turn && !mover.open_hand;
    holder_ = reviewing_ ? std::optional(seat) : std::nullopt;
}

}  // namespace gamenight::screens
