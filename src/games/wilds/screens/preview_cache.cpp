#include "games/wilds/screens/preview_cache.hpp"

#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

void PreviewCache::update(const View& view, std::optional<Verb> travel) {
    const bool is_new = view_ != view;
    if (is_new) {
        view_ = view;
        forecast_ = wilds::forecast(view);
        remedies_ = wilds::remedies(view);
    }
    if (std::exchange(travel_, travel) == travel && !is_new) return;
    ways_.clear();
    if (travel) ways_ = routes(view, *to_move(view), *travel);
}

const Move* PreviewCache::remedy(Seat seat, Verb verb, std::size_t item) const {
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

std::vector<Loss> losses_of(const Toll& toll, const Words& words) {
    std::vector<Loss> losses;
    for (const auto& [effect, amount] : {std::pair{Effect::damage, toll.damage},
                                         {Effect::blight, toll.blight},
                                         {Effect::lose_grip, toll.grip},
                                         {Effect::injure, toll.injuries}}) {
        const Step step{effect, amount};
        if (amount > 0)
            losses.push_back({describe(step, words), summarise(step, words), std::to_string(amount), effect});
    }
    if (toll.defeated) {
        losses.push_back({words("wilds.route.defeated"), words("wilds.toll.defeated"), "", {}, "skull"});
    } else if (toll.falls) {
        losses.push_back({words("wilds.route.falls"), words("wilds.toll.falls"), "", {}, "fall"});
    }
    return losses;
}

std::string summarise_toll(const Toll& toll, const Words& words) {
    std::vector<std::string> parts;
    if (toll.moved_to) parts.push_back(words("wilds.toll.moved", {{"space", label(*toll.moved_to)}}));
    for (const Loss& loss : losses_of(toll, words)) parts.push_back(loss.brief);
    return parts.empty() ? words("wilds.toll.none") : text::join(parts, ", ");
}

void draw_loss_sign(Canvas& canvas, const Rect& rect, const Loss& loss) {
    if (loss.effect) return draw_effect_icon(canvas, rect, *loss.effect);
    canvas.panel(rect, disc(loss.colour));
    canvas.icon(rect.inset(rect.w * 0.18F), loss.icon, ui::white);
}

std::string warning_of(const View& view, std::span<const Move> moves, const text::Names& names, const Words& words) {
    // A view does not know which mushroom would be picked, and picking one harms nobody.
    if (moves.back().verb == Verb::pick) return "";
    const Tolls tolls = tolls_of(view, moves);
    std::vector<std::string> sentences;
    for (const Seat seat : view.survivors()) {
        const Toll& toll = tolls[index(seat)];
        const bool means_to_fall = moves.back().verb == Verb::let_go && moves.back().seat == seat;
        if (toll.defeated || (toll.falls && !means_to_fall))
            sentences.push_back(
                words(toll.defeated ? "wilds.risk.defeat" : "wilds.risk.fall", {{"name", names[index(seat)]}}));
    }
    return text::join(sentences, " ");
}

}  // namespace gamenight::wilds::screens
