#include "shell/setup/look_sheet.hpp"

#include "shell/dialog.hpp"
#include "shell/looks.hpp"

namespace gamenight::shell {

namespace {

/// Every value of one `part` of the look.
template <class Part, std::size_t Count>
void draw_look_row(Canvas& canvas, const Rect& row, const LookSheet& sheet, Part play::Look::*part,
                   const text::Spellings<Part, Count>& spellings, const Words& words) {
    const std::vector<Rect> places = row.columns(Count, 10);
    for (std::size_t at = 0; at < Count; ++at) {
        play::Look look = sheet.look;
        look.*part = spellings[at].value;
        const std::string word(spellings[at].word);
        const bool is_taken = std::ranges::count(sheet.taken, look.*part, part) > 0;
        const bool is_chosen = look == sheet.look;
        Rect place = places[at];
        ui::button(canvas, place,
                   {.control = {path("look", word), [change = sheet.change, look] { change(look); },
                                is_taken ? words("look.taken") : ""},
                    .tone = chosen_if(is_chosen)});
        place = place.inset(6, 8);
        canvas.text(place.cut_bottom(32, 4), words("look." + word),
                    strong(text_size::body, is_chosen ? ink : parchment, Align::centre));
        if constexpr (std::same_as<Part, play::Portrait>) {
            draw_avatar(canvas, place, avatar_of(look), look);
        } else {
            canvas.panel(place.square(), disc(colour_of(look), room));
        }
        if (is_taken) canvas.panel(places[at], {.fill = room.faded(0.6F), .radius = radius});
    }
}

}  // namespace

void draw_look_sheet(Canvas& canvas, const LookSheet& sheet, const Words& words) {
    Rect area =
        draw_dialog(canvas, "look", sheet.name.empty() ? words("look.title") : sheet.name, 1400, 600, sheet.close);
    Rect buttons = area.cut_bottom(68, 24);
    draw_look_row(canvas, area.cut_top(190, gap), sheet, &play::Look::portrait, play::portrait_words, words);
    draw_look_row(canvas, area, sheet, &play::Look::colour, play::colour_words, words);
    if (sheet.forget) {
        ui::button(canvas, buttons.cut_left(420),
                   {{.id = "look/forget", .action = sheet.forget, .tip = words("look.forget-tip")},
                    words("look.forget"),
                    "trash"});
    }
    ui::button(canvas, buttons.cut_right(340), close_button("look", sheet.close, words));
}

}  // namespace gamenight::shell
