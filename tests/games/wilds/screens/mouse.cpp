#include "games/wilds/screens/mouse.hpp"

#include <fmt/format.h>

#include "games/wilds/composer/holdings.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::test {
namespace {

using shell::path;

void click_space(Desk& desk, wilds::Space space) {
    desk.click(path("space", spell(space)));
}

void click_arguments(Desk& desk, const wilds::Move& move) {
    for (const wilds::Argument& argument : move.arguments) {
        if (const auto* space = std::get_if<wilds::Space>(&argument)) {
            click_space(desk, *space);
        } else if (desk.control(path("aim", std::get<Seat>(argument))) != nullptr) {
            desk.click(path("aim", std::get<Seat>(argument)));
        }
    }
}

}  // namespace

std::string whole_giant(std::string_view id, wilds::Pose pose, std::string threat, bool enraged) {
    const wilds::Content& content = play::content_of<Wilds>(library());
    const wilds::Giant& giant = content.giants[*content.giants.find(id)];
    if (threat.empty()) threat = giant.threats.begin()->id;
    Strings crystals;
    for (const wilds::Crystal& crystal : giant.crystals_in(pose))
        crystals.push_back(fmt::format(R"("{}": {})", spell(crystal.at), crystal.value));
    return fmt::format(R"("game": "wilds", "giant": "{}", "seed": 1, "pose": {}, "crystals": {{{}}},
                          "threats": [{{"id": "{}", "enraged": {}}}], )",
                       id, index(pose) + 1, text::join(crystals, ", "), threat, enraged);
}

void click_move(Desk& desk, TypedSession<Wilds>& game, const wilds::Move& move) {
    using wilds::Verb;
    const std::string word(word_for(wilds::verb_words, move.verb));
    const auto item = [&](std::string_view kind) { return path(path(kind, move.seat), move.items[0] + 1U); };
    switch (move.verb) {
        case Verb::climb:
        case Verb::jump:
        case Verb::glide: desk.click(path("action", word)); [[fallthrough]];
        case Verb::start: click_space(desk, *move.to); break;
        case Verb::fall: move.to ? click_space(desk, *move.to) : desk.click("action/fall"); break;
        case Verb::strike:
            desk.click_all({"action/strike", path("strike", static_cast<std::size_t>(move.amount))});
            break;
        case Verb::activate: desk.click(move.items.empty() ? "activate" : path("activate", move.items[0] + 1U)); break;
        case Verb::refill:
        case Verb::refill_all:
            for (const std::uint8_t at : move.items) desk.click(path("discard", at + 1U));
            [[fallthrough]];
        case Verb::rest:
        case Verb::mend:
        case Verb::end: desk.click(path("action", word)); break;
        case Verb::skill: desk.click_all({item("card"), wilds::use_id(move)}); break;
        case Verb::ability: desk.click_all({path("ability", move.seat), "use/ability"}); break;
        case Verb::let_go: desk.click_all({path("climber", move.seat), "use/let-go"}); break;
        case Verb::pick: desk.click(path("pick", move.seat)); break;
        case Verb::eat:
        case Verb::throw_mushroom: desk.click_all({item("mushroom"), path("use", word)}); break;
    }
    click_arguments(desk, move);
    if (desk.control("risk/agree") != nullptr) desk.click("risk/agree");
    // Where an injury has made climbing dear, the click finds a cheaper way.
    std::vector<wilds::Move> made{move};
    if (move.verb == Verb::climb)
        made = routes(game.view(std::nullopt), move.seat, move.verb).at(*move.to).cheapest.moves;
    for (const wilds::Move& each : made) REQUIRE_FALSE(game.play(each));
}

}  // namespace gamenight::test
