#include "screens/lessons/pointer_check.hpp"

#include "screens/lessons/lesson_list.hpp"
#include "session/resources.hpp"
#include "ui/driver.hpp"

namespace gamenight::screens {

void check_pointers(const session::AnyLesson& lesson, const session::ContentLibrary& library, formats::Faults& faults) {
    App app(library, {});
    ui::Fonts fonts;
    ui::Driver driver(app, fonts, session::resource_folder() / "assets");
    const auto steps = std::visit([](const auto& each) { return each.steps; }, lesson);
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

}  // namespace gamenight::screens
