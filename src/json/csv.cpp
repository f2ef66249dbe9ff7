#include "json/csv.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "text/words.hpp"

namespace gamenight {
namespace {

std::string csv_text(std::string_view words) {
    // Of what is not ASCII, only accented Latin letters are known to start nothing: there is a wide "=", for one.
    constexpr unsigned char latin_lead_byte = 0xc3;
    const auto first = static_cast<unsigned char>(words.empty() ? 'a' : words[0]);
    const bool starts_with_letter = (first < 0x80 && std::isalpha(first) != 0) || first == latin_lead_byte;
    std::string cell = starts_with_letter ? "\"" : "\"'";
    for (const char letter : words) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string csv_cell(const Json* value) {
    constexpr std::int64_t too_long = 1'000'000'000'000'000;
    if (value == nullptr || value->kind == Json::Kind::null) return {};
    if (value->kind == Json::Kind::text) return csv_text(value->text);
    const std::string printed = print_json(*value, JsonLayout::compact);
    return value->kind == Json::Kind::integer && std::abs(value->number) >= too_long ? csv_text(printed) : printed;
}

}  // namespace

std::string print_csv(const Json& rows) {
    std::vector<std::string> columns;
    for (const Json& row : rows.items) {
        for (const std::string& key : row.keys) {
            if (std::ranges::count(columns, key) == 0) columns.push_back(key);
        }
    }
    std::string table = text::join(columns, ",") + '\n';
    for (const Json& row : rows.items) {
        for (const std::string& column : columns)
            table.append(csv_cell(row.find(column))).push_back(&column == &columns.back() ? '\n' : ',');
    }
    return table;
}

}  // namespace gamenight
