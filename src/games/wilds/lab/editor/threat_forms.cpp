#include "games/wilds/formats/giant.hpp"
#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/packs.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The largest grid of this size in the middle of `area`.
Grid grid_within(const Rect& area, int columns, int rows) {
    const Point size{static_cast<float>(columns), static_cast<float>(rows)};
    const float pitch = std::min({area.w / size.x, area.h / size.y, 56.0F});
    const Rect whole = area.centred(pitch * size.x, pitch * size.y);
    return {{whole.x + pitch / 2, whole.bottom() - pitch / 2}, pitch};
}

void draw_mark_cell(Canvas& canvas, const Rect& cell, Control control, bool is_marked, bool is_enraged) {
    const bool pointed = canvas.control(cell, std::move(control));
    canvas.panel(cell.inset(cell.w * 0.05F), {.fill = is_marked ? mood_colour(is_enraged) : plum,
                                              .radius = cell.w * 0.14F,
                                              .border = pointed ? gold : Colour{}});
}

/// Grows or shrinks it on both sides, so that its centre stays.
void resize_area(std::vector<Json>& rows, std::size_t width, std::size_t height) {
    if (height != rows.size()) {
        if (height > rows.size()) {
            rows.insert(rows.begin(), rows.front());
            rows.push_back(rows.back());
        } else {
            rows = {rows.begin() + 1, rows.end() - 1};
        }
        return;
    }
    for (Json& row : rows) {
        if (width > row.text.size()) row.text = row.text.front() + row.text + row.text.back();
        if (width < row.text.size()) row.text = row.text.substr(1, width);
    }
}

}  // namespace

void ThreatForms::draw(Canvas& canvas, Rect area, const Table& sketch) {
    const Words& words = form_.words();
    const JsonCursor threats = form_.edited().subject()["threats"];
    Rect list = area.cut_left(340, 28);
    ui::button(canvas, list.cut_bottom(50, 8),
               {{"edit/copy-threat", copying_menu()}, words("editor.copy-threat"), "copy"});
    form_.roster(canvas, list, threats, chosen_, [this, threats] {
        const std::string id = fresh_id(form_.edited().design().id + "-threat", [&](const std::string& each) {
            return place_of_id(&threats.get(), each).has_value();
        });
        return new_threat(id, form_.words()("editor.new-threat"));
    });
    if (!chosen().present()) return;
    Rect stand = area.cut_right(500, 28);
    Rect top = area.cut_top(56, 10);
    form_.remove_button(canvas, top.cut_right(190, gap), chosen());
    form_.name(canvas, top, chosen());
    const auto side_button = [&](const std::string& word, const char* icon, bool is_enraged) {
        return Button{{path("edit/side", word), [this, is_enraged] { is_enraged_ = is_enraged; }},
                      words("wilds." + word),
                      icon,
                      chosen_if(is_enraged == is_enraged_)};
    };
    ui::button_row(canvas, next_field(area),
                   {side_button("calm", "calm", false), side_button("enraged", "rage", true)});
    const JsonCursor side = chosen()[is_enraged_ ? "enraged" : "calm"];
    draw_mark_choice(canvas, next_field(area), side);
    draw_steps(canvas, form_, area, side["steps"], StepOwner::threat);

    canvas.panel(stand, well);
    stand = stand.inset(16);
    const float card_height = 170 + 44 * static_cast<float>(std::max<std::size_t>(3, side["steps"].size()));
    draw_card(canvas, stand.cut_top(card_height, gap));
    if (side["area"].present()) draw_area(canvas, stand, side["area"]);
    if (side["spaces"].present()) draw_fixed_area(canvas, stand, side["spaces"], sketch);
}

/// It asks for a giant, and then for its threat.
Callback ThreatForms::copying_menu() {
    const Words& words = form_.words();
    std::vector<FormOption> giants;
    for (const Giant& giant : play::content_of<Wilds>(form_.edited().library()).giants)
        giants.push_back({giant.id, words(giant.name)});
    return form_.menu(words("editor.copy-threat"), "", std::move(giants), [this](const std::string& from) {
        const Content& content = play::content_of<Wilds>(form_.edited().library());
        const Giant& giant = content.giants[content.giants.find(from).value_or(GiantId{})];
        std::vector<FormOption> threats{{"", form_.words()("editor.all-threats")}};
        for (const Threat& threat : giant.threats) threats.push_back({threat.id, form_.words()(threat.name)});
        form_.menu(form_.words()(giant.name), "", std::move(threats), [this, id = giant.id](const std::string& threat) {
            copy_threats(form_.edited().library(), form_.edited().design(), id, threat);
            chosen_ = form_.edited().subject()["threats"].size() - 1;
        })();
    });
}

