// What lies along the board's edges: whose turn it is, the board's own buttons and the giant's rules.
#include "games/wilds/screens/table.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

void WildsTable::draw_giant_rules(Canvas& canvas, Rect& area) {
    constexpr float margin = 52;
    const std::string rules = text::join(describe_rules(content(), view().giant(), words_), "  ·  ");
    if (rules == words_("wilds.no-special-rule")) return;
    const TextStyle style = plain(20, parchment);
    const Rect strip = area.cut_bottom(std::min(canvas.height_of(rules, style, area.w - margin - 12), 100.0F) + 10);
    canvas.panel(strip, {.fill = dark_panel.fill, .fill_below = dark_panel.fill_below});
    Rect inside = strip.inset(0, 4);
    canvas.icon(inside.cut_left(margin).centred(26, 26), "book", mist);
    canvas.text(inside.cut_left(inside.w - 10), rules, style);
    canvas.control(strip, {.id = "giant-rules",
                           .action = open_sheet(Sheet::giant),
                           .tip = view().giant().limbs.empty() ? "" : words_("wilds.next-pose-tip"),
                           .reach = ui::Reach::arrows});
}

void WildsTable::draw_banner(Canvas& canvas, Rect rect) {
    const std::string who = name(aimed_ ? aimed_->seat : mover());
    const std::string what = instruction();
    const TextStyle lead = title(28, gold.towards(parchment, 0.35F));
    const TextStyle body = plain(22, parchment);
    const float lead_width = view().is_over() ? 0 : std::min(rect.w * 0.3F, canvas.width_of(who, lead));
    const Rect pill = rect.cut_left(std::min(rect.w, lead_width + canvas.width_of(what, body) + 60));
    const auto banner = canvas.group("banner", rect.joined(pill));
    canvas.panel(pill, disc(room.faded(0.92F)));
    Rect inside = pill.inset(20, 2);
    if (lead_width > 0) draw_name(canvas, inside.cut_left(lead_width, 16), who, lead);
    canvas.text(inside, what, body);
}

void WildsTable::draw_board_tools(Canvas& canvas, const Rect& rect, const Grid& grid) {
    const std::optional<Space> here = view().climber(mover()).at;
    const Point about = here ? grid.cell(*here).centre() : Point{board_.centre().x, board_.bottom()};
    const auto zoom_button = [&](std::string_view way, int steps, ui::Key key, std::string icon) {
        return Button{.control = {.id = path("zoom", way),
                                  .action = [this, steps, about] { lens_.zoom(steps, about); },
                                  .refusal = lens_.can_zoom(steps) ? "" : words_("wilds.zoom.no-further"),
                                  .tip = words_("wilds.zoom." + std::string(way)),
                                  .key = key,
                                  .reach = ui::Reach::arrows},
                      .icon = std::move(icon)};
    };
    const Button way{.control = {.id = "way",
                                 .action = [this] { goes_safely_ = !goes_safely_; },
                                 .tip = words_(goes_safely_ ? "wilds.way.safest-tip" : "wilds.way.cheapest-tip"),
                                 .key = {'w'},
                                 .reach = ui::Reach::arrows},
                     .icon = "shield",
                     .tone = chosen_if(goes_safely_)};
    Button rules = showing_.rules_button;
    rules.control.tip = std::exchange(rules.label, {});
    canvas.panel(rect.inset(-3), {.fill = room.faded(0.92F), .radius = 13});
    ui::button_row(canvas, rect,
                   {rules, way, zoom_button("out", -1, {'-'}, "minus"), zoom_button("in", 1, {'+'}, "plus")}, 6);
    canvas.shortcut("zoom/whole", {'0'}, [this] { lens_.zoom_out(); });
}

}  // namespace gamenight::wilds::screens
