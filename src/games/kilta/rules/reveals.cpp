#include "games/kilta/rules/reveals.hpp"

namespace gamenight::kilta {
namespace {

std::optional<Reveal> reveal_by_moving(const CardMoved& moved, Seat mover) {
    switch (moved.from.zone) {
        case Zone::deck: return card_drawn;
        case Zone::market_deck: return moved.to.zone == Zone::market ? market_refilled : card_drawn;
        case Zone::hand:
            if (moved.from.owner != mover || moved.to.zone == Zone::hand) return card_taken;
            return std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Reveal> reveal_in(const Event& event, Seat mover) {
    if (const auto* moved = std::get_if<CardMoved>(&event)) return reveal_by_moving(*moved, mover);
    if (std::holds_alternative<Shown>(event)) return card_shown;
    if (std::holds_alternative<Rolled>(event)) return die_rolled;
    if (std::holds_alternative<Shuffled>(event)) return cards_shuffled;
    return std::nullopt;
}

}  // namespace gamenight::kilta
