#include "games/kilta/screens/curtain.hpp"

#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/rules/game.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/text/deeds.hpp"
#include "play/typed.hpp"

namespace gamenight::kilta::screens {

Curtain::Curtain(const play::Match& match, const Words& words, Callback on_moving)
    : match_(match),
      words_(words),
      on_moving_(std::move(on_moving)),
      lone_person_(play::lone_person(game().seats())),
      handover_(lone_person_),
      shown_to_room_(game().now()) {}

Handover::Sight Curtain::sight() const {
    const Handover::Sight sight = handover_.sight(game().seats(), game().to_move());
    return sight.hand && is_on_phone(*sight.hand) ? Handover::Sight{} : sight;
}

void Curtain::follow(const play::Change& change) {
    has_peeked_ = false;
    peeker_.reset();
    switch (change.kind) {
        case play::Change::Kind::move:
            return handover_.note_move(game().seats(), change.mover, can_line_up_more(change));
        case play::Change::Kind::seats: return drop();
        case play::Change::Kind::jump: break;
    }
    shown_to_room_ = game().now();
    handover_.note_undo(game().seats(), game().to_move());
}

void Curtain::drop() {
    peeker_.reset();
    if (lone_person_ != play::lone_person(game().seats())) lone_person_.reset();
    handover_ = Handover(lone_person_);
}

bool Curtain::is_secret(Seat seat) const {
    return !game().seats()[index(seat)].open_hand && lone_person_ != seat;
}

/// The mover goes on, and what they did can wait to be shown.
bool Curtain::can_line_up_more(const play::Change& change) const {
    return !change.ended_turn && game().to_move() == change.mover &&
           !concern_the_others(play::events_since<Kilta>(game(), game().now(), std::nullopt));
}

Button Curtain::open_button(Seat seat) {
    const auto open = [this, seat] {
        has_peeked_ = false;
        peeker_.reset();
        handover_.open(seat);
        on_moving_();
    };
    return {{.id = "lift-curtain", .action = open, .key = {'o'}, .is_deliberate = is_secret(seat)},
            words_(is_secret(seat) ? "kilta.curtain.lift" : "kilta.curtain.show"),
            "eye",
            Tone::primary};
}

Button Curtain::close_button() {
    const auto close = [this] {
        has_peeked_ = sight().hand != game().to_move();
        handover_.close();
        on_moving_();
    };
    return {.control = {.id = "close-hand", .action = close, .tip = words_("kilta.curtain.close"), .key = {'o'}},
            .icon = "eye-off"};
}

/// One slip of the mouse must not show a hand, so this asks first.
Notice Curtain::peek_notice(Seat seat) {
    const Control cancel{.id = "peek/cancel", .action = [this] { cancel_peek(); }, .key = ui::keys::escape};
    Button open = open_button(seat);
    open.control.id = "peek/open";
    return {words_("kilta.curtain.wants-to-peek", {{"name", name(seat)}}),
            words_("kilta.curtain.text"),
            {{cancel, words_("game.cancel")}, open}};
}

/// None if the people at the screen can decide.
std::optional<Notice> Curtain::notice_for(const Handover::Sight& sight, const View& view, const std::string& locked) {
    const Seat next = game().to_move().value_or(view.active);
    if (game().is_over()) return {{words_("kilta.log.won", {{"name", name(next)}}), words_("refused.game-over")}};
    Notice notice{words_(next != view.active                      ? "kilta.curtain.question"
                         : game().history().current().begins_turn ? "kilta.curtain.turn"
                                                                  : "kilta.curtain.goes-on",
                         {{"name", name(next)}}),
                  locked};
    if (!notice.text.empty()) return notice;
    if (peeker_) return peek_notice(*peeker_);
    if (game().is_bot(next)) {
        notice.text = words_("game.bot-moves");
        if (const auto person = play::only_person(game().seats());
            person && !is_secret(*person) && !sight.hand && !is_on_phone(*person))
            notice.buttons = {open_button(*person)};
        return notice;
    }
    if (is_on_phone(next) && !sight.hand) {
        notice.text = words_("kilta.curtain.on-phone");
        return notice;
    }
    // A guess, for one, needs no secret, so it is made in public.
    if (sight.hand == next || (!sight.hand && needs_no_hand(view))) return std::nullopt;
    if (sight.hand) {
        notice.text = words_("kilta.curtain.peeking", {{"name", name(*sight.hand)}});
        return notice;
    }
    notice.text = words_(is_secret(next) ? "kilta.curtain.text" : "kilta.curtain.open-text");
    notice.buttons = {open_button(next)};
    notice.buttons[0].control.follows_handover =
        is_secret(next) && game().history().current().mover.value_or(next) != next;
    // The key that has closed one player's hand must not open another's.
    if (has_peeked_ && is_secret(next)) notice.buttons[0].control.key = ui::keys::enter;
    return notice;
}

/// What was done in a secret tray is played for the room once that is closed.
void Curtain::set_events(KiltaTable::Showing& showing, const Handover::Sight& sight, const Events& unseen) {
    showing.events = unseen;
    if (sight.viewer && is_secret(*sight.viewer)) {
        has_room_looked_away_ = true;
        return;
    }
    const std::size_t first = std::max(std::exchange(shown_to_room_, game().now()), start_of_latest_round()) + 1;
    showing.calls_room = std::exchange(has_room_looked_away_, false);
    if (showing.calls_room) showing.events = play::events_since<Kilta>(game(), first, sight.viewer);
}

std::string Curtain::mishaps_of(Seat seat) const {
    if (game().to_move() != seat || !game().history().current().begins_turn) return "";
    const Events events =
        play::events_since<Kilta>(game(), game().history().turns_back(game().seats().size() - 1), seat);
    std::vector<std::string> lines;
    std::string attack;
    for (const Deed& deed :
         deeds_in(play::content_of<Kilta>(*game().content()), events, game().names(words_), words_)) {
        if (deed.line.headline_of) attack = deed.brief.empty() ? "" : deed.line.text + ' ';
        if (deed.victims.contains(seat) && !deed.line.headline_of && !deed.is_routine)
            lines.push_back(std::exchange(attack, "") + deed.line.text);
    }
    return text::join(lines, " ");
}

void Curtain::add_to(KiltaTable::Showing& showing, const Handover::Sight& sight, const Events& unseen,
                     const std::string& locked) {
    set_events(showing, sight, unseen);
    showing.phone_seats = match_.phone_seats();
    showing.notice = notice_for(sight, showing.view, locked);
    if (sight.hand) {
        showing.mishaps = mishaps_of(*sight.hand);
        return;
    }
    showing.latest_round = play::events_since<Kilta>(game(), start_of_latest_round(), std::nullopt);
    for (std::size_t at = 0; at < game().seats().size() && !game().is_over(); ++at) {
        const Seat seat = id_at<Seat>(at);
        const bool has_own_button = showing.notice && game().to_move() == seat;
        if (!game().is_bot(seat) && is_secret(seat) && !has_own_button && !is_on_phone(seat))
            showing.peeks[at] = {path("peek", seat), [this, seat] { peeker_ = seat; }};
    }
}

}  // namespace gamenight::kilta::screens
