#pragma once

#include <span>
#include <string_view>

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// The phrases that explain what the tour leaves out, as far as these public events bring it up.
std::vector<std::string_view> rules_arising_in(const Table& table, std::span<const Event> events);

}  // namespace gamenight::kilta
