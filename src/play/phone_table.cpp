#include "play/phone_table.hpp"

#include <algorithm>

namespace gamenight::play {

const Offer* PhonePage::find(std::string_view id) const {
    const Offer* found = nullptr;
    const auto look_at = [&](const Offer& offer) {
        if (found == nullptr && offer.id == id) found = &offer;
    };
    std::ranges::for_each(tabs, look_at);
    std::ranges::for_each(bar, look_at);
    for (const PhoneBlock& block : blocks) {
        std::ranges::for_each(block.cards, look_at, &PhoneCard::offer);
        std::ranges::for_each(block.buttons, look_at);
        if (!block.board) continue;
        for (const PhoneBoard::Piece& piece : block.board->pieces) {
            if (piece.offer) look_at(*piece.offer);
        }
    }
    return found;
}

}  // namespace gamenight::play
