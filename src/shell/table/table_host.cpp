#include "shell/table/table_host.hpp"
#include "shell/app_buttons.hpp"
#include "shell/blank.hpp"

namespace gamenight::shell {

void TableHost::host(play::Match& match) {
    if (table_) retired_.push_back(std::move(table_));
    table_ = app_.screens_of(match.game().module()).make_table(app_, match, false);
    table_->stand_in(*this);
}

void TableHost::build(Canvas& canvas) {
    if (!std::exchange(retired_, {}).empty()) canvas.settle();
    Rect area = canvas.bounds();
    const Rect strip = area.cut_bottom(extra_height());
    {
        const auto above = canvas.within(area);
        table_->build(canvas);
    }
    if (!table_->has_dialog()) {
        canvas.shortcut("key/television", ui::keys::function(5), television_button(app_).control.action);
        build_own(canvas, strip);
    } else {
        // A clicker's start button sends Escape every other time, and has nothing else to close the menu with.
        for (const ui::Key key : {ui::keys::page_down, ui::keys::function(5)})
            canvas.shortcut(path("key/close", ui::name_of(key)), key, [this] { table_->back(); });
    }
    // On a television the table has these keys itself.
    if (is_presented() && !canvas.is_television()) add_blanking_keys(canvas, [this] { app_.blank_screen(); });
}

}  // namespace gamenight::shell
