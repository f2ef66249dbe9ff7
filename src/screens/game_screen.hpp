#pragma once

#include "screens/app.hpp"
#include "screens/hint.hpp"
#include "screens/names.hpp"
#include "session/bot_seats.hpp"

namespace gamenight::screens {

/// What both games' play screens do: keep the game saved, let the bots move, fetch hints, and put the menu or the
/// ending over the table.
template <Game G>
class GameScreen : public Screen {
public:
    void build(Canvas& canvas) final;
    void back() final;
    ui::Tick tick(ui::Time now) final;

protected:
    GameScreen(App& app, session::Session<G> game, std::filesystem::path save);

    virtual void build_table(Canvas& canvas) = 0;
    virtual void build_ending(Canvas& canvas, const Rect& area) = 0;

    /// Takes back the last choice on the table, if there is one to take back.
    virtual bool step_back() = 0;

    virtual void note_move(const typename G::Move& move, bool ended_turn) = 0;
    virtual void note_sitters_changed() = 0;

    /// Bots wait while somebody reads a pile or chooses a move's targets.
    virtual bool is_in_use() const = 0;

    /// How long the table is left as it is before a bot makes this move.
    virtual ui::Time pause_before(const typename G::Move& move) const = 0;

    /// The game's own options in the menu, for a seat and for the whole table.
    virtual std::vector<Button> seat_options(Seat /*seat*/) { return {}; }
    virtual std::vector<Button> table_options() { return {}; }

    App& app() const { return app_; }
    const Words& words() const { return app_.words(); }
    const session::Session<G>& game() const { return game_; }
    text::Names names() const { return names_at(game_.view(std::nullopt), game_.sitters(), words()); }

    void play(const typename G::Move& move);
    void change_sitter(Seat seat, const session::Sitter& sitter);
    Button menu_button();

    /// `refusal` is why nobody at the screen can ask now.
    Button hint_button(std::string refusal);
    std::optional<Hint<typename G::Move>> hint() const;

private:
    void save();
    void forget_hint();
    bool take_hint();
    void build_menu(Canvas& canvas);
    void build_end_screen(Canvas& canvas);
    void start_rematch();

    App& app_;
    session::Session<G> game_;
    std::filesystem::path save_;
    session::BotSeats<G> bots_;
    std::optional<ui::Time> shown_since_;  // none until the tick after a move
    std::future<bots::Advice<typename G::Move>> coming_hint_;
    std::optional<bots::Advice<typename G::Move>> hint_;
    bool wants_hint_ = false;  // a move cancels a hint that is still coming
    bool save_failed_ = false;
    bool menu_open_ = false;
    bool ending_put_aside_ = false;
};

extern template class GameScreen<Kilta>;
extern template class GameScreen<Wilds>;

/// Starts a game, saves it and shows it.
template <Game G>
void start_game(App& app, const session::SharedBox<G>& box, const typename G::Setup& setup,
                std::vector<session::Sitter> sitters);

}  // namespace gamenight::screens
