// The values of the card language in a player's words: players, places, cards, amounts and conditions.
#pragma once

#include "games/kilta/rules/content.hpp"
#include "games/kilta/rules/run.hpp"
#include "text/words.hpp"

#include <string>

#include <map>

namespace gamenight::kilta {

/// One for each card or set. What it returns are parts of sentences, with no capital and no full stop.
class ValueText {
public:
    /// How a place is spoken of. Finnish has a case for each.
    enum class Case : std::uint8_t { from, to, in, of };

    ValueText(const Content& content, const Rules& rules, const text::Words& words)
        : content_(content), rules_(rules), words_(words) {}

    /// The phrase `kilta.text.KEY`.
    std::string say(std::string_view key, std::initializer_list<text::Gap> gaps = {}) const {
        return words_("kilta.text." + std::string(key), gaps);
    }

    std::string who(const Who& who) { return person("who.", who); }
    std::string whose(const Who& who) { return person("whose.", who); }
    std::string place(const Pile& pile, Case form);
    std::string destination(const Destination& to);
    /// "2 junk from your hand".
    std::string selection(const Selection& selection, bool says_from = true);
    /// As in "the value of techniques worth at most 3".
    std::string of_cards(const Filter& only) { return cards("of.", only); }
    std::string one_card(const Filter& only);
    std::string many_cards(const Filter& only) { return cards("plural.", only); }

    /// A figure, or a letter that `take_letters` explains.
    std::string number(const Amount& amount);
    std::string number(const Range& range);
    std::string condition(const Condition& condition);
    std::string counter(CounterId id, const Who& holder);
    /// " (x)", where the card has several names of that kind to tell apart.
    std::string label(Name name) const;

    /// From now on the cards of this name are called what they are in that event, such as "(the stack)".
    void note_event(Name name, Occasion occasion);

    /// Sentences such as "X is the roll.", for the letters that have been used since the last call.
    std::string take_letters();

private:
    bool is_one_card(const Pile& pile) const {
        return pile.kind == Pile::Kind::named && !pile.is_this() && rules_.names[index(pile.name)].is_one_card;
    }
    std::string person(std::string_view form, const Who& who);
    std::string cards(std::string_view form, const Filter& only, const std::string& count = {}, int n = 0);
    std::string narrowed(std::string cards, const Filter& only);
    std::string measure(const Amount& amount);
    /// For a condition that only asks whether there is such a card. Otherwise nothing.
    std::optional<std::string> presence(const Condition& condition, std::string_view ending);
    std::string in_full(const Amount& amount);

    const Content& content_;
    const Rules& rules_;
    const text::Words& words_;
    std::vector<std::string> letters_;  // what each stands for
    std::size_t explained_ = 0;
    std::map<Name, std::string> event_labels_;
    bool has_aimed_ = false;
};

}  // namespace gamenight::kilta
