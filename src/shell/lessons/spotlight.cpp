#include "shell/lessons/spotlight.hpp"

namespace gamenight::shell {
namespace {

std::vector<Rect> beams_on(const std::vector<Rect>& things, const Rect& area) {
    std::vector<Rect> beams;
    for (const Rect& thing : things) {
        Rect beam = thing.inset(-8).shared_with(area);
        const auto touches = [&beam](const Rect& other) { return beam.inset(-6).shared_with(other).area() > 0; };
        for (auto other = std::ranges::find_if(beams, touches); other != beams.end();
             other = std::ranges::find_if(beams, touches)) {
            beam = beam.joined(*other);
            beams.erase(other);
        }
        beams.push_back(beam);
    }
    return beams;
}

/// What is left of the pieces, again as rectangles.
std::vector<Rect> with_hole(const std::vector<Rect>& pieces, const Rect& hole) {
    std::vector<Rect> left;
    for (Rect piece : pieces) {
        const Rect cut = piece.shared_with(hole);
        if (cut.area() <= 0) {
            left.push_back(piece);
            continue;
        }
        left.push_back(piece.cut_top(cut.y - piece.y));
        left.push_back(piece.cut_bottom(piece.bottom() - cut.bottom()));
        left.push_back(piece.cut_left(cut.x - piece.x));
        left.push_back(piece.cut_right(piece.right() - cut.right()));
    }
    std::erase_if(left, [](const Rect& piece) { return piece.area() <= 0; });
    return left;
}

}  // namespace

void draw_spotlight(Canvas& canvas, const std::string& id, const Rect& area, const std::vector<Rect>& things,
                    float dimness) {
    if (things.empty()) return;
    const std::vector<Rect> beams = beams_on(things, area);
    std::vector<Rect> dark{area};
    for (const Rect& beam : beams) dark = with_hole(dark, beam);
    for (const Rect& piece : dark) canvas.panel(piece, {.fill = room.faded(dimness)});
    for (std::size_t at = 0; at < beams.size(); ++at) {
        const Rect frame = beams[at].inset(-3);
        const auto fading = canvas.group(path(id, at + 1), frame, {.fades_in = true});
        canvas.panel(frame, {.radius = 14,
                             .border = spotlight_blue,
                             .border_width = 6,
                             .glow = spotlight_blue.faded(0.7F),
                             .glow_width = 26});
    }
}

Rect clearest_place(const Rect& area, Point size, const std::vector<Rect>& things) {
    std::vector<Rect> places;
    for (const float down : {0.0F, 1.0F, 0.5F}) {
        for (const float across : {0.5F, 1.0F, 0.0F})
            places.push_back({area.x + (area.w - size.x) * across, area.y + (area.h - size.y) * down, size.x, size.y});
    }
    return std::ranges::min(places, {}, [&](const Rect& place) {
        float hidden = 0;
        for (const Rect& thing : things) hidden += place.shared_with(thing).area() / std::max(1.0F, thing.area());
        return hidden;
    });
}

}  // namespace gamenight::shell
