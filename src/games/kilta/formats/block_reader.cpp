#include "games/kilta/formats/block_reader.hpp"

#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/formats/value_reader.hpp"
#include "games/kilta/rules/study.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace gamenight::kilta {
namespace {

bool has_order(const Pile& pile) {
    return pile.kind == Pile::Kind::rolled || pile.kind == Pile::Kind::named || is_deck(pile.zone) ||
           pile.is(Zone::discard) || pile.is(Zone::bin) || pile.is(Zone::junk_pile) || pile.is(Zone::aside);
}

bool can_wait(const Steps& steps) {
    bool waits = false;
    for_each_step(steps, [&](const Step& step) { waits = waits || step.block == Block::wait; });
    return waits;
}

class BlockReader {
public:
    BlockReader(const Content& content, SetId set, Rules& rules) : values_(content, set, rules), rules_(rules) {}

    Steps technique(const Field& list) {
        Steps read = steps(list, 1);
        waits_ = can_wait(read);
        technique_names_ = values_.visible();
        return read;
    }

    /// `usual` is where it works unless it says.
    void ability(const Field& field, Post usual) {
        using enum Ability::Kind;
        is_in_ability_ = true;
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
        if (ability.kind != change) ability.steps = some_steps(field[ability.kind == use ? "use" : "steps"], 1);
        const auto is_hand_use = [](const Ability& each) { return each.kind == use && each.post == Post::hand; };
        if (is_hand_use(ability) && std::ranges::any_of(rules_.abilities, is_hand_use))
            field.fault("a card has one free use in the hand; offer a choice with \"one-of\"");
        rules_.abilities.push_back(std::move(ability));
    }

private:
    void read_trigger(const Field& field, Ability& ability) {
        ability.on = cue(field, "on");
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
        Change change = change_in(field);
        if (change.amount.most && change.operation != Operation::between)
            field.fault("a lasting change cannot ask for a number; try \"between\"");

        if (post == Post::hand && change.affects.kind != Who::Kind::you)
            field.fault(R"(a card in the hand works only on its owner's turn; give it a "while" that all can see)");
        return change;
    }

    Cue cue(const Field& field, std::string_view key) {
        return {field[key].one_of(occasion_words), field["by"].one_of(actor_words, Cue::Actor::you),
                values_.filter(field["only"])};
    }

    /// The one of these keys that is there.
    static std::string_view one_key_of(const Field& field, const std::vector<std::string>& keys) {
        const auto is_given = [&](const std::string& key) { return field[key].present(); };
        if (std::ranges::count_if(keys, is_given) != 1) {
            field.fault(fmt::format("needs exactly one of: {}", fmt::join(keys, ", ")));
            return {};
        }
        return *std::ranges::find(field.json().keys, *std::ranges::find_if(keys, is_given));
    }

    Range number_range(const Field& field) {
        Range range = values_.range(field);
        if (range.is_all) field.fault("\"all\" is for cards; here a number is needed");
        return range;
    }

    Change change_in(const Field& field) {
        Change change{.when = field["when"].one_of(purpose_words, Purpose::any)};
        const bool says_opponents = field["affects"].is(Json::Kind::text) && field["affects"].word() == "opponents";
        change.affects = says_opponents ? Who{Who::Kind::each_opponent} : values_.counted_who(field["affects"]);
        if (!field["from"].present()) change.only = values_.filter(field["only"]);
        const std::string_view kind = one_key_of(field, {"change", "allow", "forbid"});
        if (kind == "allow" || kind == "forbid") {
            change.quantity = kind == "allow" ? field[kind].one_of(permission_words) : field[kind].one_of(ban_words);
            if (change.quantity == Quantity::no_harm && !field["affects"].present())
                change.affects = {Who::Kind::each_opponent};
            if (change.quantity >= Quantity::no_restocking && !change.only.is_open())
                field["only"].fault("this is not about particular cards");
            change.operation = Operation::allow;
            change.amount = number_range(field["n"]);
            if (field["n"].present() && change.quantity != Quantity::recall && change.quantity != Quantity::throw_junk)
                field["n"].fault(R"(only "recall" and "throw-junk" take a number)");
            for (const auto& [word, operation] : operation_words) {
                if (field[word].present()) field[word].fault("a permission or a ban takes only \"n\"");
            }
        } else if (const std::string_view word = kind.empty() ? "" : one_key_of(field, words_of(operation_words));
                   !word.empty()) {
            change.quantity = field["change"].one_of(quantity_words);
            change.operation = *value_of(operation_words, word);
            change.amount = number_range(field[word]);
            if (change.operation >= Operation::stretch && change.quantity != Quantity::value)
                field[word].fault(R"(this goes only with "change": "value")");
            if (change.operation == Operation::between && !change.amount.most)
                field[word].fault(R"(must have "min" and "max")");
            if (change.quantity > Quantity::price && !change.only.is_open())
                field["only"].fault("only values and prices are of particular cards");
        }
        if (change.when != Purpose::any && change.quantity != Quantity::value)
            field["when"].fault("only a value can differ in paying and in building");
        return change;
    }

