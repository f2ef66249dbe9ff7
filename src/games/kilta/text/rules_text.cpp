#include "games/kilta/text/rules_text.hpp"

#include "games/kilta/text/block_words.hpp"
#include "games/kilta/text/value_text.hpp"

#include <algorithm>
#include <cctype>

namespace gamenight::kilta {
namespace {

/// Every phrase that can begin one starts with a letter from a to z.
std::string as_sentence(std::string clause) {
    clause[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(clause[0])));
    return clause.ends_with('.') ? clause : clause + '.';
}

/// The amount without its minus sign, if it is written as a negative one.
std::optional<Amount> opposite_of(Amount amount) {
    if (amount.is_fixed()) return amount.n < 0 ? std::optional(Amount{.n = -amount.n}) : std::nullopt;
    if (amount.plus || amount.cap) return std::nullopt;
    if (amount.measure == Measure::constant && amount.n == 0 && amount.minus) return *amount.minus;
    if (amount.minus || amount.divisor != 1 || !amount.times || !amount.times->is_fixed() || amount.times->n >= 0)
        return std::nullopt;
    amount.times = amount.times->n == -1 ? nullptr : std::make_shared<const Amount>(Amount{.n = -amount.times->n});
    return amount;
}

class RulesWriter {
public:
    RulesWriter(const Content& content, const Rules& rules, const text::Words& words)
        : content_(content), words_(words), values_(content, rules, words) {}

    std::string sentences(const Steps& steps) {
        std::vector<std::string> all;
        for (const Step& step : steps) {
            const bool is_plain_list = step.block == Block::steps && !step.guard && !step.if_done;
            const bool follows_wait = &step != steps.data() && (&step - 1)->block == Block::wait;
            all.push_back(is_plain_list && !follows_wait
                              ? sentences(step.branches[0])
                              : sentence((follows_wait ? say("after-wait") : "") + clause(step)));
        }
        return text::join(all, " ");
    }

    std::string sentence(const Ability& ability) {
        const std::string post(word_for(post_words, ability.post));
        std::string said;
        if (ability.kind == Ability::Kind::change) {
            said = change(ability.change);
            // What a card does for itself it does when it is used, or bought.
            const bool is_about_itself =
                ability.change.only.is_this() && (ability.post == Post::hand || ability.post == Post::market);
            if (ability.guard)
                said = say("if-then", {{"condition", values_.condition(*ability.guard)}, {"steps", said}});
            return sentence(is_about_itself || ability.post == Post::game ? said : say("while." + post) + ", " + said);
        }
        said = ability.kind == Ability::Kind::use ? say("use") : cue(ability.on);
        if (ability.kind == Ability::Kind::trigger) values_.note_event(ability.as, ability.on.occasion);
        const bool is_anywhere =
            ability.post == Post::game ||
            (ability.kind == Ability::Kind::use ? ability.post == Post::hand : is_own(ability.on.occasion));
        if (!is_anywhere) said += " (" + say("while." + post) + ')';
        if (ability.guard) said += ", " + say("if", {{"condition", values_.condition(*ability.guard)}});
        return sentence(said + ": " + clauses(ability.steps));
    }

    std::string sentence(const std::string& clause) { return as_sentence(clause) + values_.take_letters(); }

    std::string change(const Change& change) {
        const bool is_fixed = change.amount.is_fixed();
        const std::optional<Amount> decrease =
            change.operation == Operation::add && !change.amount.most ? opposite_of(change.amount.least) : std::nullopt;
        const bool is_less = decrease.has_value();
        const std::string amount = is_less ? values_.number(*decrease) : values_.number(change.amount);
        std::string said;
        if (is_ban(change.quantity)) {
            const std::string key = "forbid." + std::string(word_for(ban_words, change.quantity));
            said = change.only.is_open() ? say(key) : say(key + "-some", {{"cards", values_.many_cards(change.only)}});
            if (change.quantity == Quantity::no_harm && change.affects.kind == Who::Kind::each_opponent) return said;
        } else if (change.operation == Operation::allow) {
            const std::string key = "allow." + std::string(word_for(permission_words, change.quantity));
            said = say(key + (change.only.is_this() ? "-this" : ""),
                       {{"count", amount}, {"n", is_fixed ? change.amount.least.n : 0}});
            if (!change.only.is_this() && !change.only.is_open())
                said = say("only-with", {{"what", said}, {"cards", values_.one_card(change.only)}});
        } else {
            const std::string key = "quantity." + std::string(word_for(quantity_words, change.quantity));
            const std::string subject = change.quantity > Quantity::price || change.only.is_open() ? say(key)
                                        : change.only.is_this()
                                            ? say(key + "-this")
                                            : say(key + "-some", {{"cards", values_.of_cards(change.only)}});
            said = say(
                is_less ? "operation.less" : "operation." + std::string(word_for(operation_words, change.operation)),
                {{"what", subject}, {"m", amount}});
        }
        if (change.when != Purpose::any) said += ' ' + say("when." + std::string(word_for(purpose_words, change.when)));
        if (change.affects.kind != Who::Kind::you)
            said = say("affecting", {{"what", said}, {"whose", values_.whose(change.affects)}});
        return said;
    }

private:
    std::string say(std::string_view key, std::initializer_list<text::Gap> gaps = {}) const {
        return values_.say(key, gaps);
    }

