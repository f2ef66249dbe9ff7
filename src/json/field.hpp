// The one reader of every JSON file. A wrong value is noted and replaced by a harmless one, so that one pass finds
// all the faults; nothing that was read is used until `Faults::raise` has let it through.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/localised.hpp"
#include "json/input_error.hpp"
#include "json/json.hpp"
#include "text/spellings.hpp"

namespace gamenight {

class Faults {
public:
    void add(Fault fault);
    /// Does the work, and if its input is at fault, notes why and goes on. Returns whether it was not.
    bool collect(const std::function<void()>& work);
    bool any() const { return !faults_.empty(); }

    /// Whether further faults go unlisted.
    bool full() const;

    /// By file, and in each by line.
    std::vector<Fault> list() const;

    /// Throws InputError if there are any.
    void raise() const;

private:
    std::vector<Fault> faults_;
    bool has_unlisted_ = false;
};

/// A value in a document, or the lack of one, with the path to it.
class Field {
public:
    Field(const Json& root, Faults& faults) : value_(&root), place_(&root), faults_(&faults) {}

    /// False for a null too.
    bool present() const { return value_ != nullptr && value_->kind != Json::Kind::null; }
    bool is(Json::Kind kind) const { return value_ != nullptr && value_->kind == kind; }
    const Json& json() const { return *place_; }
    Faults& faults() const { return *faults_; }

    void fault(std::string_view cause) const;

    /// A fault here with no cause yet, for what can be judged only later.
    Fault place() const { return {place_->file ? *place_->file : "", place_->line, path_}; }

    /// Requires an object with no keys but these.
    void only(const std::vector<std::string_view>& keys) const;

    Field operator[](std::string_view key) const;

    /// Another value in this one's place, such as what a short spelling stands for. It must outlive the field.
    Field standing_for(const Json& value) const { return child(&value, path_); }
    /// A list or an object that is left out is empty.
    std::vector<Field> items(std::size_t most = SIZE_MAX) const;
    std::vector<std::pair<std::string, Field>> members() const;

    /// Notes a fault unless the value is there.
    const Field& required() const;

    std::int64_t big_integer(std::int64_t lowest, std::int64_t highest) const;
    int integer(int lowest, int highest) const { return static_cast<int>(big_integer(lowest, highest)); }
    int integer_or(int fallback, int lowest, int highest) const {
        return present() ? integer(lowest, highest) : fallback;
    }
    bool flag() const;
    std::string text() const;
    std::string text_or_empty() const { return present() ? text() : std::string(); }

    /// A text that names something, in its plain spelling whatever its case and spacing.
    std::string word() const;

    /// A new id: a word of letters from a to z, digits and hyphens.
    std::string id() const;

    /// A text, or an object of `en` and `fi`.
    Localised localised() const;
    Localised localised_or_empty() const { return present() ? localised() : Localised(); }

    template <class Value, std::size_t Count>
    Value one_of(const text::Spellings<Value, Count>& spellings) const {
        for (const auto& spelling : spellings) {
            if (spells(spelling.word)) return spelling.value;
        }
        fault_not_among(words_of(spellings));
        return spellings[0].value;
    }

    template <class Value, std::size_t Count>
    Value one_of(const text::Spellings<Value, Count>& spellings, Value fallback) const {
        return present() ? one_of(spellings) : fallback;
    }

    /// The same, for words that are not known in advance.
    std::size_t place_among(const std::vector<std::string>& words) const;

    /// The id of something defined elsewhere. `kind` names it in a fault.
    template <class Id, class Definition>
    std::optional<Id> id_in(const Catalogue<Id, Definition>& catalogue, std::string_view kind) const {
        const auto id = catalogue.find(word());
        if (id || !is(Json::Kind::text)) return id;
        std::vector<std::string> known;
        if (!faults_->full()) {
            for (const Definition& definition : catalogue) known.push_back(definition.id);
        }
        fault_unknown(kind, known);
        return std::nullopt;
    }

    /// Notes that there is no such `kind` as this text names, and which of the `known` it is nearest to.
    void fault_unknown(std::string_view kind, const std::vector<std::string>& known) const;

private:
    Field child(const Json* value, std::string path) const;
    std::string path_to(std::string_view key) const;
    bool expect(Json::Kind kind, std::string_view name) const;
    void fault_not_among(const std::vector<std::string>& words) const;
    bool spells(std::string_view word) const;
    std::string suggestion(std::string_view typed, const std::vector<std::string>& known) const;

    const Json* value_;
    const Json* place_;  // the value, or the nearest one around it that exists
    Faults* faults_;
    std::string path_;
};

/// The version of every stored format.
inline constexpr int current_format = 1;

/// Requires a `format` that this program can read, and throws NewerFormat at once if the file is newer.
void check_format(const Field& document);

}  // namespace gamenight