    Selection selection(const Field& field, bool is_all_by_default = false) {
        Selection cards;
        const Field pick = field["pick"];
        if (pick.is(Json::Kind::text) && pick.word() == this_word)
            return {.pile = {.kind = Pile::Kind::named, .name = this_card}};
        cards.pile = values_.pile(field["from"], field["of"], Written::source);
        cards.n = values_.range(field["n"]);
        const bool is_whole = is_all_by_default || (cards.pile.kind == Pile::Kind::named && !cards.pile.is_this());
        if (is_whole && !field["n"].present() && !pick.present()) cards.n.is_all = true;
        cards.depth = static_cast<std::size_t>(field["depth"].integer_or(0, 1, max_hand));
        cards.only = values_.filter(field["only"]);
        cards.by = values_.who(field["by"]);
        cards.is_ordered = field["ordered"].flag();
        cards.is_used = field["used"].flag();

        const bool is_narrowed = !cards.only.is_open() || cards.depth > 0;
        const bool is_choice = !cards.pile.is_this() && !cards.pile.is(Zone::junk_pile) &&
                               (!has_order(cards.pile) || is_narrowed || cards.pile.kind == Pile::Kind::named);
        if (pick.is(Json::Kind::integer)) {
            cards.pick = Picking::slot;
            cards.slot = static_cast<std::size_t>(pick.integer(0, market_slots - 1));
            if (!cards.pile.is(Zone::market)) pick.fault("only the market has slots");
        } else {
            cards.pick = pick.one_of(pick_words, is_choice ? Picking::chosen : Picking::top);
        }
        const bool is_by_position = cards.pick == Picking::top || cards.pick == Picking::bottom || cards.depth > 0;
        if (is_by_position && (cards.pile.is(Zone::hand) || cards.pile.is(Zone::reserve)))
            field.fault("a hand or a reserve has no top and no bottom");
        if (!cards.only.is_open()) values_.look_into(cards.pile);
        return cards;
    }

    std::optional<Destination> destination(const Field& step, std::string_view key, std::string_view end) {
        const Field owner = step[std::string(key) + "_of"];
        if (!step[key].present() && !owner.present() && !step[end].present()) return std::nullopt;
        const Destination to{values_.pile(step[key], owner, Written::target),
                             step[end].one_of(end_words, Destination::End::top)};
        const bool can_be_shuffled =
            to.pile.kind == Pile::Kind::rolled || is_deck(to.pile.zone) || to.pile.is(Zone::aside);
        if (to.end == Destination::End::shuffled && !can_be_shuffled)
            step[end].fault("only a deck or the cards aside can be shuffled");
        return to;
    }

    void read_count(const Field& field, Step& step) {
        step.counter = values_.counter(field["counter"]);
        step.who = values_.who(field["of"]);
        const std::string_view word = one_key_of(field, {"add", "subtract", "set", "give"});
        if (word.empty()) return;
        step.change = {.operation = word == "set" ? Operation::set : Operation::add,
                       .amount = number_range(field[word])};
        step.is_backwards = word == "subtract" || word == "give";
        if (word == "give") step.other = values_.who(field["to_of"]);
        if (word != "give" && field["to_of"].present()) field["to_of"].fault("only \"give\" has a receiver");
        if (word == "give" && !field["to_of"].present() && !field["of"].present())
            field.fault(R"(say who gives with "of", or who gets with "to_of")");
    }

    void read_naming(const Field& field, Step& step) {
        step.naming = field["what"].one_of(naming_words);
        step.by = values_.who(field["by"]);
        if (step.naming == Naming::number)
            step.n = field["n"].present()
                         ? number_range(field["n"])
                         : Range{.most = std::make_shared<const Amount>(Amount{.n = highest_card_value})};
        const bool is_among_opponents =
            !field["among"].present() || (field["among"].is(Json::Kind::text) && field["among"].word() == "opponents");
        step.who = is_among_opponents                  ? Who{Who::Kind::each_opponent}
                   : field["among"].word() == "anyone" ? Who{Who::Kind::everyone}
                                                       : values_.counted_who(field["among"]);
        if (field["except"].present()) step.other = values_.counted_who(field["except"]);
    }

