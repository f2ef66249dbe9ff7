#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bots/advice.hpp"
#include "formats/field.hpp"
#include "session/content_library.hpp"
#include "session/history.hpp"

namespace gamenight::session {

/// Who sits in a seat.
struct SeatConfig {
    std::string name;  // empty for the seat's usual name
    bool open_hand = false;
    std::optional<bots::Level> bot{};  // none for a person

    bool operator==(const SeatConfig&) const = default;
};

/// The first move of a script or a save that could not be played.
struct Rejection {
    std::size_t index = 0;
    std::string move;
    std::string reason;
};

/// Where an undo would lead.
struct UndoStep {
    std::size_t entry = 0;
    std::optional<Reveal> reveal{};  // the latest one on the way
};

enum class Undo : std::uint8_t {
    fair,    // stops at a reveal
    agreed,  // goes past it, and leaves a note in the history
    free,
};

/// One game in progress, with all that has happened in it.
template <Game G>
class Session {
public:
    using State = typename G::State;
    using Move = typename G::Move;
    using Event = typename G::Event;

    /// `opening` is the start of a turn, made from the content of `box`. Missing seats have no name.
    Session(SharedContent<G> box, const State& opening, std::vector<SeatConfig> sitters = {});

    /// The one way to change the game.
    std::optional<typename G::Refusal> play(const Move& move);

    /// Changes the table by hand. It is an entry like a move, and always a person's.
    std::optional<typename G::Refusal> edit(const typename G::Edit& edit);

    /// Plays a move or an edit in the notation, or says why not.
    std::optional<std::string> play(std::string_view move, const text::Words& words);

    /// Goes on from the start of a later turn, as a save recorded it.
    void resume_at(const State& turn_start);

    /// Back to just before a person's latest move, so the bots' moves since then go with it. None if there is none.
    std::optional<UndoStep> next_undo() const;

    /// These return whether the game moved. A redo is a person's move and the bots' moves that followed it.
    bool undo(Undo kind);
    bool redo();

    /// To any entry, back or forward. The later ones stay until a move is played or they are dropped.
    void go_to(std::size_t entry);
    void drop_future() { history_.drop_future(); }
    void note_agreed_undo() { history_.current().taken_back_to = true; }

    typename G::View view(std::optional<Seat> seat) const { return view_after(history_.now(), seat); }
    typename G::View view_after(std::size_t entry, std::optional<Seat> seat) const;

    /// The events of the entries from `first` to `last`, as that seat saw them.
    std::vector<Event> events_of(std::size_t first, std::size_t last, std::optional<Seat> seat) const;

    /// The move that led to the present entry, if one did.
    std::optional<Move> latest_move() const;

    /// The events of the latest move.
    std::vector<Event> latest_events(std::optional<Seat> seat) const {
        return events_of(history_.now(), history_.now(), seat);
    }

    /// The last `count` events at most, as that seat saw them.
    std::vector<Event> recent_events(std::optional<Seat> seat, std::size_t count) const;

    std::optional<Seat> to_move() const;
    bool is_over() const { return !to_move(); }
    int turn() const { return state_.turn; }

    /// The set-up of the next game at this table, once this one is over.
    typename G::Setup rematch_setup(Random& random) const;

    const std::vector<SeatConfig>& sitters() const { return sitters_; }
    SeatConfig& sitter(Seat seat) { return sitters_[index(seat)]; }
    const SharedContent<G>& box() const { return box_; }

    /// Tells this game from every other in the record of results. Empty until it is given one.
    const std::string& id() const { return id_; }
    void set_id(std::string id) { id_ = std::move(id); }

    /// Whether an edit has led to where the game stands.
    bool is_edited() const;

    /// In a sandbox the table may be edited, its secrets seen and any move undone. There is no way back.
    bool is_sandbox() const { return is_sandbox_; }
    void make_sandbox() { is_sandbox_ = true; }

    bool counts_in_records() const { return !is_sandbox() && !is_edited(); }

    /// The whole truth, for reports, tests and a sandbox's tools. Screens and bots get a `view`.
    const State& state() const { return state_; }
    const State& opening() const { return opening_; }
    const History<G>& history() const { return history_; }

    text::Names given_names() const;
    formats::Json position() const;
    formats::Json save() const;
    formats::Json report(const std::optional<Rejection>& rejection) const;

    /// The legal moves in the notation, at most `most` of them.
    std::vector<std::string> legal_moves(std::size_t most) const;

private:
    Viewer viewer(std::optional<Seat> seat) const;
    void add_entry(Entry<G> entry);
    bool is_by_person(std::size_t entry) const;

    SharedContent<G> box_;
    std::vector<SeatConfig> sitters_;
    std::string id_;
    bool is_sandbox_ = false;
    State opening_;  // before its turn was opened
    State state_;
    History<G> history_;
};

extern template class Session<Kilta>;
extern template class Session<Wilds>;

using AnySession = std::variant<Session<Kilta>, Session<Wilds>>;

}  // namespace gamenight::session
