#pragma once

#include "phones/messages.hpp"
#include "play/hint_request.hpp"
#include "play/log_cache.hpp"
#include "play/match_viewer.hpp"

namespace gamenight::phones {

/// A phone at a seat: the game's own pages in a frame with undo and the hint. It is one viewer of the match.
class SeatPages final : private play::MatchListener {
public:
    /// Both must outlive it.
    SeatPages(play::Match& match, Seat seat, const text::Words& words);

    Seat seat() const { return seat_; }
    /// Never waits. Returns whether the last screenful is out of date.
    bool poll();
    bool is_thinking() const { return hint_.is_thinking(); }
    Screenful build(bool has_free_undo);
    std::string pointed_control() const { return table_->pointed_control(); }

private:
    void note_change(const play::Change& change) override;
    const play::Session& game() const { return match_.game(); }
    void submit(const std::vector<std::string>& moves);
    play::Offer undo_offer(bool is_free);
    play::Offer hint_offer();

    play::Match& match_;
    Seat seat_;
    const text::Words& words_;
    play::MatchViewer viewer_;
    std::unique_ptr<play::PhoneTable> table_;
    play::HintRequest hint_;
    play::LogCache log_;
    play::Serial shown_serial_ = 0;
    std::string refusal_;      // of the latest move, until it is shown
    bool has_changed_ = true;  // since the last build
};

bool can_be_played_on_phones(const play::GameModule& game, const text::Words& words);

}  // namespace gamenight::phones
