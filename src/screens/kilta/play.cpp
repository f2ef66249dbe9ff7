#include "screens/kilta/play.hpp"

#include "screens/game_screen.hpp"
#include "screens/kilta/cards.hpp"
#include "screens/kilta/handover.hpp"
#include "screens/kilta/sandbox.hpp"
#include "screens/kilta/story.hpp"
#include "screens/kilta/table.hpp"
#include "session/people.hpp"
#include "text/kilta_text.hpp"

namespace gamenight::screens {
namespace {

bool is_freshly_dealt(const kilta::View& view) {
    return view.turn == 1 && std::ranges::all_of(view.players, [](const kilta::Player& player) {
               return player.hand.size() + player.deck.size() == kilta::starting_deck_size && player.discard.empty() &&
                      player.stall.empty();
           });
}

class KiltaPlay : public GameScreen<Kilta> {
public:
    KiltaPlay(App& app, session::Session<Kilta> game, std::filesystem::path save, bool behind_curtain)
        : GameScreen(app, std::move(game), std::move(save)),
          table_(words(), [this](const kilta::Move& move) { play(move); }),
          sandbox_(
              this->game().state(), words(),
              [this](const kilta::Edit& edit) { change([&](session::Session<Kilta>& each) { each.edit(edit); }); }),
          shown_entry_(this->game().history().now()) {
        const std::optional<Seat> mover = this->game().to_move();
        if (mover && !behind_curtain && !this->game().sitters()[index(*mover)].bot) handover_.lift_curtain(*mover);
        const bool is_new = behind_curtain && is_freshly_dealt(this->game().view(std::nullopt));
        in_sandbox_ = is_new && this->game().is_sandbox();
        in_village_ = is_new && has_person(this->game().sitters()) && !in_sandbox_;
    }

private:
    void note_move(const kilta::Move& move, bool ended_turn) override {
        handover_.note_move(game().sitters()[index(move.seat)], move.seat, ended_turn);
        table_.reset();
    }

    /// The whole room may be looking at a hand that was open or a bot's, so it is not left on show.
    void note_sitters_changed() override { pass_screen(); }

    /// The hand stays on show only if it belongs to whoever decides now.
    void note_undo() override {
        in_village_ = false;
        sandbox_.let_go();
        handover_.note_undo(game().to_move());
        cut();
    }

    void cut() {
        table_.cut();
        shown_entry_ = game().history().now();
    }

    bool is_in_use() const override { return in_village_ || in_sandbox_ || table_.is_in_use(); }
    ui::Time pause_before(const kilta::Move& move) const override {
        return ui::Time(move.verb == kilta::Verb::choose ? 700 : 1300);
    }

    bool step_back() override { return sandbox_.let_go() || std::exchange(in_sandbox_, false) || table_.step_back(); }

    std::vector<KeyRow> table_keys() const override {
        std::vector<KeyRow> rows = KiltaTable::keys(words());
        if (game().is_sandbox()) rows.push_back({{"X"}, words()("sandbox.key")});
        return rows;
    }

    Button sandbox_button() {
        const auto toggle = [this] {
            in_sandbox_ = !in_sandbox_;
            sandbox_.let_go();
            cut();
        };
        return {{.id = in_sandbox_ ? "sandbox/close" : "sandbox/open", .action = toggle, .key = {'x'}},
                words()(in_sandbox_ ? "sandbox.close" : "sandbox.open"),
                in_sandbox_ ? "play" : "deck",
                Tone::lit};
    }

    std::vector<Button> seat_options(Seat seat) override {
        const bool is_open = game().sitters()[index(seat)].open_hand;
        return {open_hand_button(
            seat, is_open, [this, seat, is_open] { open_hand(seat, !is_open); }, words())};
    }

    Merchants merchants() const {
        Merchants all{names(), {}};
        for (const session::SeatConfig& sitter : game().sitters())
            all.portraits.push_back(avatar_of(id_at<Seat>(all.portraits.size()), sitter));
        return all;
    }

    kilta::Recap recap_of(Seat seat) const { return kilta::recap_for(seat, game().recent_events(seat, log_length)); }

    void open_hand(Seat seat, bool open) {
        session::SeatConfig sitter = game().sitters()[index(seat)];
        sitter.open_hand = open;
        change_sitter(seat, sitter);
    }

    void pass_screen() {
        handover_.draw_curtain();
        table_.reset();
    }

    Button all_hands_button(std::string id) {
        const bool all_open = std::ranges::all_of(game().sitters(), &session::SeatConfig::open_hand);
        const auto toggle = [this, all_open] {
            for (std::size_t at = 0; at < game().sitters().size(); ++at) open_hand(id_at<Seat>(at), !all_open);
        };
        return {{std::move(id), toggle},
                words()(all_open ? "kilta.hide-hands" : "kilta.open-hands"),
                all_open ? "eye-off" : "eye"};
    }

