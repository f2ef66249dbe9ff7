#pragma once

#include "session/session.hpp"
#include "text/log_line.hpp"

namespace gamenight::screens {

/// Words a game's log, and keeps it for as long as the game and its reader stay the same.
template <Game G>
class LogCache {
public:
    const std::vector<text::LogLine>& lines(const session::Session<G>& game, std::optional<Seat> viewer,
                                            const text::Names& names, const text::Words& words);

private:
    struct Edition {
        std::size_t serial = 0;
        std::vector<std::size_t> agreed_undos{};
        std::optional<Seat> viewer{};
        text::Names names{};
        Language language{};

        bool operator==(const Edition&) const = default;
    };

    std::optional<Edition> edition_;
    std::vector<text::LogLine> lines_;
};

extern template class LogCache<Kilta>;
extern template class LogCache<Wilds>;

/// What the whole room may read of the latest move.
template <Game G>
std::vector<text::LogLine> latest_lines(const session::Session<G>& game, const text::Names& names,
                                        const text::Words& words);

/// Why fair undo stops, as a sentence.
std::string explain(Reveal reveal, const text::Words& words);

}  // namespace gamenight::screens
