#include "games/kilta/text/value_text.hpp"

#include "games/kilta/text/block_words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gamenight::kilta {
namespace {

std::string letter_at(std::size_t nth) {
    return {"XYZWVU"[nth % 6]};
}

}  // namespace

void ValueText::note_event(Name name, Occasion occasion) {
    if (name != no_name && occasion >= Occasion::purchase)
        event_labels_[name] = " (" + say("cards-of." + std::string(word_for(occasion_words, occasion))) + ')';
}

std::string ValueText::label(Name name) const {
    if (const auto found = event_labels_.find(name); found != event_labels_.end()) return found->second;
    if (index(name) >= rules_.names.size()) return "";
    const NameFacts& named = rules_.names[index(name)];
    const auto is_alike = [&](const NameFacts& other) {
        return other.kind == named.kind && !other.word.starts_with('#');
    };
    return std::ranges::count_if(rules_.names, is_alike) > 1 ? " (" + named.word + ')' : "";
}

std::string ValueText::person(std::string_view form, const Who& who) {
    const std::string prefix(form);
    if (who.kind == Who::Kind::named) return say(prefix + "named") + label(who.name);
    const bool is_known = who.is_target() && std::exchange(has_aimed_, true);
    return say(prefix + std::string(word_for(who_words, who.kind)) + (is_known ? "-again" : ""));
}

std::string ValueText::place(const Pile& pile, Case form) {
    constexpr std::array endings{".from", ".to", ".in", ".of"};
    const std::string ending = endings[index(form)];
    if (pile.kind == Pile::Kind::named) return say((pile.is_this() ? "this" : "named") + ending) + label(pile.name);
    if (form == Case::to && pile.is(Zone::stall)) return place({.kind = Pile::Kind::newest_stack, .of = pile.of}, form);
    const bool is_rolled = pile.kind == Pile::Kind::rolled;
    const std::string word(is_rolled                               ? "rolled"
                           : pile.kind == Pile::Kind::newest_stack ? newest_stack_word
                                                                   : word_for(place_words, pile.zone));
    if (pile.of.kind == Who::Kind::you) return say(word + ending);
    return say("their-" + word + ending, {{"whose", whose(pile.of)}});
}

std::string ValueText::destination(const Destination& to) {
    if (to.end == Destination::End::shuffled) return say("shuffled-in", {{"place", place(to.pile, Case::to)}});
    const bool is_a_deck = to.pile.kind == Pile::Kind::zone && is_deck(to.pile.zone);
    if (to.end == Destination::End::top && !is_a_deck) return place(to.pile, Case::to);
    return say(to.end == Destination::End::top ? "on-top" : "under", {{"place", place(to.pile, Case::of)}});
}

std::string ValueText::narrowed(std::string cards, const Filter& only) {
    const Match& fixed = only.fixed;
    if (fixed.set != any_set) cards = say("of-set", {{"cards", cards}, {"set", content_.sets[fixed.set].name}});
    if (fixed.card != no_card) cards = say("called", {{"cards", cards}, {"card", content_.cards[fixed.card].name}});
    if (const auto [name, is_of_cards] = only.set; name != no_name)
        cards = say(name == this_card ? "of-this-set"
                    : is_of_cards     ? "of-their-set"
                                      : "of-named-set",
                    {{"cards", cards}}) +
                label(name);
    if (const auto [name, is_of_cards] = only.card; name != no_name)
        cards = say(name == this_card ? "like-this"
                    : is_of_cards     ? "like-those"
                                      : "like-named",
                    {{"cards", cards}}) +
                label(name);

    const std::string least = only.least ? number(*only.least) : fixed.least > 0 ? std::to_string(fixed.least) : "";
    const std::string most = only.most ? number(*only.most) : fixed.most < INT8_MAX ? std::to_string(fixed.most) : "";
    if (least.empty() && most.empty()) return cards;
    const std::string worth = least.empty()   ? say("at-most", {{"m", most}})
                              : most.empty()  ? say("at-least", {{"m", least}})
                              : least == most ? least
                                              : least + "–" + most;
    return say("worth", {{"cards", cards}, {"m", worth}});
}

std::string ValueText::cards(std::string_view form, const Filter& only, const std::string& count, int n) {
    const auto noun = [&](std::string_view its_form, CardKind kind) {
        return say(std::string(its_form) + std::string(kind == CardKind::any ? "card" : word_for(kind_words, kind)),
                   {{"count", count}, {"n", n}});
    };
    if (only.fixed == Match{.is_negated = true} && only.card.name == this_card && only.set.name == no_name)
        return say("other-than-this", {{"cards", noun(form, CardKind::any)}});
    if (!only.fixed.is_negated) return narrowed(noun(form, only.fixed.kind), only);
    return say("except",
               {{"cards", noun(form, CardKind::any)}, {"others", narrowed(noun("plural.", only.fixed.kind), only)}});
}

