#include "games/wilds/screens/table/ways.hpp"

#include "games/wilds/screens/table/loss_sign.hpp"
#include "shell/looks.hpp"

namespace gamenight::wilds::screens {
namespace {

/// A jump is an arch, and all else is straight.
std::vector<Point> trace_route(const Grid& grid, Space start, const Route& route) {
    constexpr int pieces = 8;
    std::vector<Point> points{grid.cell(start).centre()};
    for (const Move& move : route.moves) {
        const Point from = points.back();
        const Point to = grid.cell(*move.to).centre();
        const float bow = move.verb != Verb::jump ? 0 : to.x >= from.x ? 1.1F : -1.1F;
        for (int piece = 1; piece <= pieces; ++piece) {
            const float share = static_cast<float>(piece) / pieces;
            const float aside = bow * share * (1 - share);
            points.push_back({std::lerp(from.x, to.x, share) + (to.y - from.y) * aside,
                              std::lerp(from.y, to.y, share) - (to.x - from.x) * aside});
        }
    }
    return points;
}

Rect badge_on(const Grid& grid, const TableView& table, Space space) {
    const Terrain& terrain = table.view.terrain(space);
    const bool has_art = (terrain.ledge && space.row > 0) || !terrain.on_enter.empty() ||
                         table.view.crystal_at(space) || table.view.site_at(space) ||
                         table.view.giant().passage_from(space) ||
                         std::ranges::count(table.view.climbers, space, &Climber::at) > 0;
    const float size = std::clamp(grid.pitch * (has_art ? 0.4F : 0.46F), 24.0F, 60.0F);
    const float aside = has_art ? grid.pitch * 0.28F : 0;
    return grid.cell(space).centred(size, size).moved(aside, aside);
}

void draw_cost_badge(Canvas& canvas, const Rect& badge, int cost, bool is_grave) {
    canvas.panel(badge, {.fill = is_grave ? warning : room,
                         .radius = is_grave ? 6 : round,
                         .border = gold,
                         .border_width = 2.5F,
                         .glow = gold.faded(is_grave ? 0 : 0.5F),
                         .glow_width = 10});
    if (is_grave) return canvas.icon(badge.inset(badge.w * 0.2F), "warning", ui::white);
    if (cost > 0) return canvas.text(badge, std::to_string(cost), strong(badge.h * 0.68F, gold, Align::centre));
    canvas.panel(badge.inset(badge.w * 0.32F), disc(gold));
}

}  // namespace

void draw_destinations(Canvas& canvas, const Grid& grid, const TableView& table, const WildsComposer& composer) {
    const auto unscaled = canvas.plain_text();
    // A step into the air is legal too, but should not be what catches the eye.
    const auto mark_air = [&](Space space) {
        canvas.panel(grid.cell(space).inset(grid.pitch * 0.38F), disc(room.faded(0.35F), gold.faded(0.8F)));
    };
    const bool is_falling = table.view.climber(table.mover()).falling;
    for (const auto& [space, ways] : composer.previews().ways()) {
        const Route& route = composer.preferred(ways);
        if (!table.view.terrain(space).air) {
            draw_cost_badge(canvas, badge_on(grid, table, space), route.ap,
                            is_falling ? route.toll.defeated : route.toll.is_grave());
        } else if (composer.board_verb() != Verb::climb) {
            mark_air(space);
        }
    }
    for (const Argument& target : composer.targets()) {
        if (const auto* space = std::get_if<Space>(&target))
            table.view.terrain(*space).air ? mark_air(*space)
                                           : draw_cost_badge(canvas, badge_on(grid, table, *space), 0, false);
    }
}

void draw_reach(Canvas& canvas, const Grid& grid, const TableView& table, const Reach& reach) {
    const auto unscaled = canvas.plain_text();
    for (const auto& [space, ways] : reach.ways) {
        if (table.view.terrain(space).air || ways.cheapest.toll.is_grave()) continue;
        const Rect badge = badge_on(grid, table, space);
        canvas.panel(badge, disc(colour_of(table.look(reach.seat)), room, 2.5F));
        canvas.text(badge, std::to_string(ways.cheapest.ap), strong(badge.h * 0.68F, ink, Align::centre));
    }
}

void draw_ways(Canvas& canvas, const Grid& grid, const TableView& table, const PointedWays& pointed) {
    const Routes& ways = *pointed.routes;
    const Space start = table.view.climber(table.mover()).at.value_or(pointed.goal);
    if (ways.safest) {
        const Route& other = pointed.taken == &ways.cheapest ? *ways.safest : ways.cheapest;
        for (const Point dot : trace_route(grid, start, other))
            canvas.panel(Rect::around(dot, 9, 9), disc(ui::white, room, 1.5F));
    }
    const std::vector<Point> points = trace_route(grid, start, *pointed.taken);
    if (start != pointed.goal) {
        canvas.line(points, room, 13);
        canvas.line(points, rgb(0xfff6dc), 8);
    }
    const Rect goal = grid.cell(pointed.goal).inset(grid.pitch * 0.03F);
    canvas.panel(goal.inset(-2), disc({}, room, 7));
    canvas.panel(goal, disc({}, rgb(0xfff6dc), 3.5F));
}

void draw_ways_card(Canvas& canvas, const Grid& grid, const TableView& table, const PointedWays& pointed) {
    const Routes& ways = *pointed.routes;
    constexpr float sign = 38;
    const float width = 350 * canvas.text_scale();
    const float heading = 36 * canvas.text_scale();
    const float inner = width - 28;
    const TextStyle small = plain(text_size::small, faint_ink);
    const TextStyle line = strong(text_size::body, ink);
    const auto height_of = [&](const Loss& loss) {
        return std::max(30.0F, canvas.height_of(loss.sentence, line, inner - sign)) + 4;
    };

    struct Way {
        const Route* route;
        std::string_view name;
        std::vector<Loss> losses{};
        std::string recital{};
    };
    std::vector<Way> shown{{&ways.cheapest, "wilds.way.cheapest"}};
    if (ways.safest) shown.push_back({&*ways.safest, "wilds.way.safest"});
    const std::string about = describe_space(table, pointed.goal);
    float height = 24 + canvas.height_of(about, small, inner);
    for (Way& way : shown) {
        way.losses = consequences_of(table, *way.route);
        if (way.route->ap > 0) way.recital = recite_route(*way.route, table.words);
        height += (way.route->ap > 0 ? heading + 8 : 0) + canvas.height_of(way.recital, small, inner);
        for (const Loss& loss : way.losses) height += height_of(loss);
    }

    // Beside the whole way, so that it never hides it.
    const Rect goal = grid.cell(pointed.goal);
    const bool rightwards = table.view.climber(table.mover()).at.value_or(pointed.goal).column <= pointed.goal.column;
    Rect span = goal;
    for (const Way& way : shown) {
        for (const Move& move : way.route->moves) span = span.joined(grid.cell(*move.to));
    }
    const Rect box =
        Rect{rightwards ? span.right() + 8 : span.x - 8 - width, goal.centre().y - height / 2, width, height}
            .kept_inside(canvas.bounds().inset(gap));
    canvas.panel(box, raised(light_panel));
    Rect inside = box.inset(14, 10);
    canvas.paragraph(inside, about, small, 2);
    for (const Way& way : shown) {
        if (way.route->ap > 0) {
            canvas.panel(inside.cut_top(8).centred(inner, 1.5F), {.fill = faint_ink.faded(0.35F)});
            Rect row = inside.cut_top(heading);
            if (ways.safest) {
                // A tick for the route that a click takes, and for the other the key that swaps them.
                const Rect tag = row.cut_right(30, 6).square();
                way.route == pointed.taken ? canvas.icon(tag, "check", ink) : ui::key_cap(canvas, tag, {'w'}, ink);
                canvas.text(row.cut_right(row.w * 0.6F), table.words(way.name),
                            strong(text_size::body, faint_ink, Align::right));
            }
            canvas.text(row, table.words("wilds.ap", {{"n", way.route->ap}}), title(text_size::heading, ink));
            canvas.paragraph(inside, way.recital, small);
        }
        for (const Loss& loss : way.losses) {
            Rect row = inside.cut_top(height_of(loss));
            draw_loss_sign(canvas, row.cut_left(30, sign - 30).square(), loss);
            canvas.text(row, loss.sentence, line);
        }
    }
}

}  // namespace gamenight::wilds::screens
