#include "play/look.hpp"

#include <algorithm>

namespace gamenight::play {

Look look_apart(Look wanted, std::span<const Look> others) {
    const auto set_apart = [&](auto Look::*part, const auto& spellings) {
        const auto users = [&](auto value) { return std::ranges::count(others, value, part); };
        for (const auto& spelling : spellings) {
            if (users(spelling.value) < users(wanted.*part)) wanted.*part = spelling.value;
        }
    };
    set_apart(&Look::portrait, portrait_words);
    set_apart(&Look::colour, colour_words);
    return wanted;
}

std::uint32_t rgb_of(Look look) {
    constexpr std::array<std::uint32_t, colour_words.size()> colours{0xf08a5d, 0x6fb7f2, 0x9bd770, 0xf5a3d0,
                                                                     0xa88cf0, 0x4fd6c0, 0xd9484f, 0xc9ced8};
    return colours[index(look.colour)];
}

std::string avatar_of(Look look) {
    return "portraits/" + std::string(word_for(portrait_words, look.portrait));
}

Look read_look(const Field& look) {
    look.only({"portrait", "colour"});
    return {look["portrait"].one_of(portrait_words), look["colour"].one_of(colour_words)};
}

Json write_look(Look look) {
    return Json::object(
        {{"portrait", word_for(portrait_words, look.portrait)}, {"colour", word_for(colour_words, look.colour)}});
}

}  // namespace gamenight::play
