#pragma once

#include "json/limits.hpp"
#include "play/game_content.hpp"
#include "play/history.hpp"
#include "play/seats.hpp"

namespace gamenight::play {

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

/// One game of any kind, with all that has happened in it. It is a value, and a copy shares its positions.
class Session {
public:
    /// `opening` is the start of a turn, made from `content`. `setup` is what the game wrote of how it was set up.
    Session(SharedContent content, SharedPosition opening, Json setup);

    /// Plays a move or an edit, or changes nothing and says why.
    std::optional<Refusal> play(std::string_view move);
    /// Goes on from the start of a later turn, as a save recorded it.
    void resume_at(const Position& turn_start);

    /// Back to just before a person's latest move or run of moves,
    /// so the bots' moves since then go with it. None if there is none.
    std::optional<UndoStep> next_undo() const;
    /// These return whether the game moved. A redo is a person's move and the bots' moves that followed it.
    bool undo(Undo kind);
    bool redo();
    /// To any entry, back or forward. The later ones stay until a move is played or they are dropped.
    void go_to(std::size_t entry) { history_.go_to(std::min(entry, history_.size() - 1)); }
    /// The same, for looking back on a game: what the table agreed stays noted where it was.
    void visit(std::size_t entry) { history_.visit(std::min(entry, history_.size() - 1)); }
    void drop_future() { history_.drop_future(); }
    void note_agreed_undo() { history_.change_current().taken_back_to = true; }
    void join_to_move_before() { history_.change_current().continues = true; }
    void note(SeatNote note) { history_.change_current().seat_notes.push_back(note); }

    /// That seat, or with none the whole room, and the hands that are played open.
    Viewer viewer(std::optional<Seat> seat) const;
    /// The table after entry `last`, and the events of the entries from `first` up to it.
    SharedObservation observe(std::optional<Seat> seat, std::size_t first, std::size_t last) const;
    /// The present table, with no events.
    SharedObservation observe(std::optional<Seat> seat) const { return observe(seat, now() + 1, now()); }

    std::optional<Seat> to_move() const { return position().mover(); }
    bool is_over() const { return !to_move(); }
    /// It has as many moves as a save may hold, and takes no more.
    bool is_full() const { return now() >= max_moves; }
    int turn() const { return position().turn(); }
    bool is_bot(Seat seat) const { return seats_[index(seat)].bot.has_value(); }
    /// The seats from which bots made the move of each entry up to now, by entry.
    std::vector<SeatSet> bots_by_entry() const;
    /// People's seats that a bot plays on for, or made most of the moves of.
    SeatSet left_to_bots() const;

    const SeatConfigs& seats() const { return seats_; }
    /// Seats that are left out have no name and no bot.
    void set_seats(SeatConfigs seats);
    SeatConfig& seat_config(Seat seat) { return seats_[index(seat)]; }
    text::Names given_names() const;
    /// What to call each seat. No two are called the same.
    text::Names names(const text::Words& words) const;

    const GameModule& module() const { return *content_->game; }
    const SharedContent& content() const { return content_; }
    const Json& setup() const { return setup_; }
    /// Tells this game from every other in the record of results. Empty until it is given one.
    const std::string& id() const { return id_; }
    void set_id(std::string id) { id_ = std::move(id); }

    /// Whether an edit has led to where the game stands.
    bool is_edited() const;
    /// In a sandbox the table may be edited, its secrets seen and any move undone. There is no way back.
    bool is_sandbox() const { return is_sandbox_; }
    void make_sandbox() { is_sandbox_ = true; }
    /// It goes on from the middle of another game, so its result stays out of the totals.
    bool is_branch() const { return is_branch_; }
    void make_branch() { is_branch_ = true; }
    /// Each rule is explained when it first arises.
    bool is_guided() const { return is_guided_; }
    void make_guided() { is_guided_ = true; }
    bool counts_in_records() const { return !is_sandbox() && !is_edited(); }

    /// The whole truth, for saves and reports. Screens and bots get an observation.
    const Position& position() const { return *history_.current().position; }
    const Position& opening() const { return *opening_; }
    const History& history() const { return history_; }
    std::size_t now() const { return history_.now(); }

private:
    bool is_by_person(std::size_t entry) const;

    SharedContent content_;
    SharedPosition opening_;  // before its turn was opened
    Json setup_;
    SeatConfigs seats_;
    std::string id_;
    bool is_sandbox_ = false;
    bool is_branch_ = false;
    bool is_guided_ = false;
    History history_;
};

}  // namespace gamenight::play
