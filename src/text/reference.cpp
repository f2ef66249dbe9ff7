#include "text/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "text/loose_words.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::text {
namespace {

using Paragraphs = std::vector<Article::Paragraph>;

Paragraphs in_words(const std::vector<RuleParagraph>& paragraphs, const Words& words) {
    Paragraphs worded;
    worded.reserve(paragraphs.size());
    for (const RuleParagraph& paragraph : paragraphs) worded.push_back({words(paragraph.text), paragraph.ours});
    return worded;
}

Reference rulebook_articles(const Rulebook& book, const Words& words) {
    Reference reference;
    const auto add = [&](const std::vector<Topic>& topics, Chapter chapter, const std::string& kind) {
        for (const Topic& topic : topics) {
            reference.push_back({chapter, kind + "/" + topic.id, words(topic.name), words("reference.kind." + kind),
                                 topic.picture, in_words(topic.paragraphs, words), topic.explains});
        }
    };
    add(book.rules, Chapter::rules, "rule");
    add(book.signs, Chapter::signs, "sign");
    return reference;
}

void fill_in_numbers(std::string& text, const wilds::Rules& rules) {
    text = fmt::format(fmt::runtime(text), fmt::arg("climb_cost", rules.climb_cost),
                       fmt::arg("jump_cost", rules.jump_cost), fmt::arg("rest_cost", rules.rest_cost),
                       fmt::arg("mend_cost", rules.mend_cost), fmt::arg("empty_hand_ap", rules.empty_hand_ap),
                       fmt::arg("hand_size", rules.hand_size), fmt::arg("track_length", rules.track_length),
                       fmt::arg("mushroom_limit", rules.mushroom_limit), fmt::arg("throw_range", rules.throw_range),
                       fmt::arg("rage_track", fmt::format("{}", fmt::join(rules.rage_track, " "))));
}

/// Writes the articles on the content of Wilds.
class WildsArticles {
public:
    WildsArticles(Reference& reference, const wilds::Content& content, const Words& words)
        : reference_(reference), content_(content), words_(words) {}

    void add_climbers() {
        for (const wilds::Character& character : content_.characters) {
            const std::string ability =
                character.ability ? words_(character.ability->name) + ". " + describe(*character.ability, words_) : "";
            add(Chapter::cards, "character", character, "wilds/portraits/" + character.id,
                {words_(character.text), ability, list_of(character.cards)});
        }
        for (const wilds::Class& each : content_.classes)
            add(Chapter::cards, "class", each, "wilds/classes/" + each.id, {words_(each.text), list_of(each.cards)});
    }

    void add_cards() {
        for (const wilds::SkillId id : content_.skills.ids()) {
            const wilds::Skill& skill = content_.skills[id];
            add(Chapter::cards, "skill", skill, id,
                {words_("wilds.kind.skill", {{"n", skill.ap}}) + ".", describe(skill.steps, words_),
                 describe(skill.protects, words_)});
        }
        for (const wilds::Mushroom& each : content_.mushrooms)
            add(Chapter::cards, "mushroom", each, "wilds/mushrooms/" + each.id, {describe(each.steps, words_)});
        for (const wilds::Injury& each : content_.injuries)
            add(Chapter::cards, "injury", each, "wilds/injuries/" + each.id, {describe(each, words_)});
        for (const wilds::Terrain& each : content_.terrain)
            add(Chapter::signs, "terrain", each, "wilds/terrain/" + each.id, {describe(each, words_)});
    }

