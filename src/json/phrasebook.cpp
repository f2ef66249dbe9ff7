#include "json/phrasebook.hpp"

#include "json/field.hpp"
#include "json/files.hpp"
#include "platform/paths.hpp"

namespace gamenight {
namespace {

/// A text, or a list of its singular and its plural.
std::pair<std::string, std::string> read_forms(const Field& field) {
    if (!field.is(Json::Kind::list)) return {field.text(), field.json().text};
    const std::vector<Field> forms = field.items(2);
    if (forms.size() == 2) return {forms[0].text(), forms[1].text()};
    field.fault("must list a singular and a plural");
    return {};
}

}  // namespace

void read_phrases(const std::filesystem::path& folder, text::Phrasebook& book) {
    Faults faults;
    for (const auto& path : json_files_in(folder)) {
        const Json document = read_json_file(path);
        for (const auto& [key, field] : Field(document, faults).members()) {
            field.only({"en", "fi"});
            auto [english_one, english_other] = read_forms(field["en"]);
            auto [finnish_one, finnish_other] = read_forms(field["fi"]);
            text::Phrase phrase{{std::move(english_one), std::move(finnish_one)},
                                {std::move(english_other), std::move(finnish_other)}};
            if (!book.emplace(key, std::move(phrase)).second) field.fault("another file has this key");
        }
    }
    if (book.empty()) faults.add({.file = platform::to_utf8(folder), .cause = "the program's texts are not there"});
    faults.raise();
}

}  // namespace gamenight
