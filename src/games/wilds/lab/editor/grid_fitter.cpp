#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr int finest_pitch = 16;

void draw_lattice(Canvas& canvas, const Grid& grid, Space far_corner) {
    const Rect whole = grid.cell({}).joined(grid.cell(far_corner));
    for (const auto& [colour, width] : {std::pair{room.faded(0.5F), 3.5F}, {parchment.faded(0.8F), 1.5F}}) {
        for (int column = 0; column <= far_corner.column + 1; ++column) {
            const float x = whole.x + grid.pitch * static_cast<float>(column);
            canvas.panel({x - width / 2, whole.y, width, whole.h}, {.fill = colour});
        }
        for (int row = 0; row <= far_corner.row + 1; ++row) {
            const float y = whole.y + grid.pitch * static_cast<float>(row);
            canvas.panel({whole.x, y - width / 2, whole.w, width}, {.fill = colour});
        }
    }
}

}  // namespace

Json GridFitter::scene_for(float aspect, const Giant& giant) {
    constexpr float longer_side = 2400;
    const int width = std::max(1, static_cast<int>(longer_side * std::min(1.0F, aspect)));
    const int height = std::max(1, static_cast<int>(longer_side / std::max(1.0F, aspect)));
    const int pitch = std::max(finest_pitch, std::min(width / (giant.columns + 1), height / (giant.rows + 1)));
    return Json::object({{"width", width},
                         {"height", height},
                         {"a1_x", std::max(0, (width - pitch * (giant.columns - 1)) / 2)},
                         {"a1_y", (height + pitch * (giant.rows - 1)) / 2},
                         {"pitch", pitch}});
}

void GridFitter::draw(Canvas& canvas, Rect area, const Table& sketch) {
    const Words& words = form_.words();
    const Giant& giant = sketch.giant();
    const std::string picture = canvas.art(path("wilds/giants", giant.id), "");
    if (picture.empty() || !giant.scene) {
        draw_notice(canvas, area, "picture", words("editor.drop-photo"));
        return form_.picture_button(canvas, area.centred(380, 60).moved(0, 110));
    }
    const Scene& scene = *giant.scene;
    const NumberRange across{.highest = scene.width, .stride = 4};
    const NumberRange down{.highest = scene.height, .stride = 4};
    const NumberRange pitches{finest_pitch, std::max({finest_pitch, scene.width, scene.height})};

    Rect tools = area.cut_right(540, 28);
    form_.picture_button(canvas, next_field(tools));
    draw_map_size(canvas, tools, form_, sketch);
    form_.heading(canvas, tools, "editor.grid");
    const JsonCursor cursor = form_.edited().subject()["scene"];
    form_.number(canvas, next_field(tools), words("editor.from-left"), cursor["a1_x"], across);
    form_.number(canvas, next_field(tools), words("editor.from-top"), cursor["a1_y"], down);
    form_.number(canvas, next_field(tools), words("editor.pitch"), cursor["pitch"], pitches);
    canvas.text(tools.cut_top(190), words("editor.fit-grid"), plain(text_size::body, mist));

    canvas.panel(area, well);
    const Point size{static_cast<float>(scene.width), static_cast<float>(scene.height)};
    const float scale = std::min(area.w / size.x, area.h / size.y);
    const Rect frame = area.centred(size.x * scale, size.y * scale);
    const Grid grid{
        {frame.x + scale * static_cast<float>(scene.a1_x), frame.y + scale * static_cast<float>(scene.a1_y)},
        scale * static_cast<float>(scene.pitch)};
    const Space far_corner = space_at(giant.columns - 1, giant.rows - 1);
    canvas.picture(frame, {picture, Fit::stretch});
    const auto within = canvas.clip(area);
    draw_lattice(canvas, grid, far_corner);
    draw_handle(canvas, grid, {}, "edit/corner/first", [this, scale, across, down](Point by) {
        nudge("a1_x", by.x / scale, across);
        nudge("a1_y", by.y / scale, down);
    });
    // Spaces are square, so this corner follows the mouse along the diagonal.
    const Point way{static_cast<float>(far_corner.column), -static_cast<float>(far_corner.row)};
    draw_handle(canvas, grid, far_corner, "edit/corner/last", [this, scale, way, pitches](Point by) {
        nudge("pitch", (by.x * way.x + by.y * way.y) / std::max(1.0F, way.x * way.x + way.y * way.y) / scale, pitches);
    });
}

void GridFitter::draw_handle(Canvas& canvas, const Grid& grid, Space space, const std::string& id,
                             std::function<void(Point)> drag) {
    const Rect handle = grid.cell(space).centred(58, 58);
    const bool pointed =
        canvas.control(handle, {.id = id, .action = [] {}, .reach = ui::Reach::mouse, .drag = std::move(drag)});
    canvas.panel(handle, raised(disc(pointed ? gold.towards(ui::white, 0.3F) : gold, room, 3)));
    canvas.text(handle.inset(6), label(space), strong(text_size::body, ink, Align::centre));
}

void GridFitter::nudge(std::string_view key, float by, const NumberRange& range) {
    const JsonCursor cursor = form_.edited().subject()["scene"][key];
    const float exact = static_cast<float>(cursor.number_or(0)) + fractions_[key] + by;
    fractions_[key] = exact - std::round(exact);
    cursor.set(std::clamp(static_cast<int>(std::lround(exact)), range.lowest, range.highest));
    form_.edited().touch();
}

}  // namespace gamenight::wilds::screens
