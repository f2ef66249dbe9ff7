// The board in play: the giant's picture, with the threat's marks, the figures and a control on every space.
#include "games/wilds/rules/check.hpp"
#include "games/wilds/screens/table.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

std::optional<Space> space_of_control(std::string_view id, const Table& table) {
    constexpr std::string_view prefix = "space/";
    const auto space = id.starts_with(prefix) ? read_space(id.substr(prefix.size())) : std::nullopt;
    return space && table.giant().contains(*space) ? space : std::nullopt;
}

}  // namespace

Grid WildsTable::aim_lens(Canvas& canvas) {
    pointed_space_ = space_of_control(canvas.focus_state().hovered, view());
    const auto ways = pointed_space_ ? previews_.ways().find(*pointed_space_) : previews_.ways().end();
    pointed_ways_ = ways == previews_.ways().end() ? nullptr : &ways->second;

    // A zoomed board follows the keyboard, and whoever is to move.
    lens_.look_through(board_);
    std::optional<Space> followed = space_of_control(canvas.focus_state().focused, view());
    for (const Seat seat : view().survivors()) {
        if (canvas.focuses(path("figure", seat))) followed = view().climber(seat).at;
    }
    if (!showing_.news.empty()) followed = view().climber(mover()).at;
    if (followed) {
        const Rect cell = fit_grid(view().giant(), lens_.whole()).cell(*followed);
        lens_.bring_into_view(cell.inset(-cell.w));
    }
    if (lens_.take_moved()) canvas.settle();
    return fit_grid(view().giant(), lens_.whole());
}

void WildsTable::draw_board(Canvas& canvas, const Grid& grid, const FigureTravels& travels) {
    canvas.control(board_, {.id = "board",
                            .reach = ui::Reach::mouse,
                            .wheel = [this](float notches, Point at) { lens_.turn_wheel(notches, at); },
                            .drag = [this](Point by) { lens_.pan(by); }});
    const auto within = canvas.clip(board_);
    {
        const auto scene = canvas.group("scene", lens_.whole());
        draw_scene(canvas, lens_.whole(), grid, view(), "giant");
    }
    draw_cover(canvas, lens_.whole(), grid, view());
    draw_marks(canvas, grid);
    draw_holds(canvas, grid, view());
    if (canvas.hovers("giant-rules")) draw_next_pose(canvas, grid);
    draw_coordinates(canvas, board_, grid, view().giant(), pointed_space_);
    draw_space_controls(canvas, grid);
    if (pointed_ways_ != nullptr) draw_ways(canvas, grid, *pointed_ways_);
    draw_figures(canvas, grid, travels);
    // Over the figures, so that whoever stands on a crystal can read it.
    draw_pieces(canvas, grid, view(), true);
    draw_destinations(canvas, grid);
}

void WildsTable::draw_marks(Canvas& canvas, const Grid& grid) {
    if (!view().threat_is_revealed()) return;
    const Giant& giant = view().giant();
    const auto is_marked = [&](Space space) { return giant.contains(space) && view().marks.contains(space); };
    const Colour mood = mood_colour(view().threats[0].enraged);
    const Panel rim{.fill = mood.towards(ui::white, 0.35F)};
    std::optional<Rect> corner;
    for (const Space space : giant.spaces()) {
        if (!is_marked(space)) continue;
        const Rect cell = grid.cell(space);
        canvas.panel(cell, {.fill = mood.towards(room, 0.45F).faded(0.42F)});
        canvas.picture(cell, {.name = "wilds/pieces/hatch", .tint = mood.faded(0.36F)});
        if (!is_marked(space.shifted(0, 1))) canvas.panel(Rect(cell).cut_top(3), rim);
        if (!is_marked(space.shifted(0, -1))) canvas.panel(Rect(cell).cut_bottom(3), rim);
        if (!is_marked(space.shifted(-1, 0))) canvas.panel(Rect(cell).cut_left(3), rim);
        if (!is_marked(space.shifted(1, 0))) canvas.panel(Rect(cell).cut_right(3), rim);
        corner =
            Rect::around({cell.right(), cell.y}, grid.pitch * 0.52F, grid.pitch * 0.52F).kept_inside(lens_.whole());
    }
    if (!corner) return;
    canvas.panel(*corner, disc(mood.towards(room, 0.55F), rim.fill));
    canvas.picture(corner->inset(corner->w * 0.18F),
                   {.name = threat_icon(canvas, giant.threats[view().threats[0].id]), .tint = parchment});
}

/// A ring where each moving hold goes next, on a thread from where it is.
void WildsTable::draw_next_pose(Canvas& canvas, const Grid& grid) {
    const Giant& giant = view().giant();
    for (const Space space : giant.spaces()) {
        const Space next = giant.carried(space, view().pose, giant.pose_after(view().pose));
        if (next == space || view().terrain(space).air) continue;
        canvas.line({grid.cell(space).centre(), grid.cell(next).centre()}, ui::white.faded(0.5F), 3);
        canvas.panel(grid.cell(next).inset(grid.pitch * 0.24F), disc(ui::white.faded(0.3F), ui::white, 3));
    }
}

