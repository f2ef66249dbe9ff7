#pragma once

#include "screens/app.hpp"
#include "screens/game/adviser.hpp"
#include "screens/game/chart.hpp"
#include "screens/game/keeper.hpp"
#include "screens/game/log_cache.hpp"
#include "screens/hint.hpp"
#include "screens/names.hpp"
#include "screens/table_host.hpp"
#include "session/bot_seats.hpp"

namespace gamenight::screens {

/// The parts of the ending that are the game's own. The chart and the buttons lie beside them.
struct EndingPlaces {
    Rect scene;  // nothing covers it
    Rect story;
};

/// What both games' play screens share: every change to the game passes through here, a person's, a bot's or an undo,
/// and the table, the save and the host follow it.
template <Game G>
class GameScreen : public Screen {
public:
    void build(Canvas& canvas) final;
    void back() final;
    ui::Tick tick(ui::Time now) final;
    std::vector<KeyGroup> key_groups() const final;
    std::optional<session::AnyBox> box_in_play() const final { return game_.box(); }

    // What a `Director` works the table with.
    void stand_in(TableHost<G>& host) { host_ = &host; }
    const session::Session<G>& game() const { return game_; }
    text::Names names() const { return names_at(game_.view(std::nullopt), game_.sitters(), words()); }

    /// Somebody is in the menu, reads a pile or answers a question, so nothing should move by itself.
    bool is_interrupted() const { return menu_open_ || asks_to_undo_ || is_in_use(); }

    /// Plays a move with its motion and sound, whatever the options. Returns whether the rules allowed it.
    bool perform(const typename G::Move& move, const std::optional<bots::Reason>& reason = {});

    /// Goes one entry on in the history, with its motion and sound. The entries after it stay.
    void step_forward();

    /// Does anything else to the game, such as `Session::go_to`. The table jumps there.
    void change(const std::function<void(session::Session<G>&)>& how);

    void seat(Seat seat, const session::SeatConfig& sitter);

protected:
    GameScreen(App& app, session::Session<G> game, std::filesystem::path save);

    virtual void build_table(Canvas& canvas) = 0;

    /// Draws the backdrop too.
    virtual void build_ending(Canvas& canvas, const EndingPlaces& places) = 0;

    /// Takes back the last choice on the table, if there is one to take back.
    virtual bool step_back() = 0;

    /// The move has been played, and `game().latest_events` tells what came of it.
    virtual void note_move(const typename G::Move& move, bool ended_turn) = 0;
    virtual void note_sitters_changed() = 0;

    /// An undo or a redo has put the game elsewhere, where perhaps another person decides.
    virtual void note_undo() = 0;

    /// Bots wait while somebody reads a pile or chooses a move's targets.
    virtual bool is_in_use() const = 0;

    /// How long the table is left as it is before a bot makes this move.
    virtual ui::Time pause_before(const typename G::Move& move) const = 0;

    /// The game's own options in the menu, for a seat and for the whole table.
    virtual std::vector<Button> seat_options(Seat /*seat*/) { return {}; }
    virtual std::vector<Button> table_options() { return {}; }

    /// The keys that only this game has.
    virtual std::vector<KeyRow> table_keys() const { return {}; }

    App& app() const { return app_; }
    const Words& words() const { return app_.words(); }
    TableOptions options() const { return host_ != nullptr ? host_->options() : TableOptions{}; }

    /// The log as that seat may read it. It is worded again only when it has changed.
    const std::vector<text::LogLine>& log_lines(std::optional<Seat> viewer) {
        return log_.lines(game_, viewer, names(), words());
    }

    /// These do what a person at the screen asks, if the options allow it.
    void play(const typename G::Move& move);
    void change_sitter(Seat seat, const session::SeatConfig& sitter);

    Button menu_button();
    Button undo_button();
    Button redo_button();

    /// `refusal` is why nobody at the screen can ask now.
    Button hint_button(std::string refusal);
    std::optional<Hint<typename G::Move>> hint() const;

private:
    void save();
    void undo(session::Undo kind);
    void settle_after_leap();
    std::string why_no_undo() const;
    bool shows_ending() const { return game_.is_over() && options().shows_ending; }
    void build_undo_question(Canvas& canvas);
    void build_waiting_bots(Canvas& canvas);
    void build_menu(Canvas& canvas);
    void build_end_screen(Canvas& canvas);
    void start_rematch();
    Button replay_button(std::string id);

    App& app_;
    TableHost<G>* host_ = nullptr;
    session::Session<G> game_;
    Keeper<G> keeper_;
    LogCache<G> log_;
    std::optional<Chart> chart_;  // made when the ending is first shown
    session::BotSeats<G> bots_;
    std::optional<ui::Time> shown_since_;  // none until the tick after a move
    Adviser<G> adviser_;
    bool menu_open_ = false;
    bool asks_to_undo_ = false;  // any change to the game or its seats withdraws the question
    bool ending_put_aside_ = false;
    bool has_leapt_ = false;   // since the last build
    bool has_undone_ = false;  // likewise
};

extern template class GameScreen<Kilta>;
extern template class GameScreen<Wilds>;

}  // namespace gamenight::screens
