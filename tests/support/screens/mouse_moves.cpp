#include "support/screens/mouse_moves.hpp"

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/text/notation.hpp"

namespace gamenight::test {
namespace {

using shell::path;

void turn_to(Desk& desk, const std::string& id) {
    for (int page = 0; page < 20 && desk.control(id) == nullptr; ++page) desk.click("tray/next");
}

void select_cards(Desk& desk, const kilta::Table& table, const kilta::Move& move, kilta::KiltaComposer& mirror) {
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
    // A payment that is already selected is kept.
    mirror.toggle(*move.slot);
    desk.click(move.slot == kilta::bin_slot ? "buy-bin" : path("market", index(*move.slot)));
}

std::string verb_id(const kilta::Move& move) {
    return path("do", move.verb == kilta::Verb::discard && move.cards.empty() ? "pass"
                                                                              : word_for(kilta::verb_words, move.verb));
}

}  // namespace

void click_move(Desk& desk, TypedSession<Kilta>& game, const kilta::Move& move, Asked& asked) {
    for (const char* id : {"lift-curtain", "opening/begin", "tray/close"}) {
        if (desk.control(id) != nullptr) desk.click(id);
    }
    // The mirror tells which prompts come up, since those with one answer are skipped.
    const kilta::View seen = game.view(move.seat);
    std::optional<kilta::Move> made;
    kilta::KiltaComposer mirror(seen, [&](const kilta::Move& whole) { made = whole; });
    if (move.verb == kilta::Verb::use && move.number) {
        desk.click(play::path("standing-use", *move.number + 1U));
        made = move;
    } else if (move.verb != kilta::Verb::choose) {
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
        const std::string id = is_enough ? "option/enough" : kilta::option_id(prompt, *taken);
        turn_to(desk, id);
        desk.click(id);
        mirror.advance(is_enough ? prompt.enough.value() : taken->draft);
    }
    REQUIRE_FALSE(game.play(move));
}

}  // namespace gamenight::test
