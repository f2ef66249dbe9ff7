// A giant's board: its map in every pose, and the spaces on it.
#pragma once

#include "games/wilds/rules/content.hpp"
#include "json/field.hpp"

namespace gamenight::wilds {

/// The rows of a map or an area, from the bottom up. None unless they make a rectangle.
std::vector<std::string> read_picture(const Field& field, std::size_t longest_side);

/// Reads a giant's `map`, `limbs`, `passages` and `cover`.
void read_board_of(const Field& field, const Content& content, Giant& giant);

/// The space that `word` names. If the giant has no such space, the fault is put on `field`.
std::optional<Space> read_space_on(const Giant& giant, const std::string& word, const Field& field);

/// A list of spaces and of rectangles such as `a1:c3`, each space once.
std::vector<Space> read_spaces_on(const Giant& giant, const Field& list);

/// Notes a fault if a piece here could be run into by a limb, which would put two on one space.
void require_footing(const Content& content, const Giant& giant, Pose pose, Space space, const Field& field);

}  // namespace gamenight::wilds
