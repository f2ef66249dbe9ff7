#pragma once

#include <cstdint>

namespace gamenight {

/// How a move told the table something new, or used chance. Fair undo stops at such a move.
enum class Reveal : std::uint8_t { draw, shown, taken, market, roll, shuffle, threat, mushroom, injury, grip };

}  // namespace gamenight
