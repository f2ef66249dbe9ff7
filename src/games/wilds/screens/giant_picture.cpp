#include "games/wilds/screens/giant_picture.hpp"

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

/// On a smaller board, words could not be read.
constexpr float smallest_lettered_pitch = 30;

constexpr std::array passage_colours{rgb(0xffa45c), rgb(0x8fd3ff), rgb(0xff9ad5), rgb(0xb6ea7a)};

/// Where the whole painting lies.
Rect frame_of(const Scene& scene, const Grid& grid) {
    const auto scaled = [&](int length) {
        return static_cast<float>(length) * grid.pitch / static_cast<float>(scene.pitch);
    };
    return {grid.a1.x - scaled(scene.a1_x), grid.a1.y - scaled(scene.a1_y), scaled(scene.width), scaled(scene.height)};
}

void draw_plain_giant(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table) {
    const Giant& giant = table.giant();
    const auto within = canvas.clip(rect);
    const float sun = std::min(rect.w, rect.h) * 0.16F;
    canvas.panel(Rect::around({rect.x + rect.w * 0.14F, rect.y + rect.h * 0.62F}, sun, sun),
                 {.fill = rgb(0xfff3d6), .radius = round, .glow = rgb(0xffd9a8).faded(0.7F), .glow_width = sun / 2});
    for (const auto& [colour, bulge] :
         {std::pair{rgb(0xe0a878), 0.25F}, {rgb(0x3b2b27), 0.21F}, {rgb(0x634a3a), 0.12F}}) {
        for (const Space space : giant.spaces()) {
            if (space.row == 0 || table.content->terrain[giant.terrain_at(space, table.pose)].air) continue;
            canvas.panel(grid.cell(space).inset(-grid.pitch * bulge), {.fill = colour, .radius = grid.pitch * 0.4F});
        }
    }
    const float ground = grid.a1.y - grid.pitch * 0.3F;
    canvas.panel({rect.x, ground, rect.w, rect.bottom() - ground},
                 {.fill = rgb(0x3c5147), .fill_below = rgb(0x1f2b28)});
}

void draw_flood(Canvas& canvas, const Rect& rect, const Grid& grid, int rows) {
    const float level = std::max(rect.y, grid.cell(space_at(0, rows - 1)).y + grid.pitch * 0.1F);
    const Rect water{rect.x, level, rect.w, rect.bottom() - level};
    const auto rising = canvas.group("flood", water, {.duration = ui::Time(900)});
    canvas.panel(water, {.fill = rgb(0x3f9fd0).faded(0.56F), .fill_below = rgb(0x123a66).faded(0.8F)});
    std::vector<Point> crest;
    const int points = static_cast<int>((rect.w - 4) / grid.pitch * 8);
    for (int at = 0; at <= points; ++at) {
        const auto along = static_cast<float>(at);
        crest.push_back({rect.x + 2 + along * grid.pitch / 8, level + std::sin(along * 0.785F) * grid.pitch * 0.035F});
    }
    canvas.line(std::move(crest), rgb(0xdff4ff), grid.pitch * 0.08F);
}

/// Words on a small plate of their own, which can be read on any painting.
void draw_plate(Canvas& canvas, Point centre, float size, std::string_view words, Colour fill) {
    const TextStyle style = strong(size, ink, Align::centre);
    const Rect plate = Rect::around(centre, std::max(size * 1.2F, canvas.width_of(words, style) + 8), size * 1.2F);
    canvas.panel(plate, {.fill = fill, .radius = 6, .border = room, .border_width = 1.5F});
    canvas.text(plate, words, style);
}

void draw_twin_letter(Canvas& canvas, const Rect& piece, const Crystal& twin) {
    if (piece.w < smallest_lettered_pitch) return;
    draw_plate(canvas, {piece.x + piece.w * 0.84F, piece.y + piece.h * 0.16F}, piece.h * 0.32F, twin_label(twin),
               passage_colours[(twin.twin - 1U) % passage_colours.size()]);
}

