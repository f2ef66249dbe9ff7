#include "games/wilds/tweak.hpp"

#include "games/wilds/formats/box.hpp"
#include "games/wilds/formats/giant.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/packs.hpp"

namespace gamenight::wilds {

namespace {

/// Finds something within a definition.
using Place = std::function<Json&(Json&)>;

Json& whole_definition(Json& definition) {
    return definition;
}

Wording phrase(std::string key) {
    return [key = std::move(key)](const text::Words& words) { return words(key); };
}

Wording named(Localised name) {
    return [name = std::move(name)](const text::Words& words) { return words(name); };
}

void append_to(Json& list, Json item) {
    if (list.kind != Json::Kind::list) list = Json::list();
    list.items.push_back(std::move(item));
}

/// Collects the numbers of one definition.
struct DialMaker {
    void add(const Wording& owner, Wording name, int value, const Place& place, const std::string& key) {
        const auto set_to = [list = list, id = id, place, key](int wanted) {
            return Tweak{list, id, [=](Json& definition) { place(definition)[key] = wanted; }};
        };
        dials.push_back({owner, std::move(name), value, set_to, list == "giants" ? id : ""});
    }

    void add_steps(const Wording& owner, const Steps& steps, const Place& place, const std::string& key = "steps") {
        for (std::size_t at = 0; at < steps.size(); ++at) {
            const Step& step = steps[at];
            const Place written = [=](Json& definition) -> Json& { return place(definition)[key].items[at]; };
            const auto name = [step](const char* wording) {
                return [step, wording](const text::Words& words) {
                    return words(wording, {{"what", summarise(step, words)}});
                };
            };
            if (has_amount(step.effect)) add(owner, name("study.dial.amount"), step.n, written, "n");
            if (step.has_range()) add(owner, name("study.dial.range"), step.range, written, "range");
        }
    }

    std::vector<Dial>& dials;
    std::string_view list;
    std::string id{};
};

}  // namespace

play::SharedContent tweaked(const play::GameContent& box, const Tweak& tweak) {
    Json definitions = box.definitions;
    Json& list = definitions[tweak.list];
    tweak.change(tweak.id.empty() ? list : list.items[place_of_id(&list, tweak.id).value()]);
    return box.game->open_content(std::move(definitions), box.variant);
}

Tweak without_skill(const Skill& card) {
    return {"skills", card.id, [](Json& skill) { skill.erase("steps"); }};
}

std::vector<Addition> additions_to(const Skill& card) {
    std::vector<Addition> additions;
    const auto add = [&](const Wording& what, std::function<void(Json&)> change) {
        const auto name = [what, name = card.name](const text::Words& words) {
            return words("study.addition", {{"name", words(name)}, {"what", what(words)}});
        };
        additions.push_back({name, {"skills", card.id, std::move(change)}});
    };
    add(phrase("study.addition.point"), [ap = card.ap](Json& skill) { skill["ap"] = ap + 1; });
    if (!card.protects.damage)
        add(phrase("study.addition.damage-shield"), [](Json& skill) { append_to(skill["protects"], "damage"); });
    if (!card.protects.grip)
        add(phrase("study.addition.grip-shield"), [](Json& skill) { append_to(skill["protects"], "grip"); });
    for (const Step& step :
         {Step{Effect::cleanse, 1}, Step{Effect::heal, 2}, Step{Effect::regain_grip, 1}, Step{Effect::focus}}) {
        Json written = Json::object({{"do", facts_of(step.effect).word}});
        if (step.n > 0) written["n"] = step.n;
        add([step](const text::Words& words) { return describe(step, words); },
            [written](Json& skill) { append_to(skill["steps"], written); });
    }
    return additions;
}

std::vector<SkillId> distinct_cards(const Content& content, Role role) {
    std::vector<SkillId> cards;
    for (const auto* deck : {&content.classes[role.climber_class].cards, &content.characters[role.character].cards}) {
        for (const SkillId card : *deck) {
            if (std::ranges::count(cards, card) == 0) cards.push_back(card);
        }
    }
    return cards;
}

std::vector<Dial> dials_of(const Content& content, Role role) {
    std::vector<Dial> dials;
    for (const SkillId id : distinct_cards(content, role)) {
        const Skill& card = content.skills[id];
        DialMaker maker{dials, "skills", card.id};
        maker.add(named(card.name), phrase("study.dial.points"), card.ap, whole_definition, "ap");
        maker.add_steps(named(card.name), card.steps, whole_definition);
    }
    if (const Character& character = content.characters[role.character]; character.ability) {
        DialMaker{dials, "characters", character.id}.add_steps(named(character.ability->name), character.ability->steps,
                                                               [](Json& owner) -> Json& { return owner["ability"]; });
    }
    return dials;
}

std::vector<Dial> dials_of(const Giant& giant) {
    std::vector<Dial> dials;
    DialMaker maker{dials, "giants", giant.id};
    for (const ThreatId id : giant.threats.ids()) {
        const Threat& threat = giant.threats[id];
        for (const std::string side : {"calm", "enraged"}) {
            const auto owner = [name = threat.name, side](const text::Words& words) {
                return words(name) + " · " + words("wilds." + side);
            };
            maker.add_steps(owner, (side == "calm" ? threat.calm : threat.enraged).steps,
                            [id, side](Json& written) -> Json& { return written["threats"].items[index(id)][side]; });
        }
    }
    for (const auto& [word, trigger] : trigger_words)
        maker.add_steps(phrase("editor.trigger." + std::string(word)), giant.steps_at(trigger), whole_definition,
                        std::string(word));
    for (std::size_t at = 0; at < giant.crystals.size(); ++at) {
        const auto owner = [space = giant.crystals[at].at](const text::Words& words) {
            return words("editor.crystal") + ' ' + label(space);
        };
        maker.add(
            owner, phrase("editor.value"), giant.crystals[at].value,
            [at](Json& written) -> Json& { return written["crystals"].items[at]; }, "value");
    }
    return dials;
}

std::vector<Dial> dials_of(const Rules& rules) {
    std::vector<Dial> dials;
    for (const RuleNumber& rule : rule_numbers) {
        const std::string key(rule.key);
        DialMaker{dials, "rules"}.add(phrase("study.dial.box"), phrase("editor.rule." + key), rules.*rule.member,
                                      whole_definition, key);
    }
    return dials;
}

}  // namespace gamenight::wilds
