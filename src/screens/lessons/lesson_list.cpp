#include "screens/lessons/lesson_list.hpp"

#include "formats/files.hpp"
#include "screens/lessons/lesson_screen.hpp"
#include "screens/lessons/lessons_page.hpp"

namespace gamenight::screens {
namespace {

void warn_of_lesson(App& app, const formats::InputError& error) {
    app.warn(app.words()("app.file-refused", {{"cause", first_faults(error.what(), app.words())}}));
}

}  // namespace

LessonList lessons_of(App& app, formats::GameKind game) {
    LessonList listed;
    for (const std::filesystem::path& file : session::built_in_lessons()) {
        try {
            session::LessonCover cover = session::read_lesson_cover(formats::read_json_file(file));
            if (cover.game == game) listed.push_back({file, std::move(cover)});
        } catch (const formats::InputError& error) {
            warn_of_lesson(app, error);
        }
    }
    return listed;
}

void show_lesson(App& app, session::AnyLesson lesson, std::size_t step) {
    const formats::GameKind game = std::visit([](const auto& each) { return each.cover.game; }, lesson);
    app.show(make_lessons_page(app, game));
    app.visit(make_lesson_screen(app, std::move(lesson), step));
}

void open_listed_lesson(App& app, const std::filesystem::path& file) {
    try {
        show_lesson(app, session::read_lesson(formats::read_json_file(file), app.library(), app.words()));
    } catch (const formats::InputError& error) {
        warn_of_lesson(app, error);
    }
}

bool is_finished(const App& app, const session::LessonCover& lesson) {
    return app.settings().finished_lessons.contains(lesson.id);
}

void mark_finished(App& app, const session::LessonCover& lesson) {
    session::Settings settings = app.settings();
    if (settings.finished_lessons.insert(lesson.id).second) app.change_settings(settings);
}

Button presenter_button(App& app) {
    const auto toggle = [&app] {
        session::Settings settings = app.settings();
        settings.presenter = !settings.presenter;
        app.change_settings(settings);
    };
    return {
        {.id = "presenter", .action = toggle, .tip = app.words()("lesson.presenter-tip"), .key = ui::keys::function(5)},
        app.words()("lesson.presenter"),
        "fullscreen",
        chosen_if(app.settings().presenter)};
}

}  // namespace gamenight::screens
