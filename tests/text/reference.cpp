// What the reference holds, and how it is searched.
#include "text/reference.hpp"

#include "games/kilta/text/reference.hpp"
#include "games/wilds/text/reference.hpp"
#include "json/phrasebook.hpp"
#include "json/rulebook.hpp"
#include "search/index.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

template <Game G>
text::Rulebook rulebook_of() {
    return read_rulebook(test_file("../data/rules/" + std::string(G::id) + ".json"));
}

template <Game G>
text::Reference reference_of(Language language) {
    return make_reference(rulebook_of<G>(), play::content_of<G>(library()), library().words(language));
}

template <Game G>
std::vector<std::string> first_answer(Language language, std::string_view question) {
    const text::Reference own = reference_of<G>(language);
    const Language other = language == Language::english ? Language::finnish : Language::english;
    const std::vector<search::Hit> hits = search::Index(own, reference_of<G>(other), language).search(question);
    return hits.empty() ? Strings{} : Strings{own[hits[0].article].title, hits[0].answer};
}

TEMPLATE_TEST_CASE("every refusal has a rule to link to, and every link a refusal", "[reference]", Kilta, Wilds) {
    const text::Reference reference = reference_of<TestType>(Language::english);
    const text::Phrasebook& phrases = phrasebook();
    int refusals = 0;
    for (const auto& [key, phrase] : phrases) {
        if (!key.starts_with(std::string(TestType::id) + ".refused.") && !key.starts_with("refused.")) continue;
        INFO(key);
        CHECK(article_on(reference, key) != nullptr);
        ++refusals;
    }
    CHECK(refusals > 40);
    for (const text::Article& article : reference) {
        for (const std::string& refusal : article.explains) {
            INFO(refusal);
            CHECK(phrases.contains(refusal));
        }
    }
}

TEMPLATE_TEST_CASE("a rulebook's pictures exist, and all of it is in both languages", "[reference]", Kilta, Wilds) {
    const text::Rulebook book = rulebook_of<TestType>();
    for (const auto& topics : {book.rules, book.signs, book.aid}) {
        for (const text::Topic& topic : topics) {
            INFO(topic.id);
            CHECK(exists(test_file("../assets/" + topic.picture + ".svg")));
            for (const text::RuleParagraph& each : topic.paragraphs) CHECK(each.text.english != each.text.finnish);
        }
    }
}

TEST_CASE("every Kilta card has an article, with its rulings", "[reference]") {
    const kilta::Content& content = play::content_of<Kilta>(library());
    const text::Reference reference = reference_of<Kilta>(Language::english);
    for (const kilta::CardDefinition& card : content.cards)
        CHECK(std::ranges::count(reference, "card/" + card.id, &text::Article::id) == 1);
    for (const text::Ruling& ruling : rulebook_of<Kilta>().rulings) {
        const auto article = std::ranges::find(reference, "card/" + ruling.card, &text::Article::id);
        REQUIRE(article != reference.end());
        CHECK(article->paragraphs.back().text == ruling.paragraphs.back().text.english);
    }
}

TEST_CASE("the reference gives the numbers of the box in play, and says which are ours", "[reference]") {
    wilds::Content content = play::content_of<Wilds>(library());
    content.rules.jump_cost = 7;
    const text::Reference reference = make_reference(rulebook_of<Wilds>(), content, english());
    const text::Article::Paragraph& cost = article_on(reference, "wilds.refused.jump-reach")->paragraphs.back();
    CHECK(cost.text.starts_with("Cost in action points: 7"));
    CHECK(cost.ours);
    CHECK_FALSE(article_on(reference, "wilds.refused.climb-reach")->paragraphs.front().ours);
}

TEST_CASE("a plain question finds its rule and the sentence that answers it, in either language", "[reference]") {
    const Strings change = first_answer<Kilta>(Language::english, "Do I get any change back when I pay too much?");
    CHECK(change.at(0) == "Overpaying");
    CHECK(change.at(1).find("change") != std::string::npos);
    CHECK(first_answer<Kilta>(Language::english, "ACORNS").at(0) == "Acorn");
    CHECK(first_answer<Kilta>(Language::english, "tammenterho").at(0) == "Acorn");
    CHECK(first_answer<Wilds>(Language::english, "what is a leap").at(0) == "Leap");
    CHECK(first_answer<Wilds>(Language::finnish, "missä saan levätä").at(0) == "Lepää");
    CHECK(first_answer<Kilta>(Language::english, "the xylophone").empty());
}

TEST_CASE("a search knows every letter's case, however its accents are encoded", "[reference]") {
    const text::Reference reference{{.title = "Šakki ja pöytä"}};
    const search::Index index(reference, reference, Language::finnish);
    for (const char* query : {"šakki", "ŠAKKI", "s\u030Cakki", "PO\u0308YTA\u0308"})
        CHECK(index.search(query).size() == 1);
    CHECK(index.search("sakki").empty());
}

}  // namespace

}  // namespace gamenight::test
