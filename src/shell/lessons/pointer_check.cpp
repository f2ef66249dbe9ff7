#include "shell/lessons/pointer_check.hpp"

#include "platform/paths.hpp"
#include "shell/lessons/lesson_list.hpp"
#include "ui/driver.hpp"

namespace gamenight::shell {

void check_pointers(const play::Lesson& lesson, const play::ContentLibrary& library, const AllScreens& games,
                    Faults& faults) {
    App app(library, games, {});
    ui::Fonts fonts;
    ui::Driver driver(app, fonts, platform::resource_folder() / "assets");
    const auto& steps = lesson.steps;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (steps[at].pointers.empty()) continue;
        show_lesson(app, lesson, at);
        driver.resize({1920, 1080});
        for (auto [id, fault] : steps[at].pointers) {
            fault.cause = "at this step there is no \"" + id + "\" on the table";
            if (!driver.place_of(id)) faults.add(std::move(fault));
        }
    }
}

}  // namespace gamenight::shell
