// Choosing moves from offers alone, as any input device does.
#include "games/wilds/composer/holdings.hpp"
#include "games/wilds/composer/prompt.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

class Chooser {
public:
    Chooser(std::string_view position, const Strings& moves) : game_(position) {
        game_.play(moves);
        look();
    }

    /// Fails the test unless the prompt has this offer and it can be taken.
    void take(std::string_view id) { take(offer(id)); }
    void take(const play::Offer& offer) {
        REQUIRE(offer.enabled());
        offer.take();
        look();
    }

    play::Offer offer(std::string_view id) {
        const std::vector<play::Offer> offers = prompt_for(table, composer).offers;
        const auto found = std::ranges::find(offers, id, &play::Offer::id);
        REQUIRE(found != offers.end());
        return *found;
    }

    play::Offer space(std::string_view name) { return space_offer(table, composer, *wilds::read_space(name), true); }

    Strings played;
    wilds::TableView table{english()};
    wilds::WildsComposer composer{table, [this](const std::vector<wilds::Move>& moves) { play(moves); }};

private:
    void play(const std::vector<wilds::Move>& moves) {
        for (const wilds::Move& move : moves) {
            played.push_back(spell(table.view, move));
            game_.play({played.back()});
        }
        composer.clear();
    }

    void look() {
        table.view = game_.session().view(std::nullopt);
        table.names = game_.session().names(english());
        composer.refresh();
    }

    TestGame<Wilds> game_;
};

}  // namespace

TEST_CASE("a turn of Wilds is played from worded offers", "[composer]") {
    Chooser chooser(R"("crystals": {"b2": 3, "c6": 3}, "climbers": [{"at": "b1", "hand": ["five"]}])", {});
    CHECK(prompt_for(chooser.table, chooser.composer).instruction == english()("wilds.do.activate"));
    chooser.take("activate/1");
    CHECK_FALSE(chooser.offer("action/strike").refusal.empty());
    chooser.take(chooser.space("b2"));

    chooser.take("action/strike");
    CHECK_FALSE(chooser.space("b1").enabled());
    chooser.take("cancel");
    CHECK(chooser.space("b1").enabled());
    chooser.take("action/strike");
    chooser.take("strike/2");
    CHECK(chooser.played == Strings{"activate five", "climb b2", "strike 2"});
    CHECK(chooser.space("c6").refusal == english()("wilds.space.too-far", {{"n", 2}}));
}

TEST_CASE("a move that would cause a fall waits for a yes", "[composer]") {
    Chooser chooser(R"("crystals": {"c6": 3}, "climbers": [{"at": "b2", "hand": ["five"], "deck": ["five"]}])",
                    {"activate five", "end"});
    chooser.take("action/refill-all");
    CHECK(chooser.played.empty());
    chooser.take("risk/cancel");
    CHECK(chooser.composer.risky().empty());

    chooser.take("action/refill-all");
    chooser.take("risk/agree");
    CHECK(chooser.played == Strings{"refill-all"});
}

TEST_CASE("a bot's climber offers a person nothing", "[composer]") {
    Chooser chooser(R"("crystals": {"c6": 3}, "climbers": [{"at": "b2", "hand": ["five"]}])", {});
    const wilds::Holding card{wilds::Holding::Kind::skill, p1, 0};
    CHECK(uses_of(chooser.table, chooser.composer, card).front().enabled());
    chooser.table.bots.add(p1);
    CHECK(prompt_for(chooser.table, chooser.composer).offers.empty());
    CHECK(uses_of(chooser.table, chooser.composer, card).front().refusal == english()("wilds.bots-climber"));
}

}  // namespace gamenight::test
