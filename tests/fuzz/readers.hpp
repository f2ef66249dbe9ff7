// What the fuzzer does with an input, and the tests with each input that is kept.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/spellings.hpp"

namespace gamenight::test {

enum class Reader : std::uint8_t { move, script, save, pack, phone };

inline constexpr auto readers = std::to_array<text::Spelling<Reader>>({{"move", Reader::move},
                                                                       {"script", Reader::script},
                                                                       {"save", Reader::save},
                                                                       {"pack", Reader::pack},
                                                                       {"phone", Reader::phone}});

/// Reads the input and plays on from it. Returns why it was refused, or nothing. Any exception is a finding.
/// The input of `move` is a line that picks a game, and then a move a line; an empty one is a random move.
/// That of `pack` stands alone, with no built-in content under it.
/// That of `phone` also picks a game, and then has a message a line. One that starts with a digit is a tap on the page.
std::string try_input(Reader reader, std::string_view input);

}  // namespace gamenight::test
