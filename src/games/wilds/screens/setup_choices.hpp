#pragma once

#include "games/wilds/rules/setup.hpp"
#include "json/json.hpp"

namespace gamenight::wilds::screens {

/// What the set-up screen chooses besides the seats. It is remembered by ids, so it outlasts changes to the packs.
struct SetupChoices {
    GiantId giant{};
    Difficulty difficulty = Difficulty::easy;
    std::vector<Role> roles{};  // one for every seat, taken or not
    std::string box{};          // empty for the usual one
    std::vector<std::string> mutations{};

    /// No two climbers share a character or a class, so whoever had the new one gets the old one.
    void give(Seat seat, Role role);
    /// Takes what `content` still has of what `write` made.
    void recall(const Json& written, const Content& content);
    Json write(const Content& content) const;
};

}  // namespace gamenight::wilds::screens
