#include "games/wilds/composer/previews.hpp"

#include <algorithm>
#include <utility>

#include "games/wilds/rules/rules.hpp"

namespace gamenight::wilds {

void Previews::update(const View& view, std::optional<Verb> travel) {
    const bool is_new = view_ != view;
    if (is_new) {
        view_ = view;
        reach_.reset();
        forecast_ = wilds::forecast(view);
        board_ = board_forecast(view);
        remedies_ = wilds::remedies(view);
        rescues_.reset();
    }
    if (std::exchange(travel_, travel) == travel && !is_new) return;
    ways_.clear();
    if (travel) ways_ = routes(view, *to_move(view), *travel);
}

const Reach& Previews::reach(Seat seat, int ap) {
    if (!reach_ || reach_->seat != seat || reach_->ap != ap) reach_ = {seat, ap, reach_of(*view_, seat, ap)};
    return *reach_;
}

const Move* Previews::remedy(Seat seat, Verb verb, std::size_t item) const {
    const Climber& climber = view_->climber(seat);
    // Of two like cards or mushrooms, the rules name only one.
    const auto is_alike = [&](std::size_t other) {
        return verb == Verb::eat ? climber.mushrooms[other] == climber.mushrooms[item]
                                 : climber.hand[other] == climber.hand[item];
    };
    const auto found = std::ranges::find_if(remedies_, [&](const Move& move) {
        return move.seat == seat && move.verb == verb && (move.items.empty() || is_alike(move.items[0]));
    });
    return found == remedies_.end() ? nullptr : &*found;
}

const std::vector<Move>& Previews::rescues() {
    if (!rescues_) rescues_ = wilds::rescues(*view_);
    return *rescues_;
}

}  // namespace gamenight::wilds
