#pragma once

#include "session/session.hpp"

namespace gamenight::session {

/// Writes the saves of one session. It keeps the text of the definitions and of each turn, so that a save after a move
/// prints only the turn under way.
template <Game G>
class SaveWriter {
public:
    /// The game as far as it stands now. What could be redone is left out.
    std::string text_of(const Session<G>& game);

private:
    /// What decides a turn's text.
    struct Turn {
        std::size_t first_entry = 0;
        std::size_t last_entry = 0;
        std::size_t last_serial = 0;
        std::vector<std::size_t> agreed_undos{};

        bool operator==(const Turn&) const = default;
    };

    static std::vector<Turn> turns_of(const History<G>& history);
    std::string print(const Session<G>& game, const Turn& turn) const;

    text::Names names_;
    std::string definitions_;
    std::vector<std::pair<Turn, std::string>> printed_;
};

extern template class SaveWriter<Kilta>;
extern template class SaveWriter<Wilds>;

}  // namespace gamenight::session
