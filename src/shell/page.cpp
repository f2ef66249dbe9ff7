#include "shell/page.hpp"

#include <fmt/chrono.h>

namespace gamenight::shell {

Page draw_page(Canvas& canvas, App& app, std::string_view heading, const std::string& backdrop) {
    canvas.picture(canvas.bounds(), {canvas.art(backdrop, ""), Fit::cover, rgb(0x8f8898)});
    Rect area = canvas.bounds().centred(1760, 1030);
    canvas.text(area.cut_top(84, 10), heading, title(text_size::display, parchment, Align::centre));

    const Rect bar = area.cut_bottom(96, gap);
    canvas.panel(bar, dark_panel);
    Rect footer = bar.inset(gap);
    ui::button(canvas, footer.cut_left(220, gap),
               {{.id = "back", .action = [&app] { app.go_back(); }, .key = ui::keys::escape},
                app.words()("setup.back"),
                "left"});
    return {area, footer};
}

void draw_empty_page(Canvas& canvas, const Rect& body, std::string_view icon, std::string_view text) {
    const Rect box = body.centred(900, 340);
    canvas.panel(box, raised(dark_panel));
    Rect inside = box.inset(40);
    canvas.icon(inside.cut_top(96, gap).square(), icon, mist);
    canvas.text(inside, text, plain(text_size::heading, parchment, Align::centre));
}

std::string date_and_time(std::time_t time, const Words& words) {
    const std::tm local = fmt::localtime(time);
    return words("menu.date", {{"day", local.tm_mday},
                               {"month", local.tm_mon + 1},
                               {"year", local.tm_year + 1900},
                               {"hour", local.tm_hour},
                               {"minute", local.tm_min}});
}

}  // namespace gamenight::shell
