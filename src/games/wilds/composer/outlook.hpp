// What a space holds and what a move would bring, in words.
#pragma once

#include "games/wilds/composer/previews.hpp"
#include "games/wilds/composer/table_view.hpp"

namespace gamenight::wilds {

/// One part of a toll, with a sign of its own.
struct Loss {
    enum class Sign : std::uint8_t { defeat, fall, moved, safe, threatened, mushroom };

    std::variant<Effect, Sign> sign;
    std::string sentence{};  // said to the climber
    std::string brief{};     // "2 damage"
    std::string figure{};    // "2"
};

std::vector<Loss> losses_of(const Toll& toll, const text::Words& words);

/// "2 damage, −1 grip, falls"
std::string summarise_toll(const Toll& toll, const text::Words& words);

/// What the route costs the climber who is to move, and what the revealed threat would then do.
std::vector<Loss> consequences_of(const TableView& table, const Route& route);

/// "Climb ×2 · Jump"
std::string recite_route(const Route& route, const text::Words& words);

/// Whom these legal moves would defeat or make fall, in sentences. Letting go needs no warning of the fall itself.
std::string warning_of(const TableView& table, std::span<const Move> moves);

/// What the revealed threat would then do to each climber whom this legal move takes elsewhere.
std::string forecast_for_moved(const TableView& table, const Move& move);

/// The spaces on the way where a mushroom could be picked, such as "C4, D6".
std::string mushrooms_passed(const TableView& table, std::span<const Move> route);

/// What the revealed threat would do after the route with its mushrooms picked. Empty if picking changes nothing.
std::string forecast_if_picked(const TableView& table, std::span<const Move> route);

/// How a remedy changes the forecast.
std::string describe_remedy(const TableView& table, const Previews& previews, const Move& remedy);

std::string describe_space(const TableView& table, Space space);

/// "Aino: 1 blight; Ilmari: moves to C4". Empty if this legal move would cost nobody anything.
std::string toll_of_move(const TableView& table, const Move& move);

}  // namespace gamenight::wilds
