#include "shell/looks.hpp"

namespace gamenight::shell {

Colour colour_of(play::Look look) {
    return rgb(rgb_of(look));
}

void draw_avatar(Canvas& canvas, const Rect& rect, std::string picture, play::Look look) {
    const Rect ring = rect.square();
    canvas.panel(ring, disc(colour_of(look)));
    canvas.picture(ring.inset(std::max(3.5F, ring.w * 0.06F)), {std::move(picture)});
}

}  // namespace gamenight::shell
