#include "json/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "json/limits.hpp"
#include "text/loose_words.hpp"

namespace gamenight {

void Faults::add(Fault fault) {
    if (full()) {
        has_unlisted_ = true;
    } else if (std::ranges::count(faults_, fault) == 0) {
        faults_.push_back(std::move(fault));
    }
}

bool Faults::collect(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        for (const Fault& fault : error.faults()) add(fault);
        return false;
    }
}

bool Faults::full() const {
    return faults_.size() == max_faults;
}

std::vector<Fault> Faults::list() const {
    std::map<std::string, std::size_t> file_order;
    for (const Fault& fault : faults_) file_order.emplace(fault.file, file_order.size());
    std::vector<Fault> sorted = faults_;
    std::ranges::stable_sort(sorted, {},
                             [&](const Fault& fault) { return std::pair(file_order.at(fault.file), fault.line); });
    if (has_unlisted_) sorted.push_back({.cause = "and more, past the most that are listed"});
    return sorted;
}

void Faults::raise() const {
    if (any()) throw InputError(list());
}

void Field::fault(std::string_view cause) const {
    Fault found = place();
    found.cause = cause;
    faults_->add(std::move(found));
}

std::string Field::suggestion(std::string_view typed, const std::vector<std::string>& known) const {
    const std::string nearest = faults_->full() ? "" : text::nearest_word(typed, known);
    return nearest.empty() ? "" : fmt::format("; did you mean \"{}\"?", nearest);
}

std::size_t Field::place_among(const std::vector<std::string>& words) const {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (spells(words[at])) return at;
    }
    fault_not_among(words);
    return 0;
}

void Field::fault_not_among(const std::vector<std::string>& words) const {
    fault(fmt::format("{}must be one of: {}{}", present() ? "" : "is missing; it ", fmt::join(words, ", "),
                      is(Json::Kind::text) ? suggestion(value_->text, words) : ""));
}

void Field::fault_unknown(std::string_view kind, const std::vector<std::string>& known) const {
    fault(fmt::format("there is no {} \"{}\"{}", kind, json().text, suggestion(json().text, known)));
}

bool Field::spells(std::string_view word) const {
    return is(Json::Kind::text) && (value_->text == word || text::plain_word(value_->text) == text::plain_word(word));
}

Field Field::child(const Json* value, std::string path) const {
    Field field(value != nullptr ? *value : *place_, *faults_);
    field.value_ = value;
    field.path_ = std::move(path);
    return field;
}

std::string Field::path_to(std::string_view key) const {
    std::string path;
    path.reserve(path_.size() + 1 + key.size());
    path.append(path_).append(path_.empty() ? "" : ".").append(key);
    return path;
}

bool Field::expect(Json::Kind kind, std::string_view name) const {
    if (is(kind)) return true;
    const bool is_quoted = is(Json::Kind::text) && (kind == Json::Kind::integer || kind == Json::Kind::boolean);
    const bool has_point = is(Json::Kind::fraction) && kind == Json::Kind::integer;
    fault(fmt::format("{}must be {}{}", value_ == nullptr ? "is missing; it " : "", name,
                      is_quoted   ? ", with no quotation marks"
                      : has_point ? ", with no decimal point"
                                  : ""));
    return false;
}

const Field& Field::required() const {
    if (!present()) fault("is missing");
    return *this;
}

void Field::only(const std::vector<std::string_view>& keys) const {
    if (!expect(Json::Kind::object, "an object")) return;
    for (const std::string& key : value_->keys) {
        if (std::ranges::count(keys, key) > 0) continue;
        const std::string meant = suggestion(key, {keys.begin(), keys.end()});
        (*this)[key].fault(meant.empty() ? fmt::format("unknown key; the keys here are: {}", fmt::join(keys, ", "))
                                         : "unknown key" + meant);
    }
}

Field Field::operator[](std::string_view key) const {
    return child(value_ != nullptr ? value_->find(key) : nullptr, path_to(key));
}

std::vector<Field> Field::items(std::size_t most) const {
    std::vector<Field> fields;
    if (!present() || !expect(Json::Kind::list, "a list")) return fields;
    if (value_->items.size() > most) {
        // Where the first one too many is written, which in a merged list may be another file.
        child(&value_->items[most], path_)
            .fault(fmt::format("has {} entries; the most is {}", value_->items.size(), most));
    }
    for (const Json& item : value_->items) {
        if (fields.size() == most) break;
        // Packs are merged, so a definition's id finds it better than its place in the list.
        const Json* id = item.find("id");
        const bool has_id = id != nullptr && id->kind == Json::Kind::text && id->text.size() <= max_id_length;
        fields.push_back(
            child(&item, fmt::format("{}[{}]", path_, has_id ? id->text : std::to_string(fields.size() + 1))));
    }
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> fields;
    if (!present() || !expect(Json::Kind::object, "an object")) return fields;
    for (std::size_t at = 0; at < value_->keys.size(); ++at) {
        const std::string& key = value_->keys[at];
        fields.emplace_back(key, child(&value_->items[at], path_to(key)));
    }
    return fields;
}

std::int64_t Field::big_integer(std::int64_t lowest, std::int64_t highest) const {
    if (is(Json::Kind::integer) && value_->number >= lowest && value_->number <= highest) return value_->number;
    const std::string wanted = fmt::format("a whole number from {} to {}", lowest, highest);
    if (expect(Json::Kind::integer, wanted)) fault(fmt::format("must be {}, not {}", wanted, value_->number));
    return lowest;
}

bool Field::flag() const {
    return present() && expect(Json::Kind::boolean, "true or false") && value_->number != 0;
}

std::string Field::text() const {
    return expect(Json::Kind::text, "a text") ? value_->text : std::string();
}

std::string Field::word() const {
    return text::plain_word(text());
}

std::string Field::id() const {
    std::string name = word();
    const bool is_plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    if (is(Json::Kind::text) && (name.empty() || !is_plain)) fault("an id is made of a-z, 0-9 and hyphens");
    if (name.size() > max_id_length) fault(fmt::format("an id has at most {} letters", max_id_length));
    return name;
}

Localised Field::localised() const {
    if (!is(Json::Kind::object)) {
        const std::string both = text();
        return {both, both};
    }
    only({"en", "fi", "fi_cases"});
    const Field english = (*this)["en"];
    const Field finnish = (*this)["fi"];
    // One language stands in for the other until it is translated.
    const std::string first = (english.present() || !finnish.present() ? english : finnish).text();
    Localised read{first, finnish.present() ? finnish.text() : first};
    const Field cases = (*this)["fi_cases"];
    for (const Field& form : cases.items()) read.finnish_cases.push_back(form.text());
    if (cases.present() && read.finnish_cases.size() != case_count) {
        cases.fault("must list the accusative, the genitive, the partitive and the adessive");
        read.finnish_cases.clear();
    }
    return read;
}

void check_format(const Field& document) {
    const Field format = document["format"];
    if (format.integer(1, INT32_MAX) <= current_format) return;
    format.fault(fmt::format("a newer Game Night wrote this file; this one reads format {}", current_format));
    throw NewerFormat(document.faults().list());
}

}  // namespace gamenight