std::string ValueText::one_card(const Filter& only) {
    return cards("a.", only);
}

std::string ValueText::selection(const Selection& selection, bool says_from) {
    const Pile& pile = selection.pile;
    if (pile.is_this()) return say("this");
    if (pile.kind == Pile::Kind::named && selection.n.is_all && selection.only.is_open())
        return say(is_one_card(pile) ? "named-one" : "named") + label(pile.name);
    if (selection.pick == Picking::slot) return say("in-slot", {{"m", static_cast<int>(selection.slot)}});

    const Amount& last = selection.n.most ? *selection.n.most : selection.n.least;
    std::string what = selection.n.is_all
                           ? cards("all.", selection.only)
                           : cards("some.", selection.only, number(selection.n), last.is_fixed() ? last.n : 0);
    if (!says_from) return what;
    const bool is_from_bottom = selection.pick == Picking::bottom;
    const bool is_by_position = (is_from_bottom || selection.pick == Picking::top) && !selection.n.is_all &&
                                !pile.is(Zone::junk_pile) && !pile.is(Zone::aside);
    if (selection.depth > 0) {
        what += ' ' + say(is_from_bottom ? "from-lowest" : "from-highest",
                          {{"place", place(pile, Case::of)}, {"m", static_cast<int>(selection.depth)}});
    } else {
        what +=
            ' ' + (is_by_position ? say(is_from_bottom ? "from-bottom" : "from-top", {{"place", place(pile, Case::of)}})
                                  : place(pile, Case::from));
    }
    if (selection.pick == Picking::random) what = say("at-random", {{"cards", what}});
    if (selection.is_chosen() && selection.by.kind != Who::Kind::you)
        what = say("chosen-by", {{"what", what}, {"who", who(selection.by)}});
    return what;
}

std::string ValueText::counter(CounterId id, const Who& holder) {
    const CounterDefinition& counter = content_.counter(id);
    if (counter.is_shared || holder.kind == Who::Kind::you)
        return say(counter.is_shared ? "counter.shared" : "counter.own", {{"counter", counter.name}});
    return say("counter.theirs", {{"counter", counter.name}, {"whose", whose(holder)}});
}

std::string ValueText::measure(const Amount& amount) {
    const Pile& pile = amount.pile;
    switch (amount.measure) {
        case Measure::constant: return std::to_string(amount.n);
        case Measure::number: return say("that-number") + label(pile.name);
        case Measure::roll: return say("the-roll") + label(pile.name);
        case Measure::counter: return counter(amount.counter, pile.of);
        case Measure::stacks:
            return say("measure.stacks", {{"place", place({.zone = Zone::stall, .of = pile.of}, Case::in)}});
        case Measure::players:
            return say(pile.of.kind == Who::Kind::everyone ? "measure.players" : "measure.opponents");
        default: break;
    }
    if (pile.is_this() && amount.measure != Measure::count) return say("measure.own-value");
    const bool is_all_named = pile.kind == Pile::Kind::named && !pile.is_this() && amount.only.is_open();
    if (is_all_named && amount.measure != Measure::sets)
        return say(amount.measure == Measure::count ? "measure.named-count"
                   : is_one_card(pile)              ? "measure.its-value"
                                       : "measure.named-" + std::string(word_for(measure_words, amount.measure))) +
               label(pile.name);
    const std::string where =
        amount.depth > 0 ? say("in-highest", {{"place", place(pile, Case::of)}, {"m", static_cast<int>(amount.depth)}})
                         : place(pile, Case::in);
    return say("measure." + std::string(word_for(measure_words, amount.measure)),
               {{"cards", cards("of.", amount.only)}, {"place", where}});
}

std::string ValueText::in_full(const Amount& amount) {
    const auto part = [&](const Amount& within) {
        return within.is_plain() ? in_full(within) : '(' + in_full(within) + ')';
    };
    const bool only_wraps = amount.measure == Measure::constant && amount.n == 1 && amount.times;
    std::string said = only_wraps ? part(*amount.times) : measure(amount);
    if (amount.times && !only_wraps) said += " × " + part(*amount.times);
    if (amount.divisor != 1)
        said = say(amount.rounds_up ? "divided-up" : "divided-down", {{"amount", said}, {"m", amount.divisor}});
    if (amount.plus) said += " + " + part(*amount.plus);
    if (amount.minus) said += " − " + part(*amount.minus);
    return amount.cap ? say("capped", {{"amount", said}, {"m", part(*amount.cap)}}) : said;
}

