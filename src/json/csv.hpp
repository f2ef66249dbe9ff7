#pragma once

#include "core/localised.hpp"
#include "json/json.hpp"

namespace gamenight {

/// A list of flat objects as a table, with a column for every key. A spreadsheet would take some texts for formulas,
/// numbers or dates, and round a number of more than 15 digits, so those get an apostrophe in front.
std::string print_csv(const Json& rows);

/// The same as a file that a spreadsheet in this language opens rightly: marked as UTF-8, and in Finnish with
/// semicolons and decimal commas.
std::string print_spreadsheet(const Json& rows, Language language);

}  // namespace gamenight
