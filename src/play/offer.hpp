// What a game's composer gives to whatever takes the player's input.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/ids.hpp"

namespace gamenight::play {

enum class Emphasis : std::uint8_t {
    plain,
    lit,      // a move that can be made
    primary,  // the one thing to do next
    chosen,   // the current one of several options
};

/// Something that the player may choose now, already in words.
struct Offer {
    std::string id;  // also that of its control, which lessons point at
    std::function<void()> take{};
    std::string label{};
    std::string icon{};
    Emphasis emphasis = Emphasis::plain;
    std::string note{};  // a second, smaller line
    std::string tip{};
    std::string refusal{};    // why it cannot be taken now
    std::string_view rule{};  // the id of the rule behind the refusal
    char key = 0;
    bool preferred = false;  // the focus starts here

    bool enabled() const { return take && refusal.empty(); }
};

inline constexpr char escape_key = 27;

/// 1 to 9 for the first nine of something, and then none.
constexpr char digit_for(std::size_t at) {
    return at < 9 ? static_cast<char>('1' + at) : '\0';
}

inline Offer with_key(Offer offer, char key) {
    offer.key = key;
    return offer;
}

/// A control's id, such as `market/2`.
inline std::string path(std::string_view parent, std::size_t child) {
    return std::string(parent) + '/' + std::to_string(child);
}

inline std::string path(std::string_view parent, Seat seat) {
    return path(parent, index(seat) + 1);
}

inline std::string path(std::string_view parent, std::string_view child) {
    return std::string(parent).append("/").append(child);
}

inline int count_of(const auto& items) {
    return static_cast<int>(items.size());
}

}  // namespace gamenight::play
