#include "screens/lessons/pointer_check.hpp"

#include "screens/lessons/course.hpp"
#include "session/resources.hpp"
#include "ui/stage.hpp"

namespace gamenight::screens {

void check_pointers(const session::AnyLesson& lesson, const session::Shelf& shelf, formats::Faults& faults) {
    App app(shelf, {});
    ui::Fonts fonts;
    ui::Stage stage(app, fonts, session::resource_folder() / "assets");
    const auto steps = std::visit([](const auto& each) { return each.steps; }, lesson);
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (steps[at].pointers.empty()) continue;
        show_lesson(app, lesson, at);
        stage.resize({1920, 1080});
        for (auto [id, fault] : steps[at].pointers) {
            fault.cause = "at this step there is no \"" + id + "\" on the table";
            if (!stage.place_of(id)) faults.add(std::move(fault));
        }
    }
}

}  // namespace gamenight::screens
