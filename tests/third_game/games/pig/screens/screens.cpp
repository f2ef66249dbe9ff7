#include "games/pig/screens/screens.hpp"

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "games/pig/module.hpp"
#include "games/pig/text/text.hpp"
#include "play/typed.hpp"
#include "shell/looks.hpp"
#include "shell/setup/frame.hpp"
#include "shell/setup/seating.hpp"
#include "shell/table/hint.hpp"
#include "shell/table/log.hpp"
#include "shell/table/table_screen.hpp"

namespace gamenight::pig {
namespace {

using namespace shell;

void start(App& app, const play::SeatConfigs& seats) {
    play::Session game = game_module().start(app.library().content(Pig::id), {{play::players_option, seats.size()}},
                                             app.random().next_seed(), app.words());
    game.set_seats(seats);
    app.start_game(std::move(game));
}

class SetupScreen final : public Screen {
public:
    explicit SetupScreen(App& app) : app_(app), seating_(app, app.group().seats, fewest_seats) {}

    void build(Canvas& canvas) override {
        const auto begin = [this] {
            seating_.remember(Pig::id, {});
            start(app_, seating_.seats());
        };
        const Rect area = draw_setup_frame(canvas, app_,
                                           {.game = game_module().id(),
                                            .heading = game_module().facts().name,
                                            .backdrop = "title",
                                            .quick_start = [this] { game_screens().quick_start(app_); },
                                            .start = begin,
                                            .refusal = seating_.refusal()});
        const std::vector<Rect> rows = seating_.draw_panel(canvas, area, app_.words()("setup.players"));
        for (std::size_t at = 0; at < rows.size(); ++at) seating_.draw_seat(canvas, rows[at], id_at<Seat>(at));
        seating_.draw_sheet(canvas);
    }

    void back() override {
        if (!seating_.close_sheet()) app_.go_back();
    }

private:
    App& app_;
    Seating seating_;
};

class PigTable final : public TableScreen {
public:
    PigTable(App& app, play::Match& match) : TableScreen(app, match) {}

private:
    void build_table(Canvas& canvas) override {
        const View table = look(canvas);
        canvas.panel(canvas.bounds(), {room});
        Rect area = table_area(canvas).inset(gap);
        Rect side = area.cut_right(620, gap);
        ui::button_row(canvas, side.cut_top(64, gap),
                       {undo_button(), redo_button(), hint_button(why_nobody_moves(table)), menu_button()});
        draw_log(canvas, side, {log_lines(std::nullopt), avatars_of(game().seats())},
                 words()("menu.turn", {{"n", table.turn}}), log_pages_, words());

        draw_scores(canvas, area.cut_top(320, gap), table);
        ui::button_row(
            canvas, area.cut_bottom(96, gap),
            {move_button(table, Action::roll, "die", {'r'}), move_button(table, Action::hold, "hand", {'b'})});
        canvas.panel(area, dark_panel);
        const Rect advice = area.cut_bottom(80, gap).inset(gap, 0);
        canvas.text(area.cut_bottom(80), words()("pig.at-stake", {{"n", table.at_stake}}),
                    title(text_size::headline, parchment, Align::centre));
        const Rect die = area.centred(200, 200);
        canvas.panel(die, raised(light_panel));
        if (table.die != 0) canvas.text(die, std::to_string(table.die), title(text_size::poster, ink, Align::centre));
        if (hint()) {
            canvas.text(advice, explain(*hint(), words()), plain(text_size::lead, mist, Align::centre));
            mark_hinted(canvas, {hint()->move});
        }
    }

    void build_ending(Canvas& canvas, const EndingPlaces& places) override {
        const View table = look(canvas);
        canvas.panel(canvas.bounds(), {room});
        draw_scores(canvas, places.scene.centred(places.scene.w, 320), table);
        canvas.panel(places.story, raised(light_panel));
        canvas.text(places.story.inset(gap), words()("pig.won", {{"name", names()[index(table.active)]}}),
                    title(text_size::display, ink, Align::centre));
    }

    /// Each event comes in only one look, so its sound is cued once however often the screen is built.
    View look(Canvas& canvas) {
        const play::Update update = look_as(std::nullopt);
        const auto& seen = play::seen_as<Pig>(*update.seen);
        for (const Event& event : seen.events) {
            if (std::holds_alternative<Rolled>(event)) canvas.sound(ui::Sound::die);
        }
        return seen.view;
    }

    void draw_scores(Canvas& canvas, const Rect& area, const View& table) const {
        const std::vector<Rect> places = area.columns(table.seat_count(), gap);
        for (std::size_t at = 0; at < places.size(); ++at) {
            const bool is_active = at == index(table.active);
            const Colour colour = is_active ? ink : parchment;
            canvas.panel(places[at], is_active ? light_panel : dark_panel);
            Rect inside = places[at].inset(gap);
            canvas.picture(inside.cut_top(130, gap), {avatars_of(game().seats())[at]});
            canvas.text(inside.cut_top(70), names()[at], strong(text_size::heading, colour, Align::centre));
            canvas.text(inside, words()("pig.banked", {{"n", table.banked[at]}, {"goal", table.content->goal}}),
                        title(text_size::headline, colour, Align::centre));
        }
    }

    std::string why_nobody_moves(const View& table) const {
        if (!options().locked.empty()) return options().locked;
        if (!to_move(table)) return words()("refused.game-over");
        return game().is_bot(table.active) ? words()("game.bot-moves") : "";
    }

    /// The control's id is the move in the notation, so a hint names its own button.
    Button move_button(const View& table, Action action, const char* icon, ui::Key key) {
        const Move move{table.active, action};
        const std::string spelt = spell(table, move);
        Control control{spelt, [this, spelt] { submit({spelt}); }, why_nobody_moves(table)};
        control.key = key;
        if (const auto refusal = check(table, move); refusal && control.refusal.empty()) {
            control.refusal = explain(*table.content, *refusal, words());
            control.rule = refusal->rule;
        }
        return {control, words()("pig." + spelt), icon, Tone::lit};
    }

    std::vector<std::size_t> log_pages_;
};

class Screens final : public GameScreens {
public:
    Screens() : GameScreens(game_module()) {}

    std::unique_ptr<Screen> make_setup(App& app) const override { return std::make_unique<SetupScreen>(app); }
    void quick_start(App& app) const override { start(app, {{}, {.bot = sim::Level::normal}}); }
    std::unique_ptr<TableScreen> make_table(App& app, play::Match& match, bool /*behind_curtain*/) const override {
        return std::make_unique<PigTable>(app, match);
    }
};

}  // namespace

const shell::GameScreens& game_screens() {
    static const Screens instance;
    return instance;
}

}  // namespace gamenight::pig