std::string ValueText::number(const Amount& amount) {
    if (amount.is_fixed()) return amount.n < 0 ? "−" + std::to_string(-amount.n) : std::to_string(amount.n);
    const std::string meaning = in_full(amount);
    if (letters_.size() == explained_ || letters_.back() != meaning) letters_.push_back(meaning);
    return letter_at(letters_.size() - 1);
}

std::string ValueText::number(const Range& range) {
    if (!range.most) return number(range.least);
    const bool is_from_none = range.least.is_fixed() && range.least.n == 0;
    if (range.most->is_fixed() && range.most->n == max_worth)
        return is_from_none ? say("any-number") : say("at-least", {{"m", number(range.least)}});
    if (is_from_none) return say("up-to", {{"m", number(*range.most)}});
    const std::string least = number(range.least);
    return least + "–" + number(*range.most);
}

std::string ValueText::take_letters() {
    std::string sentences;
    for (; explained_ < letters_.size(); ++explained_)
        sentences += ' ' + say("letter", {{"letter", letter_at(explained_)}, {"amount", letters_[explained_]}});
    return sentences;
}

std::optional<std::string> ValueText::presence(const Condition& condition, std::string_view ending) {
    if (condition.kind != Condition::Kind::compare) return std::nullopt;
    const Amount& tested = condition.amount;
    const bool asks_for_any = !condition.at_most && condition.at_least->is_fixed() && condition.at_least->n == 1;
    if (!asks_for_any || tested.measure != Measure::count || !tested.is_plain() || tested.depth > 0)
        return std::nullopt;
    if (is_one_card(tested.pile))
        return say("that-card-is" + std::string(ending),
                   {{"label", label(tested.pile.name)}, {"cards", cards("a.", tested.only)}});
    return say("there-is" + std::string(ending),
               {{"cards", cards(ending.empty() ? "a." : "no.", tested.only)}, {"place", place(tested.pile, Case::in)}});
}

std::string ValueText::condition(const Condition& condition) {
    if (condition.kind == Condition::Kind::none) {
        if (auto said = presence(condition.parts[0], "-not")) return *said;
    }
    std::vector<std::string> parts;
    parts.reserve(condition.parts.size());
    for (const Condition& part : condition.parts)
        parts.push_back(part.parts.empty() ? this->condition(part) : '(' + this->condition(part) + ')');
    switch (condition.kind) {
        case Condition::Kind::did: return say("did");
        case Condition::Kind::all: return text::join(parts, say("and"));
        case Condition::Kind::any: return text::join(parts, say("or"));
        case Condition::Kind::none:
            return condition.parts[0].kind == Condition::Kind::did ? say("did-not")
                                                                   : say("not", {{"condition", parts[0]}});
        case Condition::Kind::face: {
            const DieDefinition& die = content_.die(condition.amount.pile.die);
            const Localised& name = std::ranges::find(die.faces, condition.face, &DieFace::word)->name;
            return say("is",
                       {{"amount", measure(condition.amount)}, {"m", name.empty() ? condition.face : words_(name)}});
        }
        case Condition::Kind::compare: break;
    }
    const auto bound = [&](const Amount& amount) {
        const Amount& subject = condition.amount;
        const CounterDefinition* counter =
            subject.measure == Measure::counter && subject.is_plain() && amount.is_fixed()
                ? &content_.counter(subject.counter)
                : nullptr;
        const Localised* label = counter != nullptr ? counter->label_of(amount.n) : nullptr;
        return label != nullptr ? words_(*label) : in_full(amount);
    };
    if (auto said = presence(condition, "")) return *said;
    const std::string subject = in_full(condition.amount);
    if (const auto& floor = condition.at_least;
        !condition.at_most && floor->plus && floor->plus->is_fixed() && floor->plus->n == 1 && !floor->cap) {
        Amount beaten = *floor;
        beaten.plus = nullptr;
        return say("is", {{"amount", subject}, {"m", say("more-than", {{"m", in_full(beaten)}})}});
    }
    const std::string least = condition.at_least ? bound(*condition.at_least) : "";
    const std::string most = condition.at_most ? bound(*condition.at_most) : "";
    return say("is", {{"amount", subject},
                      {"m", least.empty()                    ? say("at-most", {{"m", most}})
                            : most.empty()                   ? say("at-least", {{"m", least}})
                            : least != most                  ? least + "–" + most
                            : condition.at_least->is_fixed() ? least
                                                             : say("equal-to", {{"m", least}})}});
}

}  // namespace gamenight::kilta
