#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/lab/editor/photo.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "text/loose_words.hpp"

namespace gamenight::wilds::screens {
namespace {

std::optional<Space> space_named(const Json& word) {
    return read_space(text::plain_word(word.text));
}

void draw_advice(Canvas& canvas, const Rect& area, std::string_view advice) {
    canvas.text(area, advice, {.size = text_size::body, .colour = mist, .from_top = true});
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
    const Grid grid = draw_giant(canvas, area, sketch);
    if (tool_ == Tool::limb) limbs_.draw_marks(canvas, grid, sketch.giant());
    draw_spaces(canvas, grid, sketch.giant());
    draw_map_size(canvas, tools, form_, sketch);
    form_.heading(canvas, tools, "editor.brush");
    draw_tools(canvas, tools, *sketch.content);
    switch (tool_) {
        case Tool::terrain: return draw_terrain_form(canvas, tools, sketch);
        case Tool::crystal: return draw_crystal_form(canvas, tools);
        case Tool::limb: return limbs_.draw_form(canvas, tools);
        case Tool::site: return draw_advice(canvas, tools, form_.words()("editor.paint-site"));
        case Tool::start: return draw_advice(canvas, tools, form_.words()("editor.paint-start"));
        case Tool::pursuer: return draw_advice(canvas, tools, form_.words()("editor.paint-pursuer"));
        case Tool::passage: return draw_advice(canvas, tools, form_.words()("editor.paint-passage"));
    }
}

void MapPainter::draw_spaces(Canvas& canvas, const Grid& grid, const Giant& giant) {
    pointed_.reset();
    for (const Space space : giant.spaces()) {
        Control control{.id = path("edit/space", spell(space)),
                        .action = form_.edited().change([this, space] { use_tool(space); }),
                        .reach = space == Space{} ? ui::Reach::tab : ui::Reach::arrows};
        if (tool_ == Tool::terrain && !fills_) control.drag = [this, space](Point /*by*/) { stroke(space); };
        if (canvas.control(grid.cell(space), std::move(control))) pointed_ = space;
    }
    std::erase_if(examples_, [&](const auto& each) {
        return symbol_on(each.first) == nullptr || *symbol_on(each.first) != each.second;
    });
    for (const auto& each : examples_) {
        if (tool_ == Tool::terrain && giant.scene)
            canvas.panel(grid.cell(each.first).inset(2), {.radius = 8, .border = win_green});
    }
    for (const Space start : giant.starts)
        canvas.panel(grid.cell(start).inset(4), {.radius = round, .border = gold, .border_width = 3});
    if (chosen_ && (tool_ == Tool::passage || crystal_on(*chosen_)))
        canvas.panel(grid.cell(*chosen_), {.radius = 10, .border = parchment, .border_width = 3});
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
            chosen_.reset();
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
    const std::vector<Rect> rows = area.cut_top(6 * 48 - 6, 10).rows(6, 6);
    for (std::size_t at = first; at < last; ++at) {
        const Terrain& terrain = *terrains[at];
        draw_tool(rows[(at - first) / 2].columns(2, 8)[at % 2], path("terrain", terrain.id),
                  form_.words()(terrain.name), canvas.art(path("wilds/terrain", terrain.id), "wilds/terrain/hold"),
                  Tool::terrain, *terrain.symbol);
    }
    const std::vector<Rect> pieces = rows[3].columns(2, 8);
    draw_tool(pieces[0], "crystal", form_.words()("editor.crystal"), crystal_picture(false), Tool::crystal, 0);
    draw_tool(pieces[1], "site", form_.words()("editor.site"), "wilds/pieces/hidden-mushroom", Tool::site, 0);
    const std::vector<Rect> ways = rows[4].columns(2, 8);
    draw_tool(ways[0], "limb", form_.words()("editor.limb"), "icons/arrow", Tool::limb, 0);
    draw_tool(ways[1], "passage", form_.words()("editor.passage"), "wilds/pieces/passage", Tool::passage, 0);
    const std::vector<Rect> places = rows[5].columns(2, 8);
    draw_tool(places[0], "start", form_.words()("editor.start"), "icons/target", Tool::start, 0);
    draw_tool(places[1], "pursuer", form_.words()("editor.pursuer"), "icons/skull", Tool::pursuer, 0);
}

void MapPainter::draw_terrain_form(Canvas& canvas, Rect area, const Table& sketch) {
    const Words& words = form_.words();
    const std::string picture = path("wilds/giants", sketch.giant().id);
    const Callback propose = form_.edited().change([this, picture, giant = sketch.giant()] {
        constexpr int enough_pixels = 1400;
        const auto pixels = ui::Pixels::read(form_.edited().library().pictures().at(picture), enough_pixels);
        if (!pixels) return;
        // The ground is all ledge, whatever it looks like.
        for (const auto& [space, symbol] : proposed_map(*pixels, giant, examples_)) {
            if (space.row > 0) *symbol_on(space) = symbol;
        }
    });
    const bool has_photo = canvas.has_override(picture) && sketch.giant().scene;
    const bool has_two_kinds =
        std::ranges::any_of(examples_, [this](const auto& each) { return each.second != examples_.begin()->second; });
    const std::string refusal = !has_photo      ? words("editor.propose.no-photo")
                                : has_two_kinds ? ""
                                                : words("editor.propose.no-examples");
    ui::button_row(
        canvas, next_field(area),
        {{.control = {.id = "edit/fill", .action = [this] { fills_ = !fills_; }, .tip = words("editor.fill.tip")},
          .label = words("editor.fill"),
          .tone = chosen_if(fills_)},
         {{"edit/propose", propose, refusal}, words("editor.propose"), "picture", Tone::lit}},
        8);
    draw_advice(canvas, area, words("editor.paint-terrain") + (has_photo ? ' ' + words("editor.propose.about") : ""));
}

void MapPainter::draw_crystal_form(Canvas& canvas, Rect area) {
    const Words& words = form_.words();
    const std::optional<JsonCursor> crystal = chosen_ ? crystal_on(*chosen_) : std::nullopt;
    if (!crystal) return draw_advice(canvas, area, words("editor.paint-crystal"));

    form_.number(canvas, next_field(area), words("editor.value"), (*crystal)["value"], {1, max_crystal_value});
    form_.number(canvas, next_field(area), words("editor.order"), (*crystal)["order"], {0, max_crystals, 0});
    form_.number(canvas, next_field(area), words("editor.twin"), (*crystal)["twin"], {0, max_crystals, 0});
    const std::vector<Rect> halves = next_field(area).columns(2, 8);
    form_.flag(canvas, halves[0], words("editor.blighted"), (*crystal)["blighted"]);
    form_.flag(canvas, halves[1], words("editor.regrows"), (*crystal)["regrows"]);
    form_.remove_button(canvas, next_field(area).cut_right(190), *crystal);
}

void MapPainter::use_tool(Space space) {
    const JsonCursor giant = form_.edited().subject();
    if (tool_ == Tool::terrain && fills_) return fill(space);
    if (tool_ == Tool::terrain) {
        examples_[space] = *symbol_on(space) = symbol_;
        return;
    }
    if (tool_ == Tool::limb) return limbs_.use(space);
    if (tool_ == Tool::passage) return use_passage_brush(space);
    if (tool_ == Tool::pursuer) {
        if (space_named(giant["pursuer"]["at"].get()) == space) return giant["pursuer"].erase();
        // Any terrain that hurts will do until another is chosen.
        const auto& terrains = play::content_of<Wilds>(form_.edited().library()).terrain;
        const auto hurts = std::ranges::find_if(terrains, [](const Terrain& each) { return !each.on_enter.empty(); });
        if (!giant["pursuer"].present())
            giant["pursuer"]["terrain"].set((hurts != terrains.end() ? hurts : terrains.begin())->id);
        return giant["pursuer"]["at"].set(spell(space));
    }
    if (tool_ == Tool::site || tool_ == Tool::start) {
        std::vector<Json>& sites = giant[tool_ == Tool::site ? "mushroom_sites" : "start"].list();
        if (std::erase_if(sites, [&](const Json& site) { return space_named(site) == space; }) == 0)
            sites.emplace_back(spell(space));
        return;
    }
    chosen_ = space;
    if (!crystal_on(space)) giant["crystals"].list().push_back(Json::object({{"at", spell(space)}, {"value", 3}}));
}

void MapPainter::use_passage_brush(Space space) {
    const JsonCursor passages = form_.edited().subject()["passages"];
    const auto ends_here = [&](const Json& passage) {
        return std::ranges::count(passage.items, space, space_named) > 0;
    };
    const std::optional<Space> first = std::exchange(chosen_, std::nullopt);
    if (std::ranges::any_of(passages.get().items, ends_here)) {
        std::erase_if(passages.list(), ends_here);
    } else if (!first) {
        chosen_ = space;
    } else if (*first != space) {
        passages.list().push_back(Json::list_of(std::array{*first, space}, [](Space end) { return spell(end); }));
    }
}

/// A quick hand skips spaces, so this paints the whole way from the last one.
void MapPainter::stroke(Space start) {
    const bool goes_on = stroke_ && stroke_->first == start && form_.edited().is_changing();
    const Space from = goes_on ? stroke_->second : start;
    const Space to = pointed_.value_or(from);
    const int right = to.column - from.column;
    const int up = to.row - from.row;
    // Side by side and never corner to corner, since that is how a climber moves.
    for (Space at = from;;) {
        *symbol_on(at) = symbol_;
        if (at == to) break;
        const bool is_behind_sideways = (2 * std::abs(at.column - from.column) + 1) * std::abs(up) <
                                        (2 * std::abs(at.row - from.row) + 1) * std::abs(right);
        at = is_behind_sideways ? at.shifted(right > 0 ? 1 : -1, 0) : at.shifted(0, up > 0 ? 1 : -1);
    }
    stroke_ = {start, to};
    form_.edited().touch();
}

void MapPainter::fill(Space start) {
    const char former = *symbol_on(start);
    for (std::vector open{start}; !open.empty() && former != symbol_;) {
        const Space space = open.back();
        open.pop_back();
        char* symbol = symbol_on(space);
        if (symbol == nullptr || *symbol != former || (space.row == 0) != (start.row == 0)) continue;
        *symbol = symbol_;
        open.insert(open.end(), {space.shifted(1, 0), space.shifted(-1, 0), space.shifted(0, 1), space.shifted(0, -1)});
    }
}

char* MapPainter::symbol_on(Space space) const {
    std::vector<Json>& map = form_.edited().subject()["map"].list();
    if (space.row < 0 || space.row >= count_of(map) || space.column < 0) return nullptr;
    std::string& row = map[map.size() - 1 - static_cast<std::uint8_t>(space.row)].text;
    return space.column < count_of(row) ? &row[static_cast<std::uint8_t>(space.column)] : nullptr;
}

std::optional<JsonCursor> MapPainter::crystal_on(Space space) const {
    const JsonCursor crystals = form_.edited().subject()["crystals"];
    for (std::size_t at = 0; at < crystals.size(); ++at) {
        if (space_named(crystals[at]["at"].get()) == space) return crystals[at];
    }
    return std::nullopt;
}

}  // namespace gamenight::wilds::screens
