#pragma once

#include "play/hint_request.hpp"
#include "play/log_cache.hpp"
#include "play/match_viewer.hpp"
#include "play/seats.hpp"
#include "shell/app.hpp"
#include "shell/table/ending_frame.hpp"
#include "shell/table/guide.hpp"
#include "shell/table/huge_card.hpp"
#include "shell/table/table_options.hpp"

namespace gamenight::shell {

class TableHost;

/// The frame round any game's table: its menu, undo, hint and ending. It is one viewer of a match, and sends it the
/// moves of the people at the screen.
class TableScreen : public Screen, private play::MatchListener {
public:
    void build(Canvas& canvas) final;
    void back() final;
    ui::Tick tick(ui::Time now) final;
    std::vector<KeyGroup> key_groups() const final;
    play::SharedContent content_in_play() const final { return game().content(); }
    const play::Match* shown_match() const final { return &match_; }
    play::Match* match_for_phones() const final { return &match_; }
    void note_covered() final {
        huge_card_ = nullptr;
        if (shows_secret()) face_room();
    }

    void stand_in(TableHost& host) { host_ = &host; }
    play::Match& match() const { return match_; }
    /// Somebody is in the menu, reads a pile or answers a question, so nothing should move by itself.
    bool is_interrupted() const { return has_dialog() || is_in_use(); }
    /// Something lies over the whole table, and takes all input.
    bool has_dialog() const { return menu_open_ || asks_to_undo_ || huge_card_ || shows_guide() || is_covered(); }

protected:
    TableScreen(App& app, play::Match& match)
        : app_(app), match_(match), viewer_(match, std::nullopt, this), guide_(match.game()) {}

    virtual void build_table(Canvas& canvas) = 0;
    /// Draws the backdrop too.
    virtual void build_ending(Canvas& canvas, const EndingPlaces& places) = 0;
    /// Takes back the last choice on the table, if there is one to take back.
    virtual bool step_back() { return false; }
    /// Whatever the player was choosing is out of date, and perhaps another person decides.
    virtual void follow(const play::Change& /*change*/) {}
    /// Bots wait while somebody reads a pile or chooses a move's targets.
    virtual bool is_in_use() const { return false; }
    /// One of the game's own sheets or questions is open.
    virtual bool is_covered() const { return false; }
    /// The whole room is about to read the screen, so every secret must go out of sight until its owner asks for it.
    virtual void face_room() {}
    /// While a secret is in sight, the others are looking away.
    virtual bool shows_secret() const { return false; }
    /// The card that the mouse or the focus was on in the last build, if any.
    virtual CardDrawing pointed_card() const { return {}; }
    /// The game's own options in the menu, for a seat and for the whole table.
    virtual std::vector<Button> seat_options(Seat /*seat*/) { return {}; }
    virtual std::vector<Button> table_options() { return {}; }
    /// The keys that only this game has.
    virtual std::vector<KeyRow> table_keys() const { return {}; }

    App& app() const { return app_; }
    const Words& words() const { return app_.words(); }
    const play::Session& game() const { return match_.game(); }
    text::Names names() const { return game().names(words()); }
    TableOptions options() const;

    /// The table as that seat, or with none the whole room, may see it, and what has happened since the last look.
    play::Update look_as(std::optional<Seat> seat);
    /// The log as that seat may read it. It is worded again only when it has changed.
    const std::vector<text::LogLine>& log_lines(std::optional<Seat> viewer) {
        return log_.lines(game(), viewer, names(), words());
    }

    /// These do what a person at the screen asks, if the options allow it. Moves and edits are in the notation.
    void submit(const std::vector<std::string>& moves);
    void change_seat(Seat seat, const play::SeatConfig& config);
    /// Hiding takes effect at once. Opening shows a secret, so the table is asked first.
    void set_hands_open(SeatSet seats, bool open);
    /// The next press is for a new decision, so a doubled one must not reach it.
    void note_decision() { has_decided_ = true; }

    Button menu_button();
    Button undo_button();
    /// Whether the last move is of this turn, and has revealed nothing.
    bool can_undo_in_turn() const;
    Button redo_button();
    /// Takes back the turn so far, as far as fair undo allows.
    Button reset_button();
    /// `refusal` is why nobody at the screen can ask now.
    Button hint_button(std::string refusal);
    const std::optional<sim::Counsel>& hint() const { return hint_.hint(); }
    void replace_hinted(std::size_t count, const std::vector<std::string>& moves) { hint_.replace_moves(count, moves); }

private:
    void note_change(const play::Change& change) final;
    play::Pacing pacing() const final;

    bool shows_guide() const { return guide_.has_news() && !shows_secret() && play::has_person(game().seats()); }
    void build_huge_card(Canvas& canvas);
    void undo(play::Undo kind);
    std::string why_no_undo() const;

    bool shows_ending() const { return game().is_over() && options().shows_ending; }
    void build_undo_question(Canvas& canvas);
    void build_hands_question(Canvas& canvas);
    void change_hands(SeatSet seats, bool open);
    void open_menu();
    void build_waiting_bots(Canvas& canvas);
    void build_menu(Canvas& canvas);
    void build_end_screen(Canvas& canvas);
    Button replay_button(std::string id);

    App& app_;
    play::Match& match_;
    play::MatchViewer viewer_;
    play::Serial shown_serial_ = 0;  // of the table that was last built
    TableHost* host_ = nullptr;
    play::LogCache log_;
    play::HintRequest hint_;
    EndingFrame ending_;
    Guide guide_;
    CardDrawing huge_card_;
    bool menu_open_ = false;
    bool asks_to_undo_ = false;  // any change to the game or its seats withdraws the question
    SeatSet hands_to_open_;      // while the table is asked
    bool ending_put_aside_ = false;
    std::optional<ui::Time> now_;   // none where no clock runs, as for a screenshot
    bool shows_last_move_ = false;  // for a moment, before the ending
    std::optional<ui::Time> ending_due_;
    bool has_just_ended_ = false;
    bool has_jumped_ = false;   // since the last build
    bool has_undone_ = false;   // likewise
    bool has_decided_ = false;  // likewise
};

}  // namespace gamenight::shell
