#include "games/wilds/screens/table/action_bar.hpp"

#include <span>

namespace gamenight::wilds::screens {
namespace {

/// The spare room is shared out evenly, up to a point, and a lack of it by size.
void draw_bar_row(Canvas& canvas, Rect rect, std::span<Button> buttons) {
    constexpr float spacing = 6;
    const auto count = static_cast<float>(buttons.size());
    const float free = rect.w - spacing * (count - 1);
    float natural = 0;
    for (const Button& each : buttons) natural += ui::natural_width(canvas, each);
    const float squeeze = std::min(1.0F, free / natural);
    const float extra = std::clamp((free - natural) / count, 0.0F, 90.0F);
    rect = rect.centred(natural * squeeze + extra * count + spacing * (count - 1), rect.h);
    for (Button& each : buttons) {
        const Rect place = rect.cut_left(ui::natural_width(canvas, each) * squeeze + extra, spacing);
        ui::button(canvas, place, std::move(each));
    }
}

}  // namespace

void draw_action_bar(Canvas& canvas, const Rect& rect, std::vector<Button> buttons, bool takes_focus) {
    const auto next = std::ranges::find(buttons, Tone::primary, &Button::tone);
    if (takes_focus) canvas.focus((next == buttons.end() ? buttons.front() : *next).control.id);

    // The buttons for a big hand go on upwards, over a board that has nothing to click just then.
    constexpr std::size_t longest_row = 8;
    constexpr std::size_t stacked_row = 6;
    const auto icons = static_cast<std::size_t>(std::ranges::count(buttons, "", &Button::label));
    const std::size_t rows =
        buttons.size() - icons <= longest_row ? 1 : (buttons.size() + stacked_row - 1) / stacked_row;
    const std::size_t across = (buttons.size() + rows - 1) / rows;
    const Rect stack = rect.joined(rect.moved(0, -(rect.h + 6) * static_cast<float>(rows - 1)));
    if (rows > 1) canvas.panel(stack.inset(-4, -8), {.fill = room});
    canvas.control(stack, {.id = "bar", .reach = ui::Reach::mouse});
    std::span<Button> left = buttons;
    for (const Rect& row : stack.rows(rows, 6)) {
        const std::span<Button> these = left.first(std::min(across, left.size()));
        left = left.subspan(these.size());
        draw_bar_row(canvas, row, these);
    }
}

}  // namespace gamenight::wilds::screens
