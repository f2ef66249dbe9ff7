#include "shell/lessons/caption.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::shell {
namespace {

constexpr float plain_caption_height = 216;

void draw_lesson_progress(Canvas& canvas, const Rect& area, const Caption& caption) {
    const std::vector<Rect> marks = area.columns(caption.steps, caption.steps > 40 ? 0 : 3);
    for (std::size_t at = 0; at < marks.size(); ++at)
        canvas.panel(marks[at], {.fill = at <= caption.step ? parchment : edge, .radius = 3});
}

void draw_caption_tag(Canvas& canvas, Rect& line, const std::string& text, std::string_view icon, Colour fill,
                      Colour colour) {
    const TextStyle style = strong(line.h * 0.64F, colour);
    Rect tag = line.cut_left(std::min(line.w, canvas.width_of(text, style) + line.h + 30), gap);
    canvas.panel(tag, {.fill = fill, .radius = 10});
    canvas.icon(tag.cut_left(line.h + 8).square().inset(line.h * 0.17F), icon, colour);
    tag.cut_right(12);
    draw_elided(canvas, tag, text, style);
}

void draw_caption_heading(Canvas& canvas, Rect line, const Caption& caption, const Words& words) {
    if (caption.is_refusal) return draw_caption_tag(canvas, line, caption.remark, "book", warning, ui::white);
    if (!caption.remark.empty()) return draw_caption_tag(canvas, line, caption.remark, "hint", plum, parchment);
    if (caption.mood == Caption::Mood::asking)
        draw_caption_tag(canvas, line, words("lesson.your-move"), "hand", gold, ink);
    if (caption.mood == Caption::Mood::puzzling)
        draw_caption_tag(canvas, line, words("lesson.puzzle"), "hint", gold, ink);
    if (caption.mood == Caption::Mood::exploring)
        draw_caption_tag(canvas, line, words("lesson.what-if"), "branch", plum, parchment);
    draw_elided(canvas, line, caption.heading, title(line.h * 0.66F, faint_ink));
}

}  // namespace

float caption_height(bool is_television) {
    return is_television ? 168 : plain_caption_height;
}

void draw_caption(Canvas& canvas, const Rect& strip, const Caption& caption, CaptionButtons buttons,
                  const Words& words) {
    const bool is_tight = canvas.is_television();
    Rect box = strip.centred(table_area(canvas).w - 24, strip.h - (is_tight ? 8 : 16)).moved(0, -3);
    canvas.control(box, {"strip"});

    const Rect side = box.cut_right(is_tight ? 330 : 560, is_tight ? 8 : gap);
    canvas.panel(side, raised(dark_panel));
    Rect controls = side.inset(is_tight ? 10 : gap);
    draw_lesson_progress(canvas, controls.cut_bottom(8, 8), caption);
    if (is_tight) {
        for (Button& tool : buttons.tools) {
            if (!tool.icon.empty()) tool.label.clear();
        }
    }
    ui::fitted_button_row(canvas, controls.cut_bottom(controls.h * 0.4F, 8), std::move(buttons.tools), 8);
    if (buttons.stepping.size() > 1)
        ui::button(canvas, controls.cut_left(is_tight ? 60 : 97, 8), std::move(buttons.stepping.front()));
    ui::button(canvas, controls, std::move(buttons.stepping.back()));

    canvas.panel(box, raised(light_panel));
    canvas.panel(box.inset(5), {.radius = radius - 4, .border = parchment_dark});
    Rect inside = is_tight ? box.inset(20, 9) : box.inset(28, 14);
    draw_caption_heading(canvas, inside.cut_top(is_tight ? 34 : 48, 4), caption, words);
    canvas.text(inside, caption.text, strong(is_tight ? text_size::large : text_size::headline, ink));
}

}  // namespace gamenight::shell
