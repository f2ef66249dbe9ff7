#include "games/wilds/lab/table_tools.hpp"

#include "games/wilds/rules/editing.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/edits.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr float tool_row = 50;

constexpr std::string_view icon_of(Pile pile) {
    return pile == Pile::hand ? "hand" : pile == Pile::deck ? "deck" : "trash";
}

}  // namespace

void TableTools::draw(Canvas& canvas, Showing showing) {
    showing_ = std::move(showing);
    ui::shade(canvas, "tools/outside", showing_.close);
    const Rect sheet = canvas.bounds().centred(1880, 1090);
    canvas.panel(sheet, raised(dark_panel));
    canvas.control(sheet, {"tools/panel"});
    Rect area = sheet.inset(22, 18);
    Rect header = area.cut_top(70, gap);
    Rect buttons = header.inset(0, 5);
    ui::buttons_at_right(canvas, buttons, std::move(showing_.buttons), 900);
    header.w = buttons.w - gap;
    canvas.text(header, showing_.note.empty() ? words_("lab.tools.open") : showing_.note,
                showing_.note.empty() ? title(text_size::headline, parchment) : strong(text_size::lead, parchment));
    draw_board(canvas, area.cut_left(800, 24));
    draw_climber(canvas, area.cut_left(540, 24));
    draw_threats(canvas, area);
}

Control TableTools::control_for(std::string id, const Edit& edit, std::string tip) const {
    const Verdict refusal = check(table(), edit);
    return {.id = std::move(id),
            .action = [this, edit] { submit_(edit); },
            .refusal = refusal ? explain(*table().content, *refusal, words_) : "",
            .tip = std::move(tip),
            .rule = refusal ? refusal->rule : RuleId()};
}

void TableTools::draw_stepper(Canvas& canvas, Rect row, const std::string& id, int value,
                              const std::function<Edit(int)>& set) const {
    Rect dial = row.cut_right(2 * row.h + 70, 8);
    canvas.text(row, words_("lab.tools." + id), strong(text_size::lead, parchment));
    canvas.panel(dial, well);
    const std::string base = path("tools", id);
    ui::button(canvas, dial.cut_left(row.h),
               {.control = control_for(path(base, "less"), set(value - 1)), .icon = "minus"});
    ui::button(canvas, dial.cut_right(row.h),
               {.control = control_for(path(base, "more"), set(value + 1)), .icon = "plus"});
    canvas.text(dial, std::to_string(value), strong(text_size::heading, parchment, Align::centre));
}

Edit TableTools::edit_at(Space space) const {
    if (brush_ == Brush::figure) return PutFigure{seat_, space};
    const auto crystal = table().crystal_at(space);
    const int value = crystal ? table().crystals[*crystal].value : 0;
    return SetCrystal{space, brush_ == Brush::grow ? value + 1 : std::max(0, value - 1)};
}

void TableTools::draw_board(Canvas& canvas, Rect area) {
    const auto brush = [&](Brush each, const std::string& id, const char* icon) {
        return Button{{path("tools", id), [this, each] { brush_ = each; }},
                      words_("lab.tools." + id),
                      icon,
                      chosen_if(brush_ == each)};
    };
    ui::button_row(canvas, area.cut_top(tool_row + 6, 10),
                   {brush(Brush::figure, "figure", "climb"), brush(Brush::grow, "grow", "plus"),
                    brush(Brush::shrink, "shrink", "minus")});
    const Grid grid = draw_giant(canvas, area.cut_top(area.w * 0.94F, gap), table());
    canvas.text(area, words_("lab.tools.about"), plain(text_size::body, mist));
    for (const Seat seat : table().survivors()) {
        const Climber& climber = table().climber(seat);
        if (!climber.at) continue;
        const Rect cell = grid.cell(*climber.at);
        if (seat == seat_) canvas.panel(cell, disc(room.faded(0.5F), parchment, 3));
        canvas.picture(cell.inset(-grid.pitch * 0.12F),
                       {figure_of(canvas, table().content->characters[climber.character])});
    }
    for (const Space space : table().giant().spaces()) {
        Control control = control_for(path("tools/space", spell(space)), edit_at(space));
        control.reach = space == table().climber(seat_).at.value_or(Space{}) ? ui::Reach::tab : ui::Reach::arrows;
        const bool enabled = control.enabled();
        if (canvas.control(grid.cell(space), std::move(control)) && enabled)
            ui::light_up(canvas, grid.cell(space).inset(4), 8, false);
    }
}

