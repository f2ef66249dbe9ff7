#include "games/wilds/screens/box_choice.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {

void draw_box_choice(Canvas& canvas, Rect rect, const play::ContentLibrary& library, std::string& chosen,
                     std::size_t& page, const Words& words) {
    const std::vector<play::RulesVariant>& boxes = library.variants(Wilds::id);
    const std::string& in_use = library.content(Wilds::id, chosen)->variant;
    const bool is_paged = boxes.size() > 1;
    const Rect pages = is_paged ? rect.cut_right(130, 6).inset(0, 8) : Rect{};
    const auto [first, end] = ui::pager(canvas, pages, "boxes", page, boxes.size() + 1, 2, parchment);
    const std::vector<Rect> places = rect.columns(2, 6);
    for (std::size_t at = first; at < end; ++at) {
        const std::string id = at == 0 ? "" : boxes[at - 1].id;
        const std::string name = at == 0 ? words("editor.usual-box") : words(boxes[at - 1].name);
        const Rect& place = places[at - first];
        ui::button(canvas, place,
                   {.control = {.id = path("box", at),
                                .action = [&chosen, id] { chosen = id; },
                                .tip = name + '\n' + words("editor.box-tip")},
                    .tone = chosen_if(id == in_use)});
        draw_elided(canvas, place.inset(6, 2), name,
                    strong(text_size::body, id == in_use ? ink : parchment, Align::centre));
    }
}

}  // namespace gamenight::wilds::screens
