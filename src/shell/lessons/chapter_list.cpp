#include "shell/lessons/chapter_list.hpp"

#include "shell/app_buttons.hpp"
#include "shell/dialog.hpp"

namespace gamenight::shell {
namespace {

void draw_chapter_row(Canvas& canvas, Rect row, const ChapterList& list, std::size_t chapter, const Words& words) {
    const auto steps = std::ranges::equal_range(list.steps, chapter, {}, &play::LessonStep::chapter);
    const auto first = static_cast<std::size_t>(steps.begin() - list.steps.begin());
    const auto jump = [&list](std::size_t step) { return [go_to = list.go_to, step] { go_to(step); }; };
    const bool is_current = chapter == list.steps[list.step].chapter;
    ui::button(canvas, row.cut_left(440, gap),
               {.control = {.id = path("chapter", chapter + 1), .action = jump(first), .preferred = is_current},
                .label = words(list.chapters[chapter]),
                .tone = chosen_if(is_current)});
    for (std::size_t step = first; step < first + steps.size(); ++step) {
        ui::button(canvas, row.cut_left(60, 6).centred(60, 60),
                   {.control = {.id = path("step", step + 1),
                                .action = jump(step),
                                .tip = words(list.steps[step].caption),
                                .reach = ui::Reach::arrows},
                    .label = std::to_string(step + 1),
                    .tone = chosen_if(step == list.step)});
    }
}

}  // namespace

void draw_chapter_list(Canvas& canvas, App& app, const ChapterList& list) {
    const Words& words = app.words();
    Rect area = draw_dialog(canvas, "chapters", words(list.cover.name), 1860, 1040, list.close);
    Rect others = area.cut_right(520, 28);
    Button television = television_button(app);
    television.control.id = "chapters/television";
    ui::button_row(canvas, area.cut_bottom(68, gap),
                   {{{"chapters/leave", [&app] { app.go_back(); }}, words("lesson.all"), "left"},
                    language_button(app),
                    television,
                    close_button("chapters", list.close, words)},
                   gap);
    for (std::size_t chapter = 0; chapter < list.chapters.size(); ++chapter)
        draw_chapter_row(canvas, area.cut_top(84, gap), list, chapter, words);

    canvas.panel(others, well);
    others = others.inset(12);
    const float row =
        std::min(72.0F, (others.h + 6) / static_cast<float>(std::max<std::size_t>(1, list.listed.size())));
    for (const ListedLesson& lesson : list.listed) {
        ui::button(canvas, others.cut_top(row - 6, 6),
                   {{path("lessons", lesson.cover.id), [&app, file = lesson.file] { open_listed_lesson(app, file); }},
                    words(lesson.cover.name),
                    is_finished(app, lesson.cover) ? "check" : "",
                    chosen_if(lesson.cover.id == list.cover.id)});
    }
}

}  // namespace gamenight::shell
