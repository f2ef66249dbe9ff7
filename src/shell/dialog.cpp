#include "shell/dialog.hpp"

namespace gamenight::shell {

Rect draw_dialog(Canvas& canvas, const std::string& id, std::string_view heading, float width, float height,
                 Callback dismiss) {
    ui::shade(canvas, path(id, "outside"), std::move(dismiss));
    const Rect box = canvas.window().centred(width, height).shared_with(canvas.window().inset(8));
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {path(id, "panel")});
    Rect area = box.inset(32, 26);
    canvas.text(area.cut_top(66, 8), heading, title(text_size::headline, parchment, Align::centre));
    canvas.panel(area.cut_top(2, 20), {.fill = edge});
    return area;
}

Button close_button(std::string_view dialog, Callback close, const Words& words) {
    return {{.id = path(dialog, "close"), .action = std::move(close), .key = ui::keys::escape},
            words("game.close"),
            "",
            Tone::primary};
}

void draw_question(Canvas& canvas, Confirmation question) {
    const float width = (question.between ? 1100.0F : 900.0F) * canvas.text_scale();
    const TextStyle style = plain(text_size::lead, parchment, Align::centre);
    const float height = 260 + canvas.height_of(question.text, style, width - 70);
    Rect area = draw_dialog(canvas, question.id, question.heading, width, height, question.no.control.action);
    question.no.control.preferred = true;
    std::vector<Button> buttons{std::move(question.no), std::move(question.yes)};
    if (question.between) buttons.insert(buttons.begin() + 1, std::move(*question.between));
    ui::button_row(canvas, area.cut_bottom(72, 24), std::move(buttons), gap);
    canvas.text(area, question.text, style);
}

}  // namespace gamenight::shell
