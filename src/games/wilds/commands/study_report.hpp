// What `simulate wilds` tells beyond the totals.
#pragma once

#include "games/wilds/bots/study.hpp"
#include "json/json.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

struct StudyReport {
    const Content& content;
    const Study& study;
    const Study* rival;  // null if there is no comparison
    bool lists_runs;
    const text::Words& words;
    std::map<SkillId, sim::Pairs> worths{};  // if they were asked for
};

void print_details(const StudyReport& report);
/// Adds the win rate and all that follows it.
void add_details(Json& json, const StudyReport& report);

/// One table: the report's own figures are its first row, and each list or object is a section of further rows.
Json as_rows(const Json& report);

}  // namespace gamenight::wilds
