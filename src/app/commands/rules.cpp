#include <fmt/format.h>

#include "app/commands/command.hpp"
#include "search/index.hpp"
#include "text/loose_words.hpp"

namespace gamenight::app {

Exit rules(const Context& context, const play::GameModule& game, const std::vector<std::string>& question) {
    constexpr std::size_t most_printed = 5;
    const Language language = context.words.language();
    const auto reference_in = [&](Language each) {
        return reference_of(game, *context.library.content(game.id()), context.words.in(each));
    };
    const text::Reference articles = reference_in(language);
    const search::Index index(
        articles, reference_in(language == Language::english ? Language::finnish : Language::english), language);
    std::vector<std::string> ids;
    std::vector<std::string> answers;
    for (const search::Hit& hit : index.search(text::join(question, " "))) {
        const text::Article& article = articles[hit.article];
        // A rule goes by its bare id, as in a lesson's `teaches`.
        ids.push_back(article.chapter == text::rules_chapter ? article.id.substr(article.id.find('/') + 1)
                                                             : article.id);
        answers.push_back(hit.answer);
        // To ask for a thing by its name is to ask for all of it.
        if (text::plain_word(article.title) == text::plain_word(text::join(question, " ")) &&
            article.chapter == text::cards_chapter)
            answers.back() = article.paragraphs.front().text;
        if (!context.prints_json && ids.size() <= most_printed) fmt::print("{}: {}\n", article.title, answers.back());
    }
    if (context.prints_json) {
        fmt::print("{}\n", print_json(Json::object({{"topics", Json::list_of(ids, std::identity())},
                                                    {"answers", Json::list_of(answers, std::identity())}})));
    } else if (ids.empty()) {
        fmt::print("{}\n", context.words("reference.nothing"));
    }
    return Exit::done;
}

}  // namespace gamenight::app