void TableTools::draw_climber(Canvas& canvas, Rect area) {
    std::vector<Button> seats;
    for (std::size_t at = 0; at < table().seat_count(); ++at) {
        const Seat seat = id_at<Seat>(at);
        seats.push_back({{path("tools/seat", seat), [this, seat] { seat_ = seat; }},
                         showing_.names[at],
                         "",
                         chosen_if(seat == seat_)});
    }
    ui::button_row(canvas, area.cut_top(tool_row + 6, 10), std::move(seats), 6);
    const Climber& climber = table().climber(seat_);
    draw_stepper(canvas, area.cut_top(tool_row, 6), "damage", climber.damage, [&](int n) {
        return SetHarm{seat_, Effect::damage, n};
    });
    draw_stepper(canvas, area.cut_top(tool_row, 6), "blight", climber.blight, [&](int n) {
        return SetHarm{seat_, Effect::blight, n};
    });
    draw_stepper(canvas, area.cut_top(tool_row, 6), "ap", table().ap, [](int n) { return SetPoints{n}; });
    Rect row = area.cut_top(tool_row, gap);
    ui::button(canvas, row.cut_right(2 * tool_row + 70, 8),
               {control_for("tools/focus", SetFocus{seat_, !climber.focused}),
                words_(climber.focused ? "lab.tools.yes" : "lab.tools.no"), "focus", chosen_if(climber.focused)});
    canvas.text(row, words_("lab.tools.focus"), strong(text_size::lead, parchment));
    draw_piles(canvas, area);
}

void TableTools::draw_piles(Canvas& canvas, Rect area) {
    // A line is a card, or with none the heading of its pile.
    std::vector<std::pair<Pile, std::optional<std::size_t>>> lines;
    for (const auto& pile : pile_words) {
        lines.emplace_back(pile.value, std::nullopt);
        for (std::size_t at = 0; at < pile_of(table().climber(seat_), pile.value).size(); ++at)
            lines.emplace_back(pile.value, at);
    }
    constexpr std::size_t a_page = 13;
    const Rect footer = area.cut_bottom(lines.size() > a_page ? 48 : 0);
    const auto [first, last] =
        ui::pager(canvas, footer.centred(220, 44), "tools/cards", card_page_, lines.size(), a_page, parchment);
    const std::vector<Rect> rows = area.rows(a_page, 4);
    for (std::size_t at = first; at < last; ++at) {
        const auto [pile, card] = lines[at];
        Rect row = rows[at - first];
        if (card) {
            draw_card(canvas, row, pile, *card);
            continue;
        }
        canvas.icon(row.cut_left(28, 8).square(), icon_of(pile), mist);
        const bool is_sorted = pile == Pile::deck && !showing_.knows_order;
        canvas.text(row, words_(is_sorted ? "lab.pile.sorted" : "lab.pile." + std::string(word_for(pile_words, pile))),
                    title(text_size::lead, parchment));
    }
}

