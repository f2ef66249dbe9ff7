#include "games/wilds/text/reference.hpp"

#include <fmt/format.h>

#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

using text::Article;

namespace {

constexpr std::string_view giants_chapter = "giants";

void fill_in_numbers(std::string& text, const Rules& rules) {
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
    WildsArticles(text::Reference& reference, const Content& content, const text::Words& words)
        : reference_(reference), content_(content), words_(words) {}

    void add_climbers() {
        for (const Character& character : content_.characters) {
            const std::string ability =
                character.ability ? words_(character.ability->name) + ". " + describe(*character.ability, words_) : "";
            add(text::cards_chapter, "character", character, {"wilds/portraits/" + character.id},
                {words_(character.text), ability, list_of(character.cards)});
        }
        for (const Class& each : content_.classes)
            add(text::cards_chapter, "class", each, {"wilds/classes/" + each.id},
                {words_(each.text), each.token ? describe_token(content_.terrain[*each.token], words_) : "",
                 list_of(each.cards)});
    }

    void add_cards() {
        for (const Skill& skill : content_.skills) {
            add(text::cards_chapter, "skill", skill, {skill.id, Article::Figure::Kind::card},
                {words_("wilds.kind.skill", {{"n", skill.ap}}) + ".", describe(skill.steps, words_),
                 describe(skill.protects, words_)});
        }
        for (const Mushroom& each : content_.mushrooms)
            add(text::cards_chapter, "mushroom", each, {"wilds/mushrooms/" + each.id}, {describe(each.steps, words_)});
        for (const Injury& each : content_.injuries)
            add(text::cards_chapter, "injury", each, {"wilds/injuries/" + each.id}, {describe(each, words_)});
        for (const Mutation& each : content_.mutations)
            add(text::cards_chapter, "mutation", each, {"wilds/pieces/blighted-crystal"},
                {words_(each.text), describe(each, words_)});
        for (const Terrain& each : content_.terrain)
            add(text::signs_chapter, "terrain", each, {"wilds/terrain/" + each.id}, {describe(each, words_)});
    }

    void add_giant(const Giant& giant) {
        add(giants_chapter, "giant", giant, {"wilds/giants/" + giant.id, Article::Figure::Kind::painting},
            describe_rules(content_, giant, words_));
        for (const Threat& threat : giant.threats) {
            Article& article =
                add(giants_chapter, "threat", threat,
                    {.name = "wilds/threats/" + giant.id + '/' + threat.id, .stand_in = "wilds/threats/" + threat.id},
                    {side_of(giant, threat.calm, "wilds.calm"), side_of(giant, threat.enraged, "wilds.enraged")});
            // Two giants may each have a threat of the same id.
            article.id += "/" + giant.id;
            article.kind = words_(giant.name);
        }
    }

private:
    Article& add(std::string_view chapter, const std::string& kind, const Named& subject, Article::Figure figure,
                 const std::vector<std::string>& texts) {
        reference_.push_back({chapter, kind + "/" + subject.id, words_(subject.name), words_("reference.kind." + kind),
                              std::move(figure)});
        for (const std::string& text : texts) {
            if (!text.empty()) reference_.back().paragraphs.push_back({text});
        }
        return reference_.back();
    }

    std::string list_of(const std::vector<SkillId>& cards) const {
        std::vector<std::string> names;
        names.reserve(cards.size());
        for (const SkillId card : cards) names.push_back(words_(content_.skills[card].name));
        return words_("reference.its-cards", {{"cards", text::join(names, ", ")}});
    }

    std::string side_of(const Giant& giant, const ThreatSide& side, std::string_view mood) const {
        std::vector<std::string> lines{words_(mood) + "."};
        if (side.mark) lines.push_back(describe_marks(side, words_));
        for (const Step& line : side.steps) lines.push_back(describe(line, content_, giant, words_));
        return text::join(lines, " ");
    }

    text::Reference& reference_;
    const Content& content_;
    const text::Words& words_;
};

}  // namespace

text::Reference make_reference(const text::Rulebook& book, const Content& content, const text::Words& words) {
    text::Reference reference = rulebook_articles(book, words);
    for (Article& article : reference) {
        for (Article::Paragraph& paragraph : article.paragraphs) fill_in_numbers(paragraph.text, content.rules);
    }
    WildsArticles articles(reference, content, words);
    articles.add_climbers();
    articles.add_cards();
    for (const Giant& giant : content.giants) articles.add_giant(giant);
    return reference;
}

}  // namespace gamenight::wilds
