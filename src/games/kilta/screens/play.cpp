#include "games/kilta/screens/play.hpp"

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/curtain.hpp"
#include "games/kilta/screens/sandbox.hpp"
#include "games/kilta/screens/story.hpp"
#include "games/kilta/screens/table/table.hpp"
#include "games/kilta/text/edits.hpp"
#include "games/kilta/text/notation.hpp"
#include "games/kilta/text/wording.hpp"
#include "play/seats.hpp"
#include "shell/app_buttons.hpp"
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
          curtain_(match, words(), [this] { note_curtain_moved(); }),
          table_(words(), [this](const Move& move) { submit({spell(play::view_of<Kilta>(game(), move.seat), move)}); }),
          sandbox_(words(), [this](const Edit& edit) { submit({spell(whole_state(), edit)}); }) {
        const std::optional<Seat> mover = game().to_move();
        if (mover && !behind_curtain && !game().is_bot(*mover)) curtain_.open_for(mover);
        const bool is_new = behind_curtain && is_freshly_dealt(play::view_of<Kilta>(game(), std::nullopt));
        in_sandbox_ = is_new && game().is_sandbox();
        in_village_ = is_new && has_person(game().seats()) && !in_sandbox_;
    }

    void look_from(std::optional<Seat> seat) override { curtain_.open_for(seat); }
    bool can_be_televised() const override { return !in_sandbox_; }

private:
    /// Only a sandbox may show it.
    const State& whole_state() const { return play::state_of<Kilta>(game().position()); }

    bool is_left_to_players() const {
        const std::optional<Seat> mover = game().to_move();
        return mover && !game().is_bot(*mover) && whole_state().question == Question::manual;
    }

    void follow(const play::Change& change) override {
        curtain_.follow(change);
        if (change.kind == play::Change::Kind::move) in_village_ = false;
        if (change.kind != play::Change::Kind::jump) return table_.reset();
        in_village_ = false;
        sandbox_.let_go();
        table_.cut();
    }

    void note_curtain_moved() {
        note_decision();
        in_village_ = false;
        table_.reset();
    }

    void face_room() override {
        curtain_.drop();
        table_.reset();
    }

    bool shows_secret() const override { return in_village_ || curtain_.shows_secret(); }
    CardDrawing pointed_card() const override { return table_.pointed_card(); }

    bool is_in_use() const override {
        return in_village_ || in_sandbox_ || curtain_.asks_about_peek() || table_.is_in_use();
    }

    bool step_back() override {
        return curtain_.cancel_peek() || sandbox_.let_go() || std::exchange(in_sandbox_, false) || table_.step_back();
    }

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

    Merchants merchants() const { return {names(), avatars_of(game().seats())}; }

    Button all_hands_button(std::string id) {
        const bool all_open = std::ranges::all_of(game().seats(), &play::SeatConfig::open_hand);
        const auto toggle = [this, all_open] { set_hands_open(SeatSet::everyone(), !all_open); };
        return {{std::move(id), toggle},
                words()(all_open ? "kilta.hide-hands" : "kilta.open-hands"),
                all_open ? "eye-off" : "eye"};
    }

    /// Opening the hands shows every secret at once, so it is in the menu, out of reach of a slip of the mouse.
    std::vector<Button> table_options() override { return {all_hands_button("open-hands")}; }

    /// Its button opens a secret first hand too.
    void build_opening(Canvas& canvas, bool opens_hand) {
        const Seat first = *game().to_move();
        Button begin = curtain_.open_button(first);
        if (!opens_hand)
            begin = {{.id = "opening/begin", .action = [this] { in_village_ = false; }, .key = {'o'}},
                     words()("kilta.opening.begin"),
                     "arrow",
                     Tone::primary};
        const std::string aside = words()(opens_hand ? "kilta.opening.starts-secretly" : "kilta.opening.starts",
                                          {{"name", names()[index(first)]}});
        draw_opening(canvas, merchants(), first, aside, {menu_button(), std::move(begin)}, words());
    }

    void build_table(Canvas& canvas) override {
        const bool may_edit = (game().is_sandbox() || is_left_to_players()) && options().locked.empty();
        in_sandbox_ = in_sandbox_ && may_edit;
        if (in_sandbox_ && !game().is_sandbox())
            return sandbox_.build(canvas, play::view_of<Kilta>(game(), curtain_.sight().viewer), merchants(),
                                  {undo_button(), sandbox_button()});
        if (in_sandbox_)
            return sandbox_.build(canvas, whole_state(), merchants(), {undo_button(), redo_button(), sandbox_button()});
        const bool is_locked = !options().locked.empty();
        const Seat mover = game().to_move().value_or(play::view_of<Kilta>(game(), std::nullopt).active);
        const bool is_watched = is_locked || options().front;
        const Handover::Sight sight = is_watched ? Handover::Sight{options().front.value_or(mover)} : curtain_.sight();
        if (in_village_)
            return build_opening(canvas, !sight.hand && !game().is_bot(mover) && !curtain_.is_on_phone(mover));
        const play::Update update = look_as(sight.viewer);
        const auto& seen = play::seen_as<Kilta>(*update.seen);
        KiltaTable::Showing showing{
            seen.view, names(), {log_lines(sight.viewer), merchants().portraits}, looks_of(game().seats())};
        curtain_.add_to(showing, sight, seen.events, options().locked);
        showing.front = sight.hand.value_or(mover);
        if (showing.front != mover && is_watched)
            showing.notice = {words()("kilta.watch.hand-of", {{"name", names()[index(showing.front)]}}),
                              words()("kilta.watch.next", {{"name", names()[index(mover)]}})};
        showing.shows_hand = sight.hand.has_value();
        showing.lists_open_hands = !options().fixed_seats;
        showing.attention = options().attention;

        const std::string no_hint = showing.notice ? showing.notice->text
                                    : sight.hand   ? ""
                                                   : words()("kilta.curtain.no-hint");
        showing.rail_buttons = {undo_button(), redo_button(), hint_button(no_hint), menu_button()};
        if (const Control undo = undo_button().control;
            undo.enabled() && can_undo_in_turn() && game().history().current().mover == mover)
            showing.take_back = undo.action;
        showing.aid_button = rules_button(app());
        if (may_edit) showing.awning_button = sandbox_button();
        if (hint() && no_hint.empty())
            showing.hint = {read_move(seen.view, hint()->move).value(), explain(*hint(), words())};
        // A lesson points at things in the tray.
        if (sight.hand && !is_watched && !options().fixed_seats) showing.close_button = curtain_.close_button();

        table_.build(canvas, showing);
    }

    void build_ending(Canvas& canvas, const EndingPlaces& places) override {
        const play::Update update = look_as(std::nullopt);
        const View& view = play::seen_as<Kilta>(*update.seen).view;
        if (places.is_new) canvas.sound(ui::Sound::win);
        table_.cut();
        canvas.picture(canvas.bounds(), {"kilta/table/village", Fit::cover, rgb(0xb5aebd)});
        if (places.scene.h > 640) draw_invitation(canvas, places.scene, merchants(), *winner(view), words());
        draw_standings(canvas, places.story, merchants(), view, words());
    }

    Curtain curtain_;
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
