#include "games/kilta/screens/bench_games.hpp"

#include <fmt/format.h>

#include "games/kilta/rules/game.hpp"
#include "play/opening.hpp"
#include "play/typed.hpp"

namespace gamenight::kilta::screens {

play::Session game_with_hands_of(std::size_t size, const play::ContentLibrary& library, std::uint64_t seed,
                                 const text::Words& words) {
    const play::SharedContent built_in = library.built_in_content(Kilta::id);
    const Content& content = play::content_of<Kilta>(*built_in);
    Random random(seed);
    const auto cards = [&](std::size_t count) {
        std::vector<std::string> ids;
        while (ids.size() < count)
            ids.push_back('"' + content.cards[id_at<CardId>(random.below(content.cards.size()))].id + '"');
        return '[' + text::join(ids, ",") + ']';
    };
    std::vector<std::string> players;
    while (players.size() < max_seats) {
        players.push_back(fmt::format(R"({{"hand": {}, "deck": {}, "discard": {}, "stall": [{}, {}, {}, {}, {}]}})",
                                      cards(size), cards(size < max_hand ? 8 : 2), cards(3), cards(1), cards(2),
                                      cards(2), cards(3), cards(4)));
    }
    const std::string script = fmt::format(
        R"({{"position": {{"game": "kilta", "seed": {}, "players": [{}], "market": {}, "market_deck": {}}}}})", seed,
        text::join(players, ","), cards(5), cards(size < max_hand ? 20 : 10));
    return play::open_document(parse_json(script, "bench"), library, words).session;
}

std::vector<Json> packs_of_sets() {
    std::vector<Json> packs;
    for (int set = 0; set < 100; ++set) {
        std::vector<std::string> cards;
        while (cards.size() < 10) {
            cards.push_back(
                fmt::format(R"({{"id": "card-{0}-{1}", "name": "Card {1}", "text": "Draw a card.", "set": "set-{0}", )"
                            R"("value": {2}, "steps": [{{"do": "draw"}}]}})",
                            set, cards.size(), (cards.size() + 1) % 4 + 2));
        }
        packs.push_back(
            parse_json(fmt::format(R"({{"format": 1, "game": "kilta", "cards": [{1}], )"
                                   R"("sets": [{{"id": "set-{0}", "name": "Set {0}", "colour": "#556677"}}]}})",
                                   set, text::join(cards, ",")),
                       "bench"));
    }
    return packs;
}

}  // namespace gamenight::kilta::screens
