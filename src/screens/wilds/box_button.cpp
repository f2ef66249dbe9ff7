#include "screens/wilds/box_button.hpp"

namespace gamenight::screens {

Button box_button(const session::ContentLibrary& library, std::string& chosen, const Words& words) {
    const std::vector<session::RulesVariant>& boxes = library.own_boxes();
    const auto own = std::ranges::find(boxes, chosen, &session::RulesVariant::id);
    const auto next = own == boxes.end() ? boxes.begin() : own + 1;
    const auto shown = std::ranges::find(boxes, library.wilds_box(chosen), &session::RulesVariant::box);
    return {.control = {.id = "box",
                        .action = [&chosen, id = next == boxes.end() ? "" : next->id] { chosen = id; },
                        .tip = words("editor.box-tip")},
            .label = shown == boxes.end() ? words("editor.usual-box") : words(shown->name),
            .icon = "box",
            .tone = chosen_if(shown != boxes.end())};
}

}  // namespace gamenight::screens
