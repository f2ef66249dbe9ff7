#include "play/review.hpp"

#include <algorithm>

#include "play/game_module.hpp"

namespace gamenight::play {

namespace {

/// By the first change of hands after the entry, or else by who sits there at the end.
bool was_bots(const Session& game, Seat seat, std::size_t entry) {
    for (std::size_t later = entry + 1; later <= game.now(); ++later) {
        for (const SeatNote note : game.history()[later].seat_notes) {
            if (note == SeatNote{SeatNote::Kind::to_bot, seat}) return false;
            if (note == SeatNote{SeatNote::Kind::to_person, seat}) return true;
        }
    }
    return game.is_bot(seat);
}

}  // namespace

Review review_of(const Session& game, const text::Words& words, std::atomic<std::size_t>& progress) {
    constexpr std::size_t most_each = 3;
    const bool had_people =
        std::ranges::any_of(game.seats(), [](const SeatConfig& seat) { return !seat.bot || seat.stands_in; });
    Review review(game.seats().size());
    for (std::size_t entry = 0; entry < game.now(); progress = ++entry) {
        const Entry& made = game.history()[entry + 1];
        const std::optional<Seat> seat = game.history()[entry].position->mover();
        if (!seat || !made.mover || made.is_edit) continue;
        if (had_people && was_bots(game, *seat, entry)) continue;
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
