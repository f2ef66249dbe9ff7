#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/localised.hpp"

struct sb_stemmer;

namespace gamenight::search {

/// One word, in the forms by which it is matched.
struct Term {
    std::string stem;
    std::u32string letters;  // of the whole word, in one case
};

/// Cuts text into words, drops those that say nothing, and stems the rest. A word and its synonyms get one stem.
class TermCutter {
public:
    explicit TermCutter(Language language);

    std::vector<Term> terms_in(std::string_view text) const;

private:
    std::string stem_of(const std::string& word) const;

    Language language_;
    std::shared_ptr<sb_stemmer> stemmer_;
    std::map<std::string, std::string> synonyms_;  // by stem
};

/// From 0 to 1. Words that only begin alike count for something, since a stemmer misses much of Finnish, and since
/// the last word may be half typed.
double likeness(const Term& asked, const Term& written);

}  // namespace gamenight::search
