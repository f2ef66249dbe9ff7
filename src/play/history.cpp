#include "play/history.hpp"

#include <utility>

namespace gamenight::play {

std::size_t History::start_of_turn(std::size_t entry) const {
    while (!(*this)[entry].begins_turn) --entry;
    return entry;
}

std::size_t History::turns_back(std::size_t turns) const {
    std::size_t first = start_of_turn(now_);
    for (; turns > 0 && first > 0; --turns) first = start_of_turn(first - 1);
    return first;
}

std::size_t History::start_of_latest(std::size_t events) const {
    std::size_t first = now_;
    for (std::size_t found = current().event_count(); first > 0 && found < events;)
        found += (*this)[--first].event_count();
    return first;
}

void History::add(Entry entry) {
    drop_future();
    if (last_page_.size() == page_size) full_pages_.push_back(std::make_shared<Page>(std::exchange(last_page_, {})));
    entry.serial = next_serial_++;
    now_ = size();
    last_page_.push_back(std::move(entry));
}

void History::drop_future() {
    if (!has_future()) return;
    if (const std::size_t page = now_ / page_size; page < full_pages_.size()) {
        last_page_ = *full_pages_[page];
        full_pages_.resize(page);
    }
    last_page_.resize(now_ % page_size + 1);
}

void History::go_to(std::size_t target) {
    const std::ptrdiff_t own_notes = std::ssize((*this)[target].seat_notes);
    for (; now_ > target; --now_) {
        if (!current().taken_back_to && current().seat_notes.empty()) continue;
        const bool was_taken_back_to = std::exchange(change(now_).taken_back_to, false);
        const std::vector<SeatNote> notes = std::exchange(change(now_).seat_notes, {});
        Entry& heir = change(target);
        heir.taken_back_to = heir.taken_back_to || was_taken_back_to;
        heir.seat_notes.insert(heir.seat_notes.begin() + own_notes, notes.begin(), notes.end());
    }
    now_ = target;
}

/// A full page may be another copy's too, so it is replaced.
Entry& History::change(std::size_t at) {
    if (at / page_size == full_pages_.size()) return last_page_[at % page_size];
    const auto own = std::make_shared<Page>(*full_pages_[at / page_size]);
    full_pages_[at / page_size] = own;
    return (*own)[at % page_size];
}

}  // namespace gamenight::play
