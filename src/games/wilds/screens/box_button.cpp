#include "games/wilds/screens/box_button.hpp"

namespace gamenight::wilds::screens {

Button box_button(const play::ContentLibrary& library, std::string& chosen, const Words& words) {
    const std::vector<play::RulesVariant>& boxes = library.variants(Wilds::id);
    const auto own = std::ranges::find(boxes, chosen, &play::RulesVariant::id);
    const auto next = own == boxes.end() ? boxes.begin() : own + 1;
    const auto shown = std::ranges::find(boxes, library.content(Wilds::id, chosen), &play::RulesVariant::content);
    return {.control = {.id = "box",
                        .action = [&chosen, id = next == boxes.end() ? "" : next->id] { chosen = id; },
                        .tip = words("editor.box-tip")},
            .label = shown == boxes.end() ? words("editor.usual-box") : words(shown->name),
            .icon = "box",
            .tone = chosen_if(shown != boxes.end())};
}

}  // namespace gamenight::wilds::screens
