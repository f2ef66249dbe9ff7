#pragma once

#include "kilta/edit.hpp"
#include "text/tokens.hpp"

namespace gamenight::text {

/// Reads a line that `is_edit`. Whether the edit can be made is for the rules to say.
tl::expected<kilta::Edit, Misreading> read_edit(const kilta::Table& table, std::string_view line);
std::string spell(const kilta::Table& table, const kilta::Edit& edit);

}  // namespace gamenight::text
