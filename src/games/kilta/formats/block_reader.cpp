#include "games/kilta/formats/block_reader.hpp"

#include "games/kilta/formats/change_reader.hpp"
#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/formats/step_reader.hpp"
#include "games/kilta/rules/study.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

bool can_wait(const Steps& steps) {
    bool waits = false;
    for_each_step(steps, [&](const Step& step) { waits = waits || step.block == Block::wait; });
    return waits;
}

class BlockReader {
public:
    BlockReader(const Content& content, SetId set, Rules& rules) : values_(content, set, rules), rules_(rules) {}

    Steps technique(const Field& list) {
        Steps read = read_technique_steps(list, values_, rules_);
        waits_ = can_wait(read);
        technique_names_ = values_.visible();
        return read;
    }

    /// `usual` is where it works unless it says.
    void ability(const Field& field, Post usual) {
        using enum Ability::Kind;
        Ability ability{.kind = field["use"].present()                              ? use
                                : field["on"].present() || field["steps"].present() ? trigger
                                                                                    : change};
        expect_keys(field, keys_of(ability.kind));
        ability.post = field["while"].one_of(post_words, usual);
        if ((ability.post == Post::game) != (usual == Post::game))
            field["while"].fault(usual == Post::game ? "a set's abilities work all through the game"
                                                     : "only a set's abilities work all through the game");
        if (ability.post == Post::waiting && !waits_)
            field["while"].fault("the card has no \"wait\" step, so it never waits");
        values_.visible() = ability.post == Post::waiting ? technique_names_ : ValueReader::Visible();
        values_.take_mentions();

        if (ability.kind == trigger) read_trigger(field, ability);
        if (ability.kind == change) ability.change = lasting_change(field, ability.post);
        if (field["if"].present()) ability.guard = values_.condition(field["if"]);
        const ValueReader::Mentions said = values_.take_mentions();
        const bool is_for_others = ability.kind == change && ability.change.affects.kind != Who::Kind::you;
        if (ability.kind != trigger && (said.secrets || (said.own_hand && is_for_others)))
            field.fault("this would give away hidden cards; only steps can look at those");
        if (said.aim && ability.post != Post::waiting)
            field.fault(R"(nobody has been chosen here; write "each-opponent" or "everyone")");
        if (ability.kind != change)
            ability.steps = read_ability_steps(field[ability.kind == use ? "use" : "steps"], values_, rules_);
        const auto is_hand_use = [](const Ability& each) { return each.kind == use && each.post == Post::hand; };
        if (is_hand_use(ability) && std::ranges::any_of(rules_.abilities, is_hand_use))
            field.fault("a card has one free use in the hand; offer a choice with \"one-of\"");
        rules_.abilities.push_back(std::move(ability));
    }

private:
    void read_trigger(const Field& field, Ability& ability) {
        ability.on = values_.cue(field, "on");
        ability.as = values_.define(field["as"], NameFacts::Kind::cards);
        if (is_own(ability.on.occasion) && (field["while"].present() || ability.post == Post::game))
            field["on"].fault(
                "this happens to the card itself, wherever it lies, so it takes no \"while\" and suits no set");
        if (ability.post == Post::hand && ability.on.by != Cue::Actor::you)
            field["by"].fault("a card in the hand works only on its owner's turn");
        // A set, the market and the bin act for whoever has the turn.
        const bool is_nobodys = ability.post == Post::game || ability.post == Post::market || ability.post == Post::bin;
        if (is_nobodys && ability.on.by == Cue::Actor::opponent)
            field["by"].fault("here \"you\" is whoever has the turn, so there is no opponent's turn");
    }

    Change lasting_change(const Field& field, Post post) {
        Change change = read_change(field, values_);
        if (change.amount.most && change.operation != Operation::between)
            field.fault("a lasting change cannot ask for a number; try \"between\"");

        if (post == Post::hand && change.affects.kind != Who::Kind::you)
            field.fault(R"(a card in the hand works only on its owner's turn; give it a "while" that all can see)");
        return change;
    }

    ValueReader values_;
    Rules& rules_;
    ValueReader::Visible technique_names_;
    bool waits_ = false;
};

}  // namespace

void read_blocks(const Field& field, const Content& content, CardDefinition& card) {
    BlockReader reader(content, card.set, card);
    card.steps = reader.technique(field["steps"]);

    const Json traits = expand_traits(field["traits"]);
    for (const Json& ability : traits.items) reader.ability(field["traits"].standing_for(ability), Post::hand);
    if (field["traits"]["copies"].present()) card.traits.copies = field["traits"]["copies"].one_of(copy_source_words);
    for (const Field& ability : field["abilities"].items(max_abilities)) {
        if (ability["copies"].present()) {
            ability.only({"copies"});
            card.traits.copies = ability["copies"].one_of(copy_source_words);
        } else {
            reader.ability(ability, Post::hand);
        }
    }
    // What a fault has left half read cannot be studied.
    if (!field.faults().any()) study(card);
}

void read_blocks(const Field& field, const Content& content, SetId id, SetDefinition& set) {
    BlockReader reader(content, id, set);
    for (const Field& ability : field["abilities"].items(max_abilities)) reader.ability(ability, Post::game);
    if (!field.faults().any()) study(set);
}

}  // namespace gamenight::kilta
