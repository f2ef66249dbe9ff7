#pragma once

#include <string>

#include "games/kilta/bots/bot.hpp"
#include "games/kilta/bots/simulation.hpp"
#include "games/kilta/text/notation.hpp"
#include "json/json.hpp"
#include "play/opening.hpp"
#include "support/support.hpp"

namespace gamenight::test {

inline const play::ContentLibrary& built_in() {
    static const play::ContentLibrary library = library_with({});
    return library;
}

inline text::Words in_english() {
    return built_in().words(Language::english);
}

inline kilta::State new_kilta(const kilta::Request& request, std::uint64_t seed) {
    const kilta::Content& content = play::content_of<Kilta>(built_in());
    return new_game(content, setup_for(content, request, seed, in_english()), seed);
}

/// The state after `moves`, from a position with these fields. Both are JSON without its outer brackets.
inline kilta::State kilta_after(const std::string& fields, const std::string& moves = "") {
    const std::string script = R"({"position": {"game": "kilta", )" + fields + R"(}, "moves": [)" + moves + "]}";
    const play::Opened opened = open_document(parse_json(script, "test"), built_in(), in_english());
    if (opened.rejection) throw std::logic_error(opened.rejection->reason);
    return TypedSession<Kilta>(opened.session).state();
}

inline sim::Advice<kilta::Move> advice_for(const kilta::State& state, sim::Level level, std::uint64_t seed = 1) {
    const Seat seat = *to_move(state);
    return kilta::Bot(level, Random(seed)).decide(view(state, {seat}), seat);
}

inline std::string hint_for(const kilta::State& state, sim::Level level, std::uint64_t seed = 1) {
    return spell(state, advice_for(state, level, seed).move);
}

}  // namespace gamenight::test
