// A session whose game the test knows, so that it can speak in that game's types.
#pragma once

#include "games/kilta/formats/formats.hpp"
#include "games/kilta/module.hpp"
#include "games/kilta/text/edits.hpp"
#include "games/kilta/text/notation.hpp"
#include "games/kilta/text/wording.hpp"
#include "games/wilds/formats/formats.hpp"
#include "games/wilds/module.hpp"
#include "games/wilds/text/edits.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "play/opening.hpp"
#include "play/rules_adapter.hpp"
#include "play/save_writer.hpp"

namespace gamenight::test {

template <Game G>
class TypedSession : public play::Session {
public:
    using Events = std::vector<typename G::Event>;

    explicit TypedSession(play::Session game) : Session(std::move(game)) {}
    /// A game that begins at this state, which must have been made from `loaded`.
    TypedSession(const play::SharedContent& loaded, const typename G::State& start)
        : TypedSession(loaded, std::make_shared<play::AdaptedPosition<G>>(loaded, start)) {}

    const typename G::State& state() const { return play::state_of<G>(position()); }
    const typename G::State& state_after(std::size_t entry) const {
        return play::state_of<G>(*history()[entry].position);
    }
    typename G::View view(std::optional<Seat> seat) const { return play::view_of<G>(*this, seat); }
    Events latest_events(std::optional<Seat> seat) const { return play::events_since<G>(*this, now(), seat); }
    Events all_events(std::optional<Seat> seat) const { return play::events_since<G>(*this, 0, seat); }
    std::vector<std::string> legal_moves(std::size_t most) const { return position().legal_moves(most); }
    Json save() const { return parse_json(save_of(*this), "save"); }

    /// These return why the move was refused, if it was.
    std::optional<std::string> play(std::string_view move, const text::Words& words) {
        const auto refusal = Session::play(move);
        return refusal ? std::optional(refusal->explain(words)) : std::nullopt;
    }
    std::optional<play::Refusal> play(const typename G::Move& move) { return Session::play(spell(state(), move)); }
    /// Only an edit that can be made has a spelling.
    bool edit(const auto& change) {
        typename G::State trial = state();
        if (apply(trial, change, nullptr)) return false;
        if (Session::play(spell(state(), change)) || !(state() == trial))
            throw std::logic_error("an edit does not read back");
        return true;
    }

private:
    TypedSession(const play::SharedContent& loaded, const play::SharedPosition& start)
        : Session(loaded, start, setup_suggested_by(*loaded, *start)) {}

    static Json setup_suggested_by(const play::GameContent& loaded, const play::Position& start) {
        const Json none;
        Faults faults;
        return loaded.game->open_setup(start, {none, faults});
    }
};

inline TypedSession<Kilta> start(const play::SharedContent& content, const kilta::Setup& setup, std::uint64_t seed) {
    return TypedSession<Kilta>(start_game(content, setup, seed));
}

inline TypedSession<Wilds> start(const play::SharedContent& content, const wilds::Setup& setup, std::uint64_t seed) {
    return TypedSession<Wilds>(start_game(content, setup, seed));
}

}  // namespace gamenight::test
