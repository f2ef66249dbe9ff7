#include <cstdlib>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "support/saved_play.hpp"

namespace gamenight::test {

TEST_CASE("each game has its own file, and a finished one leaves the list", "[saves]") {
    const TemporaryFolder folder;
    storage::SaveFolder saves(folder / "saves");
    CHECK(saves.unfinished().empty());
    const auto older = saves.write(saves.new_path("kilta"), "1", false);
    const auto newer = saves.write(saves.new_path("kilta"), "2", false);
    saves.write(newer, "3", false);
    last_write_time(older, last_write_time(newer) - std::chrono::hours(1));
    REQUIRE(saves.unfinished().size() == 2);
    CHECK(read_text(saves.unfinished()[0].path) == "3");

    saves.write(newer, "4", true);
    REQUIRE(saves.unfinished().size() == 1);
    CHECK(read_text(folder / "saves" / "finished" / newer.filename()) == "4");
    CHECK(contents_under(folder / "saves") == std::multiset<std::string>{"1", "4"});

    saves.write(newer, "undone", false);
    saves.write(older, "5", false);
    const std::vector<storage::SaveFile> listed = saves.unfinished();
    CHECK(saves.remove(*std::ranges::find(listed, older, &storage::SaveFile::path)));
    CHECK(contents_under(folder / "saves") == std::multiset<std::string>{"4", "undone"});

    CHECK(saves.write(newer, "6", true) == newer);
    CHECK(contents_under(folder / "saves") == std::multiset<std::string>{"4", "6"});
}

TEST_CASE("a game that another copy has finished goes on in a save of its own", "[saves]") {
    const TemporaryFolder folder;
    storage::SaveFolder ours(folder / "saves");
    const auto path = ours.write(ours.new_path("kilta"), "1", false);
    create_directory(folder / "saves" / "finished");
    rename(folder.write("ended", "their ending"), folder / "saves" / "finished" / path.filename());
    std::filesystem::remove(path);

    const auto own = ours.write(path, "2", false);
    CHECK(own != path);
    ours.write(own, "our ending", true);
    CHECK(contents_under(folder / "saves") == std::multiset<std::string>{"our ending", "their ending"});
}

TEST_CASE("a save that has changed since it was listed is not deleted", "[saves]") {
    const TemporaryFolder folder;
    storage::SaveFolder saves(folder / "saves");
    const auto path = saves.write(saves.new_path("kilta"), "1", false);
    last_write_time(path, last_write_time(path) - std::chrono::hours(1));
    const storage::SaveFile stale = saves.unfinished().at(0);
    saves.write(path, "2", GENERATE(false, true));
    CHECK_FALSE(saves.remove(stale));
    CHECK(contents_under(folder / "saves").contains("2"));
}

// The standard library makes no symbolic links on Windows.
#ifndef _WIN32
TEST_CASE("writing through a symbolic link keeps the link", "[saves]") {
    const TemporaryFolder folder;
    create_symlink(folder.write("synced.json", "old"), folder / "link.json");
    platform::write_file(folder / "link.json", "new");
    CHECK(is_symlink(folder / "link.json"));
    CHECK(read_text(folder / "synced.json") == "new");
}
#endif

TEST_CASE("a save that cannot be written is an error", "[saves]") {
    const TemporaryFolder folder;
    storage::SaveFolder saves(folder.write("a-file", ""));
    CHECK_THROWS_AS(saves.write(saves.new_path("wilds"), "1", false), std::system_error);
}

TEST_CASE("a damaged save gives way to the one before it, and is kept", "[saves]") {
    static const Strings texts = first_saves<Wilds>(4);
    const TemporaryFolder folder;
    storage::SaveFolder before(folder / "");
    const auto path = before.new_path("wilds");
    for (const std::size_t move : {0U, 1U, 2U}) before.write(path, texts[move], false);
    const std::string damaged = GENERATE(std::string(), texts[2].substr(0, 9000), std::string(4096, '\0'),
                                         std::string(texts[2]).replace(texts[2].rfind("otso"), 4, "otsO?"));
    folder.write(platform::to_utf8(path.filename()), damaged);

    storage::SaveFolder saves(folder / "");
    const storage::Reopened resumed = saves.open(path, library(), english());
    CHECK(moves_in(resumed) == 1);
    REQUIRE(resumed.damage.has_value());
    CHECK(resumed.damage->fault.file == platform::to_utf8(path));
    CHECK_FALSE(saves.open(path, library(), english()).damage.has_value());
    CHECK(saves.write(path, texts[3], false) == path);
    CHECK((read_text(resumed.damage->kept_as) == damaged));

    // The second damaged file does not replace the first.
    folder.write(platform::to_utf8(path.filename()), "again");
    CHECK(moves_in(saves.open(path, library(), english())) == 1);
    CHECK((contents_under(folder / "damaged") == std::multiset<std::string>{damaged, "again"}));
}

TEST_CASE("a damaged save with no sound spare, or a newer one, is refused by name and left as it is", "[saves]") {
    const bool is_newer = GENERATE(false, true);
    const TemporaryFolder folder;
    const std::string contents = is_newer ? R"({"format": 2, "rounds": []})" : "{";
    const auto path = folder.write("kilta-1.json", contents);
    folder.write("kilta-1.json.previous", is_newer ? first_saves<Kilta>(1)[0] : "[");
    const auto files = contents_under(folder / "");

    storage::SaveFolder saves(folder / "");
    CHECK_THROWS_WITH(saves.open(path, library(), english()),
                      Catch::Matchers::StartsWith(platform::to_utf8(path) +
                                                  (is_newer ? ":1: format: a newer" : ":1: this is not JSON")));
    CHECK((contents_under(folder / "") == files));
    saves.write(path, "mine", GENERATE(false, true));
    CHECK(read_text(path) == contents);
}

TEST_CASE("four players' save of 20,000 turns opens again, and late turns add little to it", "[saves]") {
    const play::SharedContent& content = library().content(Kilta::id);
    play::Session game = start(content, setup_for(play::content_of<Kilta>(*content), {4}, 1, english()), 1);
    const auto save_after = [&](int turns) {
        for (int turn = 0; turn < turns; ++turn) {
            if (game.play("discard")) FAIL("a turn cannot be passed");
        }
        return play::save_of(game);
    };
    const std::size_t halfway = save_after(10'000).size();
    const std::string save = save_after(10'000);
    CHECK((save.size() - halfway) / 10'000 < 100);
    const TemporaryFolder folder;
    storage::SaveFolder saves(folder / "saves");
    CHECK(moves_in(saves.open(saves.write(saves.new_path("kilta"), save, false), library(), english())) == 20'000);
}

#ifdef __linux__
TEST_CASE("an empty or a relative XDG_DATA_HOME is ignored", "[saves]") {
    class Variable {
    public:
        Variable(const char* name, const std::string& value) : name_(name) {
            if (const char* former = std::getenv(name)) former_ = former;
            setenv(name, value.c_str(), 1);
        }
        ~Variable() { former_ ? setenv(name_, former_->c_str(), 1) : unsetenv(name_); }
        Variable(const Variable&) = delete;
        Variable& operator=(const Variable&) = delete;

    private:
        const char* name_;
        std::optional<std::string> former_;
    };
    const TemporaryFolder folder;
    const Variable home("HOME", folder.path());
    const auto folder_with = [](const std::string& value) {
        const Variable data("XDG_DATA_HOME", value);
        return platform::user_folder().value_or("");
    };
    CHECK(folder_with("") == folder / ".local/share/gamenight");
    CHECK(folder_with(relative(folder / "data")) == folder / ".local/share/gamenight");
    CHECK(folder_with(folder / "data") == folder / "data/gamenight");
}
#endif

}  // namespace gamenight::test
