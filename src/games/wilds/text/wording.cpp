#include "games/wilds/text/wording.hpp"

#include <algorithm>

#include "games/wilds/text/edits.hpp"
#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds {
namespace {

std::string key(std::string_view prefix, std::string_view word) {
    return std::string(prefix).append(word);
}

/// The effect's word, made precise where its wording depends on more.
std::string phrase_word(const Step& step) {
    std::string word(word_for(effect_words, step.effect));
    if (step.effect == Effect::protect) word += step.from.damage ? "-damage" : "-grip";
    if (step.effect == Effect::hush && step.n >= max_noise) word += "-all";
    return word;
}

std::string say_step(std::string_view prefix, const Step& step, const text::Words& words,
                     const std::string& token = {}) {
    return words(
        key(prefix, phrase_word(step)),
        {{"n", step.n},
         {"what", token.empty() ? words("wilds.own-token") : token},
         {"reach", words(step.effect == Effect::place && step.range == 0 ? "wilds.in-own-space" : "wilds.within",
                         {{"n", step.range}})},
         {"who", words(key("wilds.who.", word_for(who_words, step.who)), {{"n", step.range}})},
         {"toward", words(key("wilds.toward.", word_for(direction_words, step.toward)))}});
}

std::string_view travel_phrase(Travel how) {
    switch (how) {
        case Travel::start: return "wilds.log.started";
        case Travel::climb: return "wilds.log.climbed";
        case Travel::jump: return "wilds.log.jumped";
        case Travel::glide: return "wilds.log.glided";
        case Travel::leap: return "wilds.log.leapt";
        case Travel::push: return "wilds.log.pushed";
        case Travel::ride: return "wilds.log.rode";
        case Travel::fall: break;
    }
    return "wilds.log.fell";
}

std::string cover_name(const Content& content, const Giant& giant, const text::Words& words) {
    return giant.cover ? words(content.terrain[*giant.cover].name) : std::string();
}

std::vector<std::string> describe_costs(const Rules& usual, const Rules& here, const text::Words& words) {
    std::vector<std::string> sentences;
    for (const auto& [action, cost] : cost_words) {
        if (here.*cost == usual.*cost) continue;
        sentences.push_back(
            words("wilds.rule.cost", {{"what", words(key("wilds.action.", action))}, {"n", here.*cost}}));
    }
    return sentences;
}

std::vector<std::string> sentences_of(const Burden& burden, const text::Words& words) {
    std::vector<std::string> sentences;
    const auto add = [&](std::string_view phrase, int n, const std::string& action = {}) {
        if (n > 0) sentences.push_back(words(phrase, {{"n", n}, {"what", action}}));
    };
    for (std::size_t action = 0; action < action_count; ++action) {
        add("wilds.injury.extra-cost", burden.extra_cost[action],
            words(key("wilds.action.", word_for(verb_words, id_at<Verb>(action)))));
    }
    add("wilds.injury.fewer-ap", burden.fewer_ap);
    add("wilds.injury.fewer-cards", burden.fewer_cards);
    add("wilds.injury.fewer-mushrooms", burden.fewer_mushrooms);
    add("wilds.injury.blocks-focus", burden.blocks_focus ? 1 : 0);
    return sentences;
}

void add_triggers(std::vector<std::string>& rules, const Triggers& triggers, const text::Words& words,
                  const auto& say) {
    for (const auto& [word, trigger] : trigger_words) {
        std::vector<std::string> lines;
        for (const Step& line : triggers[index(trigger)]) lines.push_back(say(line));
        if (!lines.empty()) rules.push_back(words(key("wilds.trigger.", word), {{"what", text::join(lines, " ")}}));
    }
}

/// Whose action the event is, if it can be nothing but one.
std::optional<Seat> plain_actor_in(const Event& event) {
    if (const auto* rested = std::get_if<Rested>(&event)) return rested->seat;
    const auto* moved = std::get_if<Moved>(&event);
    return moved != nullptr && is_action(moved->how) ? std::optional(moved->seat) : std::nullopt;
}

struct WildsNarrator {
    const Table& table;
    const text::Names& names;
    const text::Words& words;

    using Filling = decltype(text::Gap::filling);

