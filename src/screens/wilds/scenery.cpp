// The parts of the board that nobody clicks: the giant, the spaces, the marks and the pieces.
#include "screens/wilds/table.hpp"

namespace gamenight::screens {

void WildsTable::draw_scenery(Canvas& canvas, const Rect& rect, const Grid& grid) {
    const wilds::Giant& giant = view().giant();
    canvas.panel(rect, {.fill = rgb(0x39476c), .fill_below = rgb(0xc9a79e)});
    const std::string picture = canvas.art(path("wilds/giants", giant.id), "");
    if (giant.scene && !picture.empty()) {
        const wilds::Scene& scene = *giant.scene;
        const auto scaled = [&](int length) {
            return static_cast<float>(length) * grid.pitch / static_cast<float>(scene.pitch);
        };
        const Rect frame{grid.a1.x - scaled(scene.a1_x), grid.a1.y - scaled(scene.a1_y), scaled(scene.width),
                         scaled(scene.height)};
        return canvas.picture(rect, {.name = picture, .frame = frame});
    }
    // With no picture, the giant is the shape of its holds.
    for (const auto& [colour, bulge] : {std::pair{rgb(0x3b2b27), 0.2F}, {rgb(0x6b4f3c), 0.12F}}) {
        for (const wilds::Space space : giant.spaces()) {
            if (space.row > 0 && !view().terrain(space).air)
                canvas.panel(grid.cell(space).inset(-grid.pitch * bulge),
                             {.fill = colour, .radius = grid.pitch * 0.4F});
        }
    }
    canvas.panel({rect.x, grid.a1.y - 4, rect.w, rect.bottom() - grid.a1.y + 4},
                 {.fill = rgb(0x3c5147), .fill_below = rgb(0x1f2b28)});
}

void WildsTable::draw_spaces(Canvas& canvas, const Rect& rect, const Grid& grid) {
    const wilds::Giant& giant = view().giant();
    const std::vector<wilds::Space> spaces = giant.spaces();
    const auto is_marked = [&](wilds::Space space) { return giant.contains(space) && view().marks.contains(space); };
    const auto holds = [&](wilds::Space space) { return giant.contains(space) && !view().terrain(space).air; };

    const Colour mood = mood_colour(view().threat_is_revealed() && view().threats[0].enraged);
    for (const wilds::Space space : spaces) {
        if (!is_marked(space)) continue;
        const Rect cell = grid.cell(space);
        canvas.panel(cell, {.fill = mood.towards(room, 0.45F).faded(0.42F)});
        canvas.picture(cell, {.name = "wilds/pieces/hatch", .tint = mood.faded(0.36F)});
        const Panel rim{.fill = mood.towards(ui::white, 0.35F)};
        if (!is_marked(space.shifted(0, 1))) canvas.panel(Rect(cell).cut_top(3), rim);
        if (!is_marked(space.shifted(0, -1))) canvas.panel(Rect(cell).cut_bottom(3), rim);
        if (!is_marked(space.shifted(-1, 0))) canvas.panel(Rect(cell).cut_left(3), rim);
        if (!is_marked(space.shifted(1, 0))) canvas.panel(Rect(cell).cut_right(3), rim);
    }

    const Panel link{.fill = parchment.faded(0.42F)};
    for (const wilds::Space space : spaces) {
        const Point at = grid.cell(space).centre();
        if (holds(space) && holds(space.shifted(1, 0))) canvas.panel({at.x, at.y - 1, grid.pitch, 2}, link);
        if (holds(space) && holds(space.shifted(0, -1))) canvas.panel({at.x - 1, at.y, 2, grid.pitch}, link);
    }
    for (const wilds::Space space : spaces) {
        const wilds::Terrain& terrain = view().terrain(space);
        const std::string_view usual = terrain.air                ? "air"
                                       : terrain.ledge            ? "ledge"
                                       : terrain.on_enter.empty() ? "hold"
                                                                  : "thorns";
        // The ground is one long ledge, and needs no rock at every step.
        const std::string picture = space.row == 0
                                        ? "wilds/terrain/hold"
                                        : canvas.art(path("wilds/terrain", terrain.id), path("wilds/terrain", usual));
        canvas.picture(grid.cell(space).inset(-grid.pitch * 0.04F), {picture});

        const float size = std::min(32.0F, grid.pitch - 2);
        const Point at = grid.cell(space).centre();
        const auto label = [&](Point centre, const std::string& text) {
            canvas.panel(Rect::around(centre, size + 2, size), {.fill = room.faded(0.6F), .radius = 7});
            canvas.text(Rect::around(centre, size + 2, size), text, strong(20, parchment_dark, Align::centre));
        };
        if (space.row == 0)
            label({at.x, std::min(rect.bottom() - 20, at.y + grid.pitch * 0.6F)},
                  std::string(1, static_cast<char>('A' + space.column)));
        if (space.column == 0)
            label({std::max(rect.x + 24, at.x - grid.pitch * 0.6F - 10), at.y}, std::to_string(space.row + 1));
    }
}

void WildsTable::draw_pieces(Canvas& canvas, const Grid& grid) {
    // A piece steps aside for a figure, and for terrain that matters.
    const auto place_of = [&](wilds::Space space, float side) {
        const Rect cell = grid.cell(space).inset(-grid.pitch * 0.04F);
        const wilds::Terrain& terrain = view().terrain(space);
        const bool crowded = std::ranges::count(view().climbers, space, &wilds::Climber::at) > 0 || terrain.ledge ||
                             !terrain.on_enter.empty();
        return crowded ? cell.inset(grid.pitch * 0.14F).moved(grid.pitch * 0.36F * side, -grid.pitch * 0.26F) : cell;
    };
    for (const wilds::Site& site : view().sites) {
        const Rect place = place_of(site.at, -1);
        canvas.picture(place, {"wilds/pieces/hidden-mushroom"});
        canvas.text(place.moved(0, -place.h * 0.09F), "?", strong(place.h * 0.25F, faint_ink, Align::centre));
    }
    for (const wilds::Crystal& crystal : view().crystals) {
        const Rect place = place_of(crystal.at, 1);
        const Colour glow = mood_colour(crystal.blighted).faded(0.6F);
        canvas.panel(place.inset(place.w * 0.36F),
                     {.fill = glow, .radius = round, .glow = glow, .glow_width = place.w * 0.5F});
        canvas.picture(place, {crystal.blighted ? "wilds/pieces/blighted-crystal" : "wilds/pieces/crystal"});
        canvas.text(place, std::to_string(crystal.value), strong(place.h * 0.4F, ui::white, Align::centre));
    }
}

}  // namespace gamenight::screens
