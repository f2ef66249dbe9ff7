#include "screens/wilds/play.hpp"

#include "screens/game_screen.hpp"
#include "screens/wilds/table.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::screens {
namespace {

class WildsPlay : public GameScreen<Wilds> {
public:
    WildsPlay(App& app, session::Session<Wilds> game, std::filesystem::path save)
        : GameScreen(app, std::move(game), std::move(save)),
          table_(words(), [this](const wilds::Move& move) { play(move); }) {}

private:
    void note_move(const wilds::Move& /*move*/, bool /*ended_turn*/) override { table_.reset(); }
    void note_sitters_changed() override { table_.reset(); }
    void note_undo() override { table_.reset(); }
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
        showing.corner_buttons = {hint_button(no_hint), menu_button()};
        showing.hint = hint();
        showing.locked = terms().locked;
        table_.build(canvas, std::move(showing));
    }

    void build_ending(Canvas& canvas, const EndingPlaces& ending) override {
        const wilds::View view = game().view(std::nullopt);
        const wilds::Giant& giant = view.giant();
        const bool won = view.phase == wilds::Phase::won;
        canvas.picture(canvas.bounds(), {canvas.art(path("wilds/giants", giant.id), "title"), Fit::cover,
                                         won ? ui::white : rgb(0x77738f)});
        const Rect sheet = ending.story;
        canvas.panel(sheet, raised(light_panel));
        Rect inside = sheet.inset(44, 20);
        canvas.text(inside.cut_top(76),
                    words()(won ? "wilds.ending.won" : "wilds.ending.lost", {{"name", words()(giant.name)}}),
                    title(56, ink, Align::centre));

        const text::Names climbers = names();
        const std::vector<Rect> places = inside.cut_bottom(150, 8).fan(climbers.size(), 240, 10);
        for (std::size_t at = 0; at < places.size(); ++at) {
            Rect place = places[at];
            const wilds::Climber& climber = view.climbers[at];
            canvas.picture(place.cut_top(88), {.name = portrait_of(canvas, view.content->characters[climber.character]),
                                               .tint = climber.defeated ? rgb(0x8a8a8a) : ui::white});
            canvas.text(place.cut_top(36), climbers[at], title(28, ink, Align::centre));
            canvas.text(place,
                        climber.defeated ? words()("wilds.defeated")
                                         : words()(view.content->classes[climber.climber_class].name),
                        plain(20, faint_ink, Align::centre));
        }
        canvas.text(inside.cut_bottom(40),
                    words()(won ? "wilds.ending.turns" : "wilds.ending.crystals",
                            {{"n", won ? view.turn : count_of(view.crystals)}}),
                    strong(24, ink, Align::centre));
        canvas.text(inside, won ? words()(giant.ending) : words()("wilds.ending.lost-text"),
                    {26, faint_ink, ui::Face::italic, Align::centre});
    }

    WildsTable table_;
};

}  // namespace

std::unique_ptr<GameScreen<Wilds>> make_wilds_play(App& app, session::Session<Wilds> game, std::filesystem::path save) {
    return std::make_unique<WildsPlay>(app, std::move(game), std::move(save));
}

}  // namespace gamenight::screens
