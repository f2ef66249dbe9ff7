#include "play/hint_request.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {

void HintRequest::ask(const Session& game, const text::Words& words) {
    const Seat seat = *game.to_move();
    hint_.reset();
    coming_.emplace([module = &game.module(), seen = game.observe(seat), seat, bots = bots_among(game.seats()),
                     names = game.names(words), words](const sim::JobContext& /*context*/) {
        return module->coach(*seen, seat, bots, names, words);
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

void HintRequest::follow(const Session& game) {
    std::optional<sim::Counsel> given = std::move(hint_);
    forget();
    if (!given || given->later.empty() || given->move != game.history().current().move) return;
    // A card that was lost or drawn on the way may have spoilt the plan.
    if (Session(game).play(given->later.front().move)) return;
    hint_ = std::move(given->later.front());
    hint_->later.assign(given->later.begin() + 1, given->later.end());
}

void HintRequest::replace_moves(std::size_t count, const std::vector<std::string>& moves) {
    std::vector<sim::Counsel>& later = hint_->later;
    later.erase(later.begin(), later.begin() + static_cast<std::ptrdiff_t>(count) - 1);
    for (std::size_t at = moves.size() - 1; at > 0; --at) later.insert(later.begin(), {moves[at], hint_->plan});
    hint_->move = moves.front();
}

}  // namespace gamenight::play
