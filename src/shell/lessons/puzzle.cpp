#include "shell/lessons/puzzle.hpp"

#include "shell/lessons/spotlight.hpp"

namespace gamenight::shell {

void Puzzle::draw(Canvas& canvas, const Rect& area, const std::vector<Rect>& things, const Words& words) {
    if (answers_.empty()) return;
    const auto own_sizes = canvas.plain_text();
    const Rect band = clearest_place(area.inset(gap, 6), {std::min(area.w - 2 * gap, 1800.0F), area.h * 0.27F}, things);
    const std::vector<Rect> places = band.columns(answers_.size(), gap);
    for (std::size_t at = 0; at < places.size(); ++at) draw_answer(canvas, places[at], at, words);
}

void Puzzle::draw_answer(Canvas& canvas, const Rect& rect, std::size_t at, const Words& words) {
    const play::LessonAnswer& answer = answers_[at];
    const bool is_told = is_solved_ || tried_.contains(at);
    const Colour verdict = answer.is_right ? rgb(0x2f7a44) : warning;
    Panel plate = raised(light_panel);
    plate.border = is_told ? verdict : gold;
    plate.border_width = 5;
    canvas.panel(rect, plate);
    const Callback choose = [this, at] {
        tried_.insert(at);
        if (answers_[at].is_right) solve();
    };
    const ui::Key key = ui::digit_key(at);
    if (canvas.control(rect,
                       {.id = path("lesson/answer", at + 1), .action = is_solved_ ? Callback() : choose, .key = key}) &&
        !is_told)
        ui::light_up(canvas, rect, radius, true);

    Rect inside = rect.inset(18, 10);
    Rect heading = is_told ? inside.cut_top(inside.h * 0.34F, 2) : inside;
    const Rect badge = heading.cut_left(42, 10).square();
    canvas.panel(badge, disc(is_told ? verdict : ink));
    is_told ? canvas.icon(badge.inset(9), answer.is_right ? "check" : "close", ui::white)
            : canvas.text(badge, std::to_string(at + 1), strong(text_size::heading, parchment, Align::centre));
    canvas.text(heading, words(answer.text), strong(is_told ? text_size::heading : text_size::large, ink));
    if (is_told) canvas.text(inside, words(answer.why), {.size = text_size::heading, .colour = ink, .from_top = true});
}

}  // namespace gamenight::shell
