#include "shell/saves/scores.hpp"

#include "shell/fitted_text.hpp"
#include "shell/looks.hpp"

namespace gamenight::shell {

namespace {

/// Returns the room under the heading.
Rect draw_score_panel(Canvas& canvas, const Rect& rect, const std::string& heading) {
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(18, 10);
    draw_elided(canvas, inside.cut_top(38, 4), heading, title(text_size::heading, ink));
    return inside;
}

std::string in_words(storage::Score score, const Words& words) {
    return score.played == 0 ? words("results.unplayed")
                             : words("results.score", {{"won", score.won}, {"n", score.played}});
}

}  // namespace

void draw_kept_avatar(Canvas& canvas, Rect& row, float size, const App& app, std::string_view name) {
    if (const storage::KeptPlayer* kept = app.group().find(name))
        draw_avatar(canvas, row.cut_left(size, 10), avatar_of(kept->look), kept->look);
}

void draw_evening_score(Canvas& canvas, const Rect& rect, const App& app, const storage::GameRecords& evening) {
    constexpr std::size_t across = 4;
    const Words& words = app.words();
    std::vector<storage::Career> careers = careers_in(evening, words);
    std::erase_if(careers, [](const storage::Career& each) { return each.total().played == 0; });
    std::ranges::stable_sort(careers, std::greater(), [](const storage::Career& each) { return each.total().won; });
    careers.resize(std::min(careers.size(), 2 * across));
    const Rect inside = draw_score_panel(canvas, rect, words("results.evening-score"));
    if (careers.empty()) return canvas.text(inside, words("results.none-counted"), plain(text_size::lead, faint_ink));
    const std::vector<Rect> rows = inside.rows(careers.size() > across ? 2 : 1, 4);
    for (std::size_t at = 0; at < careers.size(); ++at) {
        Rect place = rows[at / across].columns(across, gap)[at % across];
        place = place.centred(place.w, std::min(place.h, 84.0F));
        draw_kept_avatar(canvas, place, place.h, app, careers[at].name);
        draw_elided(canvas, place.cut_top(place.h * 0.54F), careers[at].name, title(text_size::heading, ink));
        canvas.text(place, in_words(careers[at].total(), words), strong(text_size::body, faint_ink));
    }
}

void draw_game_score(Canvas& canvas, const Rect& rect, const App& app, const GameScreens& game, storage::Score score) {
    const std::string picture = game.cover(*app.library().content(game.id()));
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(12);
    canvas.picture(inside.cut_left(190, 22), {.name = canvas.art(picture, ""), .fit = Fit::cover, .radius = 8});
    canvas.text(inside.cut_top(48), game.name(), title(text_size::large, ink));
    const Rect bar = inside.cut_bottom(20, 2).inset(0, 2);
    canvas.text(inside, in_words(score, app.words()), strong(text_size::lead, faint_ink));
    canvas.panel(bar, {.fill = rgb(0xd3c19b), .radius = 8});
    if (score.won == 0) return;
    const float share = static_cast<float>(score.won) / static_cast<float>(score.played);
    canvas.panel({bar.x, bar.y, std::max(bar.h, bar.w * share), bar.h}, {.fill = rgb(0x1d827e), .radius = 8});
}

void draw_rivalries(Canvas& canvas, const Rect& rect, const App& app, const std::vector<storage::Rivalry>& rivalries) {
    constexpr std::size_t down = 3;
    const Rect inside = draw_score_panel(canvas, rect, app.words()("results.head-to-head"));
    if (rivalries.empty())
        return canvas.text(inside, app.words()("results.no-rivals"), plain(text_size::body, faint_ink));
    for (std::size_t at = 0; at < std::min(rivalries.size(), 2 * down); ++at) {
        const auto& [rival, won, lost] = rivalries[at];
        Rect row = inside.columns(2, gap)[at / down].rows(down, 2)[at % down];
        canvas.control(row, {.id = path("rivalry", at + 1),
                             .tip = app.words()("results.rivalry", {{"name", rival}, {"won", won}, {"lost", lost}}),
                             .reach = ui::Reach::arrows});
        canvas.text(row.cut_left(74, 4), std::to_string(won) + "–" + std::to_string(lost),
                    strong(text_size::lead, ink));
        draw_kept_avatar(canvas, row, row.h, app, rival);
        draw_elided(canvas, row, rival, strong(text_size::body, faint_ink));
    }
}

void draw_trophies(Canvas& canvas, const Rect& rect, const Trophies& trophies, const std::string& whose) {
    const Rect inside = draw_score_panel(canvas, rect, trophies.heading + "  ·  " + whose);
    const auto least_places = static_cast<std::size_t>(inside.w / 150);
    const std::vector<Rect> places = inside.columns(std::max(least_places, trophies.won.size()), 6);
    for (std::size_t at = 0; at < places.size(); ++at) {
        Rect place = places[at];
        canvas.panel(place, {.fill = parchment_dark, .radius = 8});
        if (at >= trophies.won.size()) continue;
        const auto& [name, picture] = trophies.won[at];
        canvas.control(place, {.id = path("trophy", at + 1), .tip = name, .reach = ui::Reach::arrows});
        if (place.w > 120)
            draw_elided(canvas, place.cut_bottom(28).inset(4, 0), name, strong(text_size::small, ink, Align::centre));
        ui::Picture shown = picture;
        shown.name = canvas.art(picture.name, "title");
        canvas.picture(place, std::move(shown));
    }
}

}  // namespace gamenight::shell
