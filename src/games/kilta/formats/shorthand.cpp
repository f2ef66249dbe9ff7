#include "games/kilta/formats/shorthand.hpp"

#include "text/loose_words.hpp"

#include <algorithm>
#include <array>

namespace gamenight::kilta {
namespace {

// clang-format off
constexpr auto steps_in_short = std::to_array<ShortStep>({
    {"draw", "deck", true,
     R"({"do": "move", "from": "deck", "n": N, "to": "hand"})"},
    {"draw", "market-deck", true,
     R"({"do": "move", "from": "market-deck", "n": N, "to": "hand"})"},
    {"keep-one", "deck", true,
     R"([{"do": "move", "from": "deck", "n": N, "to": "aside"},
         {"do": "move", "from": "aside", "pick": "chosen", "to": "hand", "rest": "deck", "ordered": true}])"},
    {"keep-one", "market-deck", true,
     R"([{"do": "move", "from": "market-deck", "n": N, "to": "aside"},
         {"do": "move", "from": "aside", "pick": "chosen", "to": "hand", "rest": "bin", "ordered": true}])"},
    {"take-top", "discard", false,
     R"({"do": "move", "from": "discard", "to": "hand"})"},
    {"take-top", "opponent-discard", false,
     R"({"do": "move", "from": "discard", "of": "opponent", "to": "hand"})"},
    {"redraw-hand", "", false,
     R"([{"do": "move", "from": "hand", "n": "all", "ordered": true, "to": "discard", "as": "old-hand"},
         {"do": "move", "from": "deck", "n": {"count": "old-hand"}, "to": "hand"}])"},
    {"throw-from-hand", "", false,
     R"({"do": "move", "from": "hand", "to": "bin"})"},
    {"throw-from-discard", "", false,
     R"({"do": "move", "from": "discard", "only": "animal", "to": "bin"})"},
    {"raise-values", "", true,
     R"({"do": "change", "change": "value", "add": N})"},
    {"swap-piles", "", false,
     R"([{"do": "swap", "from": "deck", "n": "all", "with": {"from": "discard", "n": "all"}},
         {"do": "shuffle"}])"},
    {"renew-market", "", false,
     R"([{"do": "move", "from": "market", "n": "all", "ordered": true, "to": "bin"},
         {"do": "fill-market"}])"},
    {"take-from-market", "", false,
     R"({"do": "move", "from": "market", "to": "hand"})"},
    {"swap-with-market", "", false,
     R"({"do": "swap", "from": "this", "with": {"from": "market"}})"},
    {"swap-with-stall", "", false,
     R"({"do": "swap", "from": "this", "with": {"from": "stall", "of": "opponent"}})"},
    {"build-or-throw", "", false,
     R"([{"do": "build", "from": "market-deck", "rest": "bin"}])"},
    {"force-discard", "", true,
     R"({"do": "move", "from": "hand", "of": "opponents", "up_to": N, "pick": "random",
         "to": "discard", "to_of": "owner"})"},
    {"plant-card", "", false,
     R"({"do": "move", "from": "hand", "to": "deck", "to_of": "opponent"})"},
    {"trade-card", "", false,
     R"([{"do": "move", "from": "hand", "of": "opponent", "pick": "random", "to": "hand"},
         {"do": "move", "from": "hand", "to": "hand", "to_of": "opponent", "if_done": true}])"},
    {"raid-deck", "", true,
     R"([{"do": "move", "from": "deck", "of": "opponent", "n": N, "to": "aside"},
         {"do": "move", "from": "aside", "pick": "chosen", "to": "bin", "rest": "discard", "rest_of": "opponent"}])"},
    {"mix-hands", "", false,
     R"([{"do": "move", "from": "hand", "n": "all", "to": "aside", "face_down": true, "as": "own-hand"},
         {"do": "move", "from": "hand", "of": "opponent", "n": "all", "to": "aside", "face_down": true},
         {"do": "shuffle", "pile": "aside"},
         {"do": "move", "from": "aside", "n": {"count": "own-hand"}, "to": "hand"},
         {"do": "move", "from": "aside", "n": "all", "to": "hand", "to_of": "opponent"}])"},
    {"exchange-by-die", "", false,
     R"([{"do": "roll", "as": "pips"},
         {"do": "swap", "from": "hand", "pick": "random", "n": "pips",
         "with": {"from": "hand", "of": "opponent", "pick": "random", "n": "pips"}}])"},
    {"guess-value", "", false,
     R"([{"do": "guess", "from": "hand", "used": true, "as": "wager"},
         {"do": "if", "test": "did", "then": [{"do": "move", "from": "wager", "to": "discard"}],
         "else": [{"do": "change", "from": "wager", "change": "value", "set": {"min": 1, "max": 5}}]}])"},
});