    std::string cue(const Cue& cue) {
        std::string key = "on." + std::string(word_for(occasion_words, cue.occasion));
        if (!is_own(cue.occasion)) key += '.' + std::string(word_for(actor_words, cue.by));
        return cue.only.is_open() ? say(key)
                                  : say("only-with", {{"what", say(key)}, {"cards", values_.one_card(cue.only)}});
    }

    std::string clauses(const Steps& steps) {
        std::vector<std::string> all;
        for (const Step& step : steps) {
            // Brackets say where a list within a list ends.
            const bool is_closed =
                (!step.branches.empty() && step.block != Block::wait && step.block != Block::steps) || step.guard ||
                step.if_done;
            all.push_back(is_closed ? '(' + clause(step) + ')' : clause(step));
        }
        return all.empty() ? say("nothing") : text::join(all, say("then"));
    }

    std::string clause(const Step& step) {
        const std::string condition = step.guard ? values_.condition(*step.guard) : "";
        std::string said = deed(step);
        if (step.until) {
            values_.note_event(step.as, step.until->occasion);
        } else if (step.block != Block::for_each) {
            said += values_.label(step.as);
        }
        if (step.aim && step.aim->kind == Who::Kind::opponents && step.branches.empty() &&
            step.most_targets < static_cast<int>(max_seats) - 1)
            said = say("up-to-opponents", {{"what", said}, {"n", step.most_targets}});
        if (step.guard) said = say("if-then", {{"condition", condition}, {"steps", said}});
        return step.if_done ? say("if-then", {{"condition", say("did")}, {"steps", said}}) : said;
    }

    std::string with_rest(const Step& step, std::string said) {
        if (step.rest && step.block == Block::move)
            said = say("rest", {{"what", said}, {"place", values_.destination(*step.rest)}});
        return step.cards->is_ordered ? say("ordered", {{"what", said}}) : said;
    }

    std::string move(const Step& step) {
        const Selection& cards = *step.cards;
        const Destination& to = *step.to;
        const auto is_own = [](const Pile& pile, Zone zone) { return pile.is(zone) && pile.of.kind == Who::Kind::you; };
        const bool is_off_the_top =
            cards.pick == Picking::top && cards.only.is_open() && !cards.n.is_all && cards.depth == 0;
        if (is_own(to.pile, Zone::hand) && is_own(cards.pile, Zone::deck) && is_off_the_top)
            return say("draw", {{"cards", values_.selection(cards, false)}});
        const bool is_their_own_discard = cards.pile.is(Zone::hand) && cards.pile.of.kind != Who::Kind::you &&
                                          cards.is_chosen() && cards.by.kind == Who::Kind::owner &&
                                          to.pile.is(Zone::discard) && to.pile.of.kind == Who::Kind::owner;
        if (is_their_own_discard) {
            const std::string who = values_.who(cards.pile.of);
            return say("they-discard", {{"who", who}, {"cards", values_.selection(cards, false)}});
        }
        const std::string what = values_.selection(cards);
        if (is_own(to.pile, Zone::hand)) return say("take", {{"cards", what}});
        if (to.end == Destination::End::top && (to.pile.is(Zone::bin) || to.pile.is(Zone::junk_pile)))
            return say("throw", {{"cards", what}});
        const bool is_held = is_own(cards.pile, Zone::hand) || cards.pile.kind == Pile::Kind::named;
        if (to.end == Destination::End::top && is_own(to.pile, Zone::discard) && is_held)
            return say("discard", {{"cards", what}});
        return say(step.is_face_down ? "put-face-down" : "put", {{"cards", what}, {"place", values_.destination(to)}});
    }

    /// "Spring or Summer". Empty unless the step sets a counter to values that all have names.
    std::string labels_set_by(const Step& step) const {
        const Range& range = step.change.amount;
        const Amount& most = range.most ? *range.most : range.least;
        if (step.change.operation != Operation::set || !range.least.is_fixed() || !most.is_fixed()) return "";
        std::vector<std::string> labels;
        for (int value = range.least.n; value <= most.n; ++value) {
            const Localised* label = content_.counter(*step.counter).label_of(value);
            if (label == nullptr) return "";
            labels.push_back(words_(*label));
        }
        return text::join(labels, say("or"));
    }

