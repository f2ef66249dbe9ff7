#pragma once

#include <span>
#include <string_view>

#include "games/wilds/rules/event.hpp"

namespace gamenight::wilds {

/// The phrases that explain what the tour leaves out, as far as this table and these events bring it up.
std::vector<std::string_view> rules_arising_in(const Table& table, std::span<const Event> events);

}  // namespace gamenight::wilds
