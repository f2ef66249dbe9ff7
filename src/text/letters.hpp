// Text as people see it, where a letter may be several code points.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gamenight::text {

/// Where a caret can stand: the first byte of each letter, and the end.
std::vector<std::size_t> letter_edges(std::string_view text);

/// Without any bytes that are not UTF-8.
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);

/// Whether it only joins or varies the letters beside it, or steers the layout.
bool is_invisible(char32_t code_point);

}  // namespace gamenight::text
