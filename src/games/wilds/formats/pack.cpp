#include <fmt/format.h>

#include <algorithm>

#include "games/wilds/formats/box.hpp"
#include "games/wilds/formats/formats.hpp"
#include "games/wilds/formats/giant.hpp"
#include "games/wilds/formats/steps.hpp"
#include "games/wilds/rules/free_loop.hpp"
#include "games/wilds/rules/reach.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/packs.hpp"

namespace gamenight::wilds {
namespace {

Rules read_rules(const Field& field) {
    field.only({"climb_cost", "jump_cost", "rest_cost", "mend_cost", "empty_hand_ap", "hand_size", "track_length",
                "mushroom_limit", "throw_range", "rage_track", "difficulties"});
    Rules rules;
    for (const RuleNumber& rule : rule_numbers) rules.*rule.member = field[rule.key].integer(rule.lowest, rule.highest);
    for (const Field& step : field["rage_track"].items(longest_rage_track)) {
        rules.rage_track.push_back(step.integer(0, max_threats));
    }
    if (rules.rage_track.empty()) field["rage_track"].fault("needs at least one step");
    field["difficulties"].only({"easy", "normal", "hard", "expert"});
    const int last_step = std::max(0, static_cast<int>(rules.rage_track.size()) - 1);
    for (const auto& [word, difficulty] : difficulty_words) {
        rules.starting_rage_step[index(difficulty)] = field["difficulties"][word].integer(0, last_step);
    }
    return rules;
}

void read_terrain(const Field& field, const Content& content, Terrain& terrain) {
    field.only({"id", "symbol", "name", "air", "ledge", "on_enter"});
    if (field["symbol"].present()) {
        const std::string symbol = field["symbol"].text();
        terrain.symbol = symbol[0];
        if (symbol.size() != 1) field["symbol"].fault("must be one ASCII character");
        if (std::ranges::count(content.terrain, terrain.symbol, &Terrain::symbol) > 0) {
            field["symbol"].fault("another terrain has this symbol");
        }
    }
    terrain.air = field["air"].flag();
    terrain.ledge = field["ledge"].flag();
    if (terrain.air && terrain.ledge) field.fault("cannot be both air and a ledge");
    terrain.on_enter = read_steps(field["on_enter"], StepOwner::terrain);
}

void read_skill(const Field& field, Skill& skill) {
    field.only({"id", "name", "ap", "protects", "steps"});
    skill.ap = field["ap"].integer(0, max_amount);
    for (const Field& icon : field["protects"].items()) skill.protects = skill.protects | read_protection(icon);
    skill.steps = read_steps(field["steps"], StepOwner::climber);
}

std::vector<SkillId> read_cards(const Field& list, const Content& content) {
    std::vector<SkillId> cards;
    for (const Field& card : list.required().items(max_cards / 2)) {
        if (const auto id = card.id_in(content.skills, "skill")) cards.push_back(*id);
    }
    return cards;
}

void read_character(const Field& field, const Content& content, Character& character) {
    field.only({"id", "name", "text", "cards", "ability"});
    character.text = field["text"].localised_or_empty();
    character.cards = read_cards(field["cards"], content);
    const Field ability = field["ability"];
    if (!ability.present()) return;
    ability.only({"name", "once_a", "steps"});
    character.ability = {ability["name"].localised(), ability["once_a"].one_of(period_words),
                         read_steps(ability["steps"], StepOwner::climber)};
}

void read_class(const Field& field, const Content& content, Class& climber_class) {
    field.only({"id", "name", "text", "cards", "token"});
    if (field["token"].present()) climber_class.token = field["token"].id_in(content.terrain, "terrain");
    climber_class.text = field["text"].localised_or_empty();
    climber_class.cards = read_cards(field["cards"], content);
}

void read_mushroom(const Field& field, Mushroom& mushroom) {
    field.only({"id", "name", "count", "steps"});
    mushroom.count = field["count"].integer_or(1, 1, max_amount);
    mushroom.steps = read_steps(field["steps"], StepOwner::climber);
}

void read_burden(const Field& field, Burden& burden) {
    const auto amount = [](const Field& number) { return number.integer_or(0, 0, max_amount); };
    const Field costs = field["extra_cost"];
    if (costs.present()) costs.only({"climb", "jump", "glide", "strike", "rest", "mend"});
    for (std::size_t action = 0; action < action_count; ++action) {
        burden.extra_cost[action] = amount(costs[word_for(verb_words, id_at<Verb>(action))]);
    }
    burden.fewer_ap = amount(field["fewer_ap"]);
    burden.fewer_cards = amount(field["fewer_cards"]);
    burden.fewer_mushrooms = amount(field["fewer_mushrooms"]);
    burden.blocks_focus = field["blocks_focus"].flag();
}

void read_injury(const Field& field, Injury& injury) {
    field.only({"id", "name", "count", "extra_cost", "fewer_ap", "fewer_cards", "fewer_mushrooms", "blocks_focus"});
    injury.count = field["count"].integer_or(1, 0, max_amount);
    read_burden(field, injury);
}

void read_mutation(const Field& field, Mutation& mutation) {
    field.only(with_trigger_keys(
        {"id", "name", "text", "extra_cost", "fewer_ap", "fewer_cards", "fewer_mushrooms", "blocks_focus"}));
    mutation.text = field["text"].localised_or_empty();
    mutation.triggers = read_triggers(field, nullptr);
    read_burden(field, mutation);
}

}  // namespace

void read_content(const Json& definitions, Content& content) {
    Faults faults;
    const Field root(definitions, faults);
    const auto with_content = [&](auto read) {
        return [&content, read](const Field& field, auto& definition) { read(field, content, definition); };
    };
    content.rules = read_rules(root["rules"]);
    read_catalogue(root["terrain"], content.terrain, with_content(read_terrain));
    read_catalogue(root["skills"], content.skills, read_skill);
    read_catalogue(root["characters"], content.characters, with_content(read_character));
    read_catalogue(root["classes"], content.classes, with_content(read_class));
    read_catalogue(root["mushrooms"], content.mushrooms, read_mushroom);
    read_catalogue(root["injuries"], content.injuries, read_injury);
    read_catalogue(root["giants"], content.giants, with_content(read_giant));
    read_catalogue(root["mutations"], content.mutations, read_mutation);

    std::size_t injury_cards = 0;
    for (const Injury& injury : content.injuries) injury_cards += static_cast<std::size_t>(injury.count);
    if (injury_cards > max_injuries) {
        root["injuries"].items().back().fault(
            fmt::format("the packs have {} injury cards; the most is {}", injury_cards, max_injuries));
    }
    faults.raise();
}

std::vector<Fault> warnings_about(const Json& definitions, const Content& content) {
    Faults warnings;
    for (const Field& field : Field(definitions, warnings)["giants"].items()) {
        const Giant& giant = content.giants[*content.giants.find(field["id"].word())];
        for (const std::size_t at : crystals_out_of_reach(content, giant)) {
            field["crystals"].items()[at].fault(fmt::format(
                "nobody can reach the crystal at {} by climbing, jumping or gliding", spell(giant.crystals[at].at)));
        }
    }
    const auto warn_of_loops = [&](std::string_view list, const auto& owners) {
        for (const Field& field : Field(definitions, warnings)[list].items()) {
            std::vector<std::string> names;
            for (const SkillId card : free_loop_in(content, owners[*owners.find(field["id"].word())].cards))
                names.push_back('"' + content.skills[card].name.english + '"');
            if (names.empty()) continue;
            field["cards"].fault(fmt::format(
                "a free loop: {} can be played for ever in one turn, since the cards and the grip come back",
                text::join(names, " with ")));
        }
    };
    warn_of_loops("characters", content.characters);
    warn_of_loops("classes", content.classes);
    return warnings.list();
}

}  // namespace gamenight::wilds
