#pragma once

#include "play/session.hpp"

#include <map>

namespace gamenight::play {

/// Writes the saves of one session. It keeps the text of the definitions and of each stretch of moves, so that a save
/// after a move prints only the latest.
class SaveWriter {
public:
    /// The game as far as it stands now. What could be redone is left out. Throws std::system_error if it would be too
    /// large to read back.
    std::string text_of(const Session& game);

private:
    /// An item of `turns`: one turn, or in a long game several. This is what decides its text.
    struct Stretch {
        std::size_t first_entry = 0;
        std::size_t last_entry = 0;
        std::size_t last_serial = 0;
        std::vector<std::size_t> agreed_undos{};
        std::vector<std::pair<std::size_t, SeatNote>> seat_notes{};

        bool operator==(const Stretch&) const = default;
    };

    struct Printed {
        std::string text;
        std::size_t values = 0;
    };

    static Printed print(const Json& json);
    bool reads_back(const Session& game, const Entry& entry);
    std::vector<Stretch> stretches_of(const Session& game);
    Printed print(const Session& game, const Stretch& stretch) const;

    text::Names names_;
    Printed definitions_;
    std::vector<std::pair<Stretch, Printed>> printed_;
    std::map<std::size_t, bool> reads_back_;  // by an entry's serial
};

inline std::string save_of(const Session& game) {
    return SaveWriter().text_of(game);
}

}  // namespace gamenight::play
