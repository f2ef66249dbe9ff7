#include "text/reference.hpp"

#include <algorithm>
#include <sstream>

#include "text/loose_words.hpp"

namespace gamenight::text {
namespace {

bool has_every_word(const std::string& text, std::string_view query) {
    const std::string searched = fold_case(text);
    std::istringstream words(fold_case(query));
    for (std::string word; words >> word;) {
        if (searched.find(word) == std::string::npos) return false;
    }
    return true;
}

}  // namespace

std::vector<Article::Paragraph> in_words(const std::vector<RuleParagraph>& paragraphs, const Words& words) {
    std::vector<Article::Paragraph> worded;
    worded.reserve(paragraphs.size());
    for (const RuleParagraph& paragraph : paragraphs) worded.push_back({words(paragraph.text), paragraph.ours});
    return worded;
}

Reference rulebook_articles(const Rulebook& book, const Words& words) {
    Reference reference;
    const auto add = [&](const std::vector<Topic>& topics, std::string_view chapter, const std::string& kind) {
        for (const Topic& topic : topics) {
            reference.push_back({chapter,
                                 kind + "/" + topic.id,
                                 words(topic.name),
                                 words("reference.kind." + kind),
                                 {topic.picture},
                                 in_words(topic.paragraphs, words),
                                 topic.explains});
        }
    };
    add(book.rules, rules_chapter, "rule");
    add(book.signs, signs_chapter, "sign");
    return reference;
}

std::vector<std::string_view> chapters_of(const Reference& reference) {
    std::vector<std::string_view> chapters;
    for (const Article& article : reference) {
        if (std::ranges::count(chapters, article.chapter) == 0) chapters.push_back(article.chapter);
    }
    std::ranges::stable_partition(chapters, [](std::string_view each) { return each != signs_chapter; });
    return chapters;
}

std::vector<const Article*> search(const Reference& reference, std::string_view query) {
    std::vector<const Article*> found;
    for (const Article& article : reference) {
        if (query.empty()) {
            found.push_back(&article);
            continue;
        }

        std::string all = article.title + " " + article.kind;
        for (const Article::Paragraph& paragraph : article.paragraphs) all += " " + paragraph.text;
        if (has_every_word(all, query)) found.push_back(&article);
    }
    if (!query.empty())
        std::ranges::stable_partition(found, [&](const Article* each) { return has_every_word(each->title, query); });
    return found;
}

const Article* article_on(const Reference& reference, RuleId rule) {
    const auto found = std::ranges::find_if(
        reference, [&](const Article& article) { return std::ranges::count(article.explains, rule) > 0; });
    return found == reference.end() ? nullptr : &*found;
}

}  // namespace gamenight::text
