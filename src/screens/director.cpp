#include "screens/director.hpp"

#include "screens/kilta/play.hpp"
#include "screens/wilds/play.hpp"

namespace gamenight::screens {

template <Game G>
Director<G>::Director(App& app, session::Session<G> game, std::filesystem::path save) : app_(app) {
    host(std::move(game), std::move(save));
}

template <Game G>
void Director<G>::host(session::Session<G> game, std::filesystem::path save) {
    if (table_) retired_.push_back(std::move(table_));
    if constexpr (std::same_as<G, Kilta>) {
        table_ = make_kilta_play(app_, std::move(game), std::move(save), false);
    } else {
        table_ = make_wilds_play(app_, std::move(game), std::move(save));
    }
    table_->stand_in(*this);
}

template <Game G>
void Director<G>::build(Canvas& canvas) {
    if (!std::exchange(retired_, {}).empty()) canvas.settle();
    Rect area = canvas.bounds();
    const Rect strip = area.cut_bottom(extra_height());
    {
        const auto above = canvas.within(area);
        table_->build(canvas);
    }
    build_own(canvas, strip);
}

template class Director<Kilta>;
template class Director<Wilds>;

}  // namespace gamenight::screens
