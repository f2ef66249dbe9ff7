#include "games/kilta/screens/table/recap.hpp"

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/wording.hpp"
#include "shell/table/log.hpp"

namespace gamenight::kilta::screens {
namespace {

std::vector<std::span<const Event>> turns_in(std::span<const Event> events) {
    const auto begins_turn = [](const Event& event) { return std::holds_alternative<TurnBegan>(event); };
    std::vector<std::span<const Event>> turns;
    for (auto first = events.begin(); first != events.end();) {
        const auto end = std::find_if(first + 1, events.end(), begins_turn);
        if (end - first > 1) turns.emplace_back(first, end);
        first = end;
    }
    return turns;
}

/// Leaves out the details if the whole would not fit.
void draw_turn(Canvas& canvas, const Rect& rect, Log log) {
    float height = 0;
    for (const text::LogLine& line : log.lines)
        height += canvas.height_of(line.text, strong(text_size::small, ink), rect.w - 40) + 8;
    if (height > rect.h) std::erase_if(log.lines, [](const text::LogLine& line) { return !line.headline_of; });
    draw_log_lines(canvas, rect, log, log.lines.size());
}

}  // namespace

bool RecapPanel::has_news() const {
    return table.can_act && !turns_in(recap.events).empty();
}

void RecapPanel::draw_digest(Canvas& canvas, const Rect& rect) const {
    const float size = by_text_size(canvas, text_size::small, text_size::lead);
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(14, 10);
    canvas.text(inside.cut_top(size * 1.7F, 2), table.words("kilta.recap.title"), title(size + 6, ink));
    ui::button_row(canvas, inside.cut_bottom(42, 4),
                   {{{.id = "recap/open", .action = trays.toggle(TrayState::Reading::recap), .key = {'n'}},
                     table.words("kilta.recap.more")},
                    {{.id = "recap/log", .action = trays.toggle(TrayState::Reading::log), .key = {'l'}},
                     table.words("log.title")}});

    const auto add_line = [&](const std::string& text, const TextStyle& style, ui::Picture mark) {
        const float height = std::max(28.0F, canvas.height_of(text, style, inside.w - 36));
        if (height > inside.h) return false;
        Rect row = inside.cut_top(height, 5);
        canvas.picture(row.cut_left(28, 8).cut_top(28), std::move(mark));
        canvas.text(row, text, style);
        return true;
    };
    for (const Meddling& meddling : recap.meddlings) {
        const std::string text = tell(table.content(), meddling, table.names, table.words);
        if (add_line(text, strong(size, warning), {.name = "icons/warning", .tint = warning})) continue;
        add_line(table.words("kilta.recap.more-done"), strong(size, warning),
                 {.name = "icons/warning", .tint = warning});
        return;
    }
    for (const text::LogLine& line : narrate(table.content(), recap.events, table.names, table.words)) {
        if (line.headline_of && !add_line(line.text, plain(size, ink), {table.avatar(*line.headline_of)})) return;
    }
}

void RecapPanel::draw_tray(Canvas& canvas, const Rect& rect) const {
    Rect inside = draw_tray_frame(canvas, rect);
    Rect header = inside.cut_top(48, 8);
    ui::button(canvas, header.cut_right(200, gap), trays.close_button(table.words));
    canvas.text(header, table.words("kilta.recap.title"), title(text_size::heading, parchment));

    const auto turns = turns_in(recap.events);
    const bool was_meddled_with = !recap.meddlings.empty();
    if (was_meddled_with) draw_meddlings(canvas, inside.cut_left(inside.w * (turns.size() > 1 ? 0.3F : 0.5F), gap));
    const std::vector<Rect> columns = inside.columns(turns.size(), gap);
    for (std::size_t at = 0; at < turns.size(); ++at) {
        canvas.panel(columns[at], well);
        draw_turn(canvas, columns[at].inset(12, 6),
                  {narrate(table.content(), turns[at], table.names, table.words), table.portraits});
    }
}

void RecapPanel::draw_meddlings(Canvas& canvas, Rect rect) const {
    const TextStyle style = strong(by_text_size(canvas, text_size::body, text_size::heading), ink);
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect, light_panel);
    rect = rect.inset(14, 8);
    std::vector<std::string> texts;
    float row_height = 84;
    for (const Meddling& meddling : recap.meddlings) {
        texts.push_back(tell(table.content(), meddling, table.names, table.words));
        row_height = std::max(row_height, canvas.height_of(texts.back(), style, rect.w - 80));
    }
    Rect header = rect.cut_top(44, 8);
    row_height = std::min(row_height, rect.h);
    const auto per_page = static_cast<std::size_t>((rect.h + 8) / (row_height + 8));
    const auto [first, end] =
        ui::pager(canvas, header.cut_right(150), "tray", trays.page(), texts.size(), per_page, ink);
    canvas.icon(header.cut_left(30, 8).square(), "warning", warning);
    canvas.text(header, table.words("kilta.recap.done-to-you"), title(text_size::heading, warning));
    for (std::size_t at = first; at < end; ++at) {
        Rect row = rect.cut_top(row_height, 8);
        const Rect place = row.cut_left(68, 12).centred(68, 84);
        const CardId technique = recap.meddlings[at].technique;
        draw_mini_card(canvas, place, table.content(), technique);
        cards.add_control(canvas, place, technique, {path("tray/card", at + 1)});
        canvas.text(row, texts[at], style);
    }
}

}  // namespace gamenight::kilta::screens
