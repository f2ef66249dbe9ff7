#include "screens/wilds/play.hpp"

#include "screens/game_screen.hpp"
#include "screens/wilds/ending.hpp"
#include "screens/wilds/table.hpp"

namespace gamenight::screens {
namespace {

class WildsPlay : public GameScreen<Wilds> {
public:
    WildsPlay(App& app, session::Session<Wilds> game, std::filesystem::path save)
        : GameScreen(app, std::move(game), std::move(save)),
          table_(words(), [this](const wilds::Move& move) { play(move); }) {}

private:
    void note_move(const wilds::Move& /*move*/, bool /*ended_turn*/) override {
        table_.reset();
        std::ranges::copy(game().latest_events(std::nullopt), std::back_inserter(news_));
    }
    void note_sitters_changed() override { table_.reset(); }
    void note_undo() override {
        table_.reset();
        news_.clear();
    }
    bool is_in_use() const override { return table_.is_in_use(); }

    ui::Time pause_before(const wilds::Move& move) const override {
        // Help for another climber must come before that player's next click.
        if (move.seat != game().to_move()) return ui::Time(0);
        // People get time to reach for a card before the threat hits them.
        const wilds::View view = game().view(std::nullopt);
        const auto is_in_danger = [&](Seat seat) {
            return !game().sitters()[index(seat)].bot && !lines_hitting(view, seat).empty();
        };
        return ui::Time(move.verb == wilds::Verb::end && std::ranges::any_of(view.survivors(), is_in_danger) ? 4000
                                                                                                             : 800);
    }

    bool step_back() override { return table_.step_back(); }
    std::vector<KeyRow> table_keys() const override { return table_.keys(); }

    void build_table(Canvas& canvas) override {
        WildsTable::Showing showing{game().view(std::nullopt), names(), {}};
        showing.log.lines = log_lines(std::nullopt);
        for (const wilds::Climber& climber : showing.view.climbers) {
            showing.log.portraits.push_back(portrait_of(canvas, showing.view.content->characters[climber.character]));
        }
        for (const Seat seat : showing.view.survivors()) {
            if (game().sitters()[index(seat)].bot) showing.bots.add(seat);
        }
        const std::optional<Seat> mover = game().to_move();
        const std::string no_hint = !mover                          ? words()("refused.game-over")
                                    : showing.bots.contains(*mover) ? words()("game.bot-moves")
                                                                    : "";
        showing.corner_buttons = {undo_button(), redo_button(), hint_button(no_hint), menu_button()};
        showing.rules_button = rules_button(app());
        showing.news = std::exchange(news_, {});
        showing.hint = hint();
        showing.locked = options().locked;
        table_.build(canvas, std::move(showing));
    }

    void build_ending(Canvas& canvas, const EndingPlaces& ending) override {
        const wilds::View view = game().view(std::nullopt);
        draw_climb_ending(canvas, ending, view, names(), words());
        if (std::exchange(news_, {}).empty()) return;
        const bool won = view.phase == wilds::Phase::won;
        canvas.sound(won ? ui::Sound::shatter : ui::Sound::fall);
        canvas.sound(won ? ui::Sound::win : ui::Sound::lose, ui::Time(400));
        if (won) ui::burst(canvas, ending.scene.centre(), calm_purple, {}, 360);
    }

    WildsTable table_;
    wilds::Events news_;  // not shown yet
};

}  // namespace

std::unique_ptr<GameScreen<Wilds>> make_wilds_play(App& app, session::Session<Wilds> game, std::filesystem::path save) {
    return std::make_unique<WildsPlay>(app, std::move(game), std::move(save));
}

}  // namespace gamenight::screens
