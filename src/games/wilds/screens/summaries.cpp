#include "games/wilds/screens/summaries.hpp"

#include "games/wilds/module.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/tale.hpp"

#include <set>

namespace gamenight::wilds::screens {
namespace {

constexpr float thumbnail_radius = 8;

}  // namespace

void draw_small_board(Canvas& canvas, const Rect& rect, const play::Session& game) {
    const View view = play::view_of<Wilds>(game, std::nullopt);
    const Giant& giant = view.giant();
    const std::string picture = painting_of(canvas, view);
    const bool is_painted = giant.scene && !picture.empty();
    const Scene scene = is_painted ? *giant.scene : Scene{giant.columns + 1, giant.rows + 1, 1, giant.rows, 1};

    const float scale = std::min(rect.w / static_cast<float>(scene.width), rect.h / static_cast<float>(scene.height));
    const auto scaled = [scale](int length) { return static_cast<float>(length) * scale; };
    const Rect frame = rect.centred(scaled(scene.width), scaled(scene.height));
    const auto around = [&](Space space, float size) {
        const Point centre{frame.x + scaled(scene.a1_x + space.column * scene.pitch),
                           frame.y + scaled(scene.a1_y - space.row * scene.pitch)};
        return Rect::around(centre, size, size).kept_inside(rect);
    };

    canvas.panel(rect, {.fill = rgb(0x39476c), .fill_below = room, .radius = thumbnail_radius});
    if (is_painted) {
        canvas.picture(
            frame,
            {.name = picture, .radius = thumbnail_radius, .variant = view.phase == Phase::won ? freed_variant : ""});
    } else {
        for (const Space space : giant.spaces()) {
            if (!view.terrain(space).air)
                canvas.panel(around(space, scale), {.fill = rgb(0x6b4f3c), .radius = scale / 4});
        }
    }
    for (const Crystal& crystal : view.crystals) {
        canvas.picture(around(crystal.at, rect.h / 8), {crystal_picture(crystal.blighted)});
    }
    for (const Climber& climber : view.climbers) {
        if (climber.at)
            canvas.picture(around(*climber.at, rect.h / 5),
                           {figure_of(canvas, view.content->characters[climber.character])});
    }
}

std::vector<Plot> climb_plots(const play::Session& game) {
    Plot crystals{"chart.crystals", 0, false};
    Plot harm{"chart.harm"};
    crystals.lines.resize(1);
    harm.lines.resize(game.seats().size());
    for (const std::size_t entry : charted_entries(game)) {
        const View view = play::view_after<Wilds>(game, entry, std::nullopt);
        int points = 0;
        for (const Crystal& crystal : view.crystals) points += crystal.value;
        crystals.lines[0].push_back(points);
        crystals.highest = std::max(crystals.highest, points);
        harm.highest = view.rules().track_length;
        for (std::size_t at = 0; at < view.seat_count(); ++at) harm.lines[at].push_back(view.climbers[at].harm());
    }
    return {crystals, harm};
}

std::vector<text::LogLine> climb_tale(const play::Session& game, const Words& words) {
    return tell_tale(play::view_after<Wilds>(game, 0, std::nullopt), play::view_of<Wilds>(game, std::nullopt),
                     events_by_move(game, 0, game.now()), game.names(words), words);
}

Trophies freed_giants(const storage::GameRecords& wins, const Content& content, const Words& words) {
    std::set<std::string> freed;
    for (const storage::GameRecord& win : wins) freed.insert(climb_in(win.details).giant);
    Trophies trophies;
    for (const Giant& giant : content.giants) {
        if (freed.contains(giant.id))
            trophies.won.push_back(
                {words(giant.name),
                 {.name = path("wilds/giants", giant.id), .fit = Fit::cover, .radius = 8, .variant = freed_variant}});
    }
    trophies.heading = words("wilds.freed-giants", {{"n", count_of(trophies.won)}, {"all", count_of(content.giants)}});
    return trophies;
}

}  // namespace gamenight::wilds::screens
