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

std::string csv_cell(const Json* value, char decimal_sign) {
    constexpr std::int64_t too_long = 1'000'000'000'000'000;
    if (value == nullptr || value->kind == Json::Kind::null) return {};
    if (value->kind == Json::Kind::text) return csv_text(value->text);
    std::string printed = print_json(*value, JsonLayout::compact);
    std::ranges::replace(printed, '.', decimal_sign);
    return value->kind == Json::Kind::integer && std::abs(value->number) >= too_long ? csv_text(printed) : printed;
}

std::string csv_table(const Json& rows, char separator, char decimal_sign) {
    std::vector<std::string> columns;
    for (const Json& row : rows.items) {
        for (const std::string& key : row.keys) {
            if (std::ranges::count(columns, key) == 0) columns.push_back(key);
        }
    }
    std::string table = text::join(columns, {&separator, 1}) + '\n';
    for (const Json& row : rows.items) {
        for (const std::string& column : columns)
            table.append(csv_cell(row.find(column), decimal_sign))
                .push_back(&column == &columns.back() ? '\n' : separator);
    }
    return table;
}

}  // namespace

std::string print_csv(const Json& rows) {
    return csv_table(rows, ',', '.');
}

std::string print_spreadsheet(const Json& rows, Language language) {
    return "\xEF\xBB\xBF" + (language == Language::finnish ? csv_table(rows, ';', ',') : print_csv(rows));
}

}  // namespace gamenight
