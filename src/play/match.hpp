// A game under way, with its bots, its pace and its save. It needs no screen.
#pragma once

#include "play/bot_seats.hpp"

namespace gamenight::play {

class MatchViewer;

/// Counts the changes to a match. A move names the one that its sender last saw, so a late or doubled one is refused.
using Serial = std::size_t;

/// Who sends a move.
struct Sender {
    enum class Kind : std::uint8_t { screen, seat, script };

    Kind kind;
    Seat seat{};

    /// The one that the table shares. It plays every person's seat, and may edit.
    static Sender screen() { return {Kind::screen}; }
    /// It plays that seat while a person has it, and never edits.
    static Sender at(Seat seat) { return {Kind::seat, seat}; }
    /// The program's own, such as a lesson. It may do anything that the rules allow.
    static Sender script() { return {Kind::script}; }
};

/// What a viewer is told at once. It holds no secret.
struct Change {
    enum class Kind : std::uint8_t {
        move,
        jump,  // an undo, a redo or an edit: the table does not follow from the one before
        seats,
    };

    Kind kind;
    Seat mover{};
    bool ended_turn = false;
    std::optional<sim::Reason> reason{};  // a bot's, for a viewer who may see all that it saw
};

/// What one viewer asks of the bots.
struct Pacing {
    bool holds_bots = false;
    bool needs_audience = false;  // no bot moves while the table is out of sight
    std::optional<Time> pause{};  // before each move, in place of the game's own
};

/// What the owner of a match knows of the room.
struct Audience {
    int speed = 100;  // per cent
    bool sees_table = true;
};

/// Keeps a match from being lost.
class MatchStore {
public:
    virtual ~MatchStore() = default;

    /// Starts storing the game. It first waits for the one before, so that a kill loses at most the latest change.
    virtual void keep(const Session& game) = 0;
    /// Never waits. Returns whether it is still storing.
    virtual bool poll() = 0;
    virtual void finish() = 0;
    virtual bool has_failed() const = 0;
};

class Match {
public:
    struct Progress {
        bool changed = false;
        bool is_busy = false;  // it wants another tick soon
    };

    Match(Session game, std::uint64_t bot_seed)
        : game_(std::move(game)), peoples_seats_(people_among(game_.seats())), bots_(bot_seed) {}
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    const Session& game() const { return game_; }
    Serial serial() const { return serial_; }
    bool has_viewers() const { return !viewers_.empty(); }

    /// The one way in for moves and edits. Several moves by one seat, such as the steps of a route, may be sent as one.
    /// They are played up to the first that is refused, and stored and undone together.
    std::optional<Refusal> submit(Sender sender, std::span<const std::string> moves, Serial serial);
    std::optional<Refusal> submit(Sender sender, const std::string& move, Serial serial) {
        return submit(sender, {&move, 1}, serial);
    }

    /// Lets the bots think, and plays a move that is due.
    Progress tick(Time now, Audience audience = {});

    // What the table as a whole may do. The first two return whether the game moved.
    bool undo(Undo kind);
    bool redo();
    /// For looking back, as a replay does.
    void go_to(std::size_t entry);
    /// Goes one entry on in the history, as if its move were played. The entries after it stay.
    void step_forward();
    /// The bots wait while there is anything to redo.
    void drop_future() { game_.drop_future(); }
    void set_seat(Seat seat, const SeatConfig& config);
    /// The seats whose people hold their cards on phones. The log notes each change.
    void set_phone_seats(SeatSet seats);
    SeatSet phone_seats() const { return phone_seats_; }
    void make_sandbox();

    /// From now on, every change is stored there.
    void set_store(std::unique_ptr<MatchStore> store) { store_ = std::move(store); }
    MatchStore* store() const { return store_.get(); }

private:
    friend class MatchViewer;

    std::optional<Refusal> check_sender(Sender sender, std::string_view move) const;
    std::optional<Refusal> play(std::string_view move, const std::optional<sim::Reason>& reason = {});
    void note_entry(const std::optional<sim::Reason>& reason = {});
    void note_jump();
    void announce(const Change& change);
    void save();
    Pacing pacing() const;

    Session game_;
    SeatSet peoples_seats_;  // a person began the match there, or has moved there since
    SeatSet phone_seats_;
    Serial serial_ = 0;
    BotSeats bots_;
    std::optional<Time> still_since_;  // none until the tick after a change
    std::vector<MatchViewer*> viewers_;
    std::unique_ptr<MatchStore> store_;
};

}  // namespace gamenight::play
