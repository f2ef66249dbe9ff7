#include "games/kilta/bots/fixture.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

/// Easy's move with this hand, when its next stack is the one after `stacks`.
std::string easy_with(const std::string& hand, int stacks, const std::string& rest = R"("market": [])") {
    const std::vector<std::string> stall(static_cast<std::size_t>(stacks), R"(["wily-fellow"])");
    const std::string player = R"({"hand": [)" + hand + R"(], "stall": [)" + text::join(stall, ",") + "]}";
    return hint_for(kilta_after(R"("players": [)" + player + ", {}], " + rest), sim::Level::easy);
}

}  // namespace

TEST_CASE("Easy builds if it can, with the fewest cards") {
    CHECK(easy_with(R"("swift-broker", "cookies", "rotten-food")", 2, R"("market": ["cookies"])") ==
          "build rotten-food");
    CHECK(easy_with(R"("wily-fellow", "loyal-partner", "swift-broker")", 0) == "build loyal-partner");
}

TEST_CASE("Easy ranks purchases by progress, value, slot and cards paid") {
    const std::string five_junk = R"("junk", "junk", "junk", "junk", "junk")";
    CHECK(easy_with(five_junk, 1, R"("market": ["acorn", "cookies"])") == "buy 1 with junk junk junk");
    CHECK(easy_with(five_junk, 0, R"("market": ["cookies", "acorn"])") == "buy 1 with junk junk junk junk junk");
    CHECK(easy_with(five_junk, 1, R"("market": ["nuisance", "cookies"])") == "buy 0 with junk junk");
    CHECK(easy_with(R"("acorn", "junk", "junk")", 1, R"("market": ["cookies"])") == "buy 0 with junk junk");
    CHECK(easy_with(R"("spyglass", "charm", "acorn")", 1, R"("market": ["cookies"])") == "buy 0 with acorn");
}

TEST_CASE("Easy throws nothing away and leaves the bin alone") {
    CHECK(easy_with(R"("junk", "junk", "junk")", 0, R"("market": ["essential-purchase"])") ==
          "buy 0 with junk junk junk");
    CHECK(easy_with(R"("market-discovery")", 0, R"("bin": ["cookies"])") == "discard market-discovery");
}

TEST_CASE("Easy discards its whole hand rather than play or roll") {
    CHECK(easy_with(R"("bold-haggler", "prepaid-good")", 4, R"("market": ["accordion"])") ==
          "discard bold-haggler prepaid-good");
}

TEST_CASE("Easy's answers are fixed") {
    const auto answer = [](const std::string& fields, const std::string& move) {
        return hint_for(kilta_after(fields, move), sim::Level::easy);
    };
    CHECK(answer(R"("players": [{"hand": ["blindfold", "acorn"]}, {}])", R"("play blindfold p2 acorn")") == "choose 1");
    CHECK(answer(R"("players": [{"hand": ["trendsetting"]}, {}], "market": ["cookies", "acorn"])", R"("discard")") ==
          "done");

    const std::string four_stacks = R"("stall": [["acorn"], ["acorn"], ["acorn"], ["acorn"]]}, {}])";
    CHECK(answer(R"("players": [{"hand": ["winter-is-coming", "cookies", "spyglass"], )" + four_stacks,
                 R"("build winter-is-coming")") == "build cookies spyglass");
    CHECK(answer(R"("players": [{"hand": ["winter-is-coming", "cookies"], )" + four_stacks,
                 R"("build winter-is-coming")") == "done");
}

}  // namespace gamenight::test
