#pragma once

#include "play/session.hpp"

namespace gamenight::play {

/// Writes the saves of one session. It keeps the text of the definitions and of each turn, so that a save after a move
/// prints only the turn under way.
class SaveWriter {
public:
    /// The game as far as it stands now. What could be redone is left out.
    std::string text_of(const Session& game);

private:
    /// What decides a turn's text.
    struct Turn {
        std::size_t first_entry = 0;
        std::size_t last_entry = 0;
        std::size_t last_serial = 0;
        std::vector<std::size_t> agreed_undos{};
        std::vector<std::pair<std::size_t, Seat>> opened_hands{};

        bool operator==(const Turn&) const = default;
    };

    static std::vector<Turn> turns_of(const History& history);
    std::string print(const Session& game, const Turn& turn) const;

    text::Names names_;
    std::string definitions_;
    std::vector<std::pair<Turn, std::string>> printed_;
};

inline std::string save_of(const Session& game) {
    return SaveWriter().text_of(game);
}

}  // namespace gamenight::play
