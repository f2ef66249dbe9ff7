// What `simulate wilds` tells beyond the totals.
#pragma once

#include "bots/wilds/study.hpp"
#include "formats/json.hpp"
#include "text/words.hpp"

namespace gamenight::cli {

struct StudyReport {
    const wilds::Content& content;
    const bots::Study& study;
    const bots::Study* rival;  // null if there is no comparison
    bool lists_runs;
    const text::Words& words;
};

void print_details(const StudyReport& report);
void add_details(formats::Json& json, const StudyReport& report);

/// One table: the report's own figures are its first row, and each list or object is a section of further rows.
std::string as_csv(const formats::Json& report);

formats::Json interval_json(bots::Interval interval);

}  // namespace gamenight::cli
