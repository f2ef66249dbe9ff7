#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "support/catch.hpp"

namespace gamenight::test {

/// Fails the test unless bots have just `played` what is stored for that game and level. The new text is left in the
/// working folder, to compare, or to copy over the old when the change is meant.
inline void check_playthrough(const std::string& game, const std::string& level, const std::string& played) {
    const std::string name = "games/" + game + "/playthroughs/" + level + ".txt";
    std::ostringstream stored;
    stored << std::ifstream(std::filesystem::path(GAMENIGHT_TESTS_DIR) / name).rdbuf();
    if (played == stored.str()) return;
    const std::filesystem::path copy = std::filesystem::absolute(game + '-' + level + ".played.txt");
    std::ofstream(copy) << played;
    FAIL("Play has changed: compare " << copy << " with tests/" << name);
}

}  // namespace gamenight::test
