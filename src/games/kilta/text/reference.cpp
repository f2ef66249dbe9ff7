#include "games/kilta/text/reference.hpp"

#include <algorithm>

#include "games/kilta/text/rules_text.hpp"

namespace gamenight::kilta {

text::Reference make_reference(const text::Rulebook& book, const Content& content, const text::Words& words) {
    text::Reference reference = rulebook_articles(book, words);
    for (const CardId id : content.cards.ids()) {
        const CardDefinition& card = content.cards[id];
        std::vector<text::Article::Paragraph> paragraphs;
        if (const auto ruling = std::ranges::find(book.rulings, card.id, &text::Ruling::card);
            ruling != book.rulings.end())
            paragraphs = in_words(ruling->paragraphs, words);
        paragraphs.insert(paragraphs.begin(), {rules_text(content, card, words)});
        reference.push_back({text::cards_chapter,
                             "card/" + card.id,
                             words(card.name),
                             words(content.sets[card.set].name),
                             {card.id, text::Article::Figure::Kind::card},
                             std::move(paragraphs)});
    }
    for (const SetId id : content.animal_sets()) {
        const SetDefinition& set = content.sets[id];
        std::vector<text::Article::Paragraph> paragraphs{{words(set.text)}};
        if (const std::string rule = rule_of(content, set, words); !rule.empty()) paragraphs.push_back({rule});
        for (const DieDefinition& die : content.dice) {
            if (die.set == id) paragraphs.push_back({faces_text(die, words)});
        }
        reference.push_back({text::signs_chapter,
                             "set/" + set.id,
                             words(set.name),
                             words("reference.kind.set"),
                             {"kilta/glyphs/" + set.id},
                             paragraphs});
        for (const CounterDefinition& counter : content.counters) {
            if (counter.set != id) continue;
            const std::string rule = rule_of(content, set, words);
            reference.push_back({text::signs_chapter,
                                 "counter/" + counter.id,
                                 words(counter.name),
                                 words(set.name),
                                 {"kilta/glyphs/" + set.id},
                                 {{!rule.empty()      ? rule
                                   : counter.is_money ? words("kilta.side.money")
                                                      : words(set.text)}}});
        }
    }
    return reference;
}

}  // namespace gamenight::kilta
