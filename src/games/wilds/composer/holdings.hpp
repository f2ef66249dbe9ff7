#pragma once

#include "games/wilds/composer/composer.hpp"

namespace gamenight::wilds {

/// Something of a climber's that anytime moves are made with.
struct Holding {
    enum class Kind : std::uint8_t { skill, ability, mushroom, injury, figure };

    Kind kind;
    Seat seat;
    std::size_t at = 0;

    bool operator==(const Holding&) const = default;
};

/// Every move that starts from it, also those that are refused now.
std::vector<Offer> uses_of(const TableView& table, WildsComposer& composer, const Holding& holding);

/// What it does when nothing else is said: its skill, the ability or eating it. None for an injury or a figure.
std::optional<Move> usual_use(const Holding& holding);

/// The id of a move among those.
std::string use_id(const Move& move);

bool is_usable(const TableView& table, const Holding& holding);

/// The move by which it would ease the forecast, or null.
const Move* remedy_in(const Previews& previews, const Holding& holding);

}  // namespace gamenight::wilds
