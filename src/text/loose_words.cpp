#include "text/loose_words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace gamenight::text {
namespace {

/// The letters to add, drop, change or swap with a neighbour.
std::size_t typos_between(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t at = 0; at < one.size(); ++at) {
        two_above.swap(above);
        above.swap(row);
        row[0] = at + 1;
        for (std::size_t to = 0; to < other.size(); ++to) {
            row[to + 1] = std::min({row[to] + 1, above[to + 1] + 1, above[to] + (one[at] == other[to] ? 0 : 1)});
            if (at > 0 && to > 0 && one[at] == other[to - 1] && one[at - 1] == other[to])
                row[to + 1] = std::min(row[to + 1], two_above[to - 1] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::size_t leading_blank(std::string_view text) {
    for (const std::string_view blank : {" ", "\t", "\r", "\n", "\u00A0", "\u202F"}) {
        if (text.starts_with(blank)) return blank.size();
    }
    return 0;
}

std::string fold_case(std::string_view text) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(mapped, std::free);
    return length < 0 ? std::string(text) : std::string(mapped, mapped + length);
}

std::string plain_word(std::string_view typed) {
    if (typed.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos)
        return std::string(typed);
    std::string word;
    bool after_gap = false;
    while (!typed.empty()) {
        const std::size_t blank = leading_blank(typed);
        const char letter = typed.front();
        typed.remove_prefix(std::max<std::size_t>(blank, 1));
        const bool is_gap = blank > 0 || letter == '_' || letter == '-';
        if (!is_gap && after_gap && !word.empty()) word += '-';
        if (!is_gap) word += letter;
        after_gap = is_gap;
    }
    return fold_case(word);
}

std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string typed = plain_word(word);
    std::string nearest;
    std::size_t fewest = std::min<std::size_t>((typed.size() + 1) / 3, 4) + 1;
    for (const std::string& candidate : candidates) {
        if (candidate.size() >= typed.size() + fewest || typed.size() >= candidate.size() + fewest) continue;
        if (const std::size_t typos = typos_between(typed, plain_word(candidate)); typos < fewest) {
            fewest = typos;
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace gamenight::text
