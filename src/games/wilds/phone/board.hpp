#pragma once

#include "games/wilds/composer/composer.hpp"
#include "play/phone_table.hpp"

namespace gamenight::wilds {

/// The board in small. A tap on a space only sets `pointed`, since a thumb often misses.
play::PhoneBoard phone_board(const TableView& table, WildsComposer& composer, Seat seat, std::optional<Space>& pointed);

}  // namespace gamenight::wilds
