#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/game.hpp"
#include "core/reveal.hpp"

namespace gamenight::session {

/// One step of a game, and the state that it left.
template <Game G>
struct Entry {
    typename G::State state;
    std::optional<Seat> mover{};  // none for the opening, and for a leap to a turn that a save recorded
    std::string move{};
    std::vector<typename G::Event> events{};
    std::optional<Reveal> reveal{};  // the first of them
    bool is_edit = false;            // then `mover` is only who was to move
    bool begins_turn = false;
    bool taken_back_to = false;  // the table agreed to come back here past a reveal
    std::size_t serial = 0;      // never given twice, so it stands for all the moves up to here
};

/// The entries of a game, from its opening at 0, and the one that the game stands at. Those after it can be redone.
template <Game G>
class History {
public:
    const Entry<G>& operator[](std::size_t at) const { return entries_[at]; }
    std::size_t size() const { return entries_.size(); }
    std::size_t now() const { return now_; }
    bool has_future() const { return now_ + 1 < size(); }

    const Entry<G>& current() const { return entries_[now_]; }
    Entry<G>& current() { return entries_[now_]; }

    void add(Entry<G> entry) {
        drop_future();
        entry.serial = next_serial_++;
        now_ = size();
        entries_.push_back(std::move(entry));
    }

    void drop_future() {
        while (has_future()) entries_.pop_back();
    }

    /// The note of an agreed undo comes back too, since no later undo may wipe it out.
    void go_to(std::size_t target) {
        for (; now_ > target; --now_) {
            if (std::exchange(entries_[now_].taken_back_to, false)) entries_[target].taken_back_to = true;
        }
        now_ = target;
    }

private:
    std::deque<Entry<G>> entries_;
    std::size_t now_ = 0;
    std::size_t next_serial_ = 0;
};

}  // namespace gamenight::session
