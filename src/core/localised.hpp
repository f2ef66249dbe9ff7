#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gamenight {

enum class Language : std::uint8_t { english, finnish };

/// The Finnish cases that phrases put a name in. The accusative is that of "osti Kaukoputken" and "osti Keksit".
enum class Case : std::uint8_t { accusative, genitive, partitive, adessive };
inline constexpr std::size_t case_count = 4;

/// A piece of content's text, such as a card's name, in both languages.
struct Localised {
    std::string english;
    std::string finnish;
    std::vector<std::string> finnish_cases{};  // of a name that has them, by Case

    const std::string& in(Language language) const { return language == Language::finnish ? finnish : english; }
    bool empty() const { return english.empty(); }
};

}  // namespace gamenight