    void read_wait(const Field& field, Step& step, std::size_t depth) {
        if (is_in_ability_) field.fault("only a technique can wait");
        if (field["until"].present() || !field["pay"].present()) step.until = cue(field, "until");
        if (step.until && is_own(step.until->occasion)) field["until"].fault("this cannot happen to a card that waits");
        if (!field["pay"].present()) return;
        if (depth == max_depth) field.fault(fmt::format("steps can lie at most {} lists deep", max_depth));
        Step& price = step.branches.emplace_back().emplace_back();
        price.block = Block::pay;
        price.n.emplace().least = values_.amount(field["pay"]);
    }

    /// Without `from`, they would be passed over in silence.
    static void refuse_keys_of_cards(const Field& field, Block block) {
        for (const KeyFacts& facts : joined(std::array<Keys, 2>{keys::picking, keys::rest})) {
            const bool has_own_meaning =
                block == Block::for_each
                    ? facts.key == "as"
                    : block == Block::change && (facts.key == "only" || (facts.key == "n" && field["allow"].present()));
            if (field[facts.key].present() && !has_own_meaning)
                field[facts.key].fault("this is about cards, so the step needs a \"from\"");
        }
    }

    /// All but the lists within it and what it names.
    void read_own_keys(const Field& field, Step& step, std::size_t depth) {
        const auto has = [&](std::string_view key) { return field[key].present(); };
        const bool needs_cards = step.block <= Block::perform;
        const bool may_have_cards =
            step.block == Block::build || step.block == Block::change || step.block == Block::for_each;
        if (needs_cards || (may_have_cards && (has("from") || has("pick"))))
            step.cards = selection(field, step.block == Block::for_each);
        step.rest = destination(field, "rest", "rest_at");
        if (may_have_cards && !step.cards) refuse_keys_of_cards(field, step.block);
        switch (step.block) {
            case Block::move:
                field["to"].required();
                step.to = destination(field, "to", "at").value_or(Destination{});
                step.is_face_down = field["face_down"].flag();
                break;
            case Block::swap:
                expect_keys(field["with"], keys_of(Written::selection));
                step.with = selection(field["with"]);
                step.is_face_down = field["face_down"].flag();
                break;
            case Block::guess: step.who = values_.who(field["guesser"], Who::Kind::opponent); break;
            case Block::shuffle:
                step.to = {has("pile") ? values_.pile(field["pile"], field["of"], Written::deck)
                                       : Pile{.zone = Zone::deck, .of = values_.who(field["of"])}};
                break;
            case Block::change:
                step.change = change_in(field);
                if (step.cards &&
                    (step.change.quantity != Quantity::value || step.change.operation > Operation::set || has("when")))
                    field["from"].fault(
                        R"(single cards take only a change of "value" by "add", "times" or "set"; use "only" for the rest)");
                if (step.change.affects.kind == Who::Kind::each_opponent && !is_in_ability_ && !has_waited_)
                    field["affects"].fault(
                        R"(a step's change ends with your turn; let the card wait, with an ability "while": "waiting")");
                break;
            case Block::count: read_count(field, step); break;
            case Block::pay:
                step.n = number_range(field["n"].required());
                if (has("counter")) step.counter = values_.counter(field["counter"]);
                step.by = values_.who(field["by"]);
                break;
            case Block::roll:
                step.die = values_.die(field["die"]);
                step.by = values_.who(field["by"]);
                break;
            case Block::name: read_naming(field, step); break;
            case Block::wait:
                read_wait(field, step, depth);
                has_waited_ = true;
                break;
            case Block::manual: step.texts = {field["text"].localised()}; break;
            case Block::branch: step.test = values_.condition(field["test"]); break;
            case Block::may:
            case Block::one_of: step.by = values_.who(field["by"]); break;
            case Block::repeat:
                if (has("n") || !has("while")) step.n = number_range(field["n"].required());
                if (has("while")) step.test = values_.condition(field["while"]);
                break;
            case Block::for_each:
                one_key_of(field, {"player", "from"});
                step.who = values_.counted_who(field["player"]);
                step.is_backwards = field["backwards"].flag();
                break;
            default: break;
        }
    }

    void define_names(const Field& field, Step& step, std::size_t depth) {
        using enum NameFacts::Kind;
        constexpr std::array named{number, set, card, player};
        NameFacts::Kind kind = step.cards || step.block == Block::wait ? cards : number;
        if (step.block == Block::roll) kind = roll;
        if (step.block == Block::name) kind = named[index(step.naming)];
        if (step.block == Block::for_each && !step.cards) kind = player;
        if (kind == roll || step.block == Block::name) field["as"].required();

        const auto stays_secret = [&](const Selection& selection) {
            const bool is_shown = step.block == Block::show || step.block == Block::guess ||
                                  step.block == Block::perform ||
                                  (step.to && step.to->pile.kind == Pile::Kind::zone && !is_hidden(step.to->pile.zone));
            return !is_shown && (values_.is_secret(selection.pile) || selection.pile.is(Zone::hand));
        };
        step.as = values_.define(field["as"], kind, step.die, step.cards && stays_secret(*step.cards));
        const bool is_one = step.cards && (step.block == Block::for_each ||
                                           (step.cards->n.is_fixed() && step.cards->n.least.n == 1 && !step.each));
        if (step.as != no_name) rules_.names[index(step.as)].is_one_card = is_one;
        if (step.with) step.list = values_.define(field["with_as"], cards, usual_die, stays_secret(*step.with));
        if (step.block == Block::for_each && step.cards) step.list = values_.define_unspoken(field, depth);
    }

