#include "screens/game/log_cache.hpp"

#include "screens/log.hpp"
#include "text/kilta_text.hpp"
#include "text/spellings.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::screens {
namespace {

constexpr auto reveal_phrases = std::to_array<text::Spelling<Reveal>>({
    {"undo.reveal.draw", Reveal::draw},
    {"undo.reveal.shown", Reveal::shown},
    {"undo.reveal.taken", Reveal::taken},
    {"undo.reveal.market", Reveal::market},
    {"undo.reveal.roll", Reveal::roll},
    {"undo.reveal.shuffle", Reveal::shuffle},
    {"undo.reveal.threat", Reveal::threat},
    {"undo.reveal.mushroom", Reveal::mushroom},
    {"undo.reveal.injury", Reveal::injury},
    {"undo.reveal.grip", Reveal::grip},
});

const kilta::Content& told_against(const kilta::View& view) {
    return *view.content;
}

const wilds::Table& told_against(const wilds::View& view) {
    return view;
}

}  // namespace

template <Game G>
const std::vector<text::LogLine>& LogCache<G>::lines(const session::Session<G>& game, std::optional<Seat> viewer,
                                                     const text::Names& names, const text::Words& words) {
    const session::History<G>& history = game.history();
    std::size_t first = history.now();
    for (std::size_t events = 0; first > 0 && events < log_length; --first) events += history[first].events.size();

    Edition edition{history.current().serial, {}, viewer, names, words.language()};
    for (std::size_t at = first; at <= history.now(); ++at) {
        if (history[at].taken_back_to) edition.agreed_undos.push_back(at);
    }
    if (edition == edition_) return lines_;

    lines_.clear();
    const typename G::View view = game.view(viewer);
    const auto tell_up_to = [&](std::size_t last) {
        const auto events = game.events_of(std::exchange(first, last + 1), last, viewer);
        std::ranges::move(text::narrate(told_against(view), events, names, words), std::back_inserter(lines_));
    };
    for (const std::size_t at : edition.agreed_undos) {
        tell_up_to(at);
        lines_.push_back({words("undo.noted")});
    }
    tell_up_to(history.now());
    edition_ = std::move(edition);
    return lines_;
}

template <Game G>
std::vector<text::LogLine> latest_lines(const session::Session<G>& game, const text::Names& names,
                                        const text::Words& words) {
    return text::narrate(told_against(game.view(std::nullopt)), game.latest_events(std::nullopt), names, words);
}

template std::vector<text::LogLine> latest_lines(const session::Session<Kilta>&, const text::Names&,
                                                 const text::Words&);
template std::vector<text::LogLine> latest_lines(const session::Session<Wilds>&, const text::Names&,
                                                 const text::Words&);
template class LogCache<Kilta>;
template class LogCache<Wilds>;

std::string explain(Reveal reveal, const text::Words& words) {
    return words(word_for(reveal_phrases, reveal));
}

}  // namespace gamenight::screens