    void add_giant(const wilds::Giant& giant) {
        add(Chapter::giants, "giant", giant, "wilds/giants/" + giant.id, describe_rules(content_, giant, words_));
        for (const wilds::Threat& threat : giant.threats) {
            Article& article =
                add(Chapter::giants, "threat", threat, "wilds/threats/" + threat.id,
                    {side_of(giant, threat.calm, "wilds.calm"), side_of(giant, threat.enraged, "wilds.enraged")});
            // Two giants may each have a threat of the same id.
            article.id += "/" + giant.id;
            article.kind = words_(giant.name);
        }
    }

private:
    Article& add(Chapter chapter, const std::string& kind, const wilds::Named& subject, Article::Figure figure,
                 const std::vector<std::string>& texts) {
        reference_.push_back({chapter, kind + "/" + subject.id, words_(subject.name), words_("reference.kind." + kind),
                              std::move(figure)});
        for (const std::string& text : texts) {
            if (!text.empty()) reference_.back().paragraphs.push_back({text});
        }
        return reference_.back();
    }

    std::string list_of(const std::vector<wilds::SkillId>& cards) const {
        std::vector<std::string> names;
        names.reserve(cards.size());
        for (const wilds::SkillId card : cards) names.push_back(words_(content_.skills[card].name));
        return words_("reference.its-cards", {{"cards", join(names, ", ")}});
    }

    std::string side_of(const wilds::Giant& giant, const wilds::ThreatSide& side, std::string_view mood) const {
        std::vector<std::string> lines{words_(mood) + "."};
        if (side.mark) lines.push_back(describe_marks(side, words_));
        for (const wilds::Step& line : side.steps) lines.push_back(describe(line, content_, giant, words_));
        return join(lines, " ");
    }

    Reference& reference_;
    const wilds::Content& content_;
    const Words& words_;
};

bool has_every_word(const std::string& text, std::string_view query) {
    const std::string searched = lower_case(text);
    std::istringstream words(lower_case(query));
    for (std::string word; words >> word;) {
        if (searched.find(word) == std::string::npos) return false;
    }
    return true;
}

}  // namespace

Reference make_reference(const Rulebook& book, const kilta::Content& content, const Words& words) {
    Reference reference = rulebook_articles(book, words);
    for (const kilta::CardId id : content.cards.ids()) {
        const kilta::CardDefinition& card = content.cards[id];
        Paragraphs paragraphs;
        if (const auto ruling = std::ranges::find(book.rulings, card.id, &Ruling::card); ruling != book.rulings.end())
            paragraphs = in_words(ruling->paragraphs, words);
        paragraphs.insert(paragraphs.begin(), {words(card.text)});
        reference.push_back({Chapter::cards, "card/" + card.id, words(card.name), words(content.sets[card.set].name),
                             id, std::move(paragraphs)});
    }
    for (const kilta::SetId id : content.animal_sets()) {
        const kilta::SetDefinition& set = content.sets[id];
        reference.push_back({Chapter::signs,
                             "set/" + set.id,
                             words(set.name),
                             words("reference.kind.set"),
                             "kilta/glyphs/" + set.id,
                             {{words(set.text)}}});
    }
    return reference;
}

Reference make_reference(const Rulebook& book, const wilds::Content& content, const Words& words) {
    Reference reference = rulebook_articles(book, words);
    for (Article& article : reference) {
        for (Article::Paragraph& paragraph : article.paragraphs) fill_in_numbers(paragraph.text, content.rules);
    }
    WildsArticles articles(reference, content, words);
    articles.add_climbers();
    articles.add_cards();
    for (const wilds::Giant& giant : content.giants) articles.add_giant(giant);
    return reference;
}

std::vector<const Article*> search(const Reference& reference, std::string_view query) {
    std::vector<const Article*> found;
    for (const Article& article : reference) {
        std::string all = article.title + " " + article.kind;
        for (const Article::Paragraph& paragraph : article.paragraphs) all += " " + paragraph.text;
        if (has_every_word(all, query)) found.push_back(&article);
    }
    std::ranges::stable_partition(found, [&](const Article* each) { return has_every_word(each->title, query); });
    return found;
}

const Article* article_on(const Reference& reference, RuleId rule) {
    const auto found = std::ranges::find_if(
        reference, [&](const Article& article) { return std::ranges::count(article.explains, rule) > 0; });
    return found == reference.end() ? nullptr : &*found;
}

}  // namespace gamenight::text
