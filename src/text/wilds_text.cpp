#include "text/wilds_text.hpp"

#include <algorithm>

#include "text/wilds_edits.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::text {
namespace {

std::string key(std::string_view prefix, std::string_view word) {
    return std::string(prefix).append(word);
}

/// The effect's word, made precise where its wording depends on more.
std::string phrase_word(const wilds::Step& step) {
    std::string word(word_for(wilds_effects, step.effect));
    if (step.effect == wilds::Effect::protect) word += step.from.damage ? "-damage" : "-grip";
    return word;
}

std::string say_step(std::string_view prefix, const wilds::Step& step, const Words& words) {
    return words(key(prefix, phrase_word(step)),
                 {{"n", step.n},
                  {"reach", words("wilds.within", {{"n", step.range}})},
                  {"who", words(key("wilds.who.", word_for(wilds_whos, step.who)), {{"n", step.range}})},
                  {"toward", words(key("wilds.toward.", word_for(wilds_directions, step.toward)))}});
}

std::string_view travel_phrase(wilds::Travel how) {
    switch (how) {
        case wilds::Travel::start: return "wilds.log.started";
        case wilds::Travel::climb: return "wilds.log.climbed";
        case wilds::Travel::jump: return "wilds.log.jumped";
        case wilds::Travel::glide: return "wilds.log.glided";
        case wilds::Travel::leap: return "wilds.log.leapt";
        case wilds::Travel::push: return "wilds.log.pushed";
        case wilds::Travel::ride: return "wilds.log.rode";
        case wilds::Travel::fall: break;
    }
    return "wilds.log.fell";
}

std::string cover_name(const wilds::Content& content, const wilds::Giant& giant, const Words& words) {
    return giant.cover ? words(content.terrain[*giant.cover].name) : std::string();
}

std::vector<std::string> describe_costs(const wilds::Rules& usual, const wilds::Rules& here, const Words& words) {
    std::vector<std::string> sentences;
    for (const auto& [action, cost] : wilds_costs) {
        if (here.*cost == usual.*cost) continue;
        sentences.push_back(
            words("wilds.rule.cost", {{"what", words(key("wilds.action.", action))}, {"n", here.*cost}}));
    }
    return sentences;
}

struct WildsNarrator {
    const wilds::Table& table;
    const Names& names;
    const Words& words;

    LogLine detail(std::string_view phrase, Seat seat, const std::string& what = {}, int n = 0) const {
        return {words(phrase, {{"name", names[index(seat)]}, {"what", what}, {"n", n}})};
    }
    LogLine headline(std::string_view phrase, Seat seat, const std::string& what = {}, int n = 0) const {
        return {detail(phrase, seat, what, n).text, seat};
    }
    const std::string& name(wilds::ThreatCard card) const { return words(table.giant().threats[card.id].name); }
    const std::string& name(wilds::SkillId id) const { return words(table.content->skills[id].name); }
    const std::string& name(wilds::MushroomId id) const { return words(table.content->mushrooms[id].name); }

