#pragma once

#include <cstdint>
#include <string>

namespace gamenight {

enum class Language : std::uint8_t { english, finnish };

/// A piece of content's text, such as a card's name, in both languages.
struct Localised {
    std::string english;
    std::string finnish;

    const std::string& in(Language language) const { return language == Language::finnish ? finnish : english; }
    bool empty() const { return english.empty(); }
};

}  // namespace gamenight
