// A game's rules as they are written for players.
#pragma once

#include <string>
#include <vector>

#include "core/localised.hpp"

namespace gamenight::text {

struct RuleParagraph {
    Localised text;     // `{jump_cost}` and the like stand for the numbers in play
    bool ours = false;  // not from the printed game
    Localised asks{};   // questions that it answers, in the words of those who ask them
};

struct Topic {
    std::string id;
    Localised name;
    std::string picture;
    std::vector<std::string> explains;  // the ids of refusals
    std::vector<RuleParagraph> paragraphs;
};

struct Ruling {
    std::string card;
    std::vector<RuleParagraph> paragraphs;
};

struct Rulebook {
    std::vector<Topic> rules;
    std::vector<Ruling> rulings;
    std::vector<Topic> signs;
    std::vector<Topic> aid;  // the sections of a page to print
};

}  // namespace gamenight::text
