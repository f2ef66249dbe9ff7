#include "games/wilds/screens/play.hpp"

#include "games/wilds/screens/ending.hpp"
#include "games/wilds/screens/table/table.hpp"
#include "games/wilds/text/notation.hpp"
#include "shell/app_buttons.hpp"
#include "shell/table/table_screen.hpp"

namespace gamenight::wilds::screens {
namespace {

std::vector<Move> first_moves_of(const sim::Counsel& hint, const View& view) {
    std::vector<Move> moves{read_move(view, hint.move).value()};
    for (const sim::Counsel& later : hint.later) {
        const auto move = read_move(view, later.move);
        if (!moves.back().to || !move || !move->to) break;
        moves.push_back(*move);
    }
    return moves;
}

class WildsPlay : public TableScreen {
public:
    WildsPlay(App& app, play::Match& match)
        : TableScreen(app, match), table_(words(), [this](const std::vector<Move>& moves) { send(moves); }) {}

    bool can_be_televised() const override { return true; }

private:
    void send(const std::vector<Move>& moves) {
        const View view = play::view_of<Wilds>(game(), std::nullopt);
        std::vector<std::string> spelt;
        spelt.reserve(moves.size());
        for (const Move& move : moves) spelt.push_back(spell(view, move));
        if (const std::vector<Move> walk = hint() ? first_moves_of(*hint(), view) : std::vector<Move>();
            !walk.empty() && walk.back().to && walk.back().to == moves.back().to)
            replace_hinted(walk.size(), spelt);
        submit(spelt);
    }

    void follow(const play::Change& /*change*/) override { table_.reset(); }
    bool is_in_use() const override { return table_.is_in_use(); }
    bool is_covered() const override { return table_.is_covered(); }

    CardDrawing pointed_card() const override { return table_.pointed_card(); }
    bool step_back() override { return table_.step_back(); }
    std::vector<KeyRow> table_keys() const override { return table_.keys(); }

    void build_table(Canvas& canvas) override {
        const play::Update update = look_as(std::nullopt);
        const auto& seen = play::seen_as<Wilds>(*update.seen);
        WildsTable::Showing showing{seen.view, names(), {}, looks_of(game().seats())};
        showing.log.lines = log_lines(std::nullopt);
        for (const Climber& climber : showing.view.climbers) {
            showing.log.portraits.push_back(portrait_of(canvas, showing.view.content->characters[climber.character]));
        }
        for (const Seat seat : showing.view.survivors()) {
            if (game().is_bot(seat)) showing.bots.add(seat);
        }
        const std::optional<Seat> mover = game().to_move();
        const std::string no_hint = !mover                          ? words()("refused.game-over")
                                    : showing.bots.contains(*mover) ? words()("game.bot-moves")
                                                                    : "";
        showing.corner_buttons = {undo_button(), redo_button(), hint_button(no_hint), menu_button()};
        showing.rules_button = rules_button(app());
        showing.reset_button = reset_button();
        showing.is_taught = options().fixed_seats;
        showing.attention = options().attention;
        showing.news = seen.events;
        const play::History& history = game().history();
        if (!mover && history.turns_back(0) < history.now()) {
            showing.last_turn = game().module().story_of(game(), history.turns_back(0) + 1, history.now(), words());
        } else if (seen.view.phase == Phase::activating && history.turns_back(1) < history.turns_back(0)) {
            showing.last_turn =
                game().module().story_of(game(), history.turns_back(1) + 1, history.turns_back(0), words());
        }

        if (hint()) showing.hint = {first_moves_of(*hint(), seen.view), explain(*hint(), words())};
        showing.locked = options().locked;
        table_.build(canvas, showing);
    }

    void build_ending(Canvas& canvas, const EndingPlaces& ending) override {
        const play::Update update = look_as(std::nullopt);
        const View& view = play::seen_as<Wilds>(*update.seen).view;
        draw_climb_ending(canvas, ending, view, names(), words());
        if (!ending.is_new) return;
        const bool won = view.phase == Phase::won;
        canvas.sound(won ? ui::Sound::shatter : ui::Sound::fall);
        canvas.sound(won ? ui::Sound::win : ui::Sound::lose, ui::Time(400));
        if (won) ui::burst(canvas, ending.scene.centre(), calm_purple, {}, 360);
    }

    WildsTable table_;
};

}  // namespace

std::unique_ptr<TableScreen> make_wilds_play(App& app, play::Match& match) {
    return std::make_unique<WildsPlay>(app, match);
}

}  // namespace gamenight::wilds::screens