    text::LogLine detail(std::string_view phrase, Seat seat, const Filling& what = {}, int n = 0) const {
        return {words(phrase, {{"name", names[index(seat)]}, {"what", what}, {"n", n}})};
    }
    text::LogLine headline(std::string_view phrase, Seat seat, const Filling& what = {}, int n = 0) const {
        return {detail(phrase, seat, what, n).text, seat};
    }
    const std::string& name(ThreatCard card) const { return words(table.giant().threats[card.id].name); }
    const std::string& name(TerrainId id) const { return words(table.content->terrain[id].name); }
    const Localised& name(SkillId id) const { return table.content->skills[id].name; }
    const Localised& name(MushroomId id) const { return table.content->mushrooms[id].name; }

    text::LogLine operator()(const RoundBegan& e) const {
        return {words("wilds.log.round", {{"m", e.round}, {"n", e.enraged}}), {}, true};
    }
    text::LogLine operator()(const TurnBegan& e) const { return headline("wilds.log.turn", e.seat, name(e.threat)); }
    text::LogLine operator()(const ThreatResolved& e) const {
        return {words("wilds.log.threat", {{"what", name(e.threat)}}), {}, true};
    }
    text::LogLine operator()(const Triggered& e) const {
        if (e.mutation)
            return {
                words("wilds.log.mutation", {{"name", words(table.content->mutations[*e.mutation].name)}}), {}, true};
        return {words("wilds.log.triggered", {{"name", words(table.giant().name)}}), {}, true};
    }
    text::LogLine operator()(const BoardChanged& e) const {
        if (e.how == Effect::move_limbs && table.giant().turns_over()) return {words("wilds.log.turned-over")};
        return {words(key("wilds.log.board.", word_for(effect_words, e.how)),
                      {{"what", cover_name(*table.content, table.giant(), words)}})};
    }
    text::LogLine operator()(const Regrew& e) const {
        return {words("wilds.log.regrew", {{"what", label(e.at)}, {"n", e.value}})};
    }
    text::LogLine operator()(const CrystalFled& e) const { return {words("wilds.log.fled", {{"what", label(e.to)}})}; }
    text::LogLine operator()(const PursuerMoved& e) const {
        return {words(e.goes_home ? "wilds.log.ran-home" : "wilds.log.chased",
                      {{"name", name(table.giant().pursuer->kind)}, {"what", label(e.to)}})};
    }
    text::LogLine operator()(const TokenPlaced& e) const {
        return {words("wilds.log.placed", {{"what", name(e.token.kind)}, {"space", label(e.token.at)}})};
    }
    text::LogLine operator()(const Met& e) const {
        const bool is_pursuer = table.giant().pursuer && table.giant().pursuer->kind == e.kind;
        return detail(is_pursuer ? "wilds.log.caught" : "wilds.log.met", e.seat, name(e.kind));
    }
    text::LogLine operator()(const Activated& e) const { return headline("wilds.log.activated", e.seat, {}, e.ap); }
    text::LogLine operator()(const Moved& e) const {
        return detail(e.by_passage ? "wilds.log.by-passage" : travel_phrase(e.how), e.seat, label(e.to));
    }
    text::LogLine operator()(const FallBegan& e) const {
        return e.lets_go ? headline("wilds.log.let-go", e.seat) : detail("wilds.log.falling", e.seat);
    }
    text::LogLine operator()(const Affected& e) const {
        return detail(key("wilds.log.effect.", word_for(effect_words, e.effect)), e.seat, {}, e.n);
    }
    text::LogLine operator()(const Shielded& e) const {
        return detail(e.from == Effect::damage ? "wilds.log.shielded-damage" : "wilds.log.shielded-grip", e.seat);
    }
    text::LogLine operator()(const Injured& e) const {
        return detail("wilds.log.injured", e.seat, words(table.content->injuries[e.injury].name));
    }
    text::LogLine operator()(const Struck& e) const {
        return detail(e.left == 0 ? "wilds.log.broke" : "wilds.log.struck", e.seat, label(e.at), e.left);
    }
    text::LogLine operator()(const Unsealed& /*e*/) const { return {words("wilds.log.unsealed")}; }
    text::LogLine operator()(const Rested& e) const { return detail("wilds.log.rested", e.seat); }
    text::LogLine operator()(const SkillPlayed& e) const { return headline("wilds.log.skill", e.seat, name(e.skill)); }
    text::LogLine operator()(const AbilityUsed& e) const {
        return headline("wilds.log.ability", e.seat, table.ability(e.seat)->name);
    }
    text::LogLine operator()(const MushroomPicked& e) const {
        return headline("wilds.log.picked", e.seat, name(e.mushroom));
    }
    text::LogLine operator()(const MushroomEaten& e) const {
        return headline("wilds.log.ate", e.seat, name(e.mushroom));
    }
    text::LogLine operator()(const MushroomThrown& e) const {
        return {words("wilds.log.threw",
                      {{"name", names[index(e.seat)]}, {"what", name(e.mushroom)}, {"to", names[index(e.to)]}}),
                e.seat};
    }
    text::LogLine operator()(const LeftToPlayers& e) const {
        return detail("wilds.log.manual", e.seat, words(*e.text));
    }
    text::LogLine operator()(const Edited& e) const { return {narrate(table, e.edit, names, words)}; }
    text::LogLine operator()(const Defeated& e) const { return headline("wilds.log.defeated", e.seat); }
    text::LogLine operator()(const Ended& e) const { return {words(e.won ? "wilds.log.won" : "wilds.log.lost")}; }
};

}  // namespace

