#include "games/wilds/lab/test_climb.hpp"

#include "games/wilds/lab/table_tools.hpp"
#include "games/wilds/rules/manual_steps.hpp"
#include "games/wilds/text/edits.hpp"
#include "shell/app_buttons.hpp"
#include "shell/dialog.hpp"
#include "shell/table/table_host.hpp"

namespace gamenight::wilds::screens {
namespace {

class TestClimb : public TableHost {
public:
    bool can_be_televised() const override { return false; }

    TestClimb(App& app, play::Match& match)
        : TableHost(app, match), tools_(words(), [this](const Edit& edit) { make(edit); }) {}

    float extra_height() const override { return 72; }

    std::vector<KeyGroup> key_groups() const override {
        std::vector<KeyGroup> groups = TableHost::key_groups();
        groups.back().rows.push_back({{"Ctrl+E"}, words()("lab.tools.open")});
        if (game().is_sandbox()) groups.back().rows.push_back({{"Ctrl+R"}, words()("lab.retry")});
        return groups;
    }

    void back() override {
        if (!is_paused()) return TableHost::back();
        close();
    }

private:
    TableOptions options() const override {
        return {.undo = game().is_sandbox() ? TableOptions::Undo::free : TableOptions::Undo::as_set,
                .pacing = {.holds_bots = is_paused()}};
    }

    bool is_paused() const { return tools_open_ || asks_about_retry_ || !chores_.empty(); }

    void note_change(const play::Change& change) override {
        if (change.kind == play::Change::Kind::move) gather_chores();
        if (change.kind == play::Change::Kind::jump && !tools_open_) chores_.clear();
    }

