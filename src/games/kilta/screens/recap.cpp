// What happened while the viewer was away: in brief in the log's place, and in full in a tray.
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table.hpp"
#include "games/kilta/text/wording.hpp"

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
    for (const text::LogLine& line : log.lines) height += canvas.height_of(line.text, strong(20, ink), rect.w - 40) + 8;
    if (height > rect.h) std::erase_if(log.lines, [](const text::LogLine& line) { return !line.headline_of; });
    draw_log_lines(canvas, rect, log, log.lines.size());
}

}  // namespace

bool KiltaTable::has_recap() const {
    return can_act() && !turns_in(showing_.recap.events).empty();
}

void KiltaTable::draw_recap_digest(Canvas& canvas, const Rect& rect) {
    const float size = by_text_size(canvas, 20, 26);
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect, light_panel);
    Rect inside = rect.inset(14, 10);
    canvas.text(inside.cut_top(size * 1.7F, 2), words_("kilta.recap.title"), title(size + 6, ink));
    ui::button_row(canvas, inside.cut_bottom(42, 4),
                   {{{.id = "recap/open", .action = toggle(Reading::recap), .key = {'n'}}, words_("kilta.recap.more")},
                    {{.id = "recap/log", .action = toggle(Reading::log), .key = {'l'}}, words_("log.title")}});

    const auto add_line = [&](const std::string& text, const TextStyle& style, ui::Picture mark) {
        const float height = std::max(28.0F, canvas.height_of(text, style, inside.w - 36));
        if (height > inside.h) return false;
        Rect row = inside.cut_top(height, 5);
        canvas.picture(row.cut_left(28, 8).cut_top(28), std::move(mark));
        canvas.text(row, text, style);
        return true;
    };
    for (const Meddling& meddling : showing_.recap.meddlings) {
        const std::string text = tell(content(), meddling, showing_.names, words_);
        if (add_line(text, strong(size, warning), {.name = "icons/warning", .tint = warning})) continue;
        add_line(words_("kilta.recap.more-done"), strong(size, warning), {.name = "icons/warning", .tint = warning});
        return;
    }
    for (const text::LogLine& line : narrate(content(), showing_.recap.events, showing_.names, words_)) {
        if (line.headline_of && !add_line(line.text, plain(size, ink), {avatar(*line.headline_of)})) return;
    }
}

void KiltaTable::draw_recap_tray(Canvas& canvas, const Rect& rect) {
    Rect inside = draw_tray_frame(canvas, rect);
    Rect header = inside.cut_top(48, 8);
    ui::button(canvas, header.cut_right(200, gap), close_button());
    canvas.text(header, words_("kilta.recap.title"), title(30, parchment));

    const auto turns = turns_in(showing_.recap.events);
    const bool was_meddled_with = !showing_.recap.meddlings.empty();
    if (was_meddled_with) draw_meddlings(canvas, inside.cut_left(inside.w * (turns.size() > 1 ? 0.3F : 0.5F), gap));
    const std::vector<Rect> columns = inside.columns(turns.size(), gap);
    for (std::size_t at = 0; at < turns.size(); ++at) {
        canvas.panel(columns[at], well);
        draw_turn(canvas, columns[at].inset(12, 6),
                  {narrate(content(), turns[at], showing_.names, words_), showing_.log.portraits});
    }
}

void KiltaTable::draw_meddlings(Canvas& canvas, Rect rect) {
    const TextStyle style = strong(by_text_size(canvas, 22, 28), ink);
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect, light_panel);
    rect = rect.inset(14, 8);
    std::vector<std::string> texts;
    float row_height = 84;
    for (const Meddling& meddling : showing_.recap.meddlings) {
        texts.push_back(tell(content(), meddling, showing_.names, words_));
        row_height = std::max(row_height, canvas.height_of(texts.back(), style, rect.w - 80));
    }
    Rect header = rect.cut_top(44, 8);
    row_height = std::min(row_height, rect.h);
    const auto per_page = static_cast<std::size_t>((rect.h + 8) / (row_height + 8));
    const auto [first, end] = ui::pager(canvas, header.cut_right(150), "tray", tray_page_, texts.size(), per_page, ink);
    canvas.icon(header.cut_left(30, 8).square(), "warning", warning);
    canvas.text(header, words_("kilta.recap.done-to-you"), title(28, warning));
    for (std::size_t at = first; at < end; ++at) {
        Rect row = rect.cut_top(row_height, 8);
        const Rect place = row.cut_left(68, 12).centred(68, 84);
        const CardId technique = showing_.recap.meddlings[at].technique;
        draw_mini_card(canvas, place, content(), technique);
        card_control(canvas, place, technique, {path("tray/card", at + 1)});
        canvas.text(row, texts[at], style);
    }
}

}  // namespace gamenight::kilta::screens
