#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "text/loose_words.hpp"

namespace gamenight::wilds::screens {
namespace {

std::optional<Space> space_named(const Json& word) {
    return read_space(text::plain_word(word.text));
}

/// New spaces are air, and the ground goes on. Pieces that are left off the map go.
void resize_map(const JsonCursor& giant, int columns, int rows, char air) {
    std::vector<Json>& map = giant["map"].list();
    while (count_of(map) > rows) map.erase(map.begin());
    while (count_of(map) < rows) map.emplace(map.begin(), "");
    for (Json& row : map)
        row.text.resize(static_cast<std::size_t>(columns), &row == &map.back() ? row.text.back() : air);
    const auto is_off = [&](const Json& word) {
        const auto space = space_named(word);
        return !space || space->column >= columns || space->row >= rows;
    };
    std::erase_if(giant["crystals"].list(), [&](const Json& crystal) { return is_off(*crystal.find("at")); });
    std::erase_if(giant["mushroom_sites"].list(), is_off);
}

}  // namespace

void draw_map_size(Canvas& canvas, Rect& area, const Form& form, const Table& sketch) {
    const JsonCursor giant = form.edited().subject();
    const int columns = sketch.giant().columns;
    const int rows = sketch.giant().rows;
    char air = '.';
    for (const Terrain& terrain : sketch.content->terrain) {
        if (!terrain.air || !terrain.symbol) continue;
        air = *terrain.symbol;
        break;
    }
    form.stepper(canvas, next_field(area), "edit/columns", form.words()("editor.columns"), columns, {2, max_side},
                 [=](int wanted) { resize_map(giant, wanted, rows, air); });
    form.stepper(canvas, next_field(area), "edit/rows", form.words()("editor.rows"), rows, {2, max_side},
                 [=](int wanted) { resize_map(giant, columns, wanted, air); });
}

void MapPainter::draw(Canvas& canvas, Rect area, const Table& sketch) {
    Rect tools = area.cut_right(540, 28);
    draw_spaces(canvas, draw_giant(canvas, area, sketch), sketch.giant());
    draw_map_size(canvas, tools, form_, sketch);
    form_.heading(canvas, tools, "editor.brush");
    draw_tools(canvas, tools, *sketch.content);
    draw_crystal_form(canvas, tools);
}

void MapPainter::draw_spaces(Canvas& canvas, const Grid& grid, const Giant& giant) {
    pointed_.reset();
    for (const Space space : giant.spaces()) {
        Control control{.id = path("edit/space", spell(space)),
                        .action = form_.edited().change([this, space] { use_tool(space); }),
                        .reach = space == Space{} ? ui::Reach::tab : ui::Reach::arrows};
        if (tool_ == Tool::terrain) {
            control.drag = [this, space](Point /*by*/) {
                paint(space);
                if (pointed_) paint(*pointed_);
                form_.edited().touch();
            };
        }
        if (canvas.control(grid.cell(space), std::move(control))) pointed_ = space;
    }
    if (tool_ == Tool::crystal && crystal_ && crystal_on(*crystal_))
        canvas.panel(grid.cell(*crystal_), {.radius = 10, .border = parchment, .border_width = 3});
    if (pointed_) ui::light_up(canvas, grid.cell(*pointed_).inset(3), 8, false);
}

void MapPainter::draw_tools(Canvas& canvas, Rect& area, const Content& content) {
    constexpr std::size_t terrains_a_page = 6;
    const auto draw_tool = [&](const Rect& rect, const std::string& id, const std::string& name,
                               const std::string& picture, Tool tool, char symbol) {
        const bool is_held = tool == tool_ && symbol == symbol_;
        const Callback take = [this, tool, symbol] {
            tool_ = tool;
            symbol_ = symbol;
        };
        ui::button(canvas, rect, {.control = {path("edit/brush", id), take}, .tone = chosen_if(is_held)});
        Rect inside = rect.inset(6, 5);
        const Rect sample = inside.cut_left(inside.h, 10);
        canvas.panel(sample, {.fill = rgb(0x634a3a), .radius = 7});
        canvas.picture(sample, {picture});
        draw_elided(canvas, inside, name, strong(text_size::body, is_held ? ink : parchment));
    };
    std::vector<const Terrain*> terrains;
    for (const Terrain& terrain : content.terrain) {
        if (terrain.symbol) terrains.push_back(&terrain);
    }
    const Rect pages{area.right() - 200, area.y - 56, 200, 40};
    const auto [first, last] = ui::pager(canvas, pages, "edit/brushes", page_, terrains.size(), terrains_a_page, mist);
    const std::vector<Rect> rows = area.cut_top(4 * 58 - 8, 12).rows(4, 8);
    for (std::size_t at = first; at < last; ++at) {
        const Terrain& terrain = *terrains[at];
        draw_tool(rows[(at - first) / 2].columns(2, 8)[at % 2], path("terrain", terrain.id),
                  form_.words()(terrain.name), canvas.art(path("wilds/terrain", terrain.id), "wilds/terrain/hold"),
                  Tool::terrain, *terrain.symbol);
    }
    const std::vector<Rect> pieces = rows.back().columns(2, 8);
    draw_tool(pieces[0], "crystal", form_.words()("editor.crystal"), crystal_picture(false), Tool::crystal, 0);
    draw_tool(pieces[1], "site", form_.words()("editor.site"), "wilds/pieces/hidden-mushroom", Tool::site, 0);
}

void MapPainter::draw_crystal_form(Canvas& canvas, Rect area) {
    const Words& words = form_.words();
    const std::optional<JsonCursor> crystal = tool_ == Tool::crystal && crystal_ ? crystal_on(*crystal_) : std::nullopt;
    if (!crystal) {
        constexpr std::array advice{"editor.paint-terrain", "editor.paint-crystal", "editor.paint-site"};
        return canvas.text(area.cut_top(130), words(advice[static_cast<std::size_t>(tool_)]),
                           plain(text_size::body, mist));
    }
    form_.heading(canvas, area, "editor.crystal");
    form_.number(canvas, next_field(area), words("editor.value"), (*crystal)["value"], {1, max_crystal_value});
    form_.number(canvas, next_field(area), words("editor.order"), (*crystal)["order"], {0, max_crystals, 0});
    const std::vector<Rect> halves = next_field(area).columns(2, 8);
    form_.flag(canvas, halves[0], words("editor.blighted"), (*crystal)["blighted"]);
    form_.flag(canvas, halves[1], words("editor.regrows"), (*crystal)["regrows"]);
    form_.remove_button(canvas, next_field(area).cut_right(190), *crystal);
}

void MapPainter::use_tool(Space space) {
    const JsonCursor giant = form_.edited().subject();
    if (tool_ == Tool::terrain) return paint(space);
    if (tool_ == Tool::site) {
        std::vector<Json>& sites = giant["mushroom_sites"].list();
        if (std::erase_if(sites, [&](const Json& site) { return space_named(site) == space; }) == 0)
            sites.emplace_back(spell(space));
        return;
    }
    crystal_ = space;
    if (!crystal_on(space)) giant["crystals"].list().push_back(Json::object({{"at", spell(space)}, {"value", 3}}));
}

void MapPainter::paint(Space space) {
    std::vector<Json>& map = form_.edited().subject()["map"].list();
    map[map.size() - 1 - static_cast<std::uint8_t>(space.row)].text[static_cast<std::uint8_t>(space.column)] = symbol_;
}

std::optional<JsonCursor> MapPainter::crystal_on(Space space) const {
    const JsonCursor crystals = form_.edited().subject()["crystals"];
    for (std::size_t at = 0; at < crystals.size(); ++at) {
        if (space_named(crystals[at]["at"].get()) == space) return crystals[at];
    }
    return std::nullopt;
}

}  // namespace gamenight::wilds::screens
