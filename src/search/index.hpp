#pragma once

#include "search/terms.hpp"
#include "text/reference.hpp"

namespace gamenight::search {

struct Hit {
    std::size_t article = 0;  // its place in the reference
    std::string answer;       // the sentence that best answers the question
};

/// Ranks the articles of a reference by how well they answer a question, in either language.
class Index {
public:
    /// `own` is in the reader's language, and `other` has the same articles in the other one.
    Index(const text::Reference& own, const text::Reference& other, Language language);

    /// The best first.
    std::vector<Hit> search(std::string_view question) const;

private:
    /// A title, a sentence, or a question that a paragraph answers.
    struct Passage {
        enum class Kind : std::uint8_t { title, sentence, question };

        Kind kind;
        std::size_t article;
        std::size_t paragraph;
        std::string text;
        std::vector<std::size_t> terms;  // places in the vocabulary
    };

    struct Edition {
        TermCutter cutter;
        std::vector<Term> vocabulary{};
        std::vector<Passage> passages{};
    };

    struct Scores {
        std::vector<double> by_article;
        std::vector<double> by_passage;
    };

    static Edition edition_of(const text::Reference& reference, Language language);
    Scores scores_in(const Edition& edition, std::string_view question) const;
    std::string answer_in(std::size_t article, const Scores& scores) const;

    std::vector<double> weights_;  // by article
    Edition own_;
    Edition other_;
};

}  // namespace gamenight::search
