#include "games/wilds/screens/threat_card.hpp"

#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr Colour unmarked_cell = rgb(0xdccba4);

bool has_offset(const ThreatSide& side, int right, int up) {
    return std::ranges::any_of(side.area, [&](Offset each) { return each.right == right && each.up == up; });
}

/// The area around its centre.
void draw_area_around(Canvas& canvas, const Rect& rect, const ThreatSide& side, Colour colour) {
    int across = 2;
    int down = 2;
    for (const Offset offset : side.area) {
        across = std::max(across, std::abs(offset.right));
        down = std::max(down, std::abs(offset.up));
    }
    const float pitch =
        std::min(rect.w / static_cast<float>(2 * across + 1), rect.h / static_cast<float>(2 * down + 1));
    for (int up = -down; up <= down; ++up) {
        for (int right = -across; right <= across; ++right) {
            const Rect cell =
                rect.centred(pitch, pitch).moved(pitch * static_cast<float>(right), -pitch * static_cast<float>(up));
            canvas.panel(cell.inset(pitch * 0.06F), {.fill = has_offset(side, right, up) ? colour : unmarked_cell});
        }
    }
    const float dot = std::max(9.0F, pitch * 0.7F);
    if (side.mark == Mark::crystals)
        return canvas.picture(rect.centred(dot * 2.6F, dot * 2.6F), {"wilds/pieces/crystal"});
    canvas.panel(rect.centred(dot, dot), disc(ink, ui::white));
}

/// The whole map in small, with the area on it.
void draw_area_on_map(Canvas& canvas, const Rect& rect, const Table& table, const ThreatSide& side, Colour colour) {
    const auto columns = static_cast<float>(table.giant().columns);
    const auto rows = static_cast<float>(table.giant().rows);
    const float pitch = std::min(rect.w / columns, rect.h / rows);
    const Rect map = rect.centred(pitch * columns, pitch * rows);
    canvas.panel(map.inset(-2), {.fill = unmarked_cell, .radius = 3});
    for (const Space space : table.giant().spaces()) {
        const Rect cell{map.x + pitch * static_cast<float>(space.column),
                        map.bottom() - pitch * static_cast<float>(space.row + 1), pitch, pitch};
        const bool is_marked = has_offset(side, space.column, space.row);
        if (is_marked) canvas.panel(cell.inset(-0.5F), {.fill = colour});
        if (!table.terrain(space).air)
            canvas.panel(cell.inset(pitch * 0.25F), {.fill = is_marked ? parchment : faint_ink});
    }
}

constexpr TextStyle line_style = strong(text_size::small, ink);

float height_of_line(const Canvas& canvas, const std::string& line, float width) {
    return std::max(30.0F, canvas.height_of(line, line_style, width - 38)) + (canvas.is_television() ? 3.0F : 8.0F);
}

/// Each line gets room by its length.
void draw_threat_lines(Canvas& canvas, Rect area, const Table& table, const Steps& steps, const Words& words) {
    if (steps.empty()) return canvas.text(area, words("wilds.no-effect"), plain(text_size::body, ink, Align::centre));
    std::vector<std::pair<std::string, float>> lines;
    float total = 0;
    for (const Step& step : steps) {
        const std::string line = describe(step, *table.content, table.giant(), words);
        lines.emplace_back(line, height_of_line(canvas, line, area.w));
        total += lines.back().second;
    }
    const float squeeze = std::min(1.0F, area.h / total);
    area = area.centred(area.w, total * squeeze);
    for (std::size_t at = 0; at < steps.size(); ++at) {
        Rect row = area.cut_top(lines[at].second * squeeze);
        draw_effect_icon(canvas, row.cut_left(30, 8).square(), steps[at].effect, steps[at].toward);
        // A card with no room for a sentence has its figures.
        const bool fits = can_fit(canvas, row, lines[at].first, line_style);
        canvas.text(row, fits || !canvas.is_television() ? lines[at].first : summarise(steps[at], words), line_style);
    }
}

}  // namespace

Rect draw_threat_card(Canvas& canvas, const Rect& rect, const Table& table, ThreatCard card, const Words& words,
                      float footer, bool saves_ink) {
    const ThreatSide& side = table.side_of(card);
    const Colour deep = card.enraged ? rgb(0x14756d) : rgb(0x5b3d9b);
    const Colour lettering = saves_ink ? deep : parchment;
    canvas.panel(
        rect, saves_ink ? Panel{.fill = ui::white, .radius = 11, .border = deep} : Panel{.fill = deep, .radius = 11});
    Rect inside = rect;
    Rect header = inside.cut_top(44).inset(12, 4);
    canvas.text(header.cut_right(card.enraged ? 78 : 52, 4), words(card.enraged ? "wilds.enraged" : "wilds.calm"),
                plain(text_size::small, lettering, Align::right));
    canvas.icon(header.cut_right(24, 4).square(), card.enraged ? "rage" : "calm", lettering);
    draw_name(canvas, header, words(table.giant().threats[card.id].name), title(text_size::lead, lettering));

    if (!saves_ink)
        canvas.panel(inside.inset(3).moved(0, -1),
                     {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 8});
    inside = inside.inset(12, 8);
    const Rect foot = inside.cut_bottom(footer);
    if (side.mark) {
        Rect band = inside.cut_top(
            canvas.is_television() ? 76
                                   : std::clamp(inside.h - 50 * static_cast<float>(side.steps.size()), 62.0F, 104.0F),
            2);
        if (side.mark == Mark::fixed) {
            draw_area_on_map(canvas, band.cut_left(band.h * 1.3F, 10).inset(2), table, side, deep);
        } else {
            draw_area_around(canvas, band.cut_left(band.h * 1.3F, 10), side, deep);
        }
        canvas.text(band, describe_marks(side, words), plain(text_size::small, faint_ink));
    } else if (const float room_left = inside.h - 62 * static_cast<float>(side.steps.size()); room_left > 56) {
        canvas.picture(inside.cut_top(std::min(room_left, 130.0F)).inset(0, 4).moved(0, 6),
                       {.name = threat_icon(canvas, table.giant(), card.id), .tint = deep});
    }
    draw_threat_lines(canvas, inside, table, side.steps, words);
    return foot;
}

float threat_card_height(const Canvas& canvas, float width, const Table& table, ThreatCard card, const Words& words) {
    const ThreatSide& side = table.side_of(card);
    float height = side.mark ? 140 : 62;
    for (const Step& step : side.steps)
        height += height_of_line(canvas, describe(step, *table.content, table.giant(), words), width - 24);
    return std::max(height, 110.0F);
}

std::string threat_icon(const Canvas& canvas, const Giant& giant, ThreatId threat) {
    const std::string& id = giant.threats[threat].id;
    return canvas.art(path(path("wilds/threats", giant.id), id),
                      canvas.art(path("wilds/threats", id), "icons/warning"));
}

std::vector<std::pair<Space, Space>> marked_strips(const Table& table) {
    std::vector<std::pair<Space, Space>> strips;
    for (const Space space : table.giant().spaces()) {
        if (!table.marks.contains(space)) continue;
        if (strips.empty() || strips.back().second.shifted(1, 0) != space) strips.emplace_back(space, space);
        strips.back().second = space;
    }
    return strips;
}

}  // namespace gamenight::wilds::screens
