#include "shell/watch/replay.hpp"

#include "play/branch.hpp"
#include "shell/app_buttons.hpp"
#include "shell/table/narration.hpp"
#include "shell/table/table_host.hpp"

namespace gamenight::shell {
namespace {

class Replay final : public TableHost {
public:
    Replay(App& owner, const play::Session& played, std::size_t entry)
        : TableHost(owner, owner.open_match(play::opened_for_replay(played))), original_(played) {
        jump_to(entry);
    }

    float extra_height() const override { return 176; }

    std::vector<KeyGroup> key_groups() const override {
        return {{words()("replay.title"),
                 {{{words()("keys.space-bar")}, words()("replay.go.run")},
                  {{"PgUp", "PgDn"}, words()("replay.keys.move")},
                  {{",", "."}, words()("replay.keys.turn")},
                  {{"Home", "End"}, words()("replay.keys.ends")}}}};
    }

    ui::Tick tick(ui::Time time) override {
        const ui::Time pause = ui::Time(1400) * 100 / app().settings().speed;
        if (!running_ || table().is_interrupted()) {
            due_.reset();
            return {};
        }
        if (due_ && time < *due_) return {.again_in = *due_ - time};
        match().step_forward();
        running_ = now() < last();
        due_ = time + pause;
        return {true, running_ ? std::optional(pause) : std::nullopt};
    }

private:
    std::size_t now() const { return game().now(); }
    std::size_t last() const { return game().history().size() - 1; }

    TableOptions options() const override {
        return {.locked = words()("replay.locked"),

                .shows_ending = false,
                .fixed_seats = true,
                .pacing = {.holds_bots = true},
                .front = game().history().current().mover};
    }

    void jump_to(std::size_t entry) {
        running_ = false;
        match().go_to(entry);
    }

    std::size_t next_turn(std::size_t entry) const {
        do {
            ++entry;
        } while (entry < last() && !game().history()[entry].begins_turn);
        return entry;
    }

    void build_own(Canvas& canvas, const Rect& strip) override {
        // Space goes to the focus.
        if (std::exchange(is_new_, false)) canvas.focus("replay/run");
        Rect area = draw_strip(canvas, strip);
        const std::vector<Rect> exits = area.cut_right(canvas.is_television() ? 260 : 340, 24).rows(2, 10);
        Rect lower = area.cut_bottom(canvas.is_television() ? 52 : 68, 4);
        ui::button_row(canvas, lower.cut_left(canvas.is_television() ? 560 : 700, 36), transport(), 8);
        draw_timeline(canvas, lower);

        const int final_turn = game().history()[last()].position->turn();

        canvas.text(area.cut_right(200, gap), words()("replay.turn", {{"n", game().turn()}, {"last", final_turn}}),
                    strong(text_size::lead, parchment, Align::right));
        if (now() == 0) {
            const bool is_secret = play::keeps_secrets(original_);
            draw_narration(canvas, area, {{words()("replay.beginning")}}, is_secret ? words()("replay.secret") : "");
        } else {
            draw_narration(canvas, area, game().module().story_of(game(), now(), now(), words()));
        }
        ui::button(canvas, exits[0], play_on_button());
        ui::button(canvas, exits[1], leave_button(app(), "replay/leave"));
    }

    std::vector<Button> transport() {
        const std::string no_way_back = now() == 0 ? words()("replay.at-start") : "";
        const std::string no_way_on = now() == last() ? words()("replay.at-end") : "";
        const auto button = [this](const std::string& id, const char* icon, ui::Key key, const std::string& refusal,
                                   const Callback& action) {
            return Button{.control = {.id = path("replay", id),
                                      .action = action,
                                      .refusal = refusal,
                                      .tip = words()("replay.go." + id),
                                      .key = key},
                          .icon = icon};
        };
        Button run =
            button("run", running_ ? "pause" : "play", ui::keys::space, no_way_on, [this] { running_ = !running_; });
        run.tone = Tone::primary;
        return {button("start", "to-start", ui::keys::home, no_way_back, [this] { jump_to(0); }),
                button("turn-back", "rewind", {','}, no_way_back,
                       [this] { jump_to(game().history().start_of_turn(now() - 1)); }),
                button("back", "left", ui::keys::page_up, no_way_back, [this] { jump_to(now() - 1); }),
                std::move(run),
                button("forward", "right", ui::keys::page_down, no_way_on,
                       [this] {
                           running_ = false;
                           match().step_forward();
                       }),
                button("turn-forward", "fast-forward", {'.'}, no_way_on, [this] { jump_to(next_turn(now())); }),
                button("end", "to-end", ui::keys::end, no_way_on, [this] { jump_to(last()); })};
    }

    /// A piece for each turn, as long as it has moves.
    void draw_timeline(Canvas& canvas, const Rect& area) {
        const float pitch = area.w / static_cast<float>(std::max<std::size_t>(1, last()));
        const auto x_of = [&](std::size_t entry) { return area.x + pitch * static_cast<float>(entry); };
        int turn = game().opening().turn();
        for (std::size_t first = 0, nth = 1; first < last(); first = next_turn(first), ++nth, ++turn) {
            const Rect place{x_of(first), area.y, x_of(next_turn(first)) - x_of(first), area.h};
            const bool hovered = canvas.control(place, {.id = path("replay/turn", nth),
                                                        .action = [this, first] { jump_to(first); },
                                                        .tip = words()("menu.turn", {{"n", turn}}),
                                                        .reach = ui::Reach::mouse});
            const Rect piece = place.centred(std::max(1.0F, place.w - 3), hovered ? 28 : 16);
            canvas.panel(piece, {.fill = first < now() ? parchment_dark : edge, .radius = 3});
        }
        const Rect knob = Rect::around({x_of(now()), area.centre().y}, 20, 48);
        canvas.panel(knob, raised({.fill = gold, .radius = 8, .border = room}));
        const auto scrub = [this, pitch](Point by) {
            dragged_ += by.x / pitch;
            const float entry =
                std::clamp(static_cast<float>(now()) + std::round(dragged_), 0.0F, static_cast<float>(last()));
            dragged_ -= std::round(dragged_);
            jump_to(static_cast<std::size_t>(entry));
        };
        canvas.control(knob.inset(-6), {.id = "replay/knob", .reach = ui::Reach::mouse, .drag = scrub});
    }

    Button play_on_button() {
        const auto play_on = [this] {
            app().start_game(play::branch_at(original_, now(), app().random()));
            if (play::keeps_secrets(original_)) app().inform(words()("replay.dealt-afresh"));
        };
        return {{.id = "replay/play-on",
                 .action = play_on,
                 .refusal = game().is_over() ? words()("refused.game-over") : "",
                 .tip = words()(play::keeps_secrets(original_) ? "replay.play-on-secret" : "replay.play-on-tip")},
                words()("replay.play-on"),
                "branch",
                Tone::lit};
    }

    play::Session original_;  // with the hands as the players left them
    bool is_new_ = true;
    bool running_ = false;
    std::optional<ui::Time> due_;
    float dragged_ = 0;  // the part of an entry that the knob has yet to follow
};

}  // namespace

void show_replay(App& app, const play::Session& game, std::size_t entry) {
    app.visit(std::make_unique<Replay>(app, game, entry));
}

}  // namespace gamenight::shell
