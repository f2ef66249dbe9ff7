#include "text/reference.hpp"

#include <algorithm>

namespace gamenight::text {

std::vector<Article::Paragraph> in_words(const std::vector<RuleParagraph>& paragraphs, const Words& words) {
    std::vector<Article::Paragraph> worded;
    worded.reserve(paragraphs.size());
    for (const RuleParagraph& paragraph : paragraphs)
        worded.push_back({words(paragraph.text), paragraph.ours, words(paragraph.asks)});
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
    add(book.aid, aid_chapter, "aid");
    return reference;
}

std::vector<std::string_view> chapters_of(const Reference& reference) {
    std::vector<std::string_view> chapters;
    for (const Article& article : reference) {
        if (std::ranges::count(chapters, article.chapter) == 0) chapters.push_back(article.chapter);
    }
    std::ranges::stable_partition(chapters,
                                  [](std::string_view each) { return each != signs_chapter && each != aid_chapter; });
    return chapters;
}

const Article* article_on(const Reference& reference, RuleId rule) {
    const auto found = std::ranges::find_if(
        reference, [&](const Article& article) { return std::ranges::count(article.explains, rule) > 0; });
    return found == reference.end() ? nullptr : &*found;
}

}  // namespace gamenight::text