/// Each mouth names the other, and a thread of their colour runs between them.
void draw_passage(Canvas& canvas, const Grid& grid, const Passage& passage, Colour colour) {
    const Point from = grid.cell(passage[0]).centre();
    const Point to = grid.cell(passage[1]).centre();
    const int beads = static_cast<int>(ui::distance(from, to) / grid.pitch * 4);
    for (int bead = 2; bead < beads - 1; ++bead) {
        const float share = static_cast<float>(bead) / static_cast<float>(beads);
        const float bow = share * (1 - share) * 0.3F;
        const Point at{std::lerp(from.x, to.x, share) + (to.y - from.y) * bow,
                       std::lerp(from.y, to.y, share) - (to.x - from.x) * bow};
        canvas.panel(Rect::around(at, grid.pitch * 0.11F, grid.pitch * 0.11F), disc(colour, room.faded(0.7F), 1));
    }
    for (const auto& [mouth, other] : {std::pair{passage[0], passage[1]}, {passage[1], passage[0]}}) {
        const Rect cell = grid.cell(mouth);
        canvas.picture(cell.inset(grid.pitch * 0.05F), {.name = "wilds/pieces/passage", .tint = colour});
        if (grid.pitch >= smallest_lettered_pitch)
            draw_plate(canvas, {cell.centre().x, cell.y + grid.pitch * 0.04F}, grid.pitch * 0.27F, label(other),
                       colour);
    }
}

std::string terrain_picture(const Canvas& canvas, const Terrain& terrain) {
    return canvas.art(path("wilds/terrain", terrain.id), plain_picture_of(terrain));
}

bool has_holes(const Table& table) {
    return table.giant().cover && table.content->terrain[*table.giant().cover].air;
}

/// Only a cover that blights glows. Any other is a shadow.
bool has_glowing_cover(const Table& table) {
    const Steps& steps = table.content->terrain[table.giant().cover.value()].on_enter;
    return std::ranges::count(steps, Effect::blight, &Step::effect) > 0;
}

/// A piece steps aside, to the left or the right, for a figure and for terrain that matters.
Rect place_of_piece(const Grid& grid, const Table& table, Space space, float side) {
    const Rect cell = grid.cell(space).inset(-grid.pitch * 0.04F);
    const Terrain& terrain = table.terrain(space);
    const bool shows_anyway = table.covered.contains(space) && (terrain.ledge || has_glowing_cover(table));
    const bool shares_with_terrain = (terrain.ledge || !terrain.on_enter.empty()) && !shows_anyway;
    const bool crowded = shares_with_terrain || table.giant().passage_from(space) ||
                         std::ranges::count(table.climbers, space, &Climber::at) > 0;
    return crowded ? cell.inset(grid.pitch * 0.14F).moved(grid.pitch * 0.36F * side, -grid.pitch * 0.26F) : cell;
}

/// The first and the last space of each unbroken row or column of holds. The flood's surface ends one too.
std::vector<std::pair<Space, Space>> runs_of_holds(const Table& table, int flooded) {
    const auto holds = [&](Space space) { return table.giant().contains(space) && !table.terrain(space).air; };
    std::vector<std::pair<Space, Space>> runs;
    for (const Space first : table.giant().spaces()) {
        for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}}) {
            const auto is_cut = [&, rise = up](Space space) { return rise > 0 && space.row == flooded - 1; };
            if (!holds(first) || (holds(first.shifted(-right, -up)) && !is_cut(first))) continue;
            Space last = first;
            while (holds(last.shifted(right, up)) && (last == first || !is_cut(last))) last = last.shifted(right, up);
            if (last != first) runs.emplace_back(first, last);
        }
    }
    return runs;
}

/// Whether a rule of this climb asks who is on the upper half.
bool parts_by_height(const Table& table) {
    const auto asks = [](const Steps& steps) {
        return std::ranges::count(steps, Condition::high, &Step::condition) > 0;
    };
    return std::ranges::any_of(table.giant().triggers, asks) ||
           std::ranges::any_of(table.giant().threats,
                               [&](const Threat& each) { return asks(each.calm.steps) || asks(each.enraged.steps); }) ||
           std::ranges::any_of(table.mutations, [&](MutationId id) {
               return std::ranges::any_of(table.content->mutations[id].triggers, asks);
           });
}

/// Across the board at the height of a row, or between two.
void draw_dashes(Canvas& canvas, const Grid& grid, const Giant& giant, float row, Colour colour) {
    const auto columns = static_cast<float>(giant.columns);
    const Rect line{grid.a1.x - grid.pitch / 2, grid.a1.y - row * grid.pitch - 3, columns * grid.pitch, 6};
    for (const Rect& dash : line.columns(2 * static_cast<std::size_t>(giant.columns), grid.pitch * 0.16F))
        canvas.panel(dash, {.fill = colour, .radius = 2, .border = room, .border_width = 1});
}

std::string printed_place(const Table& table, Space space) {
    return spell(table.giant().carried(space, table.pose, first_pose));
}

}  // namespace

std::string painting_of(const Canvas& canvas, const Table& table) {
    return canvas.art(pose_picture(table), canvas.art(path("wilds/giants", table.giant().id), ""));
}

