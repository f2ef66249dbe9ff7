#include "games/wilds/screens/table/board_frame.hpp"

#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {

void draw_giant_rules(Canvas& canvas, Rect& area, const TableView& table, Callback open_sheet) {
    constexpr float margin = 52;
    const std::string rules = text::join(describe_rules(table.view, table.words), "  ·  ");
    if (rules == table.words("wilds.no-special-rule")) return;
    const TextStyle style = plain(text_size::small, parchment);
    const Rect strip = area.cut_bottom(std::min(canvas.height_of(rules, style, area.w - margin - 12), 100.0F) + 10);
    canvas.panel(strip, {.fill = dark_panel.fill, .fill_below = dark_panel.fill_below});
    Rect inside = strip.inset(0, 4);
    canvas.icon(inside.cut_left(margin).centred(26, 26), "book", mist);
    draw_elided(canvas, inside.cut_left(inside.w - 10), rules, style);
    canvas.control(strip, {.id = "giant-rules",
                           .action = std::move(open_sheet),
                           .tip = table.view.giant().limbs.empty() ? "" : table.words("wilds.next-pose-tip"),
                           .reach = ui::Reach::arrows});
}

void draw_banner(Canvas& canvas, Rect rect, const TableView& table, const TurnPrompt& prompt) {
    const std::string& who = table.name(prompt.seat);
    const std::string& what = prompt.instruction;
    const TextStyle lead = title(text_size::heading, gold.towards(parchment, 0.35F));
    const TextStyle body = plain(text_size::body, parchment);
    const float lead_width = table.view.is_over() ? 0 : std::min(rect.w * 0.3F, canvas.width_of(who, lead));
    // A long instruction gets more lines before it gets too small to read.
    const float text_width = (rect.w - lead_width - 60) * canvas.text_scale();
    rect.h = std::clamp(
        canvas.height_of(what, body, text_width) / canvas.text_scale() + (canvas.is_television() ? 6.0F : -4.0F),
        rect.h, 2 * rect.h);
    const Rect pill = rect.cut_left(std::min(rect.w, lead_width + canvas.width_of(what, body) + 60));
    const auto banner = canvas.group("banner", rect.joined(pill));
    canvas.panel(pill, {.fill = room.faded(0.92F), .radius = 24});
    Rect inside = pill.inset(20, 2);
    if (lead_width > 0) draw_name(canvas, inside.cut_left(lead_width, 16), who, lead);
    draw_elided(canvas, inside, what, body);
}

}  // namespace gamenight::wilds::screens
