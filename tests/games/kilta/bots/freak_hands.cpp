// Hands and packs with more moves than could ever be listed.
#include "games/kilta/bots/fixture.hpp"
#include "games/kilta/rules/proposals.hpp"
#include "json/files.hpp"

namespace gamenight::test {

TEST_CASE("a freak hand gets a legal payment, stack and hint", "[kilta][bots]") {
    Json script = read_json_file(test_file("faults/large-hand.json"));
    if (GENERATE(false, true)) {
        for (const char* chameleon : {"flexible-shopkeeper", "reflection", "good-old-times", "trendsetting",
                                      "seeing-doubles", "reflection", "seeing-doubles"})
            script["position"]["players"].items[0]["hand"].items.emplace_back(chameleon);
    }
    const kilta::State state = TypedSession<Kilta>(open_document(script, built_in(), in_english()).session).state();
    for (std::size_t slot = 0; slot < kilta::market_slots; ++slot)
        CHECK_FALSE(check(state, propose_payment(state, id_at<kilta::Slot>(slot)).value()));
    CHECK_FALSE(check(state, propose_stack(state).value()));
    for (const auto& level : sim::levels) CHECK_FALSE(check(state, advice_for(state, level.value).move));
}

TEST_CASE("bots keep moving with a pack that multiplies every choice", "[kilta][bots]") {
    const play::ContentLibrary slow = library_with({test_file("faults/slow-pack.json")});
    play::Session game = kilta::game_module().start(
        slow.content(Kilta::id), {{play::players_option, std::size_t{2}}, {"sets", Strings{"s0", "s1", "s2"}}}, 1,
        in_english());
    const auto bot = game.module().make_bot(sim::Level::normal, Random(1));
    for (int moves = 0; moves < 150 && !game.is_over(); ++moves)
        REQUIRE_FALSE(game.play(bot->think(*game.observe(game.to_move()), *game.to_move(), {})->move));
}

}  // namespace gamenight::test
