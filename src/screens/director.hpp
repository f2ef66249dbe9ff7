#pragma once

#include "screens/game_screen.hpp"

namespace gamenight::screens {

/// A screen that hosts a game's real table and adds something of its own, as a lesson or a replay does.
template <Game G>
class Director : public Screen, private TableHost<G> {
public:
    void build(Canvas& canvas) final;
    void back() override { table_->back(); }
    ui::Tick tick(ui::Time now) override { return table_->tick(now); }
    std::vector<KeyGroup> key_groups() const override { return table_->key_groups(); }
    std::optional<session::AnyBox> box_in_play() const final { return game().box(); }

protected:
    /// A game that is kept goes on in its `save`, or else gets a new one.
    Director(App& app, session::Session<G> game, std::filesystem::path save = {});

    /// Comes after the table, so it can draw over it and find its controls with `Canvas::place_of`. `strip` is the
    /// bottom of the window, as high as `extra_height` asks.
    virtual void build_own(Canvas& canvas, const Rect& strip) = 0;

    /// Puts another game on a new table. It is safe at any time, also in `allows` and `note_move`.
    void host(session::Session<G> game, std::filesystem::path save = {});

    GameScreen<G>& table() { return *table_; }
    const GameScreen<G>& table() const { return *table_; }
    const session::Session<G>& game() const { return table_->game(); }
    App& app() const { return app_; }
    const Words& words() const { return app_.words(); }

private:
    App& app_;
    std::unique_ptr<GameScreen<G>> table_;
    std::vector<std::unique_ptr<GameScreen<G>>> retired_;  // until the next build, since one may still be running
};

extern template class Director<Kilta>;
extern template class Director<Wilds>;

}  // namespace gamenight::screens
