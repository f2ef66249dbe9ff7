#include "text/letters.hpp"

#include <utf8proc.h>

#include <array>
#include <utility>

namespace gamenight::text {
namespace {

/// Calls `visit(place, code_point)`.
void for_each_code_point(std::string_view text, const auto& visit) {
    for (std::size_t at = 0; at < text.size();) {
        utf8proc_int32_t code_point = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                                         std::ssize(text.substr(at)), &code_point);
        if (length > 0) visit(at, code_point);
        at += length > 0 ? static_cast<std::size_t>(length) : 1;
    }
}

}  // namespace

std::vector<std::size_t> letter_edges(std::string_view text) {
    std::vector<std::size_t> edges{0};
    utf8proc_int32_t before = 0;
    utf8proc_int32_t state = 0;
    for_each_code_point(text, [&](std::size_t at, utf8proc_int32_t code_point) {
        if (utf8proc_grapheme_break_stateful(std::exchange(before, code_point), code_point, &state) && at > 0)
            edges.push_back(at);
    });
    if (!text.empty()) edges.push_back(text.size());
    return edges;
}

std::u32string code_points(std::string_view text) {
    std::u32string all;
    for_each_code_point(text, [&](std::size_t /*at*/, utf8proc_int32_t each) { all += static_cast<char32_t>(each); });
    return all;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    for (const char32_t each : code_points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.data(),
                    bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(each), bytes.data()));
    }
    return text;
}

bool is_invisible(char32_t code_point) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point))->ignorable != 0;
}

}  // namespace gamenight::text
