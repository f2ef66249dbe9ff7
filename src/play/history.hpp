#pragma once

#include <utility>
#include <vector>

#include "play/position.hpp"

namespace gamenight::play {

/// The entries of a game, from its opening at 0, and the one that the game stands at. Those after it can be redone.
class History {
public:
    const Entry& operator[](std::size_t at) const { return entries_[at]; }
    std::size_t size() const { return entries_.size(); }
    std::size_t now() const { return now_; }
    bool has_future() const { return now_ + 1 < size(); }
    const Entry& current() const { return entries_[now_]; }
    Entry& current() { return entries_[now_]; }

    /// The entry with which the turn of this one began.
    std::size_t start_of_turn(std::size_t entry) const {
        while (!entries_[entry].begins_turn) --entry;
        return entry;
    }

    /// The latest entry from which there are at least so many events up to now, or else the first.
    std::size_t start_of_latest(std::size_t events) const {
        std::size_t first = now_;
        for (std::size_t found = current().event_count(); first > 0 && found < events;)
            found += entries_[--first].event_count();
        return first;
    }

    void add(Entry entry) {
        drop_future();
        entry.serial = next_serial_++;
        now_ = size();
        entries_.push_back(std::move(entry));
    }

    void drop_future() {
        while (has_future()) entries_.pop_back();
    }

    /// Only to look: the notes stay where they are.
    void visit(std::size_t target) { now_ = target; }

    /// The notes of what the table agreed come back too, since no later undo may wipe them out.
    void go_to(std::size_t target) {
        for (; now_ > target; --now_) {
            if (std::exchange(entries_[now_].taken_back_to, false)) entries_[target].taken_back_to = true;
            entries_[target].hands_opened =
                entries_[target].hands_opened | std::exchange(entries_[now_].hands_opened, {});
        }
        now_ = target;
    }

private:
    std::vector<Entry> entries_;
    std::size_t now_ = 0;
    std::size_t next_serial_ = 0;
};

}  // namespace gamenight::play
