#include "games/kilta/formats/step_reader.hpp"

#include "games/kilta/formats/change_reader.hpp"
#include "games/kilta/formats/shorthand.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace gamenight::kilta {
namespace {

bool has_order(const Pile& pile) {
    return pile.kind == Pile::Kind::rolled || pile.kind == Pile::Kind::named || is_deck(pile.zone) ||
           pile.is(Zone::discard) || pile.is(Zone::bin) || pile.is(Zone::junk_pile) || pile.is(Zone::aside);
}

class StepReader {
public:
    enum class Within : std::uint8_t { technique, ability };

    StepReader(ValueReader& values, Rules& rules, Within within) : values_(values), rules_(rules), within_(within) {}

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

private:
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
                       .amount = values_.number_range(field[word])};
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
                         ? values_.number_range(field["n"])
                         : Range{.most = std::make_shared<const Amount>(Amount{.n = highest_card_value})};
        const bool is_among_opponents =
            !field["among"].present() || (field["among"].is(Json::Kind::text) && field["among"].word() == "opponents");
        step.who = is_among_opponents                  ? Who{Who::Kind::each_opponent}
                   : field["among"].word() == "anyone" ? Who{Who::Kind::everyone}
                                                       : values_.counted_who(field["among"]);
        if (field["except"].present()) step.other = values_.counted_who(field["except"]);
    }

    void read_wait(const Field& field, Step& step, std::size_t depth) {
        if (within_ == Within::ability) field.fault("only a technique can wait");
        if (field["until"].present() || !field["pay"].present()) step.until = values_.cue(field, "until");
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
                step.change = read_change(field, values_);
                if (step.cards &&
                    (step.change.quantity != Quantity::value || step.change.operation > Operation::set || has("when")))
                    field["from"].fault(
                        R"(single cards take only a change of "value" by "add", "times" or "set"; use "only" for the rest)");
                if (step.change.affects.kind == Who::Kind::each_opponent && within_ == Within::technique &&
                    !has_waited_)
                    field["affects"].fault(
                        R"(a step's change ends with your turn; let the card wait, with an ability "while": "waiting")");
                break;
            case Block::count: read_count(field, step); break;
            case Block::pay:
                step.n = values_.number_range(field["n"].required());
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
                if (has("n") || !has("while")) step.n = values_.number_range(field["n"].required());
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

    ValueReader& values_;
    Rules& rules_;
    Within within_;
    bool has_waited_ = false;
};

}  // namespace

Steps read_technique_steps(const Field& list, ValueReader& values, Rules& rules) {
    return StepReader(values, rules, StepReader::Within::technique).steps(list, 1);
}

Steps read_ability_steps(const Field& list, ValueReader& values, Rules& rules) {
    return StepReader(values, rules, StepReader::Within::ability).some_steps(list, 1);
}

}  // namespace gamenight::kilta
