#include "games/wilds/formats/map.hpp"
#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds::screens {

void LimbBrush::draw_marks(Canvas& canvas, const Grid& grid, const Giant& giant) const {
    constexpr Colour limb_blue = rgb(0x7fd0ff);
    for (std::size_t at = 0; at < giant.limbs.size(); ++at) {
        const Limb& limb = giant.limbs[at];
        for (const Space space : giant.spaces()) {
            if (!limb.spaces.contains(space)) continue;
            canvas.panel(grid.cell(space).inset(3),
                         {.fill = at == limb_ ? limb_blue.faded(0.55F) : parchment.faded(0.3F), .radius = 8});
            if (at == limb_ && pose_ < limb.shifts.size() && giant.contains(limb.in_pose(space, id_at<Pose>(pose_))))
                canvas.panel(grid.cell(limb.in_pose(space, id_at<Pose>(pose_))).inset(6),
                             {.radius = 8, .border = limb_blue, .border_width = 3});
        }
    }
}

void LimbBrush::draw_form(Canvas& canvas, Rect area) {
    const Words& words = form_.words();
    limb_ = std::min(limb_, limbs().size());
    pose_ = std::min(pose_, poses() - 1);
    const auto counter = [&](const Rect& rect, const std::string& id, std::size_t value, int lowest,
                             std::size_t highest, const std::function<void(std::size_t)>& set) {
        form_.stepper(canvas, rect, path("edit", id), words("editor." + id), static_cast<int>(value),
                      {lowest, static_cast<int>(highest)},
                      [set](int wanted) { set(static_cast<std::size_t>(wanted)); });
    };
    counter(next_field(area), "limb", limb_ + 1, 1, std::min(max_limbs, limbs().size() + 1),
            [this](std::size_t nth) { limb_ = nth - 1; });
    if (limb_ == limbs().size())
        return canvas.text(area, words("editor.paint-limb"),
                           {.size = text_size::body, .colour = mist, .from_top = true});
    const std::vector<Rect> pose_row = next_field(area).columns(2, 12);
    counter(pose_row[0], "poses", poses(), 2, max_poses, [this](std::size_t count) {
        for (Json& limb : limbs().list()) limb["shifts"].items.resize(count - 1, Json::object());
    });
    counter(pose_row[1], "pose", pose_ + 1, 2, poses(), [this](std::size_t nth) { pose_ = nth - 1; });
    const JsonCursor shift = limbs()[limb_]["shifts"][pose_ - 1];
    for (const std::string way : {"right", "up"})
        form_.number(canvas, next_field(area), words("editor.shift." + way), shift[way], {-max_side, max_side, 0});
    form_.flag(canvas, next_field(area), words("editor.shift.flipped"), shift["flipped"]);
}

void LimbBrush::use(Space space) {
    const JsonCursor limb = limbs()[limb_];
    if (!limb.present()) {
        Json shifts = Json::list();
        shifts.items.resize(poses() - 1, Json::object());
        limbs().list().push_back(Json::object({{"spaces", Json::list()}, {"shifts", shifts}}));
    }
    // They may be written as ranges.
    Giant largest;
    largest.columns = largest.rows = max_side;
    Faults ignored;
    std::vector<Space> spaces = read_spaces_on(largest, {limb["spaces"].get(), ignored});
    if (std::erase(spaces, space) == 0) spaces.push_back(space);
    limb["spaces"].set(Json::list_of(spaces, [](Space each) { return spell(each); }));
    if (spaces.empty()) limb.erase();
}

}  // namespace gamenight::wilds::screens
