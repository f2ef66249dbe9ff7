#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/lab/editor/photo.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/text/wording.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr int finest_pitch = 16;
constexpr float most_zoom = 8;

Json scene_json(const Scene& scene) {
    return Json::object({{"width", scene.width},
                         {"height", scene.height},
                         {"a1_x", scene.a1_x},
                         {"a1_y", scene.a1_y},
                         {"pitch", scene.pitch}});
}

std::array<Space, 4> corner_spaces(const Giant& giant) {
    return {Space{}, space_at(giant.columns - 1, 0), space_at(giant.columns - 1, giant.rows - 1),
            space_at(0, giant.rows - 1)};
}

ui::Perspective grid_in_scene(const Giant& giant) {
    const Scene& scene = *giant.scene;
    // A corner that has grown out of the picture waits where its ring can be seen whole.
    const auto share = [](int at, int length) {
        return at <= 0 ? 0.05F : at >= length ? 0.95F : static_cast<float>(at) / static_cast<float>(length);
    };
    ui::Perspective grid;
    std::ranges::transform(corner_spaces(giant), grid.corners.begin(), [&](Space space) {
        return Point{share(scene.a1_x + space.column * scene.pitch, scene.width),
                     share(scene.a1_y - space.row * scene.pitch, scene.height)};
    });
    return grid;
}

Point within(const Rect& frame, Point share) {
    return {frame.x + frame.w * share.x, frame.y + frame.h * share.y};
}

/// A ring for each space, which leaves its middle in sight.
void draw_rings(Canvas& canvas, const Rect& area, const Rect& frame, const ui::Perspective& grid, const Giant& giant) {
    const auto share = [](int at, int count) {
        return static_cast<float>(at) / static_cast<float>(std::max(1, count - 1));
    };
    for (const Space space : giant.spaces()) {
        const Point at = within(frame, grid.seen({share(space.column, giant.columns), share(space.row, giant.rows)}));
        if (!area.contains(at)) continue;
        canvas.panel(Rect::around(at, 20, 20), disc({}, room.faded(0.7F), 4));
        canvas.panel(Rect::around(at, 18, 18), disc({}, rgb(0xff5fd2), 2));
    }
}

/// Where each pose names its picture.
std::vector<JsonCursor> poses_of(EditedDesign& edited) {
    const JsonCursor art = edited.subject()["art"];
    if (art.size() == 0) return {art};
    std::vector<JsonCursor> poses;
    while (poses.size() < art.size()) poses.push_back(art[poses.size()]);
    return poses;
}

/// As JPEG, and empty for a photo that cannot be read.
std::vector<std::string> straighten_all(const std::vector<std::filesystem::path>& photos, const ui::Perspective& grid,
                                        const Giant& giant) {
    constexpr int enough_pixels = 2800;
    std::vector<std::string> pictures;
    for (const std::filesystem::path& file : photos) {
        const auto photo = ui::Pixels::read(file, enough_pixels);
        pictures.push_back(photo ? straightened(*photo, grid, giant).jpeg() : "");
    }
    return pictures;
}

/// The old ones stay in the design's folder, for an undo.
void replace_pictures(EditedDesign& edited, const std::vector<std::string>& pictures) {
    const platform::TemporaryFolder scratch;
    const std::vector<JsonCursor> poses = poses_of(edited);
    for (std::size_t at = 0; at < poses.size(); ++at) {
        if (pictures[at].empty()) continue;
        platform::write_file(scratch.path() / "straight.jpg", pictures[at]);
        poses[at].set(add_picture(edited.design(), scratch.path() / "straight.jpg"));
    }
}

}  // namespace

void GridFitter::straighten(const Giant& giant) {
    EditedDesign& edited = form_.edited();
    std::vector<std::filesystem::path> photos;
    for (const JsonCursor& pose : poses_of(edited))
        photos.push_back(edited.design().pack.file.parent_path() / platform::from_utf8(pose.get().text));
    const auto apply = [&edited, art = art_, scene = straight_scene(giant)](auto& job) {
        if (edited.subject()["art"].get() != art) return;
        edited.change([&] {
            replace_pictures(edited, job.take());
            edited.subject()["scene"].set(scene_json(scene));
        })();
    };
    straightening_.start([photos, grid = grid_, giant] { return straighten_all(photos, grid, giant); }, apply);
}

Json GridFitter::scene_for(float aspect, const Giant& giant) {
    constexpr float longer_side = 2400;
    const int width = std::max(1, static_cast<int>(longer_side * std::min(1.0F, aspect)));
    const int height = std::max(1, static_cast<int>(longer_side / std::max(1.0F, aspect)));
    const int pitch = std::max(finest_pitch, std::min(width / (giant.columns + 1), height / (giant.rows + 1)));
    return scene_json({width, height, std::max(0, (width - pitch * (giant.columns - 1)) / 2),
                       (height + pitch * (giant.rows - 1)) / 2, pitch});
}

void GridFitter::draw(Canvas& canvas, Rect area, const Table& sketch) {
    const Words& words = form_.words();
    const Giant& giant = sketch.giant();
    const std::string picture = canvas.art(path("wilds/giants", giant.id), "");
    if (picture.empty() || !giant.scene) {
        draw_notice(canvas, area, "picture", words("editor.drop-photo"));
        return form_.picture_button(canvas, area.centred(380, 60).moved(0, 110));
    }
    if (const Json& art = form_.edited().subject()["art"].get(); std::exchange(art_, art) != art) {
        is_moved_ = false;
        zoom_ = 1;
    }
    if (!is_moved_) grid_ = grid_in_scene(giant);

    Rect tools = area.cut_right(540, 28);
    form_.picture_button(canvas, next_field(tools));
    draw_map_size(canvas, tools, form_, sketch);
    form_.heading(canvas, tools, "editor.grid");
    draw_corner_tools(canvas, tools, giant);
    const Callback apply = straightening_.is_running() ? Callback() : [this, giant] { straighten(giant); };
    const std::string refusal = !is_moved_            ? words("editor.straighten.unmoved")
                                : grid_.is_possible() ? ""
                                                      : words("editor.straighten.crossed");
    ui::button(canvas, tools.cut_bottom(60, 8),
               {{"edit/straighten", apply, refusal}, words("editor.straighten"), "check", Tone::primary});
    canvas.text(tools, words("editor.fit-grid"), plain(text_size::body, mist));
    draw_photo(canvas, area, picture, giant);
}

