#include "shell/table/table_host.hpp"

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
    if (!table_->has_dialog()) return build_own(canvas, strip);
    const auto behind_dialog = canvas.without_controls();
    build_own(canvas, strip);
    canvas.panel(strip, {.fill = room.faded(0.6F)});
}

}  // namespace gamenight::shell
