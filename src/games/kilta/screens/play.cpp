#include "games/kilta/screens/play.hpp"

#include "games/kilta/rules/knowledge.hpp"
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
        if (mover && !behind_curtain && !game().is_bot(*mover)) handover_.open(*mover);
        const bool is_new = behind_curtain && is_freshly_dealt(play::view_of<Kilta>(game(), std::nullopt));
        in_sandbox_ = is_new && game().is_sandbox();
        in_village_ = is_new && has_person(game().seats()) && !in_sandbox_;
    }

    void look_from(std::optional<Seat> seat) override { seat ? handover_.open(*seat) : handover_.close(); }

private:
    /// Only a sandbox may show it.
    const State& whole_state() const { return play::state_of<Kilta>(game().position()); }

    void follow(const play::Change& change) override {
        peeker_.reset();
        switch (change.kind) {
            case play::Change::Kind::move:
                handover_.note_move(game().seats(), change.mover, can_line_up_more(change));
                return table_.reset();
            case play::Change::Kind::seats: return face_room();
            case play::Change::Kind::jump: break;
        }
        in_village_ = false;
        sandbox_.let_go();
        shown_to_room_ = game().now();
        handover_.note_undo(game().seats(), game().to_move());
        table_.cut();
    }

    /// The mover goes on, and what they did can wait to be shown.
    bool can_line_up_more(const play::Change& change) const {
        return !change.ended_turn && game().to_move() == change.mover &&
               !concern_the_others(play::events_since<Kilta>(game(), game().now(), std::nullopt));
    }

    void face_room() override {
        peeker_.reset();
        handover_ = Handover(game().seats());
        table_.reset();
    }

    bool is_in_use() const override { return in_village_ || in_sandbox_ || peeker_ || table_.is_in_use(); }

    bool step_back() override {
        return std::exchange(peeker_, std::nullopt) || sandbox_.let_go() || std::exchange(in_sandbox_, false) ||
               table_.step_back();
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

    Merchants merchants() const {
        Merchants all{names(), {}};
        for (const play::SeatConfig& seat_config : game().seats())
            all.portraits.push_back(avatar_of(id_at<Seat>(all.portraits.size()), seat_config));
        return all;
    }

    /// The entry with which the turn a whole round ago began.
    std::size_t start_of_latest_round() const { return game().history().turns_back(game().seats().size()); }

    Button all_hands_button(std::string id) {
        const bool all_open = std::ranges::all_of(game().seats(), &play::SeatConfig::open_hand);
        const auto toggle = [this, all_open] { set_hands_open(SeatSet::everyone(), !all_open); };
        return {{std::move(id), toggle},
                words()(all_open ? "kilta.hide-hands" : "kilta.open-hands"),
                all_open ? "eye-off" : "eye"};
    }

    /// Opening the hands shows every secret at once, so it is in the menu, out of reach of a slip of the mouse.
    std::vector<Button> table_options() override { return {all_hands_button("open-hands")}; }

    Control open_control(std::string id, Seat seat) {
        return {std::move(id), [this, seat] {
                    note_decision();
                    in_village_ = false;
                    peeker_.reset();
                    handover_.open(seat);
                    table_.reset();
                }};
    }

    Button open_button(Seat seat) {
        Control open = open_control("lift-curtain", seat);
        open.key = {'o'};
        return {std::move(open), words()(is_secret(seat) ? "kilta.curtain.lift" : "kilta.curtain.show"), "eye",
                Tone::primary};
    }

    Button close_button() {
        const auto close = [this] {
            note_decision();
            handover_.close();
            table_.reset();
        };
        return {.control = {.id = "close-hand", .action = close, .tip = words()("kilta.curtain.close"), .key = {'o'}},
                .icon = "eye-off"};
    }

    /// Whether anybody must look away from it.
    bool is_secret(Seat seat) const {
        return !game().seats()[index(seat)].open_hand && play::lone_person(game().seats()) != seat;
    }

    /// Its button opens a secret first hand too.
    void build_opening(Canvas& canvas, bool opens_hand) {
        const Seat first = *game().to_move();
        Button begin = open_button(first);
        if (!opens_hand)
            begin.control = {.id = "opening/begin", .action = [this] { in_village_ = false; }, .key = {'o'}};
        begin.label = words()("kilta.opening.begin");
        begin.icon = "arrow";
        const std::string aside = words()(opens_hand ? "kilta.opening.starts-secretly" : "kilta.opening.starts",
                                          {{"name", names()[index(first)]}});
        draw_opening(canvas, merchants(), first, aside, {menu_button(), std::move(begin)}, words());
    }

    /// One slip of the mouse must not show a hand, so this asks first.
    Notice peek_notice(Seat seat) {
        const Control cancel{.id = "peek/cancel", .action = [this] { peeker_.reset(); }, .key = ui::keys::escape};
        Button open = open_button(seat);
        open.control.id = "peek/open";
        return {words()("kilta.curtain.wants-to-peek", {{"name", names()[index(seat)]}}),
                words()("kilta.curtain.text"),
                {{cancel, words()("game.cancel")}, open}};
    }

    /// None if the people at the screen can decide.
    std::optional<Notice> notice_for(const Handover::Sight& sight, const View& view) {
        const Seat next = game().to_move().value_or(view.active);
        const std::string name = names()[index(next)];
        if (game().is_over()) return {{words()("kilta.log.won", {{"name", name}}), words()("refused.game-over")}};
        Notice notice{words()(next == view.active ? "kilta.curtain.turn" : "kilta.curtain.question", {{"name", name}}),
                      options().locked};
        if (!notice.text.empty()) return notice;
        if (peeker_) return peek_notice(*peeker_);
        if (game().is_bot(next)) {
            notice.text = words()("game.bot-moves");
            if (const auto person = play::only_person(game().seats()); person && !is_secret(*person) && !sight.hand)
                notice.buttons = {open_button(*person)};
            return notice;
        }
        // A guess needs no secret, so it is made in public.
        if (sight.hand == next || (!sight.hand && view.question == Question::guess_value)) return std::nullopt;
        if (sight.hand) {
            notice.text = words()("kilta.curtain.peeking", {{"name", names()[index(*sight.hand)]}});
            return notice;
        }
        notice.text = words()(is_secret(next) ? "kilta.curtain.text" : "kilta.curtain.open-text");
        notice.buttons = {open_button(next)};
        return notice;
    }

    /// What was done in a secret tray is played for the room once that is closed.
    void set_events(KiltaTable::Showing& showing, const Handover::Sight& sight, const Events& unseen_by_viewer) {
        showing.events = unseen_by_viewer;
        if (sight.viewer && is_secret(*sight.viewer)) {
            has_room_looked_away_ = true;
            return;
        }
        const std::size_t first = std::max(std::exchange(shown_to_room_, game().now()), start_of_latest_round()) + 1;
        showing.calls_room = std::exchange(has_room_looked_away_, false);
        if (showing.calls_room) showing.events = play::events_since<Kilta>(game(), first, sight.viewer);
    }

    void add_public_parts(KiltaTable::Showing& showing) {
        showing.latest_round = play::events_since<Kilta>(game(), start_of_latest_round(), std::nullopt);
        for (std::size_t at = 0; at < game().seats().size() && !game().is_over(); ++at) {
            const Seat seat = id_at<Seat>(at);
            const bool has_own_button = showing.notice && game().to_move() == seat;
            if (!game().is_bot(seat) && is_secret(seat) && !has_own_button)
                showing.peeks[at] = {path("peek", seat), [this, seat] { peeker_ = seat; }};
        }
    }

    void build_table(Canvas& canvas) override {
        const bool may_edit = game().is_sandbox() && options().locked.empty();
        in_sandbox_ = in_sandbox_ && may_edit;
        if (in_sandbox_)
            return sandbox_.build(canvas, whole_state(), merchants(), {undo_button(), redo_button(), sandbox_button()});
        const bool is_locked = !options().locked.empty();
        const Seat mover = game().to_move().value_or(play::view_of<Kilta>(game(), std::nullopt).active);
        const Handover::Sight sight =
            is_locked ? Handover::Sight{mover} : handover_.sight(game().seats(), game().to_move());
        if (in_village_) return build_opening(canvas, !sight.hand && !game().is_bot(mover));
        const play::Update update = look_as(sight.viewer);
        const auto& seen = play::seen_as<Kilta>(*update.seen);
        KiltaTable::Showing showing{seen.view, names(), {log_lines(sight.viewer), merchants().portraits}};
        set_events(showing, sight, seen.events);
        showing.front = sight.hand.value_or(mover);
        showing.shows_hand = sight.hand.has_value();
        showing.lists_open_hands = !options().fixed_seats;
        showing.notice = notice_for(sight, showing.view);
        const std::string no_hint = showing.notice ? showing.notice->text
                                    : sight.hand   ? ""
                                                   : words()("kilta.curtain.no-hint");
        showing.rail_buttons = {undo_button(), redo_button(), hint_button(no_hint), menu_button()};
        showing.aid_button = rules_button(app());
        if (may_edit) showing.awning_button = sandbox_button();
        if (hint() && no_hint.empty())
            showing.hint = {read_move(seen.view, hint()->move).value(), explain(hint()->reason, words())};
        // A lesson points at things in the tray.
        if (sight.hand && !is_locked && !options().fixed_seats) showing.close_button = close_button();
        if (!sight.hand) add_public_parts(showing);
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

    std::size_t shown_to_room_ = game().now();  // the latest entry that was played where all could watch
    bool has_room_looked_away_ = false;
    std::optional<Seat> peeker_;  // who has asked to see their hand out of turn
    bool in_village_ = false;
    bool in_sandbox_ = false;
};

}  // namespace

std::unique_ptr<TableScreen> make_kilta_play(App& app, play::Match& match, bool behind_curtain) {
    return std::make_unique<KiltaPlay>(app, match, behind_curtain);
}

}  // namespace gamenight::kilta::screens
