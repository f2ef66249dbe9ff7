// Positions that the tests of Kilta's screens share.
#pragma once

#include <fmt/format.h>

#include <string>

namespace gamenight::test {

/// Three players, with something in every pile for any card to act on.
inline std::string rich_table(const std::string& hand, std::string_view second_hand = R"("gamble", "junk", "junk")") {
    return fmt::format(R"("game": "kilta", "seed": 5, "players": [
        {{"name": "Aino", "hand": [{}], "deck": ["acorn", "charm", "junk", "nuisance", "junk", "junk", "junk", "junk"],
          "discard": ["junk", "sabotage", "cookies"], "stall": [["wily-fellow"], ["cookies"], ["bold-haggler", "nuisance"], ["spyglass"]]}},
        {{"name": "Eero", "hand": [{}], "deck": ["junk", "accordion", "junk"], "discard": ["cookies"], "stall": [["swift-broker"], ["empty-chest"]]}},
        {{"name": "Väinö", "hand": ["junk", "whirligig"], "discard": ["spyglass"], "stall": [["loyal-partner"]]}}],
        "market": ["essential-purchase", "cookies", "good-old-times", "prepaid-good", "acorn"],
        "market_deck": ["winter-is-coming", "gamble", "blindfold", "new-season", "rotten-food", "sabotage"], "bin": ["shattered-relic"])",
                       hand, second_hand);
}

}  // namespace gamenight::test
