#include "games/kilta/screens/play.hpp"

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/handover.hpp"
#include "games/kilta/screens/sandbox.hpp"
#include "games/kilta/screens/story.hpp"
#include "games/kilta/screens/table/table.hpp"
#include "games/kilta/text/edits.hpp"
#include "games/kilta/text/notation.hpp"
#include "games/kilta/text/wording.hpp"
#include "play/seats.hpp"
#include "shell/table/table_screen.hpp"

namespace gamenight::kilta::screens {
namespace {

bool is_freshly_dealt(const View& view) {
    return view.turn == 1 && std::ranges::all_of(view.players, [](const Player& player) {
               return player.hand.size() + player.deck.size() == starting_deck_size && player.discard.empty() &&
                      player.stall.empty();
           });
}

class KiltaPlay : public TableScreen {
public:
    KiltaPlay(App& app, play::Match& match, bool behind_curtain)
        : TableScreen(app, match),
          handover_(game().seats()),
          table_(words(), [this](const Move& move) { submit({spell(play::view_of<Kilta>(game(), move.seat), move)}); }),
          sandbox_(words(), [this](const Edit& edit) { submit({spell(whole_state(), edit)}); }) {
        const std::optional<Seat> mover = game().to_move();
        if (mover && !behind_curtain && !game().is_bot(*mover)) handover_.lift_curtain(*mover);
        const bool is_new = behind_curtain && is_freshly_dealt(play::view_of<Kilta>(game(), std::nullopt));
        in_sandbox_ = is_new && game().is_sandbox();
        in_village_ = is_new && has_person(game().seats()) && !in_sandbox_;
    }

private:
    /// Only a sandbox may show it.
    const State& whole_state() const { return play::state_of<Kilta>(game().position()); }

    void follow(const play::Change& change) override {
        switch (change.kind) {
            case play::Change::Kind::move:
                handover_.note_move(game().seats()[index(change.mover)], change.mover, change.ended_turn);
                return table_.reset();
            case play::Change::Kind::seats: return face_room();
            case play::Change::Kind::jump: break;
        }
        in_village_ = false;
        sandbox_.let_go();
        handover_.note_undo(game().seats(), game().to_move());
        table_.cut();
    }

    void face_room() override {
        handover_ = Handover(game().seats());
        table_.reset();
    }

    bool is_in_use() const override { return in_village_ || in_sandbox_ || table_.is_in_use(); }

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
            table_.cut();
        };
        return {{.id = in_sandbox_ ? "sandbox/close" : "sandbox/open", .action = toggle, .key = {'x'}},
                words()(in_sandbox_ ? "sandbox.close" : "sandbox.open"),
                in_sandbox_ ? "play" : "deck",
                Tone::lit};
    }

    std::vector<Button> seat_options(Seat seat) override {
        const bool is_open = game().seats()[index(seat)].open_hand;
        return {open_hand_button(
            seat, is_open, [this, seat, is_open] { set_hands_open(SeatSet(seat), !is_open); }, words())};
    }

    Merchants merchants() const {
        Merchants all{names(), {}};
        for (const play::SeatConfig& seat_config : game().seats())
            all.portraits.push_back(avatar_of(id_at<Seat>(all.portraits.size()), seat_config));
        return all;
    }

    Recap recap_of(Seat seat) const {
        return recap_for(seat, play::events_since<Kilta>(game(), game().history().start_of_latest(log_length), seat));
    }

    void pass_screen() {
        note_decision();
        handover_.draw_curtain();
        table_.reset();
    }

    Button all_hands_button(std::string id) {
        const bool all_open = std::ranges::all_of(game().seats(), &play::SeatConfig::open_hand);
        const auto toggle = [this, all_open] { set_hands_open(SeatSet::everyone(), !all_open); };
        return {{std::move(id), toggle},
                words()(all_open ? "kilta.hide-hands" : "kilta.open-hands"),
                all_open ? "eye-off" : "eye"};
    }

    /// Opening the hands shows every secret at once, so it is in the menu, out of reach of a slip of the mouse.
    std::vector<Button> table_options() override { return {all_hands_button("open-hands")}; }

    Button curtain_button(Seat next) {
        const auto lift = [this, next] {
            note_decision();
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

    std::optional<Notice> notice_for(Handover::Mode mode, const View& view) {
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
        if (in_sandbox_)
            return sandbox_.build(canvas, whole_state(), merchants(), {undo_button(), redo_button(), sandbox_button()});
        const auto [mode, viewer] = options().locked.empty() ? handover_.sight(game().seats(), game().to_move())
                                                             : Handover::Sight{Handover::Mode::watching, std::nullopt};
        if (in_village_) return build_opening(canvas, mode == Handover::Mode::curtain);
        const play::Update update = look_as(viewer);
        const auto& seen = play::seen_as<Kilta>(*update.seen);
        KiltaTable::Showing showing{seen.view, names(), {log_lines(viewer), merchants().portraits}};
        showing.events = seen.events;
        showing.front = viewer.value_or(game().to_move().value_or(showing.view.active));
        showing.notice = notice_for(mode, showing.view);
        showing.rail_buttons = {undo_button(), redo_button(), hint_button(showing.notice ? showing.notice->text : ""),
                                menu_button()};
        showing.aid_button = rules_button(app());
        if (may_edit) showing.awning_button = sandbox_button();
        if (mode == Handover::Mode::playing) {
            if (hint()) showing.hint = {read_move(seen.view, hint()->move).value(), explain(hint()->reason, words())};
            if (!game().is_sandbox()) showing.recap = recap_of(*viewer);
        }
        table_.build(canvas, showing);
    }

    void build_ending(Canvas& canvas, const EndingPlaces& places) override {
        const play::Update update = look_as(std::nullopt);
        const auto& seen = play::seen_as<Kilta>(*update.seen);
        const View& view = seen.view;
        if (!seen.events.empty()) canvas.sound(ui::Sound::win);
        table_.cut();
        canvas.picture(canvas.bounds(), {"kilta/table/village", Fit::cover, rgb(0xb5aebd)});
        draw_invitation(canvas, places.scene, merchants(), *winner(view), words());
        draw_standings(canvas, places.story, merchants(), view, words());
    }

    Handover handover_;
    KiltaTable table_;
    KiltaSandbox sandbox_;

    bool in_village_ = false;
    bool in_sandbox_ = false;
};

}  // namespace

std::unique_ptr<TableScreen> make_kilta_play(App& app, play::Match& match, bool behind_curtain) {
    return std::make_unique<KiltaPlay>(app, match, behind_curtain);
}

}  // namespace gamenight::kilta::screens
