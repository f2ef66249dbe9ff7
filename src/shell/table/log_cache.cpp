#include "shell/table/log_cache.hpp"

#include "shell/table/log.hpp"

namespace gamenight::shell {

const std::vector<text::LogLine>& LogCache::lines(const play::Session& game, std::optional<Seat> viewer,
                                                  const text::Names& names, const text::Words& words) {
    const play::History& history = game.history();
    std::size_t first = history.start_of_latest(log_length);
    Edition edition{history.current().serial, {}, game.viewer(viewer), names, words.language()};
    for (std::size_t at = first; at <= history.now(); ++at) {
        const play::Entry& entry = history[at];
        if (entry.taken_back_to || !entry.hands_opened.empty())
            edition.notes.push_back({at, entry.taken_back_to, entry.hands_opened});
    }
    if (edition == edition_) return lines_;

    lines_.clear();
    const auto tell_up_to = [&](std::size_t last) {
        const play::SharedObservation seen = game.observe(viewer, std::exchange(first, last + 1), last);
        std::ranges::move(seen->log(names, words), std::back_inserter(lines_));
    };
    for (const Note& note : edition.notes) {
        tell_up_to(note.entry);
        if (note.is_undo) lines_.push_back({words("undo.noted")});
        for (std::size_t seat = 0; seat < names.size(); ++seat) {
            if (note.hands_opened.contains(id_at<Seat>(seat)))
                lines_.push_back({words("hands.opened", {{"name", names[seat]}})});
        }
    }
    tell_up_to(history.now());
    edition_ = std::move(edition);
    return lines_;
}

std::vector<text::LogLine> latest_lines(const play::Session& game, const text::Words& words) {
    return game.observe(std::nullopt, game.now(), game.now())->log(game.names(words), words);
}

}  // namespace gamenight::shell
