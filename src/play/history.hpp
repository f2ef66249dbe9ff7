#pragma once

#include <memory>
#include <vector>

#include "play/position.hpp"

namespace gamenight::play {

/// The entries of a game, from its opening at 0, and the one that the game stands at. Those after it can be redone.
/// A copy shares all but the latest entries, so the one for each save costs little however long the game is.
class History {
public:
    const Entry& operator[](std::size_t at) const {
        return (at / page_size < full_pages_.size() ? *full_pages_[at / page_size] : last_page_)[at % page_size];
    }
    std::size_t size() const { return full_pages_.size() * page_size + last_page_.size(); }
    std::size_t now() const { return now_; }
    bool has_future() const { return now_ + 1 < size(); }
    const Entry& current() const { return (*this)[now_]; }
    Entry& change_current() { return change(now_); }

    /// The entry with which the turn of this one began.
    std::size_t start_of_turn(std::size_t entry) const;
    /// The entry with which the turn began that lies so many before the present one, or else the first.
    std::size_t turns_back(std::size_t turns) const;
    /// The latest entry from which there are at least so many events up to now, or else the first.
    std::size_t start_of_latest(std::size_t events) const;

    void add(Entry entry);
    void drop_future();
    /// Only to look: the notes stay where they are.
    void visit(std::size_t target) { now_ = target; }
    /// The notes of what the table agreed come back too, since no later undo may wipe them out.
    void go_to(std::size_t target);

private:
    using Page = std::vector<Entry>;
    static constexpr std::size_t page_size = 256;

    Entry& change(std::size_t at);

    std::vector<std::shared_ptr<const Page>> full_pages_;
    Page last_page_;
    std::size_t now_ = 0;
    std::size_t next_serial_ = 0;
};

}  // namespace gamenight::play
