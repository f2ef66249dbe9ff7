// The narrow interface through which shared code plays any game. Moves are text, in the game's notation.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <tl/expected.hpp>

#include "core/game.hpp"
#include "core/reveal.hpp"
#include "json/json.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::play {

/// Why something was not played. It is worded only when shown, in its reader's language.
struct Refusal {
    RuleId rule;
    std::function<std::string(const text::Words&)> explain;
    bool is_unreadable = false;  // it names no move at all
};

/// One whose sentence has no gaps.
inline Refusal refusal_by(RuleId rule) {
    return {rule, [rule](const text::Words& words) { return words(rule); }};
}

/// What came of one move, secrets included. Only the game that made the list can read it.
class EventList {
public:
    virtual ~EventList() = default;
    virtual std::size_t size() const = 0;
};

/// A table and some events as one viewer may know them. A game's own code opens it with `seen_as`.
class Observation {
public:
    virtual ~Observation() = default;
    /// The events as lines of the log.
    virtual std::vector<text::LogLine> log(const text::Names& names, const text::Words& words) const = 0;
};

class Position;
using SharedPosition = std::shared_ptr<const Position>;
using SharedObservation = std::shared_ptr<const Observation>;

/// Who plays a seat or can see its hand has changed, which the log must tell.
struct SeatNote {
    enum class Kind : std::uint8_t { hand_opened, to_phone, to_screen, to_bot, to_person };

    Kind kind;
    Seat seat;

    bool operator==(const SeatNote&) const = default;
};

inline constexpr auto seat_note_words =
    std::to_array<text::Spelling<SeatNote::Kind>>({{"hand-opened", SeatNote::Kind::hand_opened},
                                                   {"to-phone", SeatNote::Kind::to_phone},
                                                   {"to-screen", SeatNote::Kind::to_screen},
                                                   {"to-bot", SeatNote::Kind::to_bot},
                                                   {"to-person", SeatNote::Kind::to_person}});

/// One step of a game, and the position that it left.
struct Entry {
    SharedPosition position;
    std::shared_ptr<const EventList> events{};  // null for a leap to a turn that a save recorded
    std::optional<Seat> mover{};                // none for such a leap, and for the opening
    std::string move{};
    std::optional<Reveal> reveal{};  // the first of them
    bool is_edit = false;            // then `mover` is only who was to move
    bool begins_turn = false;
    bool continues = false;      // it was sent with the move before, and is undone with it
    bool is_from_save = false;   // its position was stored, and need not follow from the moves
    bool taken_back_to = false;  // the table agreed to come back here past a reveal
    std::vector<SeatNote> seat_notes{};
    std::size_t serial = 0;  // never given twice, so it stands for all the moves up to here

    std::size_t event_count() const { return events ? events->size() : 0; }
};

/// A game's whole state at one moment. It never changes, so histories and threads can share it.
class Position {
public:
    virtual ~Position() = default;

    virtual int turn() const = 0;
    virtual std::size_t seat_count() const = 0;
    /// Who must decide. None when the game is over.
    virtual std::optional<Seat> mover() const = 0;
    virtual SeatSet winning_seats() const = 0;
    /// What a seat goes by when its player gave no name. Empty if it goes by its number.
    virtual std::string name_of(Seat seat, const text::Words& words) const = 0;

    /// Does what the rules do by themselves as a turn starts.
    virtual Entry with_turn_opened() const = 0;
    /// Plays a move or an edit.
    virtual tl::expected<Entry, Refusal> after(std::string_view move) const = 0;
    virtual std::vector<std::string> legal_moves(std::size_t most) const = 0;

    virtual SharedObservation observe(const Viewer& viewer, std::span<const EventList* const> events) const = 0;
    /// A position that looks the same to this viewer, with all that is hidden dealt afresh.
    virtual SharedPosition dealt_again(const Viewer& viewer, Random& random) const = 0;

    virtual Json to_json(const text::Names& names) const = 0;
    /// Null until the game is over.
    virtual Json result() const = 0;
};

}  // namespace gamenight::play
