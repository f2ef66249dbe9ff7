#include "screens/kilta/play.hpp"

#include "screens/game_screen.hpp"
#include "screens/kilta/cards.hpp"
#include "screens/kilta/handover.hpp"
#include "screens/kilta/table.hpp"
#include "text/kilta_text.hpp"

namespace gamenight::screens {
namespace {

class KiltaPlay : public GameScreen<Kilta> {
public:
    KiltaPlay(App& app, session::Session<Kilta> game, std::filesystem::path save, bool behind_curtain)
        : GameScreen(app, std::move(game), std::move(save)),
          table_(words(), [this](const kilta::Move& move) { play(move); }) {
        if (const auto mover = this->game().to_move(); mover && !behind_curtain) handover_.lift_curtain(*mover);
    }

private:
    void note_move(const kilta::Move& move, bool ended_turn) override {
        handover_.note_move(game().sitters()[index(move.seat)], move.seat, ended_turn);
        table_.reset();
    }

    /// The whole room may be looking at a hand that was open or a bot's, so it is not left on show.
    void note_sitters_changed() override { pass_screen(); }

    void note_undo() override { pass_screen(); }

    bool is_in_use() const override { return table_.is_in_use(); }
    ui::Time pause_before(const kilta::Move& move) const override {
        return ui::Time(move.verb == kilta::Verb::choose ? 700 : 1300);
    }

    bool step_back() override { return table_.step_back(); }

    std::vector<Button> seat_options(Seat seat) override {
        const bool is_open = game().sitters()[index(seat)].open_hand;
        return {open_hand_button(
            seat, is_open, [this, seat, is_open] { open_hand(seat, !is_open); }, words())};
    }

    std::string avatar(Seat seat) const { return avatar_of(seat, game().sitters()[index(seat)]); }

    void open_hand(Seat seat, bool open) {
        session::Sitter sitter = game().sitters()[index(seat)];
        sitter.open_hand = open;
        change_sitter(seat, sitter);
    }

    void pass_screen() {
        handover_.draw_curtain();
        table_.reset();
    }

    Button all_hands_button(std::string id) {
        const bool all_open = std::ranges::all_of(game().sitters(), &session::Sitter::open_hand);
        const auto toggle = [this, all_open] {
            for (std::size_t at = 0; at < game().sitters().size(); ++at) open_hand(id_at<Seat>(at), !all_open);
        };
        return {{std::move(id), toggle},
                words()(all_open ? "kilta.hide-hands" : "kilta.open-hands"),
                all_open ? "eye-off" : "eye"};
    }

    /// Opening the hands shows every secret at once, so it is in the menu, out of reach of a slip of the mouse.
    std::vector<Button> table_options() override { return {all_hands_button("open-hands")}; }

    std::optional<KiltaTable::Notice> notice_for(Handover::Stage stage, const kilta::View& view) {
        const Seat next = game().to_move().value_or(view.active);
        const std::string name = names()[index(next)];
        switch (stage) {
            case Handover::Stage::playing: return std::nullopt;
            case Handover::Stage::watching:
                if (game().is_over())
                    return {{words()("kilta.log.won", {{"name", name}}), words()("refused.game-over")}};
                return {{words()("kilta.curtain.turn", {{"name", name}}),
                         terms().locked.empty() ? words()("game.bot-moves") : terms().locked}};
            case Handover::Stage::reviewing:
                return {{words()("kilta.review.heading"),
                         words()("kilta.review.text", {{"name", name}}),
                         {{{"pass-screen", [this] { pass_screen(); }},
                           words()("kilta.review.pass"),
                           "arrow",
                           Tone::primary}}}};
            case Handover::Stage::curtain: break;
        }
        const auto lift = [this, next] {
            handover_.lift_curtain(next);
            table_.reset();
        };
        return {{words()(next == view.active ? "kilta.curtain.turn" : "kilta.curtain.question", {{"name", name}}),
                 words()("kilta.curtain.text"),
                 {{{"lift-curtain", lift}, words()("kilta.curtain.lift"), "eye", Tone::primary}},
                 true}};
    }

    void build_table(Canvas& canvas) override {
        const auto [stage, viewer] = terms().locked.empty() ? handover_.sight(game().sitters(), game().to_move())
                                                            : Handover::Sight{Handover::Stage::watching, std::nullopt};
        KiltaTable::Showing showing{game().view(viewer), names(), {}};
        showing.log.lines = log_lines(viewer);
        for (std::size_t at = 0; at < showing.names.size(); ++at)
            showing.log.portraits.push_back(avatar(id_at<Seat>(at)));
        showing.front = viewer.value_or(game().to_move().value_or(showing.view.active));
        showing.notice = notice_for(stage, showing.view);
        showing.rail_buttons = {hint_button(showing.notice ? showing.notice->text : ""), language_button(app()),
                                menu_button()};
        if (stage == Handover::Stage::playing) showing.hint = hint();
        table_.build(canvas, std::move(showing));
    }

    void build_ending(Canvas& canvas, const EndingPlaces& places) override {
        const kilta::View view = game().view(std::nullopt);
        const text::Names players = names();
        const Seat champion = *winner(view);
        canvas.picture(canvas.bounds(), {"kilta/table/village", Fit::cover, rgb(0xb5aebd)});
        const Rect sheet = Rect(places.scene).cut_bottom(400 + 76 * static_cast<float>(players.size()));
        canvas.panel(sheet, raised(light_panel));
        Rect inside = sheet.inset(40, 24);
        const Rect crest = inside.cut_top(170);
        canvas.picture(crest.centred(250, 200), {"kilta/table/laurel"});
        canvas.picture(crest.centred(130, 130), {avatar(champion)});
        canvas.text(inside.cut_top(76), words()("kilta.ending.heading", {{"name", players[index(champion)]}}),
                    title(56, ink, Align::centre));
        canvas.text(inside.cut_top(80, 20), words()("kilta.ending.text"),
                    {26, faint_ink, ui::Face::italic, Align::centre});

        std::vector<Seat> standings{champion};
        std::ranges::copy(view.opponents(), std::back_inserter(standings));
        std::ranges::stable_sort(standings, std::greater(), [&](Seat seat) { return view.player(seat).stall.size(); });
        for (const Seat seat : standings) {
            Rect row = inside.cut_top(68, 8);
            const auto& stall = view.player(seat).stall;
            canvas.picture(row.cut_left(68, gap), {avatar(seat)});
            canvas.text(row.cut_left(340), players[index(seat)], title(32, ink));
            canvas.text(row.cut_right(110), words()("kilta.stacks-of", {{"n", count_of(stall)}}),
                        strong(28, ink, Align::right));
            const std::vector<Rect> booths = row.columns(kilta::stacks_to_win, 6);
            for (std::size_t at = 0; at < booths.size(); ++at) {
                canvas.panel(booths[at], {.fill = parchment_dark, .radius = 8});
                if (at < stall.size())
                    draw_mini_card(canvas, booths[at], *view.content, showpiece_of(*view.content, stall[at]));
            }
        }
    }

    Handover handover_;
    KiltaTable table_;
};

}  // namespace

std::unique_ptr<GameScreen<Kilta>> make_kilta_play(App& app, session::Session<Kilta> game, std::filesystem::path save,
                                                   bool behind_curtain) {
    return std::make_unique<KiltaPlay>(app, std::move(game), std::move(save), behind_curtain);
}

}  // namespace gamenight::screens