    LogLine operator()(const wilds::RoundBegan& e) const {
        return {words("wilds.log.round", {{"m", e.round}, {"n", e.enraged}})};
    }
    LogLine operator()(const wilds::TurnBegan& e) const { return headline("wilds.log.turn", e.seat, name(e.threat)); }
    LogLine operator()(const wilds::ThreatResolved& e) const {
        return {words("wilds.log.threat", {{"what", name(e.threat)}})};
    }
    LogLine operator()(const wilds::Triggered& /*e*/) const {
        return {words("wilds.log.triggered", {{"name", words(table.giant().name)}})};
    }
    LogLine operator()(const wilds::BoardChanged& e) const {
        return {words(key("wilds.log.board.", word_for(wilds_effects, e.how)),
                      {{"what", cover_name(*table.content, table.giant(), words)}})};
    }
    LogLine operator()(const wilds::Regrew& e) const {
        return {words("wilds.log.regrew", {{"what", label(e.at)}, {"n", e.value}})};
    }
    LogLine operator()(const wilds::Activated& e) const { return detail("wilds.log.activated", e.seat, {}, e.ap); }
    LogLine operator()(const wilds::Moved& e) const { return detail(travel_phrase(e.how), e.seat, label(e.to)); }
    LogLine operator()(const wilds::FallBegan& e) const { return detail("wilds.log.falling", e.seat); }
    LogLine operator()(const wilds::Affected& e) const {
        return detail(key("wilds.log.effect.", word_for(wilds_effects, e.effect)), e.seat, {}, e.n);
    }
    LogLine operator()(const wilds::Shielded& e) const {
        return detail(e.from == wilds::Effect::damage ? "wilds.log.shielded-damage" : "wilds.log.shielded-grip",
                      e.seat);
    }
    LogLine operator()(const wilds::Injured& e) const {
        return detail("wilds.log.injured", e.seat, words(table.content->injuries[e.injury].name));
    }
    LogLine operator()(const wilds::Struck& e) const {
        return detail(e.left == 0 ? "wilds.log.broke" : "wilds.log.struck", e.seat, label(e.at), e.left);
    }
    LogLine operator()(const wilds::Rested& e) const { return detail("wilds.log.rested", e.seat); }
    LogLine operator()(const wilds::SkillPlayed& e) const { return headline("wilds.log.skill", e.seat, name(e.skill)); }
    LogLine operator()(const wilds::AbilityUsed& e) const {
        return headline("wilds.log.ability", e.seat, words(table.ability(e.seat)->name));
    }
    LogLine operator()(const wilds::MushroomPicked& e) const {
        return headline("wilds.log.picked", e.seat, name(e.mushroom));
    }
    LogLine operator()(const wilds::MushroomEaten& e) const {
        return headline("wilds.log.ate", e.seat, name(e.mushroom));
    }
    LogLine operator()(const wilds::MushroomThrown& e) const {
        return detail("wilds.log.caught", e.to, name(e.mushroom));
    }
    LogLine operator()(const wilds::LeftToPlayers& e) const {
        return detail("wilds.log.manual", e.seat, words(*e.text));
    }
    LogLine operator()(const wilds::Edited& e) const { return {narrate(table, e.edit, names, words)}; }
    LogLine operator()(const wilds::Defeated& e) const { return headline("wilds.log.defeated", e.seat); }
    LogLine operator()(const wilds::Ended& e) const { return {words(e.won ? "wilds.log.won" : "wilds.log.lost")}; }
};

}  // namespace

std::string explain(const wilds::Content& /*content*/, const wilds::Refusal& refusal, const Words& words) {
    return words(refusal.rule, {{"n", refusal.n}, {"m", refusal.m}});
}

std::string describe(const wilds::Step& step, const Words& words, const std::string& cover) {
    if (step.effect == wilds::Effect::manual) return summarise(step, words);
    if (changes_board(step.effect)) {
        return words(key("wilds.board.", phrase_word(step)), {{"n", step.n}, {"what", cover}});
    }
    const bool is_own = step.who == wilds::Who::self;
    std::string sentence = say_step(is_own ? "wilds.you." : "wilds.they.", step, words);
    if (step.condition == wilds::Condition::always) return sentence;
    // The condition goes in place of the full stop.
    sentence.pop_back();
    return words(key(is_own ? "wilds.if-you." : "wilds.if-they.", word_for(wilds_conditions, step.condition)),
                 {{"what", sentence}, {"cover", cover}});
}

std::string describe(const wilds::Step& line, const wilds::Content& content, const wilds::Giant& giant,
                     const Words& words) {
    return describe(line, words, cover_name(content, giant, words));
}

std::string summarise(const wilds::Step& step, const Words& words) {
    if (step.text) return words(*step.text);
    return say_step("wilds.brief.", step, words);
}

std::string describe(const wilds::Steps& steps, const Words& words) {
    if (steps.empty()) return words("wilds.no-effect");
    std::vector<std::string> sentences;
    for (const wilds::Step& step : steps) sentences.push_back(describe(step, words));
    return join(sentences, " ");
}

