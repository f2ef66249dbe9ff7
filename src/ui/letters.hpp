// UTF-8 text, letter by letter. It need not be whole: a text that was cut at any byte will do.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace gamenight::ui {

constexpr bool starts_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

inline std::ptrdiff_t letters_in(std::string_view text) {
    return std::ranges::count_if(text, starts_letter);
}

/// In bytes. The text must not be empty.
inline std::size_t first_letter_length(std::string_view text) {
    return static_cast<std::size_t>(std::find_if(text.begin() + 1, text.end(), starts_letter) - text.begin());
}

inline void drop_last_letter(std::string& text) {
    while (!text.empty() && !starts_letter(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
}

}  // namespace gamenight::ui
