#include "play/review.hpp"

#include <algorithm>

#include "play/game_module.hpp"

namespace gamenight::play {

Review review_of(const Session& game, const text::Words& words, std::atomic<std::size_t>& progress) {
    constexpr std::size_t most_each = 3;
    const bool had_people =
        std::ranges::any_of(game.seats(), [](const SeatConfig& seat) { return !seat.bot || seat.stands_in; });
    const std::vector<SeatSet> bots = game.bots_by_entry();
    Review review(game.seats().size());
    for (std::size_t entry = 0; entry < game.now(); progress = ++entry) {
        const Entry& made = game.history()[entry + 1];
        const std::optional<Seat> seat = game.history()[entry].position->mover();
        if (!seat || !made.mover || made.is_edit) continue;
        if (had_people && bots[entry + 1].contains(*seat)) continue;
        if (auto slip = game.module().judge(game, entry, words))
            review[index(*seat)].push_back({entry, std::move(*slip)});
    }
    for (std::vector<ReviewedDecision>& decisions : review) {
        std::ranges::stable_sort(decisions, std::greater(),
                                 [](const ReviewedDecision& each) { return each.slip.cost; });
        decisions.resize(std::min(decisions.size(), most_each));
    }
    return review;
}

}  // namespace gamenight::play