void ThreatForms::draw_mark_choice(Canvas& canvas, const Rect& row, const JsonCursor& side) {
    std::vector<FormOption> marks{{"", form_.words()("editor.mark.none")}};
    for (const auto& mark : threat_marks)
        marks.push_back({std::string(mark.word), form_.words()("editor.mark." + std::string(mark.word))});
    const JsonCursor mark = side["mark"];
    form_.choice(canvas, row, mark.id(), form_.words()("editor.mark"), mark.word(), marks,
                 [side, mark](const std::string& word) {
                     const bool is_fixed = value_of(threat_marks, word) == Mark::fixed;
                     word.empty() ? mark.erase() : mark.set(word);
                     is_fixed ? static_cast<void>(side["spaces"].list()) : side["spaces"].erase();
                     if (is_fixed || word.empty()) return side["area"].erase();
                     if (!side["area"].present()) side["area"].list().assign(3, "###");
                 });
}

void ThreatForms::draw_area(Canvas& canvas, Rect area, const JsonCursor& rows) const {
    const std::size_t height = rows.size();
    const std::size_t width = rows.get().items.front().text.size();
    const NumberRange odd{.lowest = 1, .highest = 2 * max_side - 1, .stride = 2};
    form_.stepper(canvas, next_field(area), path(rows.id(), "width"), form_.words()("editor.columns"),
                  static_cast<int>(width), odd,
                  [=](int wanted) { resize_area(rows.list(), static_cast<std::size_t>(wanted), height); });
    form_.stepper(canvas, next_field(area), path(rows.id(), "height"), form_.words()("editor.rows"),
                  static_cast<int>(height), odd,
                  [=](int wanted) { resize_area(rows.list(), width, static_cast<std::size_t>(wanted)); });
    const Grid grid = grid_within(area, static_cast<int>(width), static_cast<int>(height));
    for (std::size_t line = 0; line < height; ++line) {
        const JsonCursor row = rows[line];
        for (std::size_t column = 0; column < width; ++column) {
            const bool is_marked = row.get().text[column] == '#';
            const Rect cell = grid.cell(space_at(static_cast<int>(column), static_cast<int>(height - 1 - line)));
            const bool is_centre = line == height / 2 && column == width / 2;
            draw_mark_cell(canvas, cell,
                           {.id = path(row.id(), column + 1),
                            .action = form_.edited().change([=] { row.make().text[column] = is_marked ? '.' : '#'; }),
                            .reach = is_centre ? ui::Reach::tab : ui::Reach::arrows},
                           is_marked, is_enraged_);
            if (is_centre) canvas.panel(cell.inset(cell.w * 0.28F), disc(ink, ui::white));
        }
    }
}

void ThreatForms::draw_fixed_area(Canvas& canvas, const Rect& area, const JsonCursor& spaces,
                                  const Table& sketch) const {
    const Giant& giant = sketch.giant();
    SpaceSet marked;
    for (const Offset offset : sketch.side_of({id_at<ThreatId>(chosen_), is_enraged_}).area)
        marked.add(space_at(offset.right, offset.up));
    const auto all = std::make_shared<const std::vector<Space>>(giant.spaces());
    const Grid grid = grid_within(area, giant.columns, giant.rows);
    for (const Space space : *all) {
        const Callback flip = form_.edited().change([=] {
            spaces.list().clear();
            for (const Space each : *all) {
                if (marked.contains(each) != (each == space)) spaces.list().emplace_back(spell(each));
            }
        });
        draw_mark_cell(canvas, grid.cell(space),
                       {.id = path(spaces.id(), spell(space)),
                        .action = flip,
                        .reach = space == Space{} ? ui::Reach::tab : ui::Reach::arrows},
                       marked.contains(space), is_enraged_);
        if (!sketch.terrain(space).air) canvas.panel(grid.cell(space).inset(grid.pitch * 0.34F), disc(parchment));
    }
}

/// From the library, since only steps that the reader has accepted can be put in words.
void ThreatForms::draw_card(Canvas& canvas, const Rect& rect) const {
    const Content& content = play::content_of<Wilds>(form_.edited().library());
    const auto giant = content.giants.find(form_.edited().design().id);
    const auto threat = giant ? content.giants[*giant].threats.find(chosen()["id"].word()) : std::nullopt;
    if (threat) draw_threat_card(canvas, rect, bare_table(content, *giant), {*threat, is_enraged_}, form_.words());
}

}  // namespace gamenight::wilds::screens