std::string WildsTable::describe_space(Space space) const {
    const Terrain& terrain = view().terrain(space);
    std::vector<std::string> lines{label(space) + " · " + words_(terrain.name), describe(terrain, words_)};
    if (const auto at = view().crystal_at(space)) {
        const Crystal& crystal = view().crystals[*at];
        lines.push_back(
            words_(crystal.blighted ? "wilds.space.blighted-crystal" : "wilds.space.crystal", {{"n", crystal.value}}));
        if (crystal.order > 0)
            lines.push_back(words_(view().is_sealed(crystal) ? "wilds.space.sealed" : "wilds.space.unsealed",
                                   {{"n", crystal.order}}));
    }
    const auto regrows_here = [&](const Crystal& printed) { return printed.at == space && printed.regrows; };
    if (std::ranges::any_of(view().giant().crystals_in(view().pose), regrows_here))
        lines.push_back(words_("wilds.space.regrows"));
    if (view().site_at(space)) lines.push_back(words_("wilds.space.mushroom"));
    if (const auto other = view().giant().passage_from(space))
        lines.push_back(words_("wilds.space.passage", {{"space", label(*other)}}));
    std::erase(lines, "");
    return text::join(lines, "\n");
}

Control WildsTable::space_control(Space space, bool is_pointed_at) {
    Control control{space_id(space)};
    if (const auto found = previews_.ways().find(space); found != previews_.ways().end()) {
        control.action = [this, ways = &found->second] { attempt(preferred(*ways).moves); };
        return control;
    }
    // Of the other spaces, only the one under the mouse needs its words.
    if (!is_pointed_at && std::ranges::count(targets_, Argument(space)) == 0) return control;
    const auto verb = board_verb();
    if (aimed_ && std::holds_alternative<Space>(targets_.front())) {
        Move move = *aimed_;
        move.arguments.push_back(space);
        control = move_button(control.id, move, "", Tone::lit).control;
    } else if (verb == Verb::climb) {
        control.refusal = words_("wilds.space.too-far", {{"n", view().ap}});
        control.rule = "wilds.refused.too-few-ap";
    } else if (verb) {
        control = refused(control, check(view(), {.verb = *verb, .seat = mover(), .to = space}));
    }
    control.tip = describe_space(space) + (control.tip.empty() ? "" : '\n' + control.tip);
    return control;
}

void WildsTable::draw_space_controls(Canvas& canvas, const Grid& grid) {
    const Giant& giant = view().giant();
    const Space here = view().climber(aimed_ ? aimed_->seat : mover()).at.value_or(space_at(giant.columns / 2, 0));
    const std::vector<Space> spaces = giant.spaces();
    std::vector<Control> controls;
    std::optional<std::size_t> entry;
    const auto remoteness = [&](Space space) { return std::pair(view().terrain(space).air, distance(here, space)); };
    for (std::size_t at = 0; at < spaces.size(); ++at) {
        controls.push_back(space_control(spaces[at], spaces[at] == pointed_space_));
        controls[at].reach = ui::Reach::arrows;
        if (controls[at].enabled() && (!entry || remoteness(spaces[at]) < remoteness(spaces[*entry]))) entry = at;
    }
    // Tab stops on the board once, at the nearest space that can be chosen, and the arrows go on from there.
    if (entry) {
        controls[*entry].reach = ui::Reach::tab;
        // A fall's usual end is the bar's button.
        controls[*entry].preferred = board_verb() != Verb::fall;
        if (controls[*entry].preferred && std::exchange(leads_focus_, false))
            canvas.focus(board_verb() == Verb::climb ? path("figure", mover()) : controls[*entry].id);
    }
    for (std::size_t at = 0; at < spaces.size(); ++at) canvas.control(grid.cell(spaces[at]), std::move(controls[at]));
}

void WildsTable::draw_figures(Canvas& canvas, const Grid& grid, const FigureTravels& travels) {
    for (std::size_t at = 0; at < view().seat_count(); ++at) {
        const Seat seat = id_at<Seat>(at);
        const Climber& climber = view().climber(seat);
        if (!climber.at) continue;
        const auto here = [&](const Climber& other) { return other.at == climber.at; };
        const auto company = static_cast<std::size_t>(std::ranges::count_if(view().climbers, here));
        const auto nth = static_cast<std::size_t>(std::count_if(view().climbers.begin(), &climber, here));
        const Rect cell = grid.cell(*climber.at);
        const float size = grid.pitch * (company == 1 ? 1.14F : 0.86F);
        const Rect place = cell.centred(grid.pitch * 1.4F, size * 1.1F).fan(company, size, -size * 0.4F)[nth];

        const auto figure = canvas.group(path("figure", seat), place, travels[at]);
        if (seat == mover() && !view().is_over())
            canvas.panel(place.centred(size * 0.8F, size * 0.8F), disc(room.faded(0.55F), gold, 3));
        canvas.picture(place, {figure_of(canvas, character(seat))});
        if (climber.falling) {
            const Rect badge = Rect::around({place.x + size * 0.12F, place.bottom() - size * 0.15F}, 32, 32);
            canvas.panel(badge, disc(warning, ui::white));
            canvas.icon(badge.inset(6), "fall", ui::white);
        }
        // A space that can be gone to takes the click, whoever stands on it.
        if (aimed_ || previews_.ways().contains(*climber.at)) continue;
        const Control control{
            .id = path("figure", seat),
            .tip = describe_space(*climber.at) + '\n' + words_("wilds.figure-tip", {{"name", name(seat)}}),
            .reach = ui::Reach::arrows};
        holding_control(canvas, cell.columns(company, 0)[nth], control, {Holding::Kind::figure, seat});
    }
}

}  // namespace gamenight::wilds::screens