std::string describe(const wilds::Ability& ability, const Words& words) {
    return words(key("wilds.once-a.", word_for(wilds_periods, ability.once_a)),
                 {{"what", describe(ability.steps, words)}});
}

std::string describe(const wilds::Injury& injury, const Words& words) {
    std::vector<std::string> sentences;
    const auto add = [&](std::string_view phrase, int n, const std::string& action = {}) {
        if (n > 0) sentences.push_back(words(phrase, {{"n", n}, {"what", action}}));
    };
    for (std::size_t action = 0; action < wilds::action_count; ++action) {
        add("wilds.injury.extra-cost", injury.extra_cost[action],
            words(key("wilds.action.", word_for(wilds_verbs, id_at<wilds::Verb>(action)))));
    }
    add("wilds.injury.fewer-ap", injury.fewer_ap);
    add("wilds.injury.fewer-cards", injury.fewer_cards);
    add("wilds.injury.fewer-mushrooms", injury.fewer_mushrooms);
    add("wilds.injury.blocks-focus", injury.blocks_focus ? 1 : 0);
    return sentences.empty() ? words("wilds.no-effect") : join(sentences, " ");
}

std::string describe(const wilds::Terrain& terrain, const Words& words) {
    std::vector<std::string> sentences;
    if (terrain.air) sentences.push_back(words("wilds.terrain.air"));
    if (terrain.ledge) sentences.push_back(words("wilds.terrain.ledge"));
    if (!terrain.on_enter.empty()) {
        sentences.push_back(words("wilds.terrain.on-enter", {{"what", describe(terrain.on_enter, words)}}));
    }
    return join(sentences, " ");
}

std::string describe(wilds::Protection protects, const Words& words) {
    std::vector<std::string> sentences;
    if (protects.damage) sentences.push_back(words("wilds.icon.damage"));
    if (protects.grip) sentences.push_back(words("wilds.icon.grip"));
    return join(sentences, " ");
}

std::string difficulty_name(wilds::Difficulty difficulty, const Words& words) {
    return words(key("wilds.difficulty.", word_for(wilds_difficulties, difficulty)));
}

std::string describe_marks(const wilds::ThreatSide& side, const Words& words) {
    if (side.mark == wilds::Mark::fixed) return words("wilds.marks.fixed");
    int width = 0;
    for (const wilds::Offset offset : side.area) width = std::max(width, 2 * std::abs(offset.right) + 1);
    return words(side.mark == wilds::Mark::all        ? "wilds.marks.all"
                 : side.mark == wilds::Mark::crystals ? "wilds.marks.crystals"
                                                      : "wilds.marks.active",
                 {{"n", width}});
}

std::vector<std::string> describe_rules(const wilds::Content& content, const wilds::Giant& giant, const Words& words) {
    std::vector<std::string> rules = describe_costs(content.rules, giant.rules, words);
    if (!giant.special_rule.empty()) rules.insert(rules.begin(), words(giant.special_rule));
    if (std::ranges::any_of(giant.crystals, &wilds::Crystal::order)) rules.push_back(words("wilds.rule.order"));
    if (!giant.passages.empty()) rules.push_back(words("wilds.rule.passages"));
    for (const auto& [word, trigger] : wilds_triggers) {
        std::vector<std::string> lines;
        for (const wilds::Step& line : giant.steps_at(trigger)) lines.push_back(describe(line, content, giant, words));
        if (!lines.empty()) rules.push_back(words(key("wilds.trigger.", word), {{"what", join(lines, " ")}}));
    }
    if (rules.empty()) rules.push_back(words("wilds.no-special-rule"));
    return rules;
}

std::string label(wilds::Space space) {
    return static_cast<char>('A' + space.column) + std::to_string(space.row + 1);
}

std::vector<LogLine> narrate(const wilds::Table& table, std::span<const wilds::Event> events, const Names& names,
                             const Words& words) {
    std::vector<LogLine> lines;
    lines.reserve(events.size());
    for (const wilds::Event& event : events) lines.push_back(std::visit(WildsNarrator{table, names, words}, event));
    return lines;
}

}  // namespace gamenight::text
