// The board as something to click: where a climber can go, and what it would cost.
#include <cmath>

#include "screens/wilds/table.hpp"
#include "text/wilds_text.hpp"
#include "wilds/check.hpp"

namespace gamenight::screens {
namespace {

struct Consequence {
    std::string text;
    std::optional<wilds::Effect> effect;
    std::string_view icon{};
    Colour colour{};
};

std::vector<Consequence> consequences_of(const wilds::Toll& toll, std::optional<bool> threatened, const Words& words) {
    std::vector<Consequence> list;
    for (const auto& [effect, amount] : {std::pair{wilds::Effect::damage, toll.damage},
                                         {wilds::Effect::blight, toll.blight},
                                         {wilds::Effect::lose_grip, toll.grip}}) {
        if (amount > 0) list.push_back({text::describe(wilds::Step{effect, amount}, words), effect});
    }
    if (toll.defeated) list.push_back({words("wilds.route.defeated"), {}, "skull", warning});
    if (toll.falls) list.push_back({words("wilds.route.falls"), {}, "fall", warning});
    if (threatened && !toll.defeated) {
        list.push_back(*threatened ? Consequence{words("wilds.route.threatened"), {}, "warning", warning}
                                   : Consequence{words("wilds.route.safe"), {}, "check", rgb(0x3f7a3a)});
    }
    return list;
}

}  // namespace

void WildsTable::draw_board(Canvas& canvas, const Rect& rect) {
    const Grid grid = fit_grid(view().giant(), rect);
    draw_scene(canvas, rect, grid, view(), "giant");
    draw_cover(canvas, rect, grid, view());
    draw_marks(canvas, grid);
    draw_holds(canvas, grid, view());
    draw_coordinates(canvas, rect, grid, view().giant());
    for (const wilds::Space space : view().giant().spaces()) {
        // Only the space under the mouse needs its words.
        const bool matters = canvas.hovers(space_id(space)) || destinations_.contains(space) || aimed_;
        canvas.control(grid.cell(space), matters ? space_control(space) : Control{space_id(space)});
    }
    draw_figures(canvas, grid);
    // Over the figures, so that whoever stands on a crystal can read it.
    draw_pieces(canvas, grid, view(), true);
    draw_destinations(canvas, grid);
    draw_banner(canvas, rect);
    for (const auto& [space, route] : destinations_) {
        if (!canvas.hovers(space_id(space))) continue;
        draw_route(canvas, grid, route);
        draw_route_card(canvas, grid, route);
    }
}

void WildsTable::draw_marks(Canvas& canvas, const Grid& grid) {
    const wilds::Giant& giant = view().giant();
    const auto is_marked = [&](wilds::Space space) { return giant.contains(space) && view().marks.contains(space); };
    const Colour mood = mood_colour(view().threat_is_revealed() && view().threats[0].enraged);
    for (const wilds::Space space : giant.spaces()) {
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
}

std::string WildsTable::describe_space(wilds::Space space) const {
    const wilds::Terrain& terrain = view().terrain(space);
    std::vector<std::string> lines{text::label(space) + " · " + words_(terrain.name), text::describe(terrain, words_)};
    if (const auto at = view().crystal_at(space)) {
        const wilds::Crystal& crystal = view().crystals[*at];
        lines.push_back(
            words_(crystal.blighted ? "wilds.space.blighted-crystal" : "wilds.space.crystal", {{"n", crystal.value}}));
    }
    if (view().site_at(space)) lines.push_back(words_("wilds.space.mushroom"));
    std::erase(lines, "");
    return text::join(lines, "\n");
}

Control WildsTable::space_control(wilds::Space space) {
    if (const auto found = destinations_.find(space); found != destinations_.end()) {
        return {space_id(space), [this, moves = found->second.moves] { std::ranges::for_each(moves, submit_); }};
    }
    Control control{space_id(space)};
    const auto verb = board_verb();
    if (aimed_ && std::holds_alternative<wilds::Space>(targets_.front())) {
        wilds::Move move = *aimed_;
        move.arguments.push_back(space);
        control = control_for(control.id, move);
    } else if (verb == wilds::Verb::climb) {
        control.refusal = words_("wilds.space.too-far", {{"n", view().ap}});
    } else if (verb) {
        control.refusal = explain(check(view(), {.verb = *verb, .seat = mover(), .to = space}));
    }
    control.tip = describe_space(space);
    return control;
}

void WildsTable::draw_destinations(Canvas& canvas, const Grid& grid) {
    const auto mark = [&](wilds::Space space, const std::string& cost, bool falls) {
        const wilds::Terrain& terrain = view().terrain(space);
        const bool has_art = (terrain.ledge && space.row > 0) || !terrain.on_enter.empty() ||
                             view().crystal_at(space) || view().site_at(space) ||
                             std::ranges::count(view().climbers, space, &wilds::Climber::at) > 0;
        const float size = std::clamp(grid.pitch * (has_art || falls ? 0.4F : 0.46F), 24.0F, 44.0F);
        const Rect badge = grid.cell(space)
                               .centred(size, size)
                               .moved(has_art ? grid.pitch * 0.28F : 0, has_art ? grid.pitch * 0.28F : 0);
        // A space that ends in a fall is legal too, but should not be the one to catch the eye.
        const Colour ring = falls ? gold.faded(0.45F) : gold;
        canvas.panel(badge, {.fill = room.faded(falls ? 0.45F : 0.92F),
                             .radius = round,
                             .border = ring,
                             .border_width = 2.5F,
                             .glow = gold.faded(falls ? 0 : 0.5F),
                             .glow_width = 10});
        if (!cost.empty())
            return canvas.text(badge, cost, strong(size * 0.68F, falls ? gold.faded(0.8F) : gold, Align::centre));
        canvas.panel(badge.inset(size * 0.32F), disc(ring));
    };
    for (const auto& [space, route] : destinations_) {
        mark(space, route.ap > 0 ? std::to_string(route.ap) : "", route.toll.falls && !view().climber(mover()).falling);
    }
    for (const wilds::Argument& target : targets_) {
        if (const auto* space = std::get_if<wilds::Space>(&target)) mark(*space, "", view().terrain(*space).air);
    }
}

void WildsTable::draw_figures(Canvas& canvas, const Grid& grid) {
    for (std::size_t at = 0; at < view().seat_count(); ++at) {
        const Seat seat = id_at<Seat>(at);
        const wilds::Climber& climber = view().climber(seat);
        if (!climber.at) continue;
        const auto here = [&](const wilds::Climber& other) { return other.at == climber.at; };
        const auto company = static_cast<std::size_t>(std::ranges::count_if(view().climbers, here));
        const auto nth = static_cast<std::size_t>(std::count_if(view().climbers.begin(), &climber, here));
        const Rect cell = grid.cell(*climber.at);
        const float size = grid.pitch * (company == 1 ? 1.1F : 0.86F);
        const Rect place = cell.centred(grid.pitch * 1.4F, size * 1.1F).fan(company, size, -size * 0.4F)[nth];

        if (seat == mover() && !view().is_over())
            canvas.panel(place.centred(size * 0.8F, size * 0.8F), disc(room.faded(0.55F), gold, 3));
        canvas.picture(place, {canvas.art(path("wilds/figures", content().characters[climber.character].id),
                                          "wilds/figures/plain")});
        if (climber.falling) {
            const Rect badge = Rect::around({place.x + size * 0.12F, place.bottom() - size * 0.15F}, 32, 32);
            canvas.panel(badge, disc(warning, ui::white));
            canvas.icon(badge.inset(6), "fall", ui::white);
        }
        // A space that can be gone to takes the click, whoever stands on it.
        if (!aimed_ && !destinations_.contains(*climber.at)) {
            holding_control(canvas, cell.columns(company, 0)[nth], path("figure", seat), {Holding::Kind::figure, seat});
        }
    }
}

void WildsTable::draw_route(Canvas& canvas, const Grid& grid, const wilds::Route& route) {
    const Rect goal = grid.cell(*route.moves.back().to);
    Point from = grid.cell(view().climber(mover()).at.value_or(*route.moves.back().to)).centre();
    for (const wilds::Move& move : route.moves) {
        const Point to = grid.cell(*move.to).centre();
        const int dots = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 15);
        for (int dot = 2; dot < dots - 1; ++dot) {
            const float share = static_cast<float>(dot) / static_cast<float>(dots);
            canvas.panel(Rect::around({from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share}, 11, 11),
                         disc(ui::white, room, 1.5F));
        }
        from = to;
    }
    canvas.panel(goal.inset(grid.pitch * 0.04F), disc({}, ui::white, 3));
}

void WildsTable::draw_route_card(Canvas& canvas, const Grid& grid, const wilds::Route& route) {
    constexpr float width = 330;
    constexpr float row = 36;
    std::optional<bool> threatened;
    if (view().threat_is_revealed()) threatened = forecast(view(), route.moves)[index(mover())] != wilds::Toll{};
    const std::vector<Consequence> list = consequences_of(route.toll, threatened, words_);
    const std::string about = describe_space(*route.moves.back().to);
    const TextStyle small = plain(20, faint_ink);
    const float height = 24 + (route.ap > 0 ? row : 0) + canvas.height_of(about, small, width - 28) +
                         row * static_cast<float>(list.size());
    // On the far side of the goal, so that it never hides the way there.
    const Rect goal = grid.cell(*route.moves.back().to);
    const bool rightwards =
        view().climber(mover()).at.value_or(*route.moves.back().to).column <= route.moves.back().to->column;
    const Rect box =
        Rect{rightwards ? goal.right() + 6 : goal.x - 6 - width, goal.centre().y - height / 2, width, height}
            .kept_inside(canvas.bounds().inset(gap));

    canvas.panel(box, raised(light_panel));
    Rect inside = box.inset(14, 10);
    if (route.ap > 0) canvas.text(inside.cut_top(row), words_("wilds.ap", {{"n", route.ap}}), strong(28, ink));
    canvas.paragraph(inside, about, small, 4);
    for (const Consequence& each : list) {
        Rect line = inside.cut_top(row);
        const Rect icon = line.cut_left(30, 8).square();
        if (each.effect) {
            draw_effect_icon(canvas, icon, *each.effect);
        } else {
            canvas.panel(icon, disc(each.colour));
            canvas.icon(icon.inset(6), each.icon, ui::white);
        }
        canvas.text(line, each.text, strong(21, ink));
    }
}

void WildsTable::draw_banner(Canvas& canvas, const Rect& board) {
    const std::string who = name(aimed_ ? aimed_->seat : mover());
    const std::string what = instruction();
    const TextStyle lead = title(28, parchment);
    const TextStyle body = plain(22, parchment);
    const float lead_width = view().is_over() ? 0 : canvas.width_of(who, lead);
    const Rect pill{board.x + 12, board.y + 10, std::min(board.w - 24, lead_width + canvas.width_of(what, body) + 60),
                    48};
    canvas.panel(pill, disc(room.faded(0.9F)));
    Rect inside = pill.inset(20, 2);
    if (lead_width > 0) canvas.text(inside.cut_left(lead_width, 16), who, lead);
    canvas.text(inside, what, body);
}

}  // namespace gamenight::screens
