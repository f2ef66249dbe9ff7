#include "play/hint_request.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {

void HintRequest::ask(const Session& game, const text::Words& words) {
    const Seat seat = *game.to_move();
    hint_.reset();
    coming_.emplace([module = &game.module(), seen = game.observe(seat), seat, names = game.names(words),
                     words](const sim::JobContext& /*context*/) { return module->coach(*seen, seat, names, words); });
}

bool HintRequest::poll() {
    if (!coming_ || !coming_->is_done()) return false;
    hint_ = coming_->take();
    coming_.reset();
    return true;
}

void HintRequest::forget() {
    coming_.reset();
    hint_.reset();
}

}  // namespace gamenight::play
