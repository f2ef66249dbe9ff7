// The user's folder of packs, their art, and what `check` says of them.
#include "storage/user_packs.hpp"

#include <fmt/format.h>
#include <atomic>

#include "platform/paths.hpp"
#include "support/complaints.hpp"

namespace gamenight::test {
namespace {

std::string wilds_pack_of(const std::string& members) {
    return R"({"format": 1, "game": "wilds", )" + members + "}";
}

std::string pack_with_skill(const std::string& id, const std::string& more = R"("ap": 1)") {
    return wilds_pack_of(fmt::format(R"("skills": [{{"id": "{}", "name": "X", {}}}])", id, more));
}

std::optional<int> points_of(const play::ContentLibrary& loaded, std::string_view skill) {
    const auto& skills = play::content_of<Wilds>(loaded).skills;
    const auto id = skills.find(skill);
    return id ? std::optional(skills[*id].ap) : std::nullopt;
}

/// Wilds, with a count of how often its content is read.
class CountedWilds : public play::GameModule {
public:
    CountedWilds() : GameModule(real().facts()) {}

    play::SharedContent open_content(Json definitions, std::string variant) const override {
        ++readings;
        return real().open_content(std::move(definitions), std::move(variant));
    }
    play::Session start(const play::SharedContent& content, const play::Options& options, std::uint64_t seed,
                        const text::Words& words) const override {
        return real().start(content, options, seed, words);
    }
    play::Session start_rematch(const play::Session& finished, Random& random) const override {
        return real().start_rematch(finished, random);
    }
    play::NamedPosition open_position(const play::SharedContent& content, const Field& position) const override {
        return real().open_position(content, position);
    }
    Json open_setup(const play::Position& opening, const Field& stored) const override {
        return real().open_setup(opening, stored);
    }
    std::unique_ptr<play::Bot> make_bot(sim::Level level, Random random) const override {
        return real().make_bot(level, random);
    }

