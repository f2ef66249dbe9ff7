// Adding a pack never silently changes or hides anything else.
#include "games/kilta/module.hpp"
#include "storage/user_packs.hpp"
#include "support/complaints.hpp"
#include "support/support.hpp"

#include <fmt/format.h>

namespace gamenight::test {
namespace {

std::string design_of_pathfinder(int points) {
    return fmt::format(
        R"({{"format": 1, "game": "wilds", "skills": [{{"id": "pathfinder-2-vault", "name": "Vault", "ap": {}}}],
    "classes": [{{"id": "pathfinder-2", "name": "Pathfinder 2", "cards": ["pathfinder-2-vault"]}}]}})",
        points);
}

int points_in(const play::ContentLibrary& loaded, std::string_view climber_class) {
    const wilds::Content& content = play::content_of<Wilds>(loaded);
    return content.skills[content.classes[content.classes.find(climber_class).value()].cards.front()].ap;
}

Strings findings(const play::ContentLibrary& loaded, std::string_view game) {
    Strings all;
    for (const play::Overlap& each : loaded.overlaps(game))
        all.push_back(each.finding.path + ": " + each.finding.cause);
    return all;
}

}  // namespace

TEST_CASE("a new set takes no card from another", "[packs]") {
    const play::ContentLibrary loaded =
        library_with({test_file("faults/badgers.json"), test_file("faults/herons.json")});
    const kilta::Content& content = play::content_of<Kilta>(loaded);
    const auto set_of = [&](const char* card) {
        return content.sets[content.cards[content.cards.find(card).value()].set].id;
    };
    CHECK(set_of("cookies") == "macaws");
    CHECK(set_of("cookies-2") == "herons");
    CHECK(set_of("lucky-find") == "badgers");
    CHECK(set_of("lucky-find-2") == "herons");
    REQUIRE(loaded.warnings().size() == 2);
    CHECK_THAT(loaded.warnings()[1].message(), contains("cards[cookies]: the built-in content has this id too"));
}

TEST_CASE("a friend's design and a conflict copy stay usable beside the user's own", "[packs]") {
    const TemporaryFolder folder;
    create_directories(folder / "pathfinder-2");
    create_directories(folder / "zed");
    folder.write("pathfinder-2/design.json", design_of_pathfinder(3));
    const std::string other = GENERATE("friend.json", "zed/design.json", "pathfinder-2/design (conflicted copy).json");
    folder.write(other, design_of_pathfinder(3));
    CHECK(storage::load_user_packs(library(), folder.path()).library.overlaps(Wilds::id).size() ==
          library().overlaps(Wilds::id).size());
    folder.write(other, design_of_pathfinder(7));
    const play::ContentLibrary loaded = storage::load_user_packs(library(), folder.path()).library;
    CHECK(points_in(loaded, "pathfinder-2") == 3);
    CHECK(points_in(loaded, "pathfinder-2-2") == 7);
    const auto& classes = play::content_of<Wilds>(loaded).classes;
    CHECK(classes[*classes.find("pathfinder-2-2")].name.finnish == "Pathfinder 2 (2)");
}

TEST_CASE("a given pack replaces a design on purpose", "[packs]") {
    const play::ContentLibrary loaded = library()
                                            .with_user_pack({"pathfinder-2/design.json", json(design_of_pathfinder(3))})
                                            .with_given_pack({"tweak.json", json(design_of_pathfinder(7))});
    CHECK(points_in(loaded, "pathfinder-2") == 7);
}

TEST_CASE("house rules are listed, and a switch takes them out and leaves the rest", "[packs]") {
    const play::ContentLibrary plain = library_with({});
    const play::ContentLibrary on =
        plain.with_user_pack({"house.json", json(R"({"format": 1, "game": "wilds", "rules": {"jump_cost": 1},
    "skills": [{"id": "vault", "name": "Vault", "ap": 9}], "mushrooms": [{"id": "own-cap", "name": "Cep"}],
    "classes": [{"id": "vaulter", "name": "Vaulter", "cards": ["vault"]}]})")});
    CHECK(findings(on, Wilds::id) == Strings{"skills[vault]: replaces the one in the built-in content",
                                             "mushrooms[own-cap]: is added to every game",
                                             "rules.jump_cost: changes this rule in every game"});
    CHECK(points_in(on, "vaulter") == 9);
    const play::ContentLibrary off = on.with_switch("house.json", false);
    const wilds::Content& usual = play::content_of<Wilds>(plain);
    CHECK(points_in(off, "vaulter") == usual.skills[*usual.skills.find("vault")].ap);
    CHECK(play::content_of<Wilds>(off).rules.jump_cost == usual.rules.jump_cost);
    CHECK(play::content_of<Wilds>(off).mushrooms.size() == usual.mushrooms.size());
    CHECK(findings(off, Wilds::id) == findings(on, Wilds::id));
}

TEST_CASE("packs share no small limit", "[packs]") {
    play::Packs packs;
    for (int nth = 0; nth < 300; ++nth) {
        packs.push_back(std::make_shared<play::Pack>(
            play::Pack{std::to_string(nth), json(fmt::format(R"({{"format": 1, "game": "wilds",
    "skills": [{{"id": "s{0}", "name": "S", "ap": {1}}}], "classes": [{{"id": "c{0}", "name": "C", "cards": ["s{0}"]}}]}})",
                                                             nth, nth % 10))}));
    }
    CHECK(points_in(library().with_user_packs(packs), "c299") == 9);
}

TEST_CASE("a set that is too large or too small is named, and is not picked at random", "[packs]") {
    const play::ContentLibrary large = library_with({test_file("faults/large-set-pack.json")});
    const play::ContentLibrary small = library_with({test_file("faults/small-sets-pack.json")});
    CHECK_THAT(large.warnings().at(0).message(), contains("sets[big0]: it is too large to deal"));
    CHECK_THAT(small.warnings().at(0).message(), contains("sets[moles]: its cards add up to 11"));
    CHECK_THAT(complaint([&] {
                   kilta::setup_for(play::content_of<Kilta>(large), {2, {"macaws", "big0", "pandas"}}, 1, english());
               }),
               contains("The largest is Big"));
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CHECK_NOTHROW(kilta::setup_for(play::content_of<Kilta>(large), {4}, seed, english()));
        CHECK_FALSE(check_supply(play::content_of<Kilta>(small),
                                 kilta::setup_for(play::content_of<Kilta>(small), {2}, seed, english())));
    }
}

}  // namespace gamenight::test
