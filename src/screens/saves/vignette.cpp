#include "screens/saves/vignette.hpp"

#include "screens/kilta/cards.hpp"
#include "screens/wilds/giant_picture.hpp"
#include "screens/wilds/pieces.hpp"

namespace gamenight::screens {
namespace {

constexpr float vignette_radius = 8;

void draw_small_face(Canvas& canvas, const Rect& rect, const kilta::CardDefinition& card) {
    canvas.panel(rect, {.fill = parchment, .radius = rect.w / 9});
    canvas.picture(rect.inset(rect.w / 20),
                   {.name = canvas.art(path("kilta/cards", card.id), ""), .fit = Fit::cover, .radius = rect.w / 12});
}

void draw_small_stall(Canvas& canvas, Rect rect, const kilta::Player& player, const std::string& avatar) {
    canvas.picture(rect.cut_left(rect.h, rect.h / 6), {avatar});
    const std::vector<Rect> booths = rect.inset(0, rect.h / 5).columns(kilta::stacks_to_win, rect.w / 50);
    for (std::size_t at = 0; at < booths.size(); ++at)
        canvas.panel(booths[at], {.fill = at < player.stall.size() ? parchment : edge, .radius = booths[at].w / 5});
}

}  // namespace

void draw_vignette(Canvas& canvas, const Rect& rect, const session::Session<Kilta>& game) {
    const kilta::View view = game.view(std::nullopt);
    canvas.picture(rect, {"kilta/table/village", Fit::cover, rgb(0xb5aebd), vignette_radius});
    const float margin = rect.h / 20;
    Rect inside = rect.inset(margin);

    const Rect stalls = inside.cut_bottom(inside.h * (view.seat_count() > 2 ? 0.42F : 0.24F), margin);
    canvas.panel(stalls, {.fill = room.faded(0.85F), .radius = vignette_radius});
    const std::vector<Rect> rows = stalls.inset(margin / 2).rows((view.seat_count() + 1) / 2, margin / 3);
    for (std::size_t at = 0; at < view.seat_count(); ++at) {
        draw_small_stall(canvas, rows[at / 2].columns(2, margin)[at % 2], view.players[at],
                         avatar_of(id_at<Seat>(at), game.sitters()[at]));
    }

    // The cheapest place is on the right, as at the table.
    const std::vector<Rect> places = inside.columns(kilta::market_slots, margin / 2);
    for (std::size_t at = 0; at < places.size(); ++at) {
        const kilta::CardId card = view.market[places.size() - 1 - at];
        const Rect place = places[at].centred(places[at].w, std::min(inside.h, places[at].w * 1.3F));
        if (card != kilta::no_card) draw_small_face(canvas, place, view.card(card));
    }
}

void draw_vignette(Canvas& canvas, const Rect& rect, const session::Session<Wilds>& game) {
    const wilds::View view = game.view(std::nullopt);
    const wilds::Giant& giant = view.giant();
    const std::string picture = painting_of(canvas, view);
    const bool is_painted = giant.scene && !picture.empty();
    const wilds::Scene scene =
        is_painted ? *giant.scene : wilds::Scene{giant.columns + 1, giant.rows + 1, 1, giant.rows, 1};

    const float scale = std::min(rect.w / static_cast<float>(scene.width), rect.h / static_cast<float>(scene.height));
    const auto scaled = [scale](int length) { return static_cast<float>(length) * scale; };
    const Rect frame = rect.centred(scaled(scene.width), scaled(scene.height));
    const auto around = [&](wilds::Space space, float size) {
        const Point centre{frame.x + scaled(scene.a1_x + space.column * scene.pitch),
                           frame.y + scaled(scene.a1_y - space.row * scene.pitch)};
        return Rect::around(centre, size, size).kept_inside(rect);
    };

    canvas.panel(rect, {.fill = rgb(0x39476c), .fill_below = room, .radius = vignette_radius});
    if (is_painted) {
        canvas.picture(frame, {.name = picture, .radius = vignette_radius});
    } else {
        for (const wilds::Space space : giant.spaces()) {
            if (!view.terrain(space).air)
                canvas.panel(around(space, scale), {.fill = rgb(0x6b4f3c), .radius = scale / 4});
        }
    }
    for (const wilds::Crystal& crystal : view.crystals) {
        canvas.picture(around(crystal.at, rect.h / 8), {crystal_picture(crystal.blighted)});
    }
    for (const wilds::Climber& climber : view.climbers) {
        if (climber.at)
            canvas.picture(around(*climber.at, rect.h / 5),
                           {figure_of(canvas, view.content->characters[climber.character])});
    }
}

}  // namespace gamenight::screens