constexpr auto traits_in_short = std::to_array<ShortTrait>({
    {"hand_size", true, R"({"change": "hand-size", "add": N})"},
    {"throws_junk_when_bought", true, R"({"allow": "throw-junk", "n": N, "only": "this", "while": "market"})"},
    {"recalls", true, R"({"allow": "recall", "n": N, "only": "this"})"},
    {"stretch", true, R"({"change": "value", "stretch": N, "only": "this", "when": "building"})"},
    {"rolls_die", false,
     R"([{"do": "roll", "as": "pips"}, {"do": "change", "from": "this", "change": "value", "add": "pips"}])"},
    {"throws_market_top", false, R"([{"do": "move", "from": "market-deck", "to": "bin"}])"},
    {"buys_from_bin", false, R"({"allow": "buy-from-bin", "only": "this"})"},
    {"overpays_freely", false, R"({"allow": "overpay", "only": "this"})"},
    {"admits_junk", false, R"({"allow": "junk-in-stack", "only": "this"})"},
    {"mixes_sets", false, R"({"allow": "mixed-sets", "only": "this"})"},
    {"builds_again", false, R"({"allow": "build-again", "only": "this"})"},
});
// clang-format on

/// A fault in what it stands for is reported where the short spelling is.
void place_at(Json& json, const Json& original) {
    json.file = original.file;
    json.line = original.line;
    for (Json& item : json.items) place_at(item, original);
}

Json written_out(std::string_view blocks, int n, const Field& original) {
    std::string text(blocks);
    if (const std::size_t at = text.find('N'); at != std::string::npos) text.replace(at, 1, std::to_string(n));
    Json json = parse_json(text, "");
    place_at(json, original.json());
    return json;
}

}  // namespace

std::span<const ShortStep> short_steps() {
    return steps_in_short;
}
std::span<const ShortTrait> short_traits() {
    return traits_in_short;
}

std::optional<Json> expand_step(const Field& step) {
    const std::string word = text::plain_word(step["do"].json().text);
    const auto* first = std::ranges::find(steps_in_short, word, &ShortStep::word);
    if (first == steps_in_short.end()) return std::nullopt;

    std::vector<std::string_view> keys{"do", "if_done", "if"};
    std::vector<std::string> sources;
    for (const ShortStep& each : steps_in_short) {
        if (each.word == word && !each.from.empty()) sources.emplace_back(each.from);
    }
    if (first->takes_n) keys.emplace_back("n");
    if (!sources.empty()) keys.emplace_back("from");
    step.only(keys);
    const ShortStep& form = first[!sources.empty() && step["from"].present() ? step["from"].place_among(sources) : 0];

    // A plain draw is one block, so it can take any amount.
    const bool takes_amount = word == "draw" && step["n"].present() && !step["n"].is(Json::Kind::integer);
    Json blocks = written_out(form.blocks, takes_amount ? 1 : step["n"].integer_or(1, 1, highest_short_number), step);
    if (takes_amount) blocks["n"] = step["n"].json();
    if (blocks.kind == Json::Kind::list) {
        blocks = Json::object({{"do", "steps"}, {"steps", blocks}});
        place_at(blocks, step.json());
    }
    for (const char* key : {"if_done", "if"}) {
        if (step[key].present()) blocks[key] = step[key].json();
    }
    return blocks;
}

Json expand_traits(const Field& traits) {
    Json abilities = Json::list();
    if (!traits.present()) return abilities;
    std::vector<std::string_view> keys{"copies"};
    Json use = Json::list();
    for (const ShortTrait& trait : traits_in_short) {
        keys.push_back(trait.key);
        const Field given = traits[trait.key];
        const int n = trait.is_number ? given.integer_or(0, 0, highest_card_value) : static_cast<int>(given.flag());
        if (n == 0) continue;
        const Json blocks = written_out(trait.blocks, n, given);
        if (blocks.kind == Json::Kind::list) {
            use.items.insert(use.items.end(), blocks.items.begin(), blocks.items.end());
        } else {
            abilities.items.push_back(blocks);
        }
    }
    traits.only(keys);
    if (!use.items.empty()) abilities.items.push_back(Json::object({{"use", use}}));
    return abilities;
}

}  // namespace gamenight::kilta
