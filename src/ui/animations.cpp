#include "ui/animations.hpp"

#include <cmath>
#include <numbers>

#include "ui/canvas.hpp"
#include "ui/theme.hpp"

namespace gamenight::ui {

void float_text(Canvas& canvas, Point at, std::string_view words, Colour colour, Time delay, float size) {
    const TextStyle style = theme::strong(size, colour, Align::centre);
    const float height = size * canvas.text_scale() * 1.3F;
    const Rect start =
        Rect::around(at, canvas.width_of(words, style) + height * 0.6F, height).kept_inside(canvas.bounds());
    const Rect finish = start.moved(0, -60).kept_inside(canvas.bounds());
    canvas.fly({.from = start, .to = finish, .delay = delay, .duration = Time(1200), .informs = true},
               [&](const Rect& rect) {
                   canvas.panel(rect, theme::disc(theme::room.faded(0.82F)));
                   canvas.text(rect, words, style);
               });
}

void flash(Canvas& canvas, const Rect& rect, Colour colour, Time delay, float corner) {
    canvas.fly({.from = rect, .to = rect, .delay = delay, .duration = Time(380), .fade = Fade::throughout},
               [&](const Rect& place) { canvas.panel(place, {.fill = colour.faded(0.6F), .radius = corner}); });
}

void burst(Canvas& canvas, Point at, Colour colour, Time delay, float reach) {
    constexpr int shards = 14;
    for (int shard = 0; shard < shards; ++shard) {
        // Uneven, but the same every time.
        const float luck = static_cast<float>(shard * 5 % 7) / 6;
        const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(shard) + luck / 2) / shards;
        const float distance = reach * (0.55F + 0.45F * luck);
        const float size = reach * (0.2F - 0.08F * luck);
        const Point landing{at.x + std::cos(angle) * distance, at.y + std::sin(angle) * distance + reach / 4};
        canvas.fly({.from = Rect::around(at, size * 0.55F, size),
                    .to = Rect::around(landing, size * 0.3F, size * 0.6F),
                    .delay = delay,
                    .duration = Time(480 + shard % 4 * 60),
                    .arc = reach / 4,
                    .spin = (shard % 2 == 0 ? 1.0F : -1.0F) * (150 + 200 * luck)},
                   [&](const Rect& rect) {
                       canvas.panel(rect, {.fill = colour.towards(white, 0.5F), .fill_below = colour, .radius = 2});
                   });
    }
}

void roll_die(Canvas& canvas, const Rect& rect, std::size_t faces, std::size_t result,
              const std::function<void(const Rect&, std::size_t face)>& draw_face, Time delay) {
    constexpr std::size_t tumbles = 6;
    const auto place = [&](std::size_t left) {
        return rect.moved(-rect.w * 0.06F * static_cast<float>(left * left), 0);
    };
    for (std::size_t left = tumbles; left > 0; --left) {
        canvas.fly({.from = place(left),
                    .to = place(left - 1),
                    .delay = delay,
                    .duration = tumble_time / tumbles,
                    .fade = Fade::never,
                    .arc = rect.h * 0.05F * static_cast<float>(left),
                    .spin = 90},
                   [&](const Rect& face) { draw_face(face, (result + left - 1) % faces); });
        delay += tumble_time / tumbles;
    }
    canvas.fly({.from = rect, .to = rect, .delay = delay, .duration = Time(1100), .informs = true},
               [&](const Rect& face) { draw_face(face, result); });
}

}  // namespace gamenight::ui