    std::string count(const Step& step) {
        const std::string counter = values_.counter(*step.counter, step.who);
        const std::string amount = values_.number(step.change.amount);
        if (const std::string labels = labels_set_by(step); !labels.empty())
            return say("count.label", {{"counter", counter}, {"m", labels}});
        if (step.other)
            return say("give",
                       {{"counter", counter}, {"m", amount}, {"other", values_.counter(*step.counter, *step.other)}});
        return say(step.change.operation == Operation::set ? "count.set"
                   : step.is_backwards                     ? "count.subtract"
                                                           : "count.add",
                   {{"counter", counter}, {"m", amount}});
    }

    std::string change_step(const Step& step) {
        if (!step.cards) return say("this-turn", {{"what", change(step.change)}});
        const bool is_this = step.cards->pile.is_this();
        const std::string cards = is_this ? "" : values_.selection(*step.cards);
        const std::string said = say("operation." + std::string(word_for(operation_words, step.change.operation)),
                                     {{"what", say(is_this ? "quantity.value-this" : "quantity.value-its")},
                                      {"m", values_.number(step.change.amount)}});
        return (is_this ? "" : say("show", {{"cards", cards}}) + say("and")) + say("this-turn", {{"what", said}});
    }

    /// Of a step that its card's owner may leave to another.
    std::string done_by(const Step& step, const std::string& key, std::initializer_list<text::Gap> gaps) {
        if (step.by.kind == Who::Kind::you) return say(key, gaps);
        return values_.who(step.by) + ' ' + say(key + "-by", gaps);
    }

    std::string wait(const Step& step) {
        std::string until = step.until ? say("wait", {{"cue", cue(*step.until)}}) : "";
        if (step.branches.empty()) return until;
        const std::string cost = values_.number(*step.branches[0][0].n);
        return step.until ? say("wait-or-pay", {{"wait", until}, {"m", cost}}) : say("wait-to-pay", {{"m", cost}});
    }

    std::string flow(const Step& step) {
        const auto with_else = [&](const std::string& said) {
            return step.branches.size() > 1 ? say("otherwise", {{"what", said}, {"steps", clauses(step.branches[1])}})
                                            : said;
        };
        // What a list is about is said before the list, which may speak of the same opponent again.
        std::string head;
        switch (step.block) {
            case Block::branch: head = say("if", {{"condition", values_.condition(*step.test)}}); break;
            case Block::may: head = done_by(step, "may", {}); break;
            case Block::one_of: {
                head = done_by(step, "one-of", {});
                std::vector<std::string> options;
                for (std::size_t at = 0; at < step.branches.size(); ++at) {
                    const std::optional<Condition>& guard = step.option_guards[at];
                    const std::string condition = guard ? values_.condition(*guard) : "";
                    options.push_back(
                        std::to_string(at + 1) + ") " +
                        (guard ? say("if-then", {{"condition", condition}, {"steps", clauses(step.branches[at])}})
                               : clauses(step.branches[at])));
                }
                return head + ": " + text::join(options, say("or-else"));
            }
            case Block::repeat:
                head = step.n ? say("repeat", {{"m", values_.number(*step.n)}}) : say("repeat-on");
                if (step.test) head += ' ' + say("as-long-as", {{"condition", values_.condition(*step.test)}});
                break;
            case Block::for_each:
                head = step.cards ? say("for-each-card", {{"cards", values_.selection(*step.cards)}})
                                  : say(step.is_backwards ? "for-each-backwards" : "for-each-player",
                                        {{"who", values_.who(step.who)}});
                head += values_.label(step.as);
                break;
            default: return clauses(step.branches[0]);
        }
        return with_else(head + (step.block == Block::branch ? ", " : ": ") + clauses(step.branches[0]));
    }

