// How a player is shown, in every game.
#pragma once

#include <cstdint>
#include <span>

#include "json/field.hpp"
#include "text/spellings.hpp"

namespace gamenight::play {

enum class Portrait : std::uint8_t { fox, owl, badger, hare, otter, lynx, hedgehog, frog };
enum class PlayerColour : std::uint8_t { orange, blue, green, pink, violet, mint, red, silver };

inline constexpr auto portrait_words = std::to_array<text::Spelling<Portrait>>({{"fox", Portrait::fox},
                                                                                {"owl", Portrait::owl},
                                                                                {"badger", Portrait::badger},
                                                                                {"hare", Portrait::hare},
                                                                                {"otter", Portrait::otter},
                                                                                {"lynx", Portrait::lynx},
                                                                                {"hedgehog", Portrait::hedgehog},
                                                                                {"frog", Portrait::frog}});
inline constexpr auto colour_words = std::to_array<text::Spelling<PlayerColour>>({{"orange", PlayerColour::orange},
                                                                                  {"blue", PlayerColour::blue},
                                                                                  {"green", PlayerColour::green},
                                                                                  {"pink", PlayerColour::pink},
                                                                                  {"violet", PlayerColour::violet},
                                                                                  {"mint", PlayerColour::mint},
                                                                                  {"red", PlayerColour::red},
                                                                                  {"silver", PlayerColour::silver}});

struct Look {
    Portrait portrait{};
    PlayerColour colour{};

    bool operator==(const Look&) const = default;
};

/// As near to `wanted` as can be without sharing more than it must with the others.
Look look_apart(Look wanted, std::span<const Look> others);

/// As 0xRRGGBB.
std::uint32_t rgb_of(Look look);
/// The name of a picture.
std::string avatar_of(Look look);

Look read_look(const Field& look);
Json write_look(Look look);

}  // namespace gamenight::play
