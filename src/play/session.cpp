#include "play/session.hpp"

namespace gamenight::play {

Session::Session(SharedContent content, SharedPosition opening, Json setup)
    : content_(std::move(content)),
      opening_(std::move(opening)),
      setup_(std::move(setup)),
      seats_(opening_->seat_count()) {
    history_.add(opening_->with_turn_opened());
}

std::optional<Refusal> Session::play(std::string_view move) {
    if (is_full()) return refusal_by("match.too-long");
    auto entry = position().after(move);
    if (!entry) return entry.error();
    history_.add(std::move(*entry));
    return std::nullopt;
}

void Session::resume_at(const Position& turn_start) {
    // The move that ended the turn before has already told of this one.
    SharedPosition opened = turn_start.with_turn_opened().position;
    if (now() > 0 && history_.current().begins_turn) {
        history_.change_current().position = std::move(opened);
    } else {
        // The moves that led here are lost, and a turn seldom ends without a draw.
        history_.add({.position = std::move(opened), .reveal = card_drawn, .begins_turn = true});
    }
    history_.change_current().is_from_save = true;
}

bool Session::is_by_person(std::size_t entry) const {
    if (history_[entry].continues) return false;
    const std::optional<Seat> mover = history_[entry].mover;
    return history_[entry].is_edit || (mover && !is_bot(*mover));
}

std::optional<UndoStep> Session::next_undo() const {
    std::optional<Reveal> reveal;
    for (std::size_t at = now(); at > 0; --at) {
        if (!reveal) reveal = history_[at].reveal;
        if (is_by_person(at)) return UndoStep{at - 1, reveal};
    }
    return std::nullopt;
}

bool Session::undo(Undo kind) {
    const std::optional<UndoStep> step = next_undo();
    if (is_sandbox_) kind = Undo::free;
    if (!step || (step->reveal && kind == Undo::fair)) return false;
    go_to(step->entry);
    if (step->reveal && kind == Undo::agreed) note_agreed_undo();
    return true;
}

bool Session::redo() {
    if (!history_.has_future()) return false;
    std::size_t target = now() + 1;
    while (target + 1 < history_.size() && !is_by_person(target + 1)) ++target;
    go_to(target);
    return true;
}

Viewer Session::viewer(std::optional<Seat> seat) const {
    Viewer made{seat};
    for (std::size_t at = 0; at < seats_.size(); ++at) {
        if (seats_[at].open_hand) made.open_hands.add(id_at<Seat>(at));
    }
    return made;
}

SharedObservation Session::observe(std::optional<Seat> seat, std::size_t first, std::size_t last) const {
    std::vector<const EventList*> events;
    for (std::size_t at = first; at <= last; ++at) {
        if (history_[at].events) events.push_back(history_[at].events.get());
    }
    return history_[last].position->observe(viewer(seat), events);
}

void Session::set_seats(SeatConfigs seats) {
    seats_ = std::move(seats);
    seats_.resize(opening_->seat_count());
}

text::Names Session::given_names() const {
    text::Names names;
    for (const SeatConfig& each : seats_) names.push_back(each.name);
    return names;
}

text::Names Session::names(const text::Words& words) const {
    text::Names names = given_names();
    for (std::size_t at = 0; at < names.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        std::string& name = names[at];
        name.erase(name.find_last_not_of(' ') + 1).erase(0, name.find_first_not_of(' '));
        if (name.empty()) name = position().name_of(seat, words);
        if (name.empty())
            name = words(is_bot(seat) && !seats_[at].stands_in ? "seat.numbered-bot" : "seat.numbered",
                         {{"n", number(seat)}});
        const std::string shared = name;
        for (int nth = 2; std::count(names.data(), &name, name) > 0; ++nth)
            name = shared + " (" + std::to_string(nth) + ')';
    }
    return names;
}

std::vector<SeatSet> Session::bots_by_entry() const {
    std::vector<SeatSet> all(now() + 1);
    SeatSet bots = bots_among(seats_);
    for (std::size_t at = now() + 1; at-- > 0;) {
        // An entry's notes come after its move.
        const std::vector<SeatNote>& notes = history_[at].seat_notes;
        for (std::size_t nth = notes.size(); nth-- > 0;) {
            if (notes[nth].kind == SeatNote::Kind::to_person) bots.add(notes[nth].seat);
            if (notes[nth].kind == SeatNote::Kind::to_bot) bots = bots.without(SeatSet(notes[nth].seat));
        }
        all[at] = bots;
    }
    return all;
}

SeatSet Session::left_to_bots() const {
    const std::vector<SeatSet> bots = bots_by_entry();
    std::array<int, max_seats> bots_lead{};
    for (std::size_t at = 0; at <= now(); ++at) {
        const Entry& entry = history_[at];
        if (entry.mover && !entry.is_edit) bots_lead[index(*entry.mover)] += bots[at].contains(*entry.mover) ? 1 : -1;
    }
    SeatSet left;
    for (std::size_t at = 0; at < seats_.size(); ++at) {
        if (seats_[at].bot ? seats_[at].stands_in : bots_lead[at] > 0) left.add(id_at<Seat>(at));
    }
    return left;
}

bool Session::is_edited() const {
    for (std::size_t at = now(); at > 0; --at) {
        if (history_[at].is_edit) return true;
    }
    return false;
}

}  // namespace gamenight::play