    bool start_rematch() override {
        if (!game().is_sandbox()) return false;
        play::Session next = start_game(game().content(), setup_of(game()), app().random().below(100'000));
        next.set_seats(game().seats());
        next.make_sandbox();
        host(app().save_changes(app().open_match(std::move(next))));
        return true;
    }

    void gather_chores() {
        for (const Event& event : play::events_since<Wilds>(game(), game().now(), std::nullopt)) {
            const auto* left = std::get_if<LeftToPlayers>(&event);
            if (left != nullptr && std::ranges::count(chores_, left->text) == 0) chores_.push_back(left->text);
        }
        if (game().is_over()) close();
    }

    void make(const Edit& edit) {
        match().submit(play::Sender::screen(), spell(play::view_of<Wilds>(game(), std::nullopt), edit),
                       match().serial());
        gather_chores();
    }

    /// The first call asks, since the climb so far is not saved.
    void retry() {
        if (game().now() > 0 && !game().is_over() && !std::exchange(asks_about_retry_, true)) return;
        asks_about_retry_ = false;
        match().go_to(0);
        // The climb can be redone, unless that would keep a bot waiting.
        if (game().is_bot(*game().to_move())) match().drop_future();
    }

    void close() {
        asks_about_retry_ = false;
        tools_open_ = false;
        chores_.clear();
    }

    std::string chores() const {
        std::vector<std::string> lines;
        lines.reserve(chores_.size());
        for (const Localised* chore : chores_) lines.push_back(words()(*chore));
        return text::join(lines, " ");
    }

    Button tools_button(std::string id) {
        return {{.id = std::move(id),
                 .action = [this] { tools_open_ = true; },
                 .refusal = game().is_over() ? words()("refused.game-over") : "",
                 .tip = game().counts_in_records() ? words()("lab.tools.uncounted") : "",
                 .key = ui::ctrl({'e'})},
                words()("lab.tools.open"),
                "pencil",
                Tone::lit};
    }

    void build_own(Canvas& canvas, const Rect& strip) override {
        draw_strip(canvas, strip);
        if (tools_open_) return draw_tools(canvas);
        if (asks_about_retry_) {
            return draw_question(canvas, {"retry",
                                          words()("lab.retry"),
                                          words()("lab.retry-about"),
                                          {{"retry/no", [this] { asks_about_retry_ = false; }}, words()("game.cancel")},
                                          {{.id = "retry/yes", .action = [this] { retry(); }, .key = ui::ctrl({'r'})},
                                           words()("lab.retry"),
                                           "undo"}});
        }
        if (chores_.empty()) return;
        draw_question(canvas, {"chore",
                               words()("lab.chore.title"),
                               chores(),
                               {{"chore/done", [this] { close(); }}, words()("lab.chore.done"), "check"},
                               tools_button("chore/edit")});
    }

    void draw_strip(Canvas& canvas, const Rect& strip) {
        canvas.panel(strip, {.fill = well.fill});
        canvas.panel({strip.x, strip.y, strip.w, 2}, {.fill = edge});
        Rect row = strip.centred(table_area(canvas).w, strip.h).inset(12, 9);
        ui::button(canvas, row.cut_left(260, 24), leave_button(app(), "test/leave"));
        ui::button(canvas, row.cut_right(400, 10), tools_button("test/edit"));
        if (game().is_sandbox()) {
            ui::button(canvas, row.cut_right(360, 24),
                       {{.id = "test/retry",
                         .action = [this] { retry(); },
                         .tip = words()("lab.retry-tip"),
                         .key = ui::ctrl({'r'})},
                        words()("lab.retry"),
                        "undo"});
        }
        if (game().is_edited()) {
            const Rect badge = row.cut_right(170, gap).inset(0, 8);
            canvas.panel(badge, {.fill = rgb(0x5b3d9b), .radius = round});
            canvas.text(badge.inset(10, 0), words()("lab.edited"), strong(text_size::body, parchment, Align::centre));
        }
        canvas.text(row,
                    game().is_sandbox()
                        ? words()("lab.test-climb",
                                  {{"seed", std::to_string(play::state_of<Wilds>(game().opening()).chance.seed)}})
                        : words()(game().is_edited() ? "lab.uncounted" : "lab.has-chores"),
                    strong(text_size::lead, parchment_dark));
    }

    void draw_tools(Canvas& canvas) {
        const auto step = [this](bool forward) { match().go_to(forward ? game().now() + 1 : game().now() - 1); };
        const play::History& history = game().history();
        const bool can_redo = history.has_future() && history[history.now() + 1].is_edit;
        std::vector<Button> buttons{{{.id = "tools/undo",
                                      .action = [step] { step(false); },
                                      .refusal = history.current().is_edit ? "" : words()("lab.tools.no-edit"),
                                      .key = ui::ctrl({'z'})},
                                     words()("undo.undo"),
                                     "undo"},
                                    {{.id = "tools/redo",
                                      .action = [step] { step(true); },
                                      .refusal = can_redo ? "" : words()("undo.nothing-to-redo"),
                                      .key = ui::ctrl({'y'})},
                                     words()("undo.redo"),
                                     "redo"},
                                    close_button(
                                        "tools", [this] { close(); }, words())};
        if (!game().is_sandbox()) {
            const auto show = [this] { match().make_sandbox(); };
            buttons.insert(buttons.begin(),
                           {{.id = "tools/secrets", .action = show, .tip = words()("lab.tools.uncounted")},
                            words()("lab.tools.secrets"),
                            "eye"});
        }
        const View seen = play::view_of<Wilds>(game(), std::nullopt);
        tools_.draw(
            canvas,
            {.table = game().is_sandbox() ? static_cast<const Table&>(play::state_of<Wilds>(game().position())) : seen,
             .knows_order = game().is_sandbox(),
             .names = game().names(words()),
             .note = chores(),
             .buttons = std::move(buttons),
             .close = [this] { close(); }});
    }

    TableTools tools_;
    bool tools_open_ = false;
    bool asks_about_retry_ = false;
    std::vector<const Localised*> chores_;  // the manual steps that have come up
};

}  // namespace

bool needs_edit_tools(const play::Session& game) {
    return !game.counts_in_records() || !manual_steps(play::view_after<Wilds>(game, 0, std::nullopt)).empty();
}

std::unique_ptr<Screen> make_test_climb(App& app, play::Match& match) {
    return std::make_unique<TestClimb>(app, match);
}

}  // namespace gamenight::wilds::screens
