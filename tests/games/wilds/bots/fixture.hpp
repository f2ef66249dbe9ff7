#pragma once

#include <string>

#include "games/wilds/bots/bot.hpp"
#include "games/wilds/bots/playout.hpp"
#include "games/wilds/bots/study.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/json.hpp"
#include "play/opening.hpp"
#include "support/support.hpp"

namespace gamenight::test {

inline const play::ContentLibrary& wilds_library() {
    static const play::ContentLibrary library = library_with({});
    return library;
}

inline const wilds::Content& wilds_content() {
    return play::content_of<Wilds>(wilds_library());
}

inline wilds::Setup party_of(std::size_t climbers, std::uint64_t seed,
                             wilds::Difficulty difficulty = wilds::Difficulty::normal) {
    Random random(seed);
    return {*wilds_content().giants.find("otso"), random_roles(wilds_content(), climbers, random), difficulty};
}

/// The state on Otso after `moves`, from a position with these fields. Both are JSON without its outer brackets.
inline wilds::State otso_after(const std::string& fields, const std::string& moves = "") {
    const std::string script =
        R"({"position": {"game": "wilds", "giant": "otso", )" + fields + R"(}, "moves": [)" + moves + "]}";
    const play::Opened opened =
        open_document(parse_json(script, "test"), wilds_library(), wilds_library().words(Language::english));
    if (opened.rejection) throw std::logic_error(opened.rejection->reason);
    return TypedSession<Wilds>(opened.session).state();
}

/// The state before every move of one climb.
inline std::vector<wilds::State> states_of_climb(std::size_t climbers, sim::Level level, std::uint64_t seed) {
    std::vector<wilds::State> states;
    const auto keep = [&](const wilds::State& state, const auto&, const auto&) { states.push_back(state); };
    wilds::play_climb(wilds_content(), party_of(climbers, seed), level, seed, {.on_move = keep});
    return states;
}

inline sim::Advice<wilds::Move> decision_in(const wilds::State& state, wilds::Bot& bot) {
    return bot.decide(view(state, {}), *to_move(state));
}

/// Plays out the turn, and returns its moves. The partner, if any, is offered a move before each decision.
inline std::vector<wilds::Move> play_turn(wilds::State& state, wilds::Bot& mover, wilds::Bot* partner = nullptr) {
    std::vector<wilds::Move> moves;
    const auto play = [&](const wilds::Move& move) {
        if (const auto refusal = apply(state, move, nullptr)) throw std::logic_error(std::string(refusal->rule));
        moves.push_back(move);
    };
    for (const int turn = state.turn; state.turn == turn && !state.is_over();) {
        const Seat other = seat_after(*to_move(state), 1, state.seat_count());
        if (const auto help = partner != nullptr ? partner->interject(view(state, {}), other) : std::nullopt) {
            play(help->move);
        }
        if (!state.is_over()) play(decision_in(state, mover).move);
    }
    return moves;
}

}  // namespace gamenight::test
