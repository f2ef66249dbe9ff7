#include "json/rulebook.hpp"

#include "json/field.hpp"
#include "json/files.hpp"

namespace gamenight {
namespace {

std::vector<text::RuleParagraph> read_paragraphs(const Field& list) {
    std::vector<text::RuleParagraph> paragraphs;
    for (const Field& field : list.required().items()) {
        field.only({"text", "ours", "asks"});
        paragraphs.push_back({field["text"].localised(), field["ours"].flag(), field["asks"].localised_or_empty()});
    }
    return paragraphs;
}

std::vector<text::Topic> read_topics(const Field& list) {
    std::vector<text::Topic> topics;
    for (const Field& field : list.items()) {
        field.only({"id", "name", "picture", "explains", "paragraphs"});
        topics.push_back({.id = field["id"].id(),
                          .name = field["name"].localised(),
                          .picture = field["picture"].text(),
                          .paragraphs = read_paragraphs(field["paragraphs"])});
        for (const Field& refusal : field["explains"].items()) topics.back().explains.push_back(refusal.text());
    }
    return topics;
}

}  // namespace

text::Rulebook read_rulebook(const std::filesystem::path& file) {
    const Json document = read_json_file(file);
    Faults faults;
    const Field root(document, faults);
    check_format(root);
    root.only({"format", "rules", "rulings", "signs", "aid"});
    text::Rulebook book{
        .rules = read_topics(root["rules"]), .signs = read_topics(root["signs"]), .aid = read_topics(root["aid"])};
    for (const Field& field : root["rulings"].items()) {
        field.only({"card", "paragraphs"});
        book.rulings.push_back({field["card"].id(), read_paragraphs(field["paragraphs"])});
    }
    faults.raise();
    return book;
}

}  // namespace gamenight
