#include "play/match.hpp"

#include "play/game_module.hpp"
#include "play/match_viewer.hpp"
#include "text/tokens.hpp"

namespace gamenight::play {

namespace {

/// In every notation, a move is the deciding seat's unless it begins with another.
std::optional<Seat> seat_of(std::string_view move, const Session& game) {
    const std::optional<Seat> named = text::Tokens(move).take_seat();
    return named ? named : game.to_move();
}

}  // namespace

/// This comes before the move is read, since what is wrong with another seat's move could tell of its hand.
std::optional<Refusal> Match::check_sender(Sender sender, std::string_view move) const {
    if (sender.kind == Sender::Kind::script) return std::nullopt;
    if (text::is_edit(move))
        return sender.kind == Sender::Kind::screen ? std::nullopt : std::optional(refusal_by("match.no-edits"));
    if (game_.is_over()) return refusal_by("refused.game-over");
    const Seat seat = *seat_of(move, game_);
    if (sender.kind == Sender::Kind::seat && seat != sender.seat) return refusal_by("match.not-your-seat");
    if (index(seat) < game_.seats().size() && game_.is_bot(seat)) return refusal_by("match.bots-seat");
    return std::nullopt;
}

std::optional<Refusal> Match::submit(Sender sender, std::span<const std::string> moves, Serial serial) {
    if (serial != serial_) return refusal_by("match.stale");
    const std::optional<Seat> seat = moves.empty() ? std::nullopt : seat_of(moves.front(), game_);
    std::optional<Refusal> refusal;
    for (const std::string& move : moves) {
        // The moves were all written for the first table, where no seat in front meant that table's mover.
        refusal = seat_of(move, game_) == seat ? check_sender(sender, move) : refusal_by("match.stale");
        if (!refusal) refusal = play(move);
        if (refusal) break;
        if (&move != moves.data() && sender.kind != Sender::Kind::script) game_.join_to_move_before();
    }
    if (serial != serial_) save();
    return refusal;
}

std::optional<Refusal> Match::play(std::string_view move, const std::optional<sim::Reason>& reason) {
    std::optional<Refusal> refusal = game_.play(move);
    if (refusal) return refusal;
    const Entry& entry = game_.history().current();
    if (!entry.is_edit && !game_.is_bot(*entry.mover)) peoples_seats_.add(*entry.mover);
    note_entry(reason);
    return std::nullopt;
}

Pacing Match::pacing() const {
    Pacing all;
    for (const MatchViewer* viewer : viewers_) {
        const Pacing own = viewer->pacing();
        all.holds_bots = all.holds_bots || own.holds_bots;
        all.needs_audience = all.needs_audience || own.needs_audience;
        all.pause = std::max(all.pause, own.pause);
    }
    return all;
}

Match::Progress Match::tick(Time now, Audience audience) {
    const bool is_saving = store_ && store_->poll();
    const Pacing asked = pacing();
    // A bot's move would wipe out what can be redone.
    bool is_held = asked.holds_bots || game_.history().has_future() || game_.is_full();
    const BotMove* ready = is_held ? nullptr : bots_.poll(game_);
    is_held =
        is_held || (!audience.sees_table && (asked.needs_audience || (ready != nullptr && ready->pause.is_notice)));
    if (is_held || !still_since_) still_since_ = now;
    if (is_held) return {.is_busy = is_saving};

    const bool is_due = ready != nullptr && !is_saving &&
                        now >= *still_since_ + asked.pause.value_or(ready->pause.length * 100 / audience.speed);
    if (!is_due) return {.is_busy = is_saving || !bots_.is_idle(game_)};
    // A copy, since playing it clears the bots' thought.
    const BotMove made = *ready;
    if (const auto refusal = play(made.move, made.reason))
        throw std::logic_error("a bot's move was refused: " + std::string(refusal->rule));
    save();
    return {.changed = true, .is_busy = true};
}

bool Match::undo(Undo kind) {
    if (!game_.undo(kind)) return false;
    note_jump();
    save();
    return true;
}

bool Match::redo() {
    if (!game_.redo()) return false;
    note_jump();
    save();
    return true;
}

void Match::go_to(std::size_t entry) {
    game_.visit(entry);
    note_jump();
    save();
}

void Match::step_forward() {
    if (!game_.history().has_future()) return;
    game_.go_to(game_.now() + 1);
    note_entry();
    save();
}

void Match::set_seat(Seat seat, const SeatConfig& config) {
    SeatConfig& sitting = game_.seat_config(seat);
    if (config.open_hand && !sitting.open_hand && !game_.is_over()) game_.note({SeatNote::Kind::hand_opened, seat});
    // Also after the end, since the result depends on who made the moves.
    if (config.bot.has_value() != sitting.bot.has_value())
        game_.note({config.bot ? SeatNote::Kind::to_bot : SeatNote::Kind::to_person, seat});
    const bool is_persons = sitting.stands_in || peoples_seats_.contains(seat);
    if (is_persons) peoples_seats_.add(seat);
    sitting = config;
    sitting.stands_in = config.bot && is_persons;
    bots_.note_seats_changed();
    announce({Change::Kind::seats});
    save();
}

void Match::set_phone_seats(SeatSet seats) {
    const SeatSet before = std::exchange(phone_seats_, seats);
    if (before == seats || game_.is_over()) return;
    for (std::size_t at = 0; at < game_.seats().size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        if (seats.contains(seat) == before.contains(seat) || game_.is_bot(seat)) continue;
        game_.note({seats.contains(seat) ? SeatNote::Kind::to_phone : SeatNote::Kind::to_screen, seat});
    }
    announce({Change::Kind::seats});
    save();
}

void Match::make_sandbox() {
    game_.make_sandbox();
    note_jump();
    save();
}

void Match::note_entry(const std::optional<sim::Reason>& reason) {
    const Entry& entry = game_.history().current();
    if (entry.is_edit || !entry.mover) return note_jump();
    const Position& before = *game_.history()[game_.now() - 1].position;
    bots_.note_move(*entry.mover, before.mover() == entry.mover);
    announce({Change::Kind::move, *entry.mover, before.turn() != game_.turn(), reason});
}

void Match::note_jump() {
    bots_.start_afresh();
    announce({Change::Kind::jump});
}

void Match::announce(const Change& change) {
    if (change.kind != Change::Kind::seats) {
        ++serial_;
        still_since_.reset();
    }
    // A viewer may leave, or let another join, on hearing of it.
    for (MatchViewer* viewer : std::vector(viewers_)) {
        if (std::ranges::count(viewers_, viewer) > 0) viewer->tell(change);
    }
}

void Match::save() {
    if (store_) store_->keep(game_);
}

}  // namespace gamenight::play