    /// Everyone sees which options are open.
    Condition option_guard(const Field& field, Step& step) {
        Condition guard = values_.condition(field);
        const ValueReader::Mentions said = values_.take_mentions();
        if (said.secrets || (said.own_hand && step.by.kind != Who::Kind::you))
            field.fault(
                R"(everyone sees which options are open, so this would give away hidden cards; put it in a step's "if")");
        if (!step.aim) step.aim = said.aim;
        return guard;
    }

    void read_branches(const Field& field, Step& step, std::size_t depth) {
        if (step.block < Block::steps) return;
        if (depth == max_depth) return field.fault(fmt::format("steps can lie at most {} lists deep", max_depth));
        if (step.block == Block::one_of) {
            for (const Field& option : field["options"].items(max_options)) {
                const bool is_bare = option.is(Json::Kind::list);
                if (!is_bare) expect_keys(option, keys_of(Written::options));
                step.texts.push_back(option["text"].localised_or_empty());
                step.option_guards.push_back(option["if"].present() ? std::optional(option_guard(option["if"], step))
                                                                    : std::nullopt);
                step.branches.push_back(some_steps(is_bare ? option : option["steps"], depth + 1));
            }
            if (step.branches.size() < 2) field["options"].fault("list at least two options");
            return;
        }
        step.branches.push_back(step.block == Block::branch && field["else"].present()
                                    ? steps(field["then"], depth + 1)
                                    : some_steps(field[step.block == Block::branch ? "then" : "steps"], depth + 1));
        if (field["else"].present()) step.branches.push_back(steps(field["else"], depth + 1));
        if (step.block == Block::may) step.texts = {field["text"].localised_or_empty()};
    }

    Step step(const Field& field, std::size_t depth) {
        if (const std::optional<Json> blocks = expand_step(field)) return step(field.standing_for(*blocks), depth);
        std::vector<std::string> words;
        words.reserve(block_facts.size());
        for (const BlockFacts& facts : block_facts) words.emplace_back(facts.word);
        for (const ShortStep& each : short_steps()) {
            if (words.back() != each.word) words.emplace_back(each.word);
        }
        const std::string word = field["do"].is(Json::Kind::text) ? field["do"].word() : "";
        if (std::ranges::count(words, word) == 0) {
            field["do"].place_among(words);
            return {.block = Block::fill_market};
        }
        Step step{.block = std::ranges::find(block_facts, word, &BlockFacts::word)->block,
                  .if_done = field["if_done"].flag()};
        expect_keys(field, keys_of(step.block), "do");
        step.most_targets = field["up_to"].integer_or(step.most_targets, 1, highest_short_number);

        values_.take_mentions();
        if (field["if"].present()) step.guard = values_.condition(field["if"]);
        read_own_keys(field, step, depth);
        define_names(field, step, depth);
        const ValueReader::Mentions said = values_.take_mentions();
        step.aim = said.aim;
        step.each = said.several;
        step.consults = said.secrets || (step.cards && step.cards->pick == Picking::random);
        if (said.has_two_groups || (said.several && step.block >= Block::steps))
            field.fault("to do this for several players, put it in a \"for-each\"");
        if (step.block == Block::wait && said.secrets) field.fault("this would give away hidden cards");

        read_branches(field, step, depth);
        for (const Steps& branch : step.branches) {
            const auto aimed = std::ranges::find_if(branch, [](const Step& each) { return each.aim.has_value(); });
            if (step.aim || aimed == branch.end()) continue;
            step.aim = aimed->aim;
            step.most_targets = std::min(step.most_targets, aimed->most_targets);
        }
        return step;
    }

    Steps steps(const Field& list, std::size_t depth) {
        Steps read;
        for (const Field& each : list.items(max_steps)) read.push_back(step(each, depth));
        return read;
    }

    Steps some_steps(const Field& list, std::size_t depth) {
        Steps read = steps(list, depth);
        if (!read.empty()) return read;
        if (!list.present() || list.is(Json::Kind::list)) list.fault("list at least one step");
        return {Step{.block = Block::fill_market}};
    }

    ValueReader values_;
    Rules& rules_;
    ValueReader::Visible technique_names_;
    bool waits_ = false;
    bool has_waited_ = false;
    bool is_in_ability_ = false;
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
