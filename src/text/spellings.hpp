#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gamenight::text {

template <class Value>
struct Spelling {
    std::string_view word;
    Value value;
};

/// How the values of an enum are written in moves and files.
template <class Value, std::size_t Count>
using Spellings = std::array<Spelling<Value>, Count>;

template <class Value, std::size_t Count>
constexpr std::optional<Value> value_of(const Spellings<Value, Count>& spellings, std::string_view word) {
    for (const auto& spelling : spellings) {
        if (spelling.word == word) return spelling.value;
    }
    return std::nullopt;
}

template <class Value, std::size_t Count>
constexpr std::string_view word_for(const Spellings<Value, Count>& spellings, Value value) {
    for (const auto& spelling : spellings) {
        if (spelling.value == value) return spelling.word;
    }
    return {};
}

template <class Value, std::size_t Count>
std::vector<std::string> words_of(const Spellings<Value, Count>& spellings) {
    std::vector<std::string> words;
    words.reserve(Count);
    for (const auto& spelling : spellings) words.emplace_back(spelling.word);
    return words;
}

}  // namespace gamenight::text
