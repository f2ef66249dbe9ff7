#include "shell/blank.hpp"

namespace gamenight::shell {

void draw_blank(Canvas& canvas, const Callback& show_again) {
    canvas.panel(canvas.window(), {.fill = ui::black});
    canvas.control(canvas.window(), {.id = "blank", .action = show_again, .reach = ui::Reach::mouse});
    for (const ui::Key key : {ui::Key{'b'},
                              {'.'},
                              ui::keys::page_up,
                              ui::keys::page_down,
                              ui::keys::space,
                              ui::keys::enter,
                              ui::keys::function(5)})
        canvas.shortcut(path("blank", ui::name_of(key)), key, show_again);
}

void add_blanking_keys(Canvas& canvas, const Callback& blank) {
    for (const char key : {'b', '.'}) canvas.shortcut(path("key/blank", ui::name_of({key})), {key}, blank);
}

}  // namespace gamenight::shell
