// How a command line or a program asks a game for something, such as a new game: by the ids in its packs.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/catalogue.hpp"
#include "text/loose_words.hpp"

namespace gamenight::play {

/// An option of the command line, which is written `--name`.
struct OptionSpec {
    enum class Kind : std::uint8_t { word, words, file, count, flag };

    std::string name;
    std::string help;
    Kind kind = Kind::word;
    bool is_required = false;
    std::vector<std::string> choices{};  // any word, if there are none
    int lowest = 0;                      // of a count
};

/// The options that were given, by name.
class Options {
public:
    using Value = std::variant<bool, std::size_t, std::string, std::vector<std::string>>;

    Options() = default;
    Options(std::initializer_list<std::pair<const std::string, Value>> values) : values_(values) {}

    Value& operator[](const std::string& name) { return values_[name]; }

    bool flag(std::string_view name) const { return value_or(name, false); }
    std::size_t count(std::string_view name, std::size_t usual = 0) const { return value_or(name, usual); }
    std::string word(std::string_view name, std::string usual = {}) const { return value_or(name, std::move(usual)); }
    std::vector<std::string> words(std::string_view name) const { return value_or(name, std::vector<std::string>()); }

private:
    template <class Kind>
    Kind value_or(std::string_view name, Kind usual) const {
        const auto found = values_.find(name);
        return found == values_.end() ? usual : std::get<Kind>(found->second);
    }

    std::map<std::string, Value, std::less<>> values_;
};

/// Every game takes the number of seats under this name, whether or not its command line offers it.
inline constexpr const char* players_option = "players";

/// A set-up draws what is left to chance from this stream of the seed, apart from all that a game itself draws.
inline constexpr std::uint64_t setup_stream = 100;

/// Throws InputError, with the nearest of the `known` ids.
[[noreturn]] void refuse_unknown(std::string_view kind, std::string_view id, const std::vector<std::string>& known);

/// Throws InputError if there is no such `kind` of thing.
template <class Id, class Definition>
Id known_id(const Catalogue<Id, Definition>& catalogue, std::string_view kind, std::string_view id) {
    if (const auto found = catalogue.find(text::plain_word(id))) return *found;
    std::vector<std::string> known;
    for (const Definition& definition : catalogue) known.push_back(definition.id);
    refuse_unknown(kind, id, known);
}

}  // namespace gamenight::play
