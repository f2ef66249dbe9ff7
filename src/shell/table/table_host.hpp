#pragma once

#include "shell/table/table_screen.hpp"

namespace gamenight::shell {

/// A screen that hosts any game's real table and adds something of its own, as a lesson or a replay does.
class TableHost : public Screen {
public:
    void build(Canvas& canvas) final;
    void back() override { table_->back(); }
    ui::Tick tick(ui::Time now) override { return table_->tick(now); }
    std::vector<KeyGroup> key_groups() const override { return table_->key_groups(); }
    play::SharedContent content_in_play() const final { return game().content(); }
    const play::Match* shown_match() const final { return &match(); }

    bool can_be_televised() const override { return table_->can_be_televised(); }
    void note_covered() final { table_->note_covered(); }

    // What the table asks of its host, and tells it.
    /// Asked anew whenever it matters.
    virtual TableOptions options() const = 0;
    /// A person is about to make these legal moves. If the host takes them, the table drops them and its choices.
    virtual bool intercept_moves(const std::vector<std::string>& /*moves*/) { return false; }
    /// A hint in place of the bots' own.
    virtual std::optional<sim::Counsel> own_hint() const { return std::nullopt; }
    virtual void note_change(const play::Change& /*change*/) {}
    /// The ending's "Rematch". Returns false to leave it to the table, which starts a game that stands alone.
    virtual bool start_rematch() { return false; }

protected:
    TableHost(App& app, play::Match& match) : app_(app) { host(match); }

    /// Comes after the table, so it can draw over it and find its controls with `Canvas::place_of`. `strip` is the
    /// bottom of the window, as high as `extra_height` asks.
    virtual void build_own(Canvas& canvas, const Rect& strip) = 0;

    /// Whether a clicker may be in use even without a television.
    virtual bool is_presented() const { return false; }

    /// Puts another match on a new table. It is safe at any time, also in `intercept_moves` and `note_change`.
    void host(play::Match& match);

    const TableScreen& table() const { return *table_; }
    play::Match& match() const { return table_->match(); }
    const play::Session& game() const { return match().game(); }
    App& app() const { return app_; }
    const Words& words() const { return app_.words(); }

private:
    App& app_;
    std::unique_ptr<TableScreen> table_;
    std::vector<std::unique_ptr<TableScreen>> retired_;  // until the next build, since one may still be running
};

}  // namespace gamenight::shell
