#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/positions.hpp"
#include "support/screens/desk.hpp"
#include "support/screens/layout_check.hpp"

namespace gamenight::test {
namespace {

const Strings longest_merchants{"Wilhelmiinamargareta", "Maximilian-Waldemari", "MAUNO MÄÄMÖMMÖWÄÄMÖM",
                                "Väinämöinen Kalevala"};

constexpr std::string_view hand_of_fifteen =
    R"("blindfold", "nuisance", "acorn", "trendsetting", "nostalgic-item", "market-discovery", "sabotage",
       "stashing-vendor", "flexible-shopkeeper", "essential-purchase", "good-old-times", "treasure-hunter",
       "rotten-food", "swift-broker", "junk")";

/// Four players with 20-letter names. All have seven stacks, the last of eight cards, and the others hold 15 cards.
std::string crowded_kilta_table(std::string_view hand = hand_of_fifteen) {
    Strings players;
    for (const std::string& name : longest_merchants) {
        players.push_back(fmt::format(
            R"({{"name": "{}", "hand": [{}], "deck": [{}], "discard": [{}],
                 "stall": [["wily-fellow"], ["cookies"], ["bold-haggler", "new-season"], ["spyglass"], ["gamble"],
                           ["stashing-vendor", "junk", "junk", "junk", "empty-chest"],
                           ["stashing-vendor", "junk", "junk", "junk", "junk", "junk", "junk", "junk"]]}})",
            name, players.empty() ? hand : hand_of_fifteen, players.empty() ? hand_of_fifteen : R"("junk", "charm")",
            players.size() < 2 ? hand_of_fifteen : R"("essential-purchase")"));
    }
    return fmt::format(R"("game": "kilta", "seed": 2, "players": [{}],
        "market": ["essential-purchase", "treasure-hunter", "good-old-times", "stock-clearance", "dirty-exchange"],
        "market_deck": [{}], "bin": ["stashing-vendor"])",
                       fmt::join(players, ","), hand_of_fifteen);
}

TEST_CASE("Kilta's set-up and opening fit any window", "[kilta][layout]") {
    Desk desk;
    desk.click_all({"kilta/new", "seats/4"});
    for (std::size_t at = 0; at < longest_merchants.size(); ++at) {
        desk.click(shell::path("name", at + 1));
        desk.type(longest_merchants[at]);
    }
    desk.click_all({"sitter/2/easy", "first/3", "set/chameleons"});
    desk.check_layouts();
    desk.click_all({"set/chameleons", "start"});
    REQUIRE(desk.says("The village of Dale"));
    desk.check_layouts();
}

TEST_CASE("a crowded Kilta table fits any window, with each tray and question", "[kilta][layout]") {
    Desk desk;
    desk.open(crowded_kilta_table());
    const Strings clicks = GENERATE(
        Strings{}, Strings{"lift-curtain"}, Strings{"lift-curtain", "market/4"},
        Strings{"lift-curtain", "hand/5", "discard/1", "tray/card/1"}, Strings{"lift-curtain", "deck"},
        Strings{"lift-curtain", "stall/3"}, Strings{"lift-curtain", "hand/2", "do/play"},
        Strings{"lift-curtain", "hand/3", "do/play", "option/seat/3"}, Strings{"lift-curtain", "hand/14", "do/play"},
        Strings{"lift-curtain", "hand/1", "do/play", "option/seat/3", "hand/3"},
        Strings{"lift-curtain", "hand/1", "do/play", "option/seat/3", "hand/3", "peek/3", "peek/open"},
        Strings{"peek/3"}, Strings{"lift-curtain", "do/pass"}, Strings{"menu", "open-hands"},
        Strings{"menu", "open-hands", "hands/agree", "menu/close"},
        Strings{"menu", "open-hands", "hands/agree", "menu/close", "close-hand"});
    INFO(text::join(clicks, " "));
    desk.click_all(clicks);
    desk.check_layouts();
}

TEST_CASE("a hand of any length fits any window", "[kilta][layout]") {
    const std::string hand = GENERATE(
        R"("treasure-hunter", "stashing-vendor", "good-old-times", "junk", "acorn", "acorn")",
        R"("treasure-hunter", "stashing-vendor", "good-old-times", "junk", "acorn", "acorn", "bold-haggler")",
        R"("treasure-hunter", "stashing-vendor", "good-old-times", "junk", "acorn", "acorn", "bold-haggler", "junk", "junk")");
    Desk desk;
    desk.open(crowded_kilta_table(hand));
    desk.click_all({"lift-curtain", "hand/5"});
    desk.check_layouts();
}

TEST_CASE("three busy turns fit any window", "[kilta][layout]") {
    Desk desk;
    desk.open(crowded_kilta_table(),
              {"discard", "play nuisance p1", "play rotten-food p1 junk", "discard acorn", "play rotten-food p1 junk",
               "play treasure-hunter p1", "play nuisance p1", "buy 4 with acorn blindfold"});
    REQUIRE(desk.says("Last turn"));
    desk.check_layouts();
    desk.key({'l'});
    REQUIRE(desk.control("log/earlier") != nullptr);
    desk.check_layouts();
    desk.click("tray/close");
    desk.check_layouts();
}

TEST_CASE("the invitation and the standings fit any window", "[kilta][layout]") {
    Desk desk;
    desk.open(crowded_kilta_table(R"("acorn", "acorn")"), {"build acorn acorn"});
    REQUIRE(desk.says("An invitation to the guild"));
    desk.check_layouts();
    desk.click("ending/table");
    desk.check_layouts();
}

TEST_CASE("every Kilta card can be read, small and large, with its name at 20 units or more", "[kilta][layout]") {
    const kilta::Content& content = play::content_of<Kilta>(library());
    for (const float text_scale : {1.0F, 1.5F}) {
        for (const text::Words& words : {english(), english().in(Language::finnish)}) {
            for (std::size_t at = 0; at < content.cards.size(); ++at) {
                const auto card = id_at<kilta::CardId>(at);
                const ui::Rect window{0, 0, 1920, 1080};
                const ui::AssetNames assets;
                const ui::BuiltScreen before;
                ui::Canvas canvas(window, fonts(), assets, {}, before, {text_scale});
                kilta::screens::draw_card(canvas, {0, 0, kilta::screens::card_width, 230}, content, card, words);
                kilta::screens::draw_card(canvas, {300, 0, 160, 120}, content, card, words);
                kilta::screens::draw_large_card(
                    canvas,
                    {600, 0, kilta::screens::large_card_width(canvas), kilta::screens::large_card_height(canvas)},
                    content, card, words);
                INFO(words(content.cards[card].name) << " at " << text_scale);
                for (const std::string& fault : layout_faults(canvas.nodes(), window, fonts())) FAIL_CHECK(fault);
                const auto times_shown = [&](const Localised& text, float least) {
                    return std::ranges::count_if(canvas.nodes(), [&](const ui::Node& node) {
                        const auto* label = std::get_if<ui::Label>(&node.look);
                        return label && text::join(label->lines, " ") == words(text) && label->style.size >= least;
                    });
                };
                CHECK(times_shown(content.cards[card].name, 20) == 3);
                CHECK(times_shown(content.cards[card].flavour, 20) == 1);
            }
        }
    }
}

}  // namespace
}  // namespace gamenight::test
