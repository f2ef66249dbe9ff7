#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/localised.hpp"
#include "text/spellings.hpp"

namespace gamenight::text {

inline constexpr auto languages =
    std::to_array<Spelling<Language>>({{"en", Language::english}, {"fi", Language::finnish}});

inline constexpr auto case_words = std::to_array<Spelling<Case>>(
    {{"acc", Case::accusative}, {"gen", Case::genitive}, {"par", Case::partitive}, {"ade", Case::adessive}});

/// A whole sentence or label with `{named}` gaps. `one` stands in for `other` when the gap `n` is 1.
/// `{card:gen kortin}` puts a name in that case, and puts the noun before one that has no cases.
struct Phrase {
    Localised one;
    Localised other;
};

using Phrasebook = std::map<std::string, Phrase, std::less<>>;

struct Gap {
    const char* name;
    std::variant<int, std::string, Localised> filling;
};

/// The players' names by seat.
using Names = std::vector<std::string>;

/// Says things in one language.
class Words {
public:
    Words(std::shared_ptr<const Phrasebook> book, Language language) : book_(std::move(book)), language_(language) {}

    Language language() const { return language_; }
    Words in(Language language) const { return {book_, language}; }

    bool has(std::string_view key) const { return book_->contains(key); }
    /// Throws std::logic_error if the key or a gap is missing: that is a fault in the program, not in its input.
    std::string operator()(std::string_view key, std::initializer_list<Gap> gaps = {}) const;

    /// The phrase under that start of a key whose English is this, or else the English itself.
    std::string translated(std::string_view stem, const std::string& english) const;

    const std::string& operator()(const Localised& text) const { return text.in(language_); }

private:
    std::shared_ptr<const Phrasebook> book_;
    Language language_;
};

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Puts "…" for the parts that it begins with in common with `other`, so that the difference comes first.
std::string past_common_start(const std::string& text, std::string_view other, std::string_view separator);

/// `say` is given the words of each language.
Localised in_both_languages(const Words& words, const auto& say) {
    return {say(words.in(Language::english)), say(words.in(Language::finnish))};
}

}  // namespace gamenight::text