Table bare_table(const Content& content, GiantId giant, Pose pose) {
    Table table{.content = &content, .giant_id = giant, .pose = pose};
    for (const Crystal& crystal : table.giant().crystals_in(pose)) table.crystals.push_back(crystal);
    for (const Space site : table.giant().mushroom_sites)
        table.sites.push_back({table.giant().carried(site, first_pose, pose), hidden_mushroom});
    if (table.giant().pursuer) table.pursuer = table.giant().pursuer->at;
    return table;
}

Grid draw_giant(Canvas& canvas, const Rect& rect, const Table& table) {
    const Grid grid = fit_grid(table.giant(), rect);
    draw_scene(canvas, rect, grid, table);
    draw_cover(canvas, rect, grid, table);
    draw_holds(canvas, grid, table);
    draw_coordinates(canvas, rect, grid, table);

    draw_pieces(canvas, grid, table);
    return grid;
}

Grid fit_grid(const Giant& giant, const Rect& rect) {
    const auto columns = static_cast<float>(giant.columns);
    const auto rows = static_cast<float>(giant.rows);
    // In pitches. A small board is not blown up to fill the room.
    const float across = std::max(columns + 0.62F, 9.0F);
    const float up = std::max(rows + 1.2F, 8.0F);
    const float pitch = std::max(1.0F, std::floor(std::min(rect.w / across, rect.h / up)));
    Grid grid{{rect.centre().x + pitch * (0.24F - (columns - 1) / 2), rect.bottom() - pitch * 0.82F}, pitch};
    if (giant.scene) {
        // Where the painting's sky would run out, more of its ground is shown instead.
        const Rect frame = frame_of(*giant.scene, grid);
        grid.a1.y -= std::max(0.0F, std::min(frame.y - rect.y, frame.bottom() - rect.bottom()));
    }
    return grid;
}

void draw_scene(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table, const std::string& slot,
                Colour tint) {
    canvas.panel(rect, {.fill = rgb(0x39476c), .fill_below = rgb(0xe3b9a4)});
    const std::optional<Scene>& scene = table.giant().scene;
    const std::string painting = painting_of(canvas, table);
    const std::string variant = table.phase == Phase::won ? freed_variant : "";
    if (!scene && canvas.has_override(painting)) {
        // Nothing says where the grid lies on it, so the two get the same room.
        const Giant& giant = table.giant();
        const auto within = canvas.clip(rect);
        const Rect board = grid.cell({}).joined(grid.cell(space_at(giant.columns - 1, giant.rows - 1)));
        return canvas.picture(board.inset(-grid.pitch / 2),
                              {.name = painting, .tint = tint, .slot = slot, .variant = variant});
    }
    if (!scene || painting.empty()) return draw_plain_giant(canvas, rect, grid, table);
    canvas.picture(rect,
                   {.name = painting, .tint = tint, .frame = frame_of(*scene, grid), .slot = slot, .variant = variant});
}

void draw_cover(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table) {
    const int flooded = table.flooded_rows();
    if (flooded > 0) draw_flood(canvas, rect, grid, flooded);
    if (!table.giant().cover || has_holes(table)) return;
    const bool blights = has_glowing_cover(table);
    const Colour glow = blights ? blight_teal : room;
    const Colour stain = glow.towards(room, 0.6F).faded(blights ? 0.7F : 0.55F);
    for (const Space space : table.giant().spaces()) {
        if (space.row < flooded || !table.covered.contains(space)) continue;
        canvas.panel(
            grid.cell(space).inset(grid.pitch * 0.06F),
            {.fill = stain, .radius = grid.pitch * 0.36F, .glow = glow.faded(0.5F), .glow_width = grid.pitch * 0.2F});
    }
}