    mutable std::atomic<int> readings = 0;

private:
    static const play::GameModule& real() { return wilds::game_module(); }
};

}  // namespace

TEST_CASE("the faults of all packs are told at once, by file and line", "[packs]") {
    const TemporaryFolder folder;
    const std::string said = complaint([&] {
        library_with(
            {folder.write("a.json", "{\n"), folder.write("b.json", wilds_pack_of(R"(
                        "skills": [{"id": "x", "name": "X", "ap": 99}],
                        "clases": [])")),
             folder.write("c.json",
                          R"({"format": 1, "game": "kilta", "sets": [{"id": "x", "name": "X", "colour": "red"}]})")});
    });
    std::size_t at = 0;
    for (const char* fault :
         {"a.json:1: this is not JSON", "b.json:2: skills[x].ap: must be a whole number from 0 to 30, not 99",
          "b.json:3: clases: unknown key; did you mean \"classes\"?", "c.json:1: sets[x].colour"}) {
        INFO(said);
        at = said.find(fault, at);
        REQUIRE(at != std::string::npos);
    }
    CHECK(std::ranges::count(said, '\n') == 3);
}

TEST_CASE("a limit that packs pass together is laid at the one that came last", "[packs]") {
    std::string skills;
    for (int nth = 0; nth < 10'000; ++nth) skills += fmt::format(R"({{"id": "s{}", "name": "X", "ap": 1}},)", nth);
    expect_complaints(complaint_about_pack<Wilds>, {{R"("skills": [)" + skills + "]", "test.json:1: skills: has "},
                                                    {R"("injuries": [{"id": "x", "name": "X", "count": 30}])",
                                                     "test.json:1: injuries[x]: the packs have"}});
    expect_complaints(complaint_about_pack<Kilta>,
                      {{R"("cards": [{"id": "x", "name": "X", "text": "X", "value": 1, "set": "junk"}])",
                        "test.json:1: cards[x]: exactly one card"}});
}

TEST_CASE("a crystal that nobody can reach draws a warning", "[packs]") {
    CHECK(library_with({}).warnings().empty());
    const auto warnings = [](const std::string& members) {
        const std::string pack = wilds_pack_of(R"("giants": [{"id": "g", "name": "G",
            "crystals": [{"at": "a1", "value": 1},
                         {"at": "a4", "value": 1}],
            "threats": [{"id": "t", "name": "T", "calm": {}, "enraged": {}}], )" +
                                               members + "}]");
        std::string said = "warnings:";
        for (const auto& fault : library().with_user_pack({"", json(pack)}).warnings()) {
            if (fault.path.starts_with("giants[g]")) said += " " + fault.message();
        }
        return said + ".";
    };
    const std::string gap = R"("map": ["o.", "..", "..", "=="])";
    const std::string limb = gap + R"(, "limbs": [{"spaces": ["a4"], "shifts": [{"up": -1}]}])";
    expect_complaints(warnings, {{gap, "test.json:3: giants[g].crystals[2]: nobody can reach the crystal at a4"},
                                 {R"("map": ["..", "o.", "o.", "=="])", "nobody can reach"},
                                 {limb, "nobody can reach"},
                                 {R"("map": ["o.", "..", "o.", "=="])", "warnings:."},
                                 {gap + R"(, "passages": [["b1", "a4"]])", "warnings:."},
                                 {limb + R"(, "round_end": [{"do": "move-limbs"}])", "warnings:."}});
}

TEST_CASE("a broken pack in the user's folder is left out, and the others load", "[packs]") {
    const TemporaryFolder folder;
    create_directories(folder / "omat päköt/lisää");
    folder.write("omat päköt/a.json", wilds_pack_of(R"("classes": [{"id": "own", "name": "X", "cards": ["later"]}])"));
    folder.write("omat päköt/b.json", pack_with_skill("wrong", R"("ap": "two")"));
    folder.write("omat päköt/c.json", "{");
    folder.write("omat päköt/.#a.json", "an editor's lock");
    folder.write("omat päköt/lisää/Z.JSON", pack_with_skill("later"));

    const auto [loaded, broken] = storage::load_user_packs(library(), folder / "omat päköt");
    CHECK(play::content_of<Wilds>(loaded).classes.find("own").has_value());
    CHECK_FALSE(points_of(loaded, "wrong").has_value());
    REQUIRE(broken.size() == 2);
    CHECK(broken[0].faults.at(0).path == "skills[wrong].ap");
    CHECK(broken[1].file.filename() == "c.json");
    CHECK_FALSE(broken[1].has_good_version);
}

TEST_CASE("a pack that breaks keeps its last good version until it is mended or removed", "[packs]") {
    const TemporaryFolder folder;
    storage::UserPacks now{library(), {}};
    const auto change = [&](const std::string& name, const std::string& pack) {
        folder.write(name, pack);
        now = storage::load_user_packs(now.library, folder / "");
    };
    change("a.json", pack_with_skill("mine"));
    change("a.json", GENERATE(std::string("{"), pack_with_skill("mine", R"("ap": -1)")));
    change("b.json", pack_with_skill("other"));
    CHECK(points_of(now.library, "mine") == 1);
    CHECK(points_of(now.library, "other") == 1);
    REQUIRE(now.broken.size() == 1);
    CHECK(now.broken[0].has_good_version);

    change("a.json", pack_with_skill("mine", R"("ap": 4)"));
    CHECK(points_of(now.library, "mine") == 4);
    CHECK(now.broken.empty());
    remove(folder / "a.json");
    CHECK_FALSE(points_of(storage::load_user_packs(now.library, folder / "").library, "mine").has_value());
}

TEST_CASE("a pack's art lies in its own folder", "[packs]") {
    const TemporaryFolder folder;
    create_directories(folder / "pack" / "kuvat");
    create_directories(folder / "pack-2");
    const auto inside = folder.write("pack/kuvat/hyvä kuva.png", "");
    folder.write("pack-2/other.png", "");

    const auto with_art = [&](const std::string& art) {
        const Json pack = json(pack_with_skill("My Skill", R"("ap": 1, "art": )" + compact(art)));
        return library().with_user_pack({folder / "pack" / "pack.json", pack});
    };
    const play::ContentLibrary loaded = with_art("kuvat\\hyvä kuva.png");
    CHECK(loaded.pictures().at("wilds/skills/my-skill") == canonical(inside));
    CHECK(compact(loaded.content(Wilds::id)->definitions).find(".png") == std::string::npos);
    expect_complaints([&](const std::string& art) { return complaint([&] { with_art(art); }); },
                      {{"kuvat/../kuvat/hyvä kuva.png", "no complaint"},
                       {"../pack-2/other.png", "stays in the pack's folder"},

                       {platform::to_utf8(inside), "must be a relative path"},
                       {"gone.png", "skills[My Skill].art: there is no file \"gone.png\""},
                       {"kuvat", "there is no file"}});
#ifndef _WIN32
    create_symlink(folder / "pack-2" / "other.png", folder / "pack" / "link.png");
    CHECK_THAT(complaint([&] { with_art("link.png"); }), contains("stays in the pack's folder"));
#endif
}

TEST_CASE("one broken pack among many does not have the content read again for each of them", "[packs]") {
    const CountedWilds game;
    const play::ContentLibrary plain({&game});
    const TemporaryFolder folder;
    for (int nth = 0; nth < 200; ++nth)
        folder.write(fmt::format("{}.json", nth), pack_with_skill(fmt::format("own-{}", nth)));
    folder.write("100.json", GENERATE(pack_with_skill("wrong", R"("ap": "two")"), wilds_pack_of(R"("clases": [])")));
    game.readings = 0;
    const auto [loaded, broken] = storage::load_user_packs(plain, folder.path());
    CHECK(broken.size() == 1);
    CHECK(points_of(loaded, "own-199") == 1);
    CHECK(game.readings > 0);
    CHECK(game.readings < 10);
}

}  // namespace gamenight::test
