// What `gamenight check` says of packs that clash, replace, cannot be played or cannot be drawn.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "app/commands/command.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

/// Sends one of the standard streams to a file for as long as it lasts.
class Diversion {
public:
    Diversion(int stream, const std::filesystem::path& file) : stream_(stream), former_(dup(stream)) {
        std::fflush(nullptr);
        const int opened = open(file.c_str(), O_WRONLY | O_APPEND);
        dup2(opened, stream_);
        close(opened);
    }
    ~Diversion() {
        std::fflush(nullptr);
        dup2(former_, stream_);
        close(former_);
    }
    Diversion(const Diversion&) = delete;
    Diversion& operator=(const Diversion&) = delete;

private:
    int stream_;
    int former_;
};

std::string said_by_check(const std::vector<std::filesystem::path>& packs) {
    const TemporaryFolder folder;
    const auto said = folder.write("said", "");
    {
        const Diversion output(STDOUT_FILENO, said);
        const Diversion errors(STDERR_FILENO, said);
        app::check({.language = Language::english, .packs = packs});
    }
    return read_text(said);
}

}  // namespace

TEST_CASE("check names clashes, replacements and sets that are too large or too small", "[packs]") {
    const TemporaryFolder folder;
    const auto house = folder.write("house.json", R"({"format": 1, "game": "wilds", "rules": {"jump_cost": 1},
        "skills": [{"id": "vault", "name": "Vault", "ap": 9}]})");
    const std::string said =
        said_by_check({test_file("faults/badgers.json"), test_file("faults/herons.json"), house,
                       test_file("faults/large-set-pack.json"), test_file("faults/small-sets-pack.json")});
    for (const char* finding :
         {"cards[cookies]: the built-in content has this id too", "cards[lucky-find]: ", "skills[vault]: replaces",
          "rules.jump_cost: changes", "sets[big0]: it is too large to deal", "sets[moles]: its cards add up to 11"})
        CHECK_THAT(said, contains(finding));
}

TEST_CASE("check refuses a picture that cannot be drawn, by its name", "[packs]") {
    const TemporaryFolder folder;
    folder.write("photo.svg", R"(<svg viewBox="0 0 4 3"><image width="4" height="3"/></svg>)");
    const auto pack = folder.write("art.json", R"({"format": 1, "game": "kilta", "cards": [
        {"id": "photo", "name": "Photo", "text": "A picture.", "set": "macaws", "value": 2, "art": "photo.svg"}]})");
    CHECK_THROWS_WITH(said_by_check({pack}), contains("photo.svg") && contains("<image>"));
}

}  // namespace gamenight::test
