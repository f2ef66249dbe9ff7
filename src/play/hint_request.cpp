#include "play/hint_request.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {

void HintRequest::ask(const Session& game) {
    const Seat seat = *game.to_move();
    const std::shared_ptr<Bot> bot =
        game.module().make_bot(sim::Level::hard, Random(static_cast<std::uint64_t>(game.turn())));
    hint_.reset();
    coming_.emplace([bot, seen = game.observe(seat), seat](const sim::JobContext& /*context*/) {
        return bot->think(*seen, seat, {});
    });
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
