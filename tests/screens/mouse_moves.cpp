#include "screens/mouse_moves.hpp"

#include "screens/kilta/table.hpp"
#include "screens/wilds/table.hpp"
#include "text/kilta_notation.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::test {
namespace {

using screens::path;

void turn_to(Desk& desk, const std::string& id) {
    for (int page = 0; page < 20 && desk.control(id) == nullptr; ++page) desk.click("tray/next");
}

void select_cards(Desk& desk, const kilta::Table& table, const kilta::Move& move, screens::KiltaComposer& mirror) {
    const auto in_hand = [](const kilta::Pick& pick) { return pick.zone == kilta::Zone::hand; };
    // Hand cards first: it takes one of them to open the discard pile.
    REQUIRE(std::ranges::is_partitioned(
        move.cards, [&](const kilta::Pick& pick) { return in_hand(pick) || move.verb != kilta::Verb::build; }));
    const std::size_t count = move.verb == kilta::Verb::play ? 1 : move.cards.size();
    for (std::size_t nth = 0; nth < count; ++nth) {
        const kilta::Pick& pick = move.cards[nth];
        mirror.toggle(pick_at(pick.zone, pick.at));
        if (in_hand(pick)) {
            desk.click(path("hand", pick.at + 1U));
            continue;
        }
        const std::string card = path("tray/card", table.mover().discard.size() - pick.at);
        desk.click(path("discard", move.seat));
        turn_to(desk, card);
        desk.click_all({card, "tray/close"});
    }
    if (move.verb != kilta::Verb::buy) return;
    mirror.toggle(*move.slot);
    desk.click(move.slot == kilta::bin_slot ? "buy-bin" : path("market", index(*move.slot)));
}

std::string verb_id(const kilta::Move& move) {
    return path("do", move.verb == kilta::Verb::discard && move.cards.empty() ? "pass"
                                                                              : word_for(text::kilta_verbs, move.verb));
}

void click_space(Desk& desk, wilds::Space space) {
    desk.click(path("space", text::spell(space)));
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

void click_move(Desk& desk, session::Session<Kilta>& game, const kilta::Move& move, Asked& asked) {
    for (const char* id : {"pass-screen", "lift-curtain"}) {
        if (desk.control(id) != nullptr) desk.click(id);
    }
    // The mirror tells which prompts come up, since those with one answer are skipped.
    const kilta::View seen = game.view(move.seat);
    std::optional<kilta::Move> made;
    screens::KiltaComposer mirror(seen, [&](const kilta::Move& whole) { made = whole; });
    if (move.verb != kilta::Verb::choose) {
        select_cards(desk, seen, move, mirror);
        desk.click(verb_id(move));
        mirror.advance(mirror.draft_for(move.verb));
    }
    while (!made) {
        const kilta::Prompt prompt = mirror.prompt().value();
        asked.emplace(prompt.ask, seen.question);
        const auto taken = std::ranges::find_if(
            prompt.options, [&](const kilta::Option& option) { return leads_to(option.draft, move); });
        const bool is_enough = taken == prompt.options.end();
        const std::string id = is_enough ? "option/enough" : screens::KiltaTable::option_id(prompt, *taken);
        turn_to(desk, id);
        desk.click(id);
        mirror.advance(is_enough ? prompt.enough.value() : taken->draft);
    }
    REQUIRE_FALSE(game.play(move));
}

void click_move(Desk& desk, session::Session<Wilds>& game, const wilds::Move& move) {
    using wilds::Verb;
    const std::string word(word_for(text::wilds_verbs, move.verb));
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
        case Verb::skill: desk.click_all({item("card"), screens::WildsTable::use_id(move)}); break;
        case Verb::ability: desk.click_all({path("ability", move.seat), "use/ability"}); break;
        case Verb::let_go: desk.click_all({path("climber", move.seat), "use/let-go"}); break;
        case Verb::pick: desk.click(path("pick", move.seat)); break;
        case Verb::eat:
        case Verb::throw_mushroom: desk.click_all({item("mushroom"), path("use", word)}); break;
    }
    click_arguments(desk, move);
    REQUIRE_FALSE(game.play(move));
}

}  // namespace gamenight::test
