#include "search/index.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <optional>

namespace gamenight::search {

namespace {

std::vector<std::string> sentences_in(std::string_view text) {
    constexpr std::size_t shortest = 4;  // "1. " numbers a step
    std::vector<std::string> sentences;
    while (!text.empty()) {
        const std::size_t end = std::min({text.find(". ", shortest), text.find("? "), text.size() - 1}) + 1;
        sentences.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + 1));
    }
    return sentences;
}

}  // namespace

Index::Index(const text::Reference& own, const text::Reference& other, Language language)
    : own_(edition_of(own, language)),
      other_(edition_of(other, language == Language::english ? Language::finnish : Language::english)) {
    // A question is mostly about a rule, and many cards use a rule's words. The aid only repeats the rules.
    for (const text::Article& article : own)
        weights_.push_back(article.chapter == text::rules_chapter ? 1
                           : article.chapter == text::aid_chapter ? 0.5
                                                                  : 0.7);
}

Index::Edition Index::edition_of(const text::Reference& reference, Language language) {
    Edition edition{TermCutter(language)};
    std::map<std::u32string, std::size_t> places;
    const auto add = [&](Passage::Kind kind, std::size_t article, std::size_t paragraph, const std::string& text) {
        Passage& passage = edition.passages.emplace_back(Passage{kind, article, paragraph, text, {}});
        for (Term& term : edition.cutter.terms_in(text)) {
            const auto [place, is_new] = places.emplace(term.letters, edition.vocabulary.size());
            if (is_new) edition.vocabulary.push_back(std::move(term));
            passage.terms.push_back(place->second);
        }
    };
    for (std::size_t at = 0; at < reference.size(); ++at) {
        add(Passage::Kind::title, at, 0, reference[at].title);
        for (std::size_t nth = 0; nth < reference[at].paragraphs.size(); ++nth) {
            const text::Article::Paragraph& paragraph = reference[at].paragraphs[nth];
            for (const std::string& sentence : sentences_in(paragraph.text))
                add(Passage::Kind::sentence, at, nth, sentence);
            for (const std::string& question : sentences_in(paragraph.asks))
                add(Passage::Kind::question, at, nth, question);
        }
    }
    return edition;
}

/// An article scores for each word that it has, the more the rarer the word, and again for its best single passage.
Index::Scores Index::scores_in(const Edition& edition, std::string_view question) const {
    Scores scores{std::vector<double>(weights_.size()), std::vector<double>(edition.passages.size())};
    const std::vector<Term> terms = edition.cutter.terms_in(question);
    for (const Term& asked : terms) {
        std::vector<double> alike;
        alike.reserve(edition.vocabulary.size());
        for (const Term& written : edition.vocabulary) alike.push_back(likeness(asked, written));
        std::vector<double> in_passage;
        std::vector<double> best(weights_.size());
        std::vector<double> total(weights_.size());
        for (const Passage& passage : edition.passages) {
            double match = 0;
            for (const std::size_t term : passage.terms) match = std::max(match, alike[term]);
            in_passage.push_back(match);
            best[passage.article] = std::max(best[passage.article], match);
            total[passage.article] += match * (passage.kind == Passage::Kind::title ? 4 : 1);
        }
        const double rarity =
            std::log(1 + static_cast<double>(weights_.size()) / (1 + std::accumulate(best.begin(), best.end(), 0.0)));
        for (std::size_t at = 0; at < best.size(); ++at)
            scores.by_article[at] += rarity * best[at] * (1 + total[at] / (total[at] + 3));
        for (std::size_t at = 0; at < in_passage.size(); ++at) scores.by_passage[at] += rarity * in_passage[at];
    }
    std::vector<double> best_passage(weights_.size());
    for (std::size_t at = 0; at < edition.passages.size(); ++at) {
        const Passage& passage = edition.passages[at];
        // A short one that has the words is about them.
        scores.by_passage[at] *=
            (passage.kind == Passage::Kind::title ? 18.0 : 12.0) / (8 + static_cast<double>(passage.terms.size()));
        // Whoever types only a name wants that article.
        const auto stem_at = [&](std::size_t term) { return edition.vocabulary[term].stem; };
        if (passage.kind == Passage::Kind::title && std::ranges::equal(passage.terms, terms, {}, stem_at, &Term::stem))
            scores.by_passage[at] *= 3;
        best_passage[passage.article] = std::max(best_passage[passage.article], scores.by_passage[at]);
    }
    for (std::size_t at = 0; at < weights_.size(); ++at)
        scores.by_article[at] = (scores.by_article[at] + best_passage[at]) * weights_[at];
    return scores;
}

/// The best sentence of the paragraph that has the best sentence or question.
std::string Index::answer_in(std::size_t article, const Scores& scores) const {
    const auto best = [&](const auto& is_wanted) {
        std::optional<std::size_t> found;
        for (std::size_t at = 0; at < own_.passages.size(); ++at) {
            const Passage& passage = own_.passages[at];
            if (passage.article == article && is_wanted(passage) &&
                (!found || scores.by_passage[at] > scores.by_passage[*found]))
                found = at;
        }
        return found ? &own_.passages[*found] : nullptr;
    };
    const Passage* lead = best([](const Passage& each) { return each.kind != Passage::Kind::title; });
    if (lead == nullptr) return "";
    const Passage* sentence = best(
        [&](const Passage& each) { return each.kind == Passage::Kind::sentence && each.paragraph == lead->paragraph; });
    return sentence != nullptr ? sentence->text : "";
}

std::vector<Hit> Index::search(std::string_view question) const {
    constexpr double least_share_of_best = 0.3;
    const Scores own = scores_in(own_, question);
    const Scores other = scores_in(other_, question);
    const auto top = [](const Scores& scores) { return std::ranges::max(scores.by_article); };
    // A question in the other language matches a stray word or two of this one.
    const std::vector<double>& scores = (top(other) > 1.5 * top(own) ? other : own).by_article;
    const double least = std::ranges::max(scores) * least_share_of_best;
    std::vector<Hit> hits;
    for (std::size_t at = 0; at < scores.size(); ++at) {
        if (scores[at] > least) hits.push_back({at, answer_in(at, own)});
    }
    std::ranges::stable_sort(hits, std::greater(), [&](const Hit& hit) { return scores[hit.article]; });
    return hits;
}

}  // namespace gamenight::search
