#pragma once

#include "play/session.hpp"
#include "text/log_line.hpp"

namespace gamenight::play {

/// How many events back a log reaches.
inline constexpr std::size_t log_length = 300;

/// Words a game's log, and keeps it for as long as the game and its reader stay the same.
class LogCache {
public:
    const std::vector<text::LogLine>& lines(const Session& game, std::optional<Seat> viewer, const text::Names& names,
                                            const text::Words& words);

private:
    /// What the table agreed to at one entry.
    struct Note {
        std::size_t entry;
        bool is_undo;
        std::vector<SeatNote> seat_notes;

        bool operator==(const Note&) const = default;
    };
    struct Edition {
        std::size_t serial = 0;
        std::vector<Note> notes{};
        Viewer viewer{};
        text::Names names{};
        Language language{};

        bool operator==(const Edition&) const = default;
    };

    std::optional<Edition> edition_;
    std::vector<text::LogLine> lines_;
};

}  // namespace gamenight::play