void GridFitter::draw_photo(Canvas& canvas, const Rect& area, const std::string& picture, const Giant& giant) {
    const Point size{static_cast<float>(giant.scene->width), static_cast<float>(giant.scene->height)};
    const float scale = zoom_ * std::min(area.w / size.x, area.h / size.y);
    const auto kept_in_view = [](float middle, float seen) {
        return seen >= 1 ? 0.5F : std::clamp(middle, seen / 2, 1 - seen / 2);
    };
    middle_ = {kept_in_view(middle_.x, area.w / (size.x * scale)), kept_in_view(middle_.y, area.h / (size.y * scale))};
    const Rect frame{area.centre().x - middle_.x * size.x * scale, area.centre().y - middle_.y * size.y * scale,
                     size.x * scale, size.y * scale};
    const auto pan = [this, frame](Point by) { middle_ = {middle_.x - by.x / frame.w, middle_.y - by.y / frame.h}; };
    // What is under the mouse stays there.
    const auto zoom = [this, pan, centre = area.centre()](int notches, Point at) {
        const float before =
            std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.4F, static_cast<float>(notches)), 1.0F, most_zoom));
        pan({(centre.x - at.x) * (1 - before / zoom_), (centre.y - at.y) * (1 - before / zoom_)});
    };
    canvas.panel(area, well);
    canvas.control(area, {.id = "edit/photo", .reach = ui::Reach::mouse, .wheel = zoom, .drag = pan});
    canvas.picture(area.shared_with(frame), {.name = picture, .frame = frame});
    const auto inside = canvas.clip(area);
    if (grid_.is_possible()) draw_rings(canvas, area, frame, grid_, giant);
    for (std::size_t corner = 0; corner < grid_.corners.size(); ++corner) draw_handle(canvas, frame, corner, giant);
}

void GridFitter::draw_handle(Canvas& canvas, const Rect& frame, std::size_t corner, const Giant& giant) {
    const Rect ring = Rect::around(within(frame, grid_.corners[corner]), 56, 56);
    const Rect tag = ring.centred(58, 32).moved(corner == 0 || corner == 3 ? 56 : -56, 0);
    const bool pointed =
        canvas.control(ring.joined(tag), {.id = path("edit/corner", corner + 1),
                                          .action = [this, corner] { corner_ = corner; },
                                          .reach = ui::Reach::mouse,
                                          .drag =
                                              [this, corner, frame](Point by) {
                                                  move_corner(corner, {by.x / frame.w, by.y / frame.h});
                                              }});
    const Colour colour = pointed || corner == corner_ ? gold.towards(ui::white, 0.5F) : gold;
    canvas.panel(ring.inset(-2), disc({}, room, 8));
    canvas.panel(ring, disc({}, colour, 4));
    canvas.panel(tag, {.fill = colour, .radius = 8, .border = room});
    const auto unscaled = canvas.plain_text();
    canvas.text(tag, label(corner_spaces(giant)[corner]), strong(text_size::small, ink, Align::centre));
}

void GridFitter::draw_corner_tools(Canvas& canvas, Rect& area, const Giant& giant) {
    std::vector<Button> corners;
    for (std::size_t corner = 0; corner < grid_.corners.size(); ++corner) {
        const Callback choose = [this, corner] {
            corner_ = corner;
            middle_ = grid_.corners[corner];
        };
        corners.push_back({.control = {path("edit/corner-choice", corner + 1), choose},
                           .label = label(corner_spaces(giant)[corner]),
                           .tone = chosen_if(corner == corner_)});
    }
    ui::button_row(canvas, next_field(area), std::move(corners), 8);
    const auto nudge = [this](const std::string& way, Point by) {
        const Callback move = [this, by] { move_corner(corner_, {by.x * 0.01F / zoom_, by.y * 0.01F / zoom_}); };
        return Button{.control = {.id = path("edit/nudge", way), .action = move, .tip = form_.words()("editor.nudge")},
                      .icon = way};
    };
    const auto zoom = [this](const std::string& icon, float by) {
        const Callback change = [this, by] {
            zoom_ = std::clamp(zoom_ * by, 1.0F, most_zoom);
            middle_ = grid_.corners[corner_];
        };
        return Button{.control = {.id = path("edit/zoom", icon), .action = change, .tip = form_.words()("editor.zoom")},
                      .icon = icon};
    };
    ui::button_row(canvas, next_field(area),
                   {nudge("left", {-1, 0}), nudge("up", {0, -1}), nudge("down", {0, 1}), nudge("right", {1, 0}),
                    zoom("minus", 0.5F), zoom("plus", 2)},
                   8);
}

void GridFitter::move_corner(std::size_t corner, Point by) {
    Point& place = grid_.corners[corner];
    place = {std::clamp(place.x + by.x, 0.0F, 1.0F), std::clamp(place.y + by.y, 0.0F, 1.0F)};
    corner_ = corner;
    is_moved_ = true;
}

}  // namespace gamenight::wilds::screens
