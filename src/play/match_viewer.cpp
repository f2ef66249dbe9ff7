#include "play/match_viewer.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {

MatchViewer::MatchViewer(Match& match, std::optional<Seat> seat, MatchListener* listener)
    : match_(match), seat_(seat), listener_(listener), entry_(match.game().now()) {
    match_.viewers_.push_back(this);
}

MatchViewer::~MatchViewer() {
    std::erase(match_.viewers_, this);
}

Update MatchViewer::update() {
    const Session& game = match_.game();
    const std::size_t first = std::exchange(entry_, game.now()) + 1;
    return {game.observe(seat_, first, game.now()), match_.serial(), std::exchange(has_jumped_, false)};
}

void MatchViewer::tell(Change change) {
    const Session& game = match_.game();
    if (change.kind == Change::Kind::jump) {
        entry_ = game.now();
        has_jumped_ = true;
    }
    // A reason may speak of the cards in hand.
    if (game.module().facts().has_secrets && seat_ != change.mover && !game.seats()[index(change.mover)].open_hand)
        change.reason.reset();
    if (listener_ != nullptr) listener_->note_change(change);
}

}  // namespace gamenight::play