std::string explain(const Content& /*content*/, const Refusal& refusal, const text::Words& words) {
    return words(refusal.rule, {{"n", refusal.n}, {"m", refusal.m}});
}

std::string describe(const Step& step, const text::Words& words, const std::string& piece) {
    if (step.effect == Effect::manual) return summarise(step, words);
    if (changes_board(step.effect)) {
        return words(key("wilds.board.", phrase_word(step)), {{"n", step.n}, {"what", piece}});
    }
    const bool is_own = step.who == Who::self;
    std::string sentence = say_step(is_own ? "wilds.you." : "wilds.they.", step, words, piece);
    if (step.condition == Condition::always) return sentence;
    // The condition goes in place of the full stop.
    sentence.pop_back();
    return words(key(is_own ? "wilds.if-you." : "wilds.if-they.", word_for(condition_words, step.condition)),
                 {{"what", sentence}, {"cover", piece}});
}

std::string describe(const Step& line, const Content& content, const Giant& giant, const text::Words& words) {
    if (line.effect == Effect::regrow && std::ranges::none_of(giant.crystals, &Crystal::regrows))
        return words(line.n >= max_crystal_value ? "wilds.board.regrow-twins-whole" : "wilds.board.regrow-twins",
                     {{"n", line.n}});

    if (line.effect == Effect::move_limbs && giant.turns_over()) return words("wilds.board.turn-over");
    const bool is_of_pursuer = line.effect == Effect::chase && giant.pursuer;
    return describe(
        line, words,
        is_of_pursuer ? words(content.terrain[giant.pursuer->kind].name) : cover_name(content, giant, words));
}

std::string summarise(const Step& step, const text::Words& words) {
    if (step.text) return words(*step.text);
    return say_step("wilds.brief.", step, words);
}

std::string describe(const Steps& steps, const text::Words& words, const std::string& token) {
    if (steps.empty()) return words("wilds.no-effect");
    std::vector<std::string> sentences;
    for (const Step& step : steps) sentences.push_back(describe(step, words, token));
    return text::join(sentences, " ");
}

std::string describe(const Ability& ability, const text::Words& words) {
    return words(key("wilds.once-a.", word_for(period_words, ability.once_a)),
                 {{"what", describe(ability.steps, words)}});
}

std::string describe(const Burden& burden, const text::Words& words) {
    const std::vector<std::string> sentences = sentences_of(burden, words);
    return sentences.empty() ? words("wilds.no-effect") : text::join(sentences, " ");
}

std::string describe(const Mutation& mutation, const text::Words& words) {
    std::vector<std::string> sentences = sentences_of(mutation, words);
    add_triggers(sentences, mutation.triggers, words, [&](const Step& line) { return describe(line, words); });
    return sentences.empty() ? words("wilds.no-effect") : text::join(sentences, " ");
}

std::string describe_token(const Terrain& kind, const text::Words& words) {
    return words(kind.ledge ? "wilds.token.ledge" : "wilds.token.used-up",
                 {{"name", words(kind.name)}, {"what", describe(kind.on_enter, words)}});
}

std::string describe_pursuer(const Terrain& kind, const text::Words& words) {
    return words("wilds.rule.pursuer", {{"name", words(kind.name)}, {"what", describe(kind.on_enter, words)}});
}