void draw_holds(Canvas& canvas, const Grid& grid, const Table& table) {
    const Giant& giant = table.giant();
    const std::vector<Space> spaces = giant.spaces();
    const int flooded = table.flooded_rows();
    const std::vector<std::pair<Space, Space>> runs = runs_of_holds(table, flooded);
    if (giant.turns_over())
        draw_dashes(canvas, grid, giant, static_cast<float>(giant.limbs[0].top_plus_bottom) / 2, rgb(0x8fe3ff));
    // A light line in a dark one shows on any painting.
    for (const auto& [colour, width] : {std::pair{room.faded(0.5F), 6.0F}, {parchment.faded(0.75F), 2.0F}}) {
        for (const auto& [first, last] : runs) {
            const Point from = grid.cell(first).centre();
            const Point to = grid.cell(last).centre();
            canvas.panel(Rect::around(from, width, width).joined(Rect::around(to, width, width)),
                         {.fill = colour.faded(last.row < flooded ? 0.25F : 1)});
        }
    }
    for (const Space space : spaces) {
        const Rect cell = grid.cell(space).inset(-grid.pitch * 0.04F);
        if (space.row < flooded) {
            // The flood speaks for itself, so its signs keep in the background.
            canvas.picture(cell.inset(grid.pitch * 0.22F),
                           {.name = terrain_picture(canvas, table.terrain(space)),
                            .tint = ui::white.faded(space.row == flooded - 1 ? 0.95F : 0.5F)});
        } else if (table.covered.contains(space) && table.terrain(space).air) {
            // What has broken away will be back, so it can still be read.
            const Terrain& beneath = table.content->terrain[giant.terrain_at(space, table.pose)];
            canvas.panel(cell.inset(grid.pitch * 0.2F), {.fill = room.faded(0.45F),
                                                         .radius = round,
                                                         .glow = room.faded(0.45F),
                                                         .glow_width = grid.pitch * 0.25F});
            canvas.picture(cell, {.name = terrain_picture(canvas, beneath), .tint = ui::white.faded(0.6F)});
            canvas.picture(cell, {terrain_picture(canvas, table.terrain(space))});
        } else {
            // The ground is one long ledge, and needs no rock at every step.
            const bool is_ground = space.row == 0 && table.terrain(space).ledge;
            canvas.picture(cell, {is_ground ? "wilds/terrain/hold" : terrain_picture(canvas, table.terrain(space))});
        }
    }
    if (parts_by_height(table))
        draw_dashes(canvas, grid, giant, static_cast<float>(lowest_high_row(giant)) - 0.5F, rgb(0xff8a5c));
    const auto unscaled = canvas.plain_text();
    for (std::size_t at = 0; at < giant.passages.size(); ++at)
        draw_passage(canvas, grid, giant.passages[at], passage_colours[at % passage_colours.size()]);
}

void draw_coordinates(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table,
                      std::optional<Space> lit) {
    if (grid.pitch < smallest_lettered_pitch) return;
    const Giant& giant = table.giant();
    const auto unscaled = canvas.plain_text();
    const float size = std::clamp(grid.pitch * 0.42F, canvas.is_television() ? 28.0F : 20.0F, 36.0F);

    const Point corner{std::max(rect.x + size * 0.7F, grid.a1.x - grid.pitch * 0.56F),
                       std::min(rect.bottom() - size * 0.62F, grid.a1.y + grid.pitch * 0.56F)};
    const auto label = [&](Point centre, const std::string& words, bool is_lit) {
        const Rect plate = Rect::around(centre, size + 2, size);
        // On a zoomed board the labels lie among the pieces.
        const auto hides = [&](const auto& piece) {
            return grid.cell(piece.at).inset(grid.pitch / 4).shared_with(plate).area() > 0;
        };
        if (!rect.encloses(plate) || std::ranges::any_of(table.crystals, hides) ||
            std::ranges::any_of(table.sites, hides))
            return;

        canvas.panel(plate, {.fill = is_lit ? parchment : room.faded(0.6F), .radius = 7});
        canvas.text(plate, words, strong(size * 0.66F, is_lit ? ink : parchment_dark, Align::centre));
    };
    for (int column = 0; column < giant.columns; ++column) {
        const float x = grid.cell(space_at(column, 0)).centre().x;
        label({x, corner.y}, std::string(1, static_cast<char>('A' + column)), lit && lit->column == column);
    }
    for (int row = 0; row < giant.rows; ++row) {
        const float y = grid.cell(space_at(0, row)).centre().y;
        if (y < corner.y - size * 0.8F) label({corner.x, y}, std::to_string(row + 1), lit && lit->row == row);
    }
}

