#pragma once

#include <string>

#include "bots/kilta/bot.hpp"
#include "formats/json.hpp"
#include "session/opening.hpp"
#include "session/requests.hpp"
#include "text/kilta_notation.hpp"

namespace gamenight::bots::testing {

inline const session::ContentLibrary& built_in() {
    static const session::ContentLibrary library;
    return library;
}

inline text::Words in_english() {
    return built_in().words(Language::english);
}

inline kilta::State new_kilta(const session::KiltaRequest& request, std::uint64_t seed) {
    const kilta::Content& content = built_in().content<Kilta>();
    return new_game(content, setup_for(content, request, seed, in_english()), seed);
}

/// The state after `moves`, from a position with these fields. Both are JSON without its outer brackets.
inline kilta::State kilta_after(const std::string& fields, const std::string& moves = "") {
    const std::string script = R"({"position": {"game": "kilta", )" + fields + R"(}, "moves": [)" + moves + "]}";
    const session::Opened opened = open_document(formats::parse_json(script, "test"), built_in(), in_english());
    if (opened.rejection) throw std::logic_error(opened.rejection->reason);
    return std::get<session::Session<Kilta>>(opened.session).state();
}

inline Advice<kilta::Move> advice_for(const kilta::State& state, Level level, std::uint64_t seed = 1) {
    const Seat seat = *to_move(state);
    return KiltaBot(level, Random(seed)).decide(view(state, {seat}), seat);
}

inline std::string hint_for(const kilta::State& state, Level level, std::uint64_t seed = 1) {
    return text::spell(state, advice_for(state, level, seed).move);
}

}  // namespace gamenight::bots::testing
