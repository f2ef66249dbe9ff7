#include "games/pig/formats/formats.hpp"
#include "games/pig/text/text.hpp"
#include "support/random_play.hpp"
#include "third_game/pig_library.hpp"

namespace gamenight::test {
namespace {

struct PigHooks : RandomPlayHooks<Pig> {
    /// The usual words seldom turn a move of one word into one that can be read and yet is refused.
    static Strings vocabulary(const pig::Table& /*table*/) { return {"roll", "hold", "p1 hold", "p2 roll", "p4 roll"}; }
};

}  // namespace

TEST_CASE("Pig passes the suite of random play", "[third-game]") {
    check_random_games<Pig, PigHooks>(pig_library());
}

}  // namespace gamenight::test