std::string describe(const Terrain& terrain, const text::Words& words) {
    std::vector<std::string> sentences;
    if (terrain.air) sentences.push_back(words("wilds.terrain.air"));
    if (terrain.ledge) sentences.push_back(words("wilds.terrain.ledge"));
    if (!terrain.on_enter.empty()) {
        sentences.push_back(words("wilds.terrain.on-enter", {{"what", describe(terrain.on_enter, words)}}));
    }
    return text::join(sentences, " ");
}

std::string describe(Protection protects, const text::Words& words) {
    std::vector<std::string> sentences;
    if (protects.damage) sentences.push_back(words("wilds.icon.damage"));
    if (protects.grip) sentences.push_back(words("wilds.icon.grip"));
    return text::join(sentences, " ");
}

std::string difficulty_name(Difficulty difficulty, const text::Words& words) {
    return words(key("wilds.difficulty.", word_for(difficulty_words, difficulty)));
}

std::string describe_marks(const ThreatSide& side, const text::Words& words) {
    if (side.mark == Mark::fixed) return words("wilds.marks.fixed");
    int width = 0;
    int height = 0;
    for (const Offset offset : side.area) {
        width = std::max(width, 2 * std::abs(offset.right) + 1);
        height = std::max(height, 2 * std::abs(offset.up) + 1);
    }
    return words(side.mark == Mark::all        ? "wilds.marks.all"
                 : side.mark == Mark::crystals ? "wilds.marks.crystals"
                                               : "wilds.marks.active",
                 {{"what", static_cast<int>(side.area.size()) == width * height
                               ? words("wilds.marks.box", {{"n", width}, {"m", height}})
                               : words("wilds.marks.shape", {{"n", static_cast<int>(side.area.size())}})}});
}

std::vector<std::string> describe_rules(const Content& content, const Giant& giant, const text::Words& words) {
    std::vector<std::string> rules = describe_costs(content.rules, giant.rules, words);
    if (!giant.special_rule.empty()) rules.insert(rules.begin(), words(giant.special_rule));
    if (std::ranges::any_of(giant.crystals, &Crystal::order)) rules.push_back(words("wilds.rule.order"));
    if (!giant.passages.empty()) rules.push_back(words("wilds.rule.passages"));
    if (!giant.starts.empty()) rules.push_back(words("wilds.rule.starts"));
    if (giant.ascent_cost > 0) rules.push_back(words("wilds.rule.ascent", {{"n", giant.ascent_cost}}));
    add_triggers(rules, giant.triggers, words, [&](const Step& line) { return describe(line, content, giant, words); });
    if (giant.cover && !content.terrain[*giant.cover].on_enter.empty())
        rules.push_back(words("wilds.rule.cover", {{"name", cover_name(content, giant, words)},
                                                   {"what", describe(content.terrain[*giant.cover].on_enter, words)}}));
    if (giant.cover && content.terrain[*giant.cover].air)
        rules.push_back(words("wilds.rule.hole", {{"name", cover_name(content, giant, words)}}));
    if (giant.pursuer) rules.push_back(describe_pursuer(content.terrain[giant.pursuer->kind], words));
    if (rules.empty()) rules.push_back(words("wilds.no-special-rule"));
    return rules;
}

std::vector<std::string> describe_rules(const Table& table, const text::Words& words) {
    std::vector<std::string> rules = describe_rules(*table.content, table.giant(), words);
    if (!table.mutations.empty()) std::erase(rules, words("wilds.no-special-rule"));
    for (const MutationId id : table.mutations) {
        const Mutation& mutation = table.content->mutations[id];
        rules.push_back(words("wilds.rule.mutation", {{"name", mutation.name}, {"what", describe(mutation, words)}}));
    }
    return rules;
}

std::string label(Space space) {
    return static_cast<char>('A' + space.column) + std::to_string(space.row + 1);
}

std::vector<text::LogLine> narrate(const Table& table, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words) {
    std::vector<text::LogLine> lines;
    lines.reserve(events.size());
    SeatSet acting;  // whose actions the latest headline stands over
    for (const Event& event : events) {
        text::LogLine& line = lines.emplace_back(std::visit(WildsNarrator{table, names, words}, event));
        const std::optional<Seat> actor = plain_actor_in(event);
        if (actor && !acting.contains(*actor)) line.headline_of = actor;
        // Under a skill, an action would seem to be its effect.
        if (line.headline_of || line.is_heading)
            acting = actor || std::holds_alternative<Activated>(event) ? SeatSet(*line.headline_of) : SeatSet();
    }
    return lines;
}

}  // namespace gamenight::wilds