    std::string deed(const Step& step) {
        const auto about_cards = [&](std::string_view key) {
            return say(key, {{"cards", values_.selection(*step.cards)}});
        };
        switch (step.block) {
            case Block::move: return with_rest(step, move(step));
            case Block::swap:
                return say("swap",
                           {{"cards", values_.selection(*step.cards)}, {"others", values_.selection(*step.with)}});
            case Block::look:
                if (step.cards->by.kind == Who::Kind::you)
                    return about_cards(step.cards->is_chosen() ? "pick" : "look");
                return say("look-by",
                           {{"cards", values_.selection(*step.cards)}, {"who", values_.who(step.cards->by)}});
            case Block::show: return about_cards("show");
            case Block::perform: return about_cards("perform");
            case Block::guess:
                return say("guess", {{"cards", values_.selection(*step.cards)}, {"who", values_.who(step.who)}});
            case Block::shuffle: return say("shuffle", {{"place", values_.place(step.to->pile, ValueText::Case::of)}});
            case Block::build:
                if (!step.cards) return say("build-more");
                return step.rest ? say("build-or",
                                       {{"what", about_cards("build")}, {"place", values_.destination(*step.rest)}})
                                 : about_cards("build");
            case Block::change: return change_step(step);
            case Block::count: return count(step);
            case Block::pay: {
                const std::string amount = values_.number(*step.n);
                return done_by(step, "pay",
                               {{"m", step.counter ? amount + " (" + words_(content_.counter(*step.counter).name) + ')'
                                                   : amount}});
            }
            case Block::roll:
                return done_by(step, step.die == usual_die ? "roll" : "roll-other",
                               {{"die", content_.die(step.die).name}});
            case Block::name:
                return done_by(step, "name." + std::string(word_for(naming_words, step.naming)),
                               {{"m", step.n ? values_.number(*step.n) : ""}});
            case Block::wait: return wait(step);
            case Block::manual: {
                const std::string& what = words_(step.texts[0]);
                return say("manual", {{"what", what.substr(0, what.size() - (what.ends_with('.') ? 1 : 0))}});
            }
            case Block::fill_market:
            case Block::act_again:
            case Block::end_turn: return say(facts_of(step.block).word);
            default: return flow(step);
        }
    }

    const Content& content_;
    const text::Words& words_;
    ValueText values_;
};

}  // namespace

std::string worded(const Content& content, const Rules& rules, const Steps& steps, const text::Words& words) {
    return RulesWriter(content, rules, words).sentences(steps);
}

std::string worded(const Content& content, const Rules& rules, const Ability& ability, const text::Words& words) {
    return RulesWriter(content, rules, words).sentence(ability);
}

std::string worded(const Content& content, const Term& term, bool ends_with_turn, const text::Words& words) {
    Change change{term.quantity, term.operation, term.when, {.least = {.n = term.n}}, {.fixed = term.cards}};
    if (term.operation == Operation::between)
        change.amount.most = std::make_shared<const Amount>(Amount{.n = term.most});
    const Rules none;
    RulesWriter writer(content, none, words);
    return writer.sentence(ends_with_turn ? words("kilta.text.this-turn", {{"what", writer.change(change)}})
                                          : writer.change(change));
}

std::string worded(const Content& content, const CardDefinition& card, const text::Words& words) {
    RulesWriter writer(content, card, words);
    std::vector<std::string> parts;
    if (card.traits.copies)
        parts.push_back(words("kilta.text.copies." + std::string(word_for(copy_source_words, *card.traits.copies))));
    if (card.is_technique()) parts.push_back(writer.sentences(card.steps));
    for (const Ability& ability : card.abilities) parts.push_back(writer.sentence(ability));
    return parts.empty() ? words("kilta.text.plain") : text::join(parts, "\n");
}

std::string rules_text(const Content& content, const CardDefinition& card, const text::Words& words) {
    return card.text.empty() ? worded(content, card, words) : words(card.text);
}

std::string summary_of(const Content& content, const CardDefinition& card, const text::Words& words) {
    return card.summary.empty() ? rules_text(content, card, words) : words(card.summary);
}

std::string rule_of(const Content& content, const SetDefinition& set, const text::Words& words) {
    if (!set.rule.empty()) return words(set.rule);
    std::vector<std::string> parts;
    parts.reserve(set.abilities.size());
    for (const Ability& ability : set.abilities) parts.push_back(worded(content, set, ability, words));
    return text::join(parts, " ");
}

std::string name_of(const DieFace& face, const text::Words& words) {
    if (!face.name.empty()) return words(face.name);
    if (face.place && face.word == word_for(place_words, *face.place)) return words("kilta.place." + face.word);
    return face.word.empty() ? std::to_string(face.number) : face.word;
}

std::string faces_text(const DieDefinition& die, const text::Words& words) {
    std::vector<std::string> faces;
    faces.reserve(die.faces.size());
    for (const DieFace& face : die.faces) faces.push_back(name_of(face, words));
    return words(die.name) + ": " + text::join(faces, ", ") + '.';
}

std::string counter_text(const CounterDefinition& counter, int value, const text::Words& words) {
    const Localised* label = counter.label_of(value);
    return words(counter.name) + (label != nullptr ? ": " + words(*label) : ' ' + std::to_string(value));
}

const Localised& name_of(const Content& content, const Source& source) {
    return source.face == no_card ? content.sets[source.set].name : content.cards[source.face].name;
}

}  // namespace gamenight::kilta
