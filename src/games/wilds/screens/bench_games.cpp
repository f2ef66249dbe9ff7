#include "games/wilds/screens/bench_games.hpp"

#include <fmt/format.h>

#include "games/wilds/module.hpp"
#include "games/wilds/rules/game.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The texts that `make(0)` and on give, with commas between them.
std::string listed(std::size_t count, const auto& make) {
    std::vector<std::string> items;
    while (items.size() < count) items.push_back(make(items.size()));
    return text::join(items, ",");
}

Json pack_of(const std::string& members) {
    return parse_json(R"({"format": 1, "game": "wilds", )" + members + '}', "bench");
}

Json pack_of_class(std::size_t number) {
    constexpr std::array steps{R"({"do": "leap", "n": 4})", R"({"do": "shoot", "n": 1, "range": 5})",
                               R"({"do": "heal", "n": 1, "who": "anyone", "range": 6})", R"({"do": "gain-ap", "n": 2})",
                               R"({"do": "draw", "n": 1})"};
    const auto id = [&](std::size_t nth) { return fmt::format(R"("skill-{}-{}")", number, nth % 10); };
    const auto skill = [&](std::size_t nth) {
        return fmt::format(R"({{"id": {}, "name": "Skill {}", "ap": {}, "steps": [{}]}})", id(nth), nth, nth % 4 + 2,
                           steps[nth % steps.size()]);
    };
    return pack_of(
        fmt::format(R"("skills": [{1}], "classes": [{{"id": "class-{0}", "name": "Class {0}", "cards": [{2}]}}])",
                    number, listed(10, skill), listed(max_cards / 2, id)));
}

Json pack_of_colossus() {
    const auto row = [](std::size_t nth) { return '"' + std::string(max_side, nth % 5 == 0 ? '=' : 'o') + '"'; };
    const auto crystal = [](std::size_t nth) {
        const Space at = space_at(static_cast<int>(nth * 7 % max_side), static_cast<int>(nth * 3 % 25) + 1);
        return fmt::format(R"({{"at": "{}", "value": 3}})", spell(at));
    };
    const auto threat = [](std::size_t nth) {
        const char* side =
            R"({"mark": "all", "area": ["#", "#", "#"], "steps": [{"do": "damage", "n": 1, "who": "marked"}]})";
        return fmt::format(R"({{"id": "blow-{0}", "name": "Blow {0}", "calm": {1}, "enraged": {1}}})", nth, side);
    };
    return pack_of(fmt::format(
        R"("boxes": [{{"id": "large-hands", "name": "Large hands", "rules": {{"hand_size": 10}}}}], )"
        R"("giants": [{{"id": "colossus", "name": "Colossus", "map": [{}], "crystals": [{}], "threats": [{}]}}])",
        listed(max_side, row), listed(max_crystals, crystal), listed(max_threats, threat)));
}

}  // namespace

std::vector<Json> packs_of_classes_and_a_colossus() {
    std::vector<Json> packs;
    while (packs.size() < 100) packs.push_back(pack_of_class(packs.size()));
    packs.push_back(pack_of_colossus());
    return packs;
}

play::Session climb_of_colossus(const play::ContentLibrary& library, std::uint64_t seed, const text::Words& words) {
    return game_module().start(library.content(Wilds::id, "large-hands"),
                               {{"giant", std::string("colossus")}, {play::players_option, max_seats}}, seed, words);
}

}  // namespace gamenight::wilds::screens
