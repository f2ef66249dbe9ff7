#include "games/kilta/screens/summaries.hpp"

#include "games/kilta/screens/cards.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr float thumbnail_radius = 8;

void draw_small_face(Canvas& canvas, const Rect& rect, const CardDefinition& card) {
    canvas.panel(rect, {.fill = parchment, .radius = rect.w / 9});
    canvas.picture(rect.inset(rect.w / 20),
                   {.name = canvas.art(path("kilta/cards", card.id), ""), .fit = Fit::cover, .radius = rect.w / 12});
}

void draw_small_stall(Canvas& canvas, Rect rect, const Player& player, const std::string& avatar) {
    canvas.picture(rect.cut_left(rect.h, rect.h / 6), {avatar});
    const std::vector<Rect> booths = rect.inset(0, rect.h / 5).columns(stacks_to_win, rect.w / 50);
    for (std::size_t at = 0; at < booths.size(); ++at)
        canvas.panel(booths[at], {.fill = at < player.stall.size() ? parchment : edge, .radius = booths[at].w / 5});
}

}  // namespace

void draw_small_table(Canvas& canvas, const Rect& rect, const play::Session& game) {
    const View view = play::view_of<Kilta>(game, std::nullopt);
    canvas.picture(rect, {"kilta/table/village", Fit::cover, rgb(0xb5aebd), thumbnail_radius});
    const float margin = rect.h / 20;
    Rect inside = rect.inset(margin);

    const Rect stalls = inside.cut_bottom(inside.h * (view.seat_count() > 2 ? 0.42F : 0.24F), margin);
    canvas.panel(stalls, {.fill = room.faded(0.85F), .radius = thumbnail_radius});
    const std::vector<Rect> rows = stalls.inset(margin / 2).rows((view.seat_count() + 1) / 2, margin / 3);
    for (std::size_t at = 0; at < view.seat_count(); ++at) {
        draw_small_stall(canvas, rows[at / 2].columns(2, margin)[at % 2], view.players[at],
                         avatars_of(game.seats())[at]);
    }

    // The cheapest place is on the right, as at the table.
    const std::vector<Rect> places = inside.columns(market_slots, margin / 2);
    for (std::size_t at = 0; at < places.size(); ++at) {
        const CardId card = view.market[places.size() - 1 - at];
        const Rect place = places[at].centred(places[at].w, std::min(inside.h, places[at].w * 1.3F));
        if (card != no_card) draw_small_face(canvas, place, view.card(card));
    }
}

std::vector<Plot> stall_plots(const play::Session& game) {
    Plot stacks{"chart.stacks", stacks_to_win};
    stacks.lines.resize(game.seats().size());
    for (const std::size_t entry : charted_entries(game)) {
        const View view = play::view_after<Kilta>(game, entry, std::nullopt);
        for (std::size_t at = 0; at < view.seat_count(); ++at)
            stacks.lines[at].push_back(count_of(view.players[at].stall));
    }
    return {stacks};
}

}  // namespace gamenight::kilta::screens
