#include "session/session.hpp"

#include "formats/position.hpp"
#include "kilta/reveals.hpp"
#include "session/save_writer.hpp"
#include "text/kilta_edits.hpp"
#include "text/kilta_notation.hpp"
#include "text/kilta_text.hpp"
#include "text/wilds_edits.hpp"
#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"
#include "wilds/reveals.hpp"

namespace gamenight::session {

using formats::Json;
// Session's members of the same names would otherwise hide the games' functions.
using kilta::to_move;
using kilta::view;
using wilds::to_move;
using wilds::view;

template <Game G>
Session<G>::Session(SharedContent<G> box, const State& opening, std::vector<SeatConfig> sitters)
    : box_(std::move(box)), sitters_(std::move(sitters)), opening_(opening), state_(opening) {
    sitters_.resize(opening.seat_count());
    std::vector<Event> events;
    open_turn(state_, &events);
    history_.add({.state = state_, .events = std::move(events), .begins_turn = true});
}

template <Game G>
std::optional<typename G::Refusal> Session<G>::play(const Move& move) {
    if (const auto refusal = check(state_, move)) return refusal;
    Entry<G> entry{.state = state_, .mover = move.seat, .move = text::spell(state_, move)};
    apply(entry.state, move, &entry.events);
    add_entry(std::move(entry));
    return std::nullopt;
}

template <Game G>
std::optional<typename G::Refusal> Session<G>::edit(const typename G::Edit& edit) {
    Entry<G> entry{.state = state_, .mover = to_move(), .is_edit = true};
    if (const auto refusal = apply(entry.state, edit, &entry.events)) return refusal;
    entry.move = text::spell(state_, edit);
    add_entry(std::move(entry));
    return std::nullopt;
}

template <Game G>
bool Session<G>::is_edited() const {
    for (std::size_t at = history_.now(); at > 0; --at) {
        if (history_[at].is_edit) return true;
    }
    return false;
}

template <Game G>
void Session<G>::add_entry(Entry<G> entry) {
    for (const Event& event : entry.events) {
        if (!entry.reveal) entry.reveal = reveal_in(event, *entry.mover);
    }
    entry.begins_turn = entry.state.turn != state_.turn && session::to_move(entry.state);
    state_ = entry.state;
    history_.add(std::move(entry));
}

template <Game G>
std::optional<std::string> Session<G>::play(std::string_view move, const text::Words& words) {
    const auto outcome =
        text::is_edit(move)
            ? text::read_edit(state_, move).map([this](const typename G::Edit& read) { return edit(read); })
            : text::read_move(state_, move).map([this](const Move& read) { return play(read); });
    if (!outcome) return text::explain(outcome.error(), words);
    if (*outcome) return text::explain(box_->content, **outcome, words);
    return std::nullopt;
}

template <Game G>
void Session<G>::resume_at(const State& turn_start) {
    state_ = turn_start;
    // The move that ended the turn before has already told of this one.
    open_turn(state_, nullptr);
    if (history_.now() > 0 && history_.current().begins_turn) {
        history_.current().state = state_;
    } else {
        // The moves that led here are lost, and a turn seldom ends without a draw.
        history_.add({.state = state_, .reveal = Reveal::draw, .begins_turn = true});
    }
}

template <Game G>
bool Session<G>::is_by_person(std::size_t entry) const {
    const std::optional<Seat> mover = history_[entry].mover;
    return history_[entry].is_edit || (mover && !sitters_[index(*mover)].bot);
}

template <Game G>
std::optional<UndoStep> Session<G>::next_undo() const {
    std::optional<Reveal> reveal;
    for (std::size_t at = history_.now(); at > 0; --at) {
        if (!reveal) reveal = history_[at].reveal;
        if (is_by_person(at)) return UndoStep{at - 1, reveal};
    }
    return std::nullopt;
}

template <Game G>
bool Session<G>::undo(Undo kind) {
    const std::optional<UndoStep> step = next_undo();
    if (is_sandbox_) kind = Undo::free;
    if (!step || (step->reveal && kind == Undo::fair)) return false;
    go_to(step->entry);
    if (step->reveal && kind == Undo::agreed) note_agreed_undo();
    return true;
}

template <Game G>
bool Session<G>::redo() {
    if (!history_.has_future()) return false;
    std::size_t target = history_.now() + 1;
    while (target + 1 < history_.size() && !is_by_person(target + 1)) ++target;
    go_to(target);
    return true;
}

template <Game G>
void Session<G>::go_to(std::size_t entry) {
    history_.go_to(std::min(entry, history_.size() - 1));
    state_ = history_.current().state;
}

template <Game G>
std::optional<typename G::Move> Session<G>::latest_move() const {
    if (!history_.current().mover) return std::nullopt;
    const auto read = text::read_move(history_[history_.now() - 1].state, history_.current().move);
    return read ? std::optional(*read) : std::nullopt;
}

template <Game G>
Viewer Session<G>::viewer(std::optional<Seat> seat) const {
    Viewer made{seat};
    for (std::size_t at = 0; at < sitters_.size(); ++at) {
        if (sitters_[at].open_hand) made.open_hands.add(id_at<Seat>(at));
    }
    return made;
}

template <Game G>
typename G::View Session<G>::view_after(std::size_t entry, std::optional<Seat> seat) const {
    return session::view(history_[entry].state, viewer(seat));
}

template <Game G>
std::vector<typename G::Event> Session<G>::events_of(std::size_t first, std::size_t last,
                                                     std::optional<Seat> seat) const {
    const Viewer looking = viewer(seat);
    std::vector<Event> seen;
    for (std::size_t at = first; at <= last; ++at) {
        for (const Event& event : history_[at].events) seen.push_back(as_seen_by(event, looking));
    }
    return seen;
}

template <Game G>
std::vector<typename G::Event> Session<G>::recent_events(std::optional<Seat> seat, std::size_t count) const {
    std::size_t first = history_.now();
    for (std::size_t found = history_[first].events.size(); first > 0 && found < count;)
        found += history_[--first].events.size();
    std::vector<Event> seen = events_of(first, history_.now(), seat);
    if (seen.size() > count) seen.erase(seen.begin(), seen.end() - static_cast<std::ptrdiff_t>(count));
    return seen;
}

template <Game G>
std::optional<Seat> Session<G>::to_move() const {
    return session::to_move(state_);
}

template <Game G>
typename G::Setup Session<G>::rematch_setup(Random& random) const {
    if constexpr (std::same_as<G, Kilta>) {
        return rematch(state_, random);
    } else {
        return rematch(opening());
    }
}

template <Game G>
text::Names Session<G>::given_names() const {
    text::Names names;
    for (const SeatConfig& each : sitters_) names.push_back(each.name);
    return names;
}

template <Game G>
Json Session<G>::position() const {
    return formats::write_position(state_, given_names());
}

template <Game G>
Json Session<G>::save() const {
    return formats::parse_json(SaveWriter<G>().text_of(*this), "save");
}

template <Game G>
std::vector<std::string> Session<G>::legal_moves(std::size_t most) const {
    std::vector<std::string> moves;
    for_each_move(state_, [&](const Move& move) {
        if (moves.size() < most) moves.push_back(text::spell(state_, move));
        return moves.size() < most;
    });
    return moves;
}

template <Game G>
Json Session<G>::report(const std::optional<Rejection>& rejection) const {
    constexpr std::size_t most_listed = 5000;
    std::vector<std::string> legal = legal_moves(most_listed + 1);
    const bool truncated = legal.size() > most_listed;
    if (truncated) legal.pop_back();
    const auto mover = to_move();
    return Json::object({
        {"position", position()},
        {"to_move", mover ? Json(number(*mover)) : Json()},
        {"legal", Json::list_of(legal, std::identity())},
        {"legal_truncated", truncated},
        {"result", formats::write_result(state_)},
        {"refused",
         rejection
             ? Json::object({{"index", rejection->index}, {"move", rejection->move}, {"reason", rejection->reason}})
             : Json()},
    });
}

template class Session<Kilta>;
template class Session<Wilds>;

}  // namespace gamenight::session