void TableTools::draw_card(Canvas& canvas, Rect row, Pile pile, std::size_t from_top) {
    const Cards& cards = pile_of(table().climber(seat_), pile);
    const SkillId card = cards[pile == Pile::hand ? from_top : cards.size() - 1 - from_top];
    const Skill& skill = table().content->skills[card];
    const std::string id = path(path("tools", word_for(pile_words, pile)), from_top + 1);
    const std::vector<Rect> places = row.cut_right(3 * 56, 4).columns(3, 4);
    canvas.panel(row, {.fill = light_panel.fill, .fill_below = light_panel.fill_below, .radius = 8});
    canvas.control(row, {.id = id, .tip = describe(skill.steps, words_), .reach = ui::Reach::mouse});
    canvas.text(row.cut_left(44, 2), std::to_string(skill.ap), strong(text_size::lead, ink, Align::centre));
    draw_name(canvas, row.inset(4, 0), words_(skill.name), title(text_size::lead, ink));
    for (const auto& [word, to] : pile_words) {
        if (to == pile && (pile != Pile::deck || (from_top == 0 && showing_.knows_order))) continue;
        Control control =
            control_for(path(id, word), MoveCard{seat_, card, pile, to}, words_("lab.pile.to-" + std::string(word)));
        control.is_deliberate = true;
        ui::button(canvas, places[index(to)],
                   {.control = std::move(control), .icon = std::string(to == pile ? "up" : icon_of(to))});
    }
}

void TableTools::draw_threats(Canvas& canvas, Rect area) {
    constexpr std::size_t a_page = 6;
    Rect header = area.cut_top(tool_row + 6, 10);
    const auto [first, last] = ui::pager(canvas, header.cut_right(190).inset(0, 5), "tools/threats", threat_page_,
                                         table().threats.size(), a_page, parchment);
    canvas.text(header, words_("lab.tools.threats"), title(text_size::heading, parchment));
    const int rage = table().rules().rage_after(table().rage_step);
    canvas.text(area.cut_bottom(60), words_("lab.tools.rage-means", {{"n", rage}}), plain(text_size::body, mist));
    draw_stepper(canvas, area.cut_bottom(tool_row, gap), "rage", table().rage_step, [](int n) { return SetRage{n}; });
    const Rect preview = area.cut_bottom(380, gap);
    const std::vector<Rect> rows = area.rows(a_page, 6);
    for (std::size_t at = first; at < last; ++at) draw_threat(canvas, rows[at - first], static_cast<int>(at));

    if (table().threats.empty() || !(showing_.knows_order || table().threat_is_revealed())) return;
    const int place = showing_.knows_order ? std::min(previewed_, count_of(table().threats) - 1) : 0;
    const ThreatCard card = table().threats[static_cast<std::size_t>(place)];
    draw_threat_card(canvas, preview, table(), card, words_);
}

void TableTools::draw_threat(Canvas& canvas, Rect row, int place) {
    const ThreatCard card = table().threats[static_cast<std::size_t>(place)];
    const bool is_revealed = place == 0 && table().threat_is_revealed();
    const std::string id = path("tools/threat", static_cast<std::size_t>(place) + 1);
    const std::vector<Rect> places = row.cut_right(3 * 54, 4).columns(3, 4);
    const bool is_known = is_revealed || showing_.knows_order;
    ui::button(canvas, row,
               {.control = {id, [this, place] { previewed_ = place; }}, .tone = chosen_if(place == previewed_)});
    Rect inside = row.inset(8, 6);
    canvas.panel(inside.cut_left(8, 8), {.fill = mood_colour(card.enraged), .radius = 4});
    const Colour colour = place == previewed_ ? ink : parchment;
    if (is_revealed) canvas.icon(inside.cut_right(26, 4).square(), "eye", colour);
    draw_name(canvas, inside, is_known ? words_(table().giant().threats[card.id].name) : "?",
              title(text_size::lead, colour));
    ui::button(
        canvas, places[0],
        {.control = control_for(path(id, "turn"), SetEnraged{place, !card.enraged}, words_("lab.tools.turn-over")),
         .icon = card.enraged ? "rage" : "calm"});
    if (place > 0) {
        ui::button(
            canvas, places[1],
            {.control = control_for(path(id, "sooner"), MoveThreat{place, place - 1}, words_("lab.tools.sooner")),
             .icon = "up"});
    }
    if (place + 1 < count_of(table().threats)) {
        ui::button(canvas, places[2],
                   {.control = control_for(path(id, "later"), MoveThreat{place, place + 1}, words_("lab.tools.later")),
                    .icon = "down"});
    }
}

}  // namespace gamenight::wilds::screens
