#include "shell/looks.hpp"

namespace gamenight::shell {

Colour colour_of(play::Look look) {
    constexpr std::array<Colour, play::colour_words.size()> colours{rgb(0xf08a5d), rgb(0x6fb7f2), rgb(0x9bd770),
                                                                    rgb(0xf5a3d0), rgb(0xa88cf0), rgb(0x4fd6c0),
                                                                    rgb(0xd9484f), rgb(0xc9ced8)};
    return colours[index(look.colour)];
}

std::string avatar_of(play::Look look) {
    return path("portraits", word_for(play::portrait_words, look.portrait));
}

std::vector<std::string> avatars_of(const play::SeatConfigs& seats) {
    std::vector<std::string> avatars;
    for (const play::Look look : play::looks_of(seats))
        avatars.push_back(seats[avatars.size()].bot ? "portraits/bot" : avatar_of(look));
    return avatars;
}

void draw_avatar(Canvas& canvas, const Rect& rect, std::string picture, play::Look look) {
    const Rect ring = rect.square();
    canvas.panel(ring, disc(colour_of(look)));
    canvas.picture(ring.inset(std::max(3.5F, ring.w * 0.06F)), {std::move(picture)});
}

}  // namespace gamenight::shell