void draw_pieces(Canvas& canvas, const Grid& grid, const Table& table, bool as_groups) {
    const auto unscaled = canvas.plain_text();
    const auto place = [&](const std::string& id, const Rect& rect, const auto& draw) {
        if (!as_groups) return draw(rect);
        const auto piece = canvas.group(id, rect, {.duration = ui::Time(600)});
        draw(rect);
    };
    for (const Site& site : table.sites) {
        place(path("site", printed_place(table, site.at)), place_of_piece(grid, table, site.at, -1),
              [&](const Rect& rect) {
                  canvas.picture(rect, {"wilds/pieces/hidden-mushroom"});
                  canvas.text(rect.moved(0, -rect.h * 0.09F), "?", strong(rect.h * 0.25F, faint_ink, Align::centre));
              });
    }
    for (const Token& token : table.tokens) {
        const Terrain& kind = table.content->terrain[token.kind];
        // A ledge is drawn with the holds, and again here if a figure hides it. Other pieces step up, so a token steps
        // down.
        const bool is_shared = kind.ledge ? std::ranges::count(table.climbers, token.at, &Climber::at) > 0
                                          : table.site_at(token.at) || table.crystal_at(token.at);
        const Rect aside = grid.cell(token.at).inset(grid.pitch * 0.16F).moved(-grid.pitch * 0.46F, grid.pitch * 0.36F);
        if (is_shared || !kind.ledge)
            canvas.picture(is_shared ? aside : place_of_piece(grid, table, token.at, -1),
                           {terrain_picture(canvas, kind)});
    }
    // What is broken but grows back leaves its roots.
    for (const Crystal& printed : table.giant().crystals_in(table.pose)) {
        const bool is_missed = table.is_missed_twin(printed);
        const Rect rect = place_of_piece(grid, table, printed.at, 1);
        if (is_missed || (printed.regrows && !table.crystal_at(printed.at)))
            canvas.picture(rect.inset(grid.pitch * 0.2F), {"wilds/pieces/regrowth"});
        if (is_missed) draw_twin_letter(canvas, rect, printed);
    }
    for (const Crystal& crystal : table.crystals) {
        place(crystal_id(table, crystal.at), place_of_piece(grid, table, crystal.at, 1),
              [&](const Rect& rect) { draw_crystal(canvas, rect, crystal, table.is_sealed(crystal)); });
    }
    if (!table.pursuer) return;
    place("pursuer", place_of_piece(grid, table, *table.pursuer, -1).inset(-grid.pitch * 0.08F), [&](const Rect& rect) {
        canvas.panel(rect.inset(rect.w * 0.1F), disc(warning.faded(0.8F), ui::white, 2));
        canvas.picture(rect, {terrain_picture(canvas, table.content->terrain[table.giant().pursuer->kind])});
    });
}

void draw_pursuers_stop(Canvas& canvas, const Rect& cell, const Table& table) {
    canvas.panel(cell.inset(-cell.w * 0.14F), disc(warning.faded(0.3F), warning, 3));
    canvas.picture(cell.inset(cell.w * 0.14F),
                   {.name = terrain_picture(canvas, table.content->terrain[table.giant().pursuer->kind]),
                    .tint = ui::white.faded(0.6F)});
}

void draw_cover_badge(Canvas& canvas, const Rect& cell, const Table& table, bool is_to_come) {
    if (is_to_come) canvas.panel(cell.inset(cell.w * 0.02F), disc(warning.faded(0.15F), warning, 3));
    const Rect badge =
        Rect::around({cell.right() - cell.w * 0.1F, cell.y + cell.w * 0.12F}, cell.w * 0.5F, cell.w * 0.5F);
    canvas.panel(badge, is_to_come ? disc(warning) : disc(room, parchment));
    canvas.picture(badge, {terrain_picture(canvas, table.content->terrain[table.giant().cover.value()])});
}

void draw_crystal(Canvas& canvas, const Rect& rect, const Crystal& crystal, bool is_sealed) {
    const Colour glow = mood_colour(crystal.blighted).faded(0.6F);
    if (!is_sealed)
        canvas.panel(rect.inset(rect.w * 0.36F),
                     {.fill = glow, .radius = round, .glow = glow, .glow_width = rect.w * 0.5F});
    canvas.picture(rect, {.name = crystal_picture(crystal.blighted), .tint = is_sealed ? rgb(0xa5a1ae) : ui::white});
    canvas.text(rect, std::to_string(crystal.value), strong(rect.h * 0.4F, ui::white, Align::centre));
    const auto sign = [&](float across, float down) {
        return Rect::around({rect.x + rect.w * across, rect.y + rect.h * down}, rect.w * 0.44F, rect.h * 0.44F);
    };
    if (crystal.regrows) canvas.picture(sign(0.82F, 0.2F), {"wilds/pieces/regrowth"});
    if (is_sealed) canvas.picture(sign(0.18F, 0.76F), {"wilds/pieces/seal"});
    if (crystal.twin > 0) draw_twin_letter(canvas, rect, crystal);
    if (crystal.order > 0 && rect.w >= smallest_lettered_pitch)
        draw_plate(canvas, sign(0.16F, 0.18F).centre(), rect.h * 0.26F, std::to_string(crystal.order) + '.',
                   is_sealed ? mist : parchment);
}

std::string crystal_id(const Table& table, Space space) {
    return path("crystal", printed_place(table, space));
}

}  // namespace gamenight::wilds::screens
