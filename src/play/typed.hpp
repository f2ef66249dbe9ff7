// How a game's own code gets its types back from what shared code has carried. Asking for the wrong game throws
// std::bad_cast.
#pragma once

#include "play/content_library.hpp"
#include "play/session.hpp"

namespace gamenight::play {

template <Game G>
struct TypedContent final : GameContent {
    typename G::Content content;
};

template <Game G>
struct TypedObservation : Observation {
    typename G::View view;
    std::vector<typename G::Event> events;
};

template <Game G>
struct TypedPosition : Position {
    typename G::State state;
};

template <Game G>
const typename G::Content& content_of(const GameContent& content) {
    return dynamic_cast<const TypedContent<G>&>(content).content;
}

template <Game G>
const typename G::Content& content_of(const ContentLibrary& library) {
    return content_of<G>(*library.content(G::id));
}

template <Game G>
const TypedObservation<G>& seen_as(const Observation& observation) {
    return dynamic_cast<const TypedObservation<G>&>(observation);
}

/// The table as that seat, or with none the whole room, sees it now.
template <Game G>
typename G::View view_of(const Session& game, std::optional<Seat> seat) {
    return seen_as<G>(*game.observe(seat)).view;
}

template <Game G>
typename G::View view_after(const Session& game, std::size_t entry, std::optional<Seat> seat) {
    return seen_as<G>(*game.observe(seat, entry + 1, entry)).view;
}

/// The events of the entries from `first` up to now, as that seat saw them.
template <Game G>
std::vector<typename G::Event> events_since(const Session& game, std::size_t first, std::optional<Seat> seat) {
    return seen_as<G>(*game.observe(seat, first, game.now())).events;
}

/// The whole truth. Of the screens, only a sandbox's tools may have it.
template <Game G>
const typename G::State& state_of(const Position& position) {
    return dynamic_cast<const TypedPosition<G>&>(position).state;
}

}  // namespace gamenight::play
