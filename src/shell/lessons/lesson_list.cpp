#include "shell/lessons/lesson_list.hpp"

#include "json/files.hpp"
#include "shell/lessons/lesson_screen.hpp"
#include "shell/lessons/lessons_page.hpp"

namespace gamenight::shell {
LessonList lessons_of(App& app, const play::GameModule& game) {
    LessonList listed;
    for (const std::filesystem::path& file : play::built_in_lessons(app.library())) {
        try {
            play::LessonCover cover = play::read_lesson_cover(read_json_file(file), app.library().games());
            if (cover.game == &game) listed.push_back({file, std::move(cover)});
        } catch (const InputError& error) {
            app.warn_of(error);
        }
    }
    return listed;
}

void show_lesson(App& app, play::Lesson lesson, std::size_t step) {
    app.show(make_lessons_page(app, lesson.cover.game));
    app.visit(make_lesson_screen(app, std::move(lesson), step));
}

void open_listed_lesson(App& app, const std::filesystem::path& file) {
    try {
        show_lesson(app, play::read_lesson(read_json_file(file), app.library(), app.words()));
    } catch (const InputError& error) {
        app.warn_of(error);
    }
}

bool is_finished(const App& app, const play::LessonCover& lesson) {
    return app.settings().finished_lessons.contains(lesson.id);
}

void mark_finished(App& app, const play::LessonCover& lesson) {
    storage::Settings settings = app.settings();
    if (settings.finished_lessons.insert(lesson.id).second) app.change_settings(settings);
}

}  // namespace gamenight::shell
