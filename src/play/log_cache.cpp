#include "play/log_cache.hpp"

namespace gamenight::play {

const std::vector<text::LogLine>& LogCache::lines(const Session& game, std::optional<Seat> viewer,
                                                  const text::Names& names, const text::Words& words) {
    const History& history = game.history();
    std::size_t first = history.start_of_latest(log_length);
    Edition edition{history.current().serial, {}, game.viewer(viewer), names, words.language()};
    for (std::size_t at = first; at <= history.now(); ++at) {
        const Entry& entry = history[at];
        if (entry.taken_back_to || !entry.seat_notes.empty())
            edition.notes.push_back({at, entry.taken_back_to, entry.seat_notes});
    }
    if (edition == edition_) return lines_;

    lines_.clear();
    const auto tell_up_to = [&](std::size_t last) {
        const SharedObservation seen = game.observe(viewer, std::exchange(first, last + 1), last);
        std::ranges::move(seen->log(names, words), std::back_inserter(lines_));
    };
    for (const Note& note : edition.notes) {
        tell_up_to(note.entry);
        if (note.is_undo) lines_.push_back({words("undo.noted")});
        for (const auto [kind, seat] : note.seat_notes)
            lines_.push_back(
                {words("seat-note." + std::string(word_for(seat_note_words, kind)), {{"name", names[index(seat)]}})});
    }
    tell_up_to(history.now());
    edition_ = std::move(edition);
    return lines_;
}

}  // namespace gamenight::play