    /// Opening the hands shows every secret at once, so it is in the menu, out of reach of a slip of the mouse.
    std::vector<Button> table_options() override { return {all_hands_button("open-hands")}; }

    Button curtain_button(Seat next) {
        const auto lift = [this, next] {
            in_village_ = false;
            handover_.lift_curtain(next);
            table_.reset();
            const bool begins_turn = game().history().current().begins_turn;
            if (begins_turn && !recap_of(next).meddlings.empty()) table_.open_recap();
        };
        return {
            {.id = "lift-curtain", .action = lift, .key = {'o'}}, words()("kilta.curtain.lift"), "eye", Tone::primary};
    }

    /// It stands in for the first curtain too.
    void build_opening(Canvas& canvas, bool is_curtain) {
        const Seat first = *game().to_move();
        Button begin = curtain_button(first);
        if (!is_curtain)
            begin.control = {.id = "opening/begin", .action = [this] { in_village_ = false; }, .key = {'o'}};
        begin.label = words()("kilta.opening.begin");
        begin.icon = "arrow";
        const std::string aside = words()(is_curtain ? "kilta.opening.starts-secretly" : "kilta.opening.starts",
                                          {{"name", names()[index(first)]}});
        draw_opening(canvas, merchants(), first, aside, {menu_button(), std::move(begin)}, words());
    }

    std::optional<KiltaTable::Notice> notice_for(Handover::Mode mode, const kilta::View& view) {
        const Seat next = game().to_move().value_or(view.active);
        const std::string name = names()[index(next)];
        switch (mode) {
            case Handover::Mode::playing: return std::nullopt;
            case Handover::Mode::watching:
                if (game().is_over())
                    return {{words()("kilta.log.won", {{"name", name}}), words()("refused.game-over")}};
                return {{words()("kilta.curtain.turn", {{"name", name}}),
                         options().locked.empty() ? words()("game.bot-moves") : options().locked}};
            case Handover::Mode::reviewing:
                return {{words()("kilta.review.heading"),
                         words()("kilta.review.text", {{"name", name}}),
                         {{{.id = "pass-screen", .action = [this] { pass_screen(); }, .key = {'e'}},
                           words()("kilta.review.pass"),
                           "arrow",
                           Tone::primary}}}};
            case Handover::Mode::curtain: break;
        }
        return {{words()(next == view.active ? "kilta.curtain.turn" : "kilta.curtain.question", {{"name", name}}),
                 words()("kilta.curtain.text"),
                 {curtain_button(next)},
                 true}};
    }

    void build_table(Canvas& canvas) override {
        const bool may_edit = game().is_sandbox() && options().locked.empty();
        in_sandbox_ = in_sandbox_ && may_edit;
        if (in_sandbox_) return sandbox_.build(canvas, merchants(), {undo_button(), redo_button(), sandbox_button()});
        const auto [mode, viewer] = options().locked.empty() ? handover_.sight(game().sitters(), game().to_move())
                                                             : Handover::Sight{Handover::Mode::watching, std::nullopt};
        if (in_village_) return build_opening(canvas, mode == Handover::Mode::curtain);
        KiltaTable::Showing showing{game().view(viewer), names(), {log_lines(viewer), merchants().portraits}};
        const std::size_t now = game().history().now();
        showing.events = game().events_of(std::exchange(shown_entry_, now) + 1, now, viewer);
        showing.front = viewer.value_or(game().to_move().value_or(showing.view.active));
        showing.notice = notice_for(mode, showing.view);
        showing.rail_buttons = {undo_button(), redo_button(), hint_button(showing.notice ? showing.notice->text : ""),
                                menu_button()};
        showing.aid_button = rules_button(app());
        if (may_edit) showing.awning_button = sandbox_button();
        if (mode == Handover::Mode::playing) {
            showing.hint = hint();
            if (!game().is_sandbox()) showing.recap = recap_of(*viewer);
        }
        table_.build(canvas, std::move(showing));
    }

    void build_ending(Canvas& canvas, const EndingPlaces& places) override {
        const kilta::View view = game().view(std::nullopt);
        if (shown_entry_ != game().history().now()) canvas.sound(ui::Sound::win);
        cut();
        canvas.picture(canvas.bounds(), {"kilta/table/village", Fit::cover, rgb(0xb5aebd)});
        draw_invitation(canvas, places.scene, merchants(), *winner(view), words());
        draw_standings(canvas, places.story, merchants(), view, words());
    }

    Handover handover_;
    KiltaTable table_;
    KiltaSandbox sandbox_;
    std::size_t shown_entry_;  // the events after it have yet to move the table
    bool in_village_ = false;
    bool in_sandbox_ = false;
};

}  // namespace

std::unique_ptr<GameScreen<Kilta>> make_kilta_play(App& app, session::Session<Kilta> game, std::filesystem::path save,
                                                   bool behind_curtain) {
    return std::make_unique<KiltaPlay>(app, std::move(game), std::move(save), behind_curtain);
}

}  // namespace gamenight::screens
