#include "games/kilta/formats/value_reader.hpp"

#include "text/loose_words.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace gamenight::kilta {
namespace {

using Kind = NameFacts::Kind;

/// The set's own, or else the first of that id.
template <class Id>
std::optional<Id> find_in_set(const auto& definitions, std::string_view id, SetId set) {
    std::optional<Id> found;
    for (std::size_t at = 0; at < definitions.size(); ++at) {
        if (definitions[at].id == id && (!found || definitions[at].set == set)) found = id_at<Id>(at);
    }
    return found;
}

std::vector<std::string> ids_of(const auto& definitions) {
    std::vector<std::string> ids;
    ids.reserve(definitions.size());
    for (const auto& each : definitions) ids.push_back(each.id);
    return ids;
}

bool is_word_of_the_language(const std::string& word) {
    const auto has_it = [&](Written written) { return std::ranges::count(words_for(written), word) > 0; };
    return has_it(Written::source) || has_it(Written::who) || has_it(Written::range);
}

}  // namespace

void expect_keys(const Field& field, const std::vector<KeyFacts>& keys, std::string_view own) {
    std::vector<std::string_view> known;
    if (!own.empty()) known.push_back(own);
    for (const KeyFacts& each : keys) known.push_back(each.key);
    field.only(known);
}

std::string_view one_key_of(const Field& field, const std::vector<std::string>& keys) {
    const auto is_given = [&](const std::string& key) { return field[key].present(); };
    if (std::ranges::count_if(keys, is_given) != 1) {
        field.fault(fmt::format("needs exactly one of: {}", fmt::join(keys, ", ")));
        return {};
    }
    return *std::ranges::find(field.json().keys, *std::ranges::find_if(keys, is_given));
}

std::vector<std::string> ValueReader::known_for(Written written, std::vector<std::string> known) const {
    std::ranges::copy(words_for(written), std::back_inserter(known));
    for (const auto& [word, name] : visible_) {
        if (takes_name(written, rules_.names[index(name)].kind)) known.push_back(word);
    }
    return known;
}

std::optional<Name> ValueReader::name(const Field& field, Written written) {
    const auto found = field.is(Json::Kind::text) ? visible_.find(field.word()) : visible_.end();
    if (found == visible_.end() || !takes_name(written, rules_.names[index(found->second)].kind)) return std::nullopt;
    mentions_.names.push_back(found->second);
    return found->second;
}

Name ValueReader::slot_for(const Field& place, const NameFacts& name) {
    const auto found = std::ranges::find_if(
        rules_.names, [&](const NameFacts& each) { return each.word == name.word && each.kind == name.kind; });
    if (found != rules_.names.end()) return id_at<Name>(static_cast<std::size_t>(found - rules_.names.begin()));
    if (rules_.names.size() == max_names) {
        place.fault(
            fmt::format("a card can name at most {} things, and each loop over cards takes one more", max_names));
        return Name{};
    }
    rules_.names.push_back(name);
    return id_at<Name>(rules_.names.size() - 1);
}

Name ValueReader::define(const Field& word, Kind kind, DieId die, bool is_secret) {
    if (!word.present()) return no_name;
    const std::string id = word.id();
    if (is_word_of_the_language(id)) word.fault("this is a word of the card language, so choose another name");
    const Name name = slot_for(word, {id, kind});
    if (std::ranges::count(mentions_.names, name) > 0) word.fault("this step uses the name, so it cannot give it anew");
    meanings_[name] = {die, is_secret};
    return visible_[id] = name;
}

Name ValueReader::define_unspoken(const Field& step, std::size_t depth) {
    return slot_for(step, {fmt::format("#{}", depth), Kind::cards});
}

Who ValueReader::counted_who(const Field& field) {
    if (!field.present()) return {};
    if (const auto named = name(field, Written::who)) return {Who::Kind::named, *named};
    const auto kind = field.is(Json::Kind::text) ? value_of(who_words, field.word()) : std::nullopt;
    if (!kind) field.place_among(known_for(Written::who));
    const Who who{kind.value_or(Who::Kind::you)};
    if (who.is_target() && !mentions_.aim) mentions_.aim = who;
    return who;
}

Who ValueReader::who(const Field& field, Who::Kind fallback) {
    const Who who = field.present() ? counted_who(field) : Who{fallback};
    if (who.is_target() && !mentions_.aim) mentions_.aim = who;
    if (who.is_several()) {
        mentions_.has_two_groups =
            mentions_.has_two_groups || (mentions_.several && mentions_.several->kind != who.kind);
        mentions_.several = who;
    }
    return who;
}

Pile ValueReader::pile(const Field& field, const Field& owner, Written written) {
    Pile pile{.of = who(owner)};
    const std::string word = field.is(Json::Kind::text) ? field.word() : "";
    if (const auto named = name(field, written)) {
        const bool is_roll = rules_.names[index(*named)].kind == Kind::roll;
        pile.kind = is_roll ? Pile::Kind::rolled : Pile::Kind::named;
        pile.name = *named;
        pile.die = meanings_[*named].die;
        if (is_roll && std::ranges::none_of(content_.die(pile.die).faces,
                                            [](const DieFace& face) { return face.place.has_value(); }))
            field.fault("no face of this die is a place");
    } else if (std::ranges::count(words_for(written), word) == 0) {
        field.place_among(known_for(written));
    } else if (word == this_word) {
        pile.kind = Pile::Kind::named;
        pile.name = this_card;
    } else {
        pile.zone = value_of(place_words, word).value_or(Zone::stall);
        if (word == newest_stack_word && written == Written::source) pile.kind = Pile::Kind::newest_stack;
    }
    const bool is_anybodys = pile.kind == Pile::Kind::rolled ||
                             (pile.kind != Pile::Kind::named && has_owner(pile.zone) && pile.zone != Zone::aside);
    if (owner.present() && !is_anybodys) owner.fault("this place belongs to no player");
    return pile;
}

bool ValueReader::is_secret(const Pile& pile) const {
    if (pile.kind == Pile::Kind::named) return !pile.is_this() && meanings_.at(pile.name).is_secret;
    const bool is_own = pile.of.kind == Who::Kind::you && (pile.is(Zone::hand) || pile.is(Zone::reserve));
    return pile.kind == Pile::Kind::rolled || (is_hidden(pile.zone) && !is_own);
}

void ValueReader::look_into(const Pile& pile) {
    mentions_.secrets = mentions_.secrets || is_secret(pile);
    mentions_.own_hand = mentions_.own_hand || pile.is(Zone::hand) || pile.is(Zone::reserve);
}

void ValueReader::read_like(const Field& field, Written written, Filter& filter) {
    if (!field.present()) return;
    const bool is_set = written == Written::set_id;
    Filter::Like& like = is_set ? filter.set : filter.card;
    if (field.word() == this_word) {
        like = {this_card, true};
    } else if (const auto named = name(field, written)) {
        like = {*named, rules_.names[index(*named)].kind == Kind::cards};
        if (like.is_of_cards) look_into({.kind = Pile::Kind::named, .name = *named});
    } else if (is_set) {
        filter.fixed.set = field.id_in(content_.sets, "set").value_or(any_set);
    } else {
        filter.fixed.card = field.id_in(content_.cards, "card").value_or(no_card);
    }
}

Filter ValueReader::filter(const Field& field) {
    Filter filter;
    if (!field.present()) return filter;
    if (!field.is(Json::Kind::object)) {
        const std::string word = field.is(Json::Kind::text) ? field.word() : "";
        const auto named = visible_.find(word);
        const bool is_named_set = named != visible_.end() && rules_.names[index(named->second)].kind == Kind::set;
        if (const auto kind = value_of(kind_words, word)) {
            filter.fixed.kind = *kind;
        } else if (word == this_word || content_.cards.find(word) || (named != visible_.end() && !is_named_set)) {
            read_like(field, Written::card_id, filter);
        } else if (is_named_set || content_.sets.find(word)) {
            read_like(field, Written::set_id, filter);
        } else {
            field.place_among(words_for(Written::filter));
        }
        return filter;
    }
    expect_keys(field, keys_of(Written::filter));
    filter.fixed.kind = field["kind"].one_of(kind_words, CardKind::any);
    filter.fixed.is_negated = field["not"].flag();
    read_like(field["set"], Written::set_id, filter);
    read_like(field["card"], Written::card_id, filter);

    const Field value = field["value"];
    const bool is_span = value["min"].present() || value["max"].present();
    if (is_span) value.only({"min", "max"});
    const auto read_bound = [&](const Field& bound, std::int8_t& fixed, MaybeAmount& worked_out) {
        if (bound.is(Json::Kind::integer)) {
            fixed = static_cast<std::int8_t>(bound.integer(0, max_worth));
        } else {
            worked_out = maybe_amount(bound);
        }
    };
    read_bound(is_span ? value["min"] : value, filter.fixed.least, filter.least);
    read_bound(is_span ? value["max"] : value, filter.fixed.most, filter.most);
    return filter;
}

std::optional<CounterId> ValueReader::counter(const Field& field) {
    const auto id = find_in_set<CounterId>(content_.counters, field.word(), set_);
    if (!id && field.is(Json::Kind::text)) field.fault_unknown("counter", ids_of(content_.counters));
    if (id && std::ranges::count(rules_.counters, *id) == 0) rules_.counters.push_back(*id);
    return id;
}

DieId ValueReader::die(const Field& field) {
    if (!field.present()) return usual_die;
    const auto id = find_in_set<DieId>(content_.dice, field.word(), set_);
    if (!id && field.is(Json::Kind::text)) field.fault_unknown("die", ids_of(content_.dice));
    return id.value_or(usual_die);
}

MaybeAmount ValueReader::maybe_amount(const Field& field) {
    return field.present() ? std::make_shared<const Amount>(amount(field)) : nullptr;
}

Amount ValueReader::named_amount(const Field& field) {
    if (const auto named = name(field, Written::amount)) {
        const bool is_roll = rules_.names[index(*named)].kind == Kind::roll;
        return {.measure = is_roll ? Measure::roll : Measure::number,
                .pile = {.name = *named, .die = meanings_[*named].die}};
    }
    if (find_in_set<CounterId>(content_.counters, field.word(), set_))
        return {.measure = Measure::counter, .counter = *counter(field)};
    if (const auto cards = visible_.find(field.word());
        cards != visible_.end() && rules_.names[index(cards->second)].kind == Kind::cards) {
        field.fault(fmt::format(R"(these are cards; write {{"count": "{0}"}} or {{"value": "{0}"}})", cards->first));
    } else {
        field.fault_unknown("earlier result or counter", known_for(Written::amount, ids_of(content_.counters)));
    }
    return {};
}

Amount ValueReader::measured_amount(const Field& field) {
    const auto is_given = [&](const text::Spelling<Measure>& each) { return field[each.word].present(); };
    if (std::ranges::count_if(measure_words, is_given) != 1) {
        field.fault(fmt::format("an amount needs exactly one of: {}", fmt::join(words_of(measure_words), ", ")));
        return {};
    }
    const auto [word, measure] = *std::ranges::find_if(measure_words, is_given);
    const Field subject = field[word];
    const bool is_of_cards = measure >= Measure::count && measure <= Measure::sets;
    for (const char* key : {"only", "depth", "of"}) {
        if (field[key].present() && !is_of_cards && (measure != Measure::counter || key != std::string_view("of")))
            field[key].fault(fmt::format("this means nothing beside \"{}\"", word));
    }
    Amount amount{.measure = measure};
    if (measure == Measure::number) {
        amount = this->amount(subject);
        return amount.is_plain() ? amount : Amount{.plus = std::make_shared<const Amount>(amount)};
    }
    if (is_of_cards) {
        // An amount adds up over several players, so the step is not done for each.
        const std::pair before(mentions_.several, mentions_.has_two_groups);
        amount.pile = pile(subject, field["of"], Written::source);
        std::tie(mentions_.several, mentions_.has_two_groups) = before;
        amount.only = filter(field["only"]);
        amount.depth = static_cast<std::size_t>(field["depth"].integer_or(0, 1, max_hand));
        if (measure != Measure::count || !amount.only.is_open()) look_into(amount.pile);
    } else {
        amount.pile.of = counted_who(measure == Measure::counter ? field["of"] : subject);
        const auto id = measure == Measure::counter ? counter(subject) : std::nullopt;
        if (measure == Measure::counter && !id) return {};
        amount.counter = id.value_or(CounterId{});
    }
    return amount;
}

Amount ValueReader::amount(const Field& field) {
    if (field.is(Json::Kind::text)) return named_amount(field);
    if (!field.is(Json::Kind::object)) return {.n = field.integer(-max_worth, max_worth)};
    expect_keys(field, keys_of(Written::amount));
    return with_arithmetic(field);
}

Amount ValueReader::with_arithmetic(const Field& field) {
    Amount amount = measured_amount(field);
    // What is within has had its own arithmetic, and comes first.
    if (amount.plus) amount = {.n = 1, .times = amount.plus};
    if (const MaybeAmount times = maybe_amount(field["times"])) {
        if (amount.times) field["times"].fault("write one multiplication within the other");
        amount.times = times;
    }
    amount.divisor = field["divide"].integer_or(1, 1, max_worth);
    amount.rounds_up = field["round_up"].flag();
    amount.plus = maybe_amount(field["plus"]);
    amount.minus = maybe_amount(field["minus"]);
    amount.cap = maybe_amount(field["cap"]);
    return amount;
}

Range ValueReader::range(const Field& field) {
    if (!field.present()) return {};
    if (field.is(Json::Kind::text) && field.word() == "all") return {.is_all = true};
    if (!field["min"].present() && !field["max"].present()) return {.least = amount(field)};
    field.only({"min", "max"});
    Range range{.least = field["min"].present() ? amount(field["min"]) : Amount{},
                .most = field["max"].present() ? maybe_amount(field["max"])
                                               : std::make_shared<const Amount>(Amount{.n = max_worth})};
    if (range.least.is_fixed() && range.least.n < 0) field["min"].fault("a number to choose is never below 0");
    if (range.least.is_fixed() && range.most->is_fixed() && range.least.n > range.most->n)
        field["max"].fault("this is less than \"min\"");
    return range;
}

/// Besides an amount, it may be a face of the die or the name of a counter's value.
void ValueReader::read_equality(const Field& field, Condition& condition) {
    const Amount& subject = condition.amount;
    const std::string word = field.is(Json::Kind::text) ? field.word() : "";
    if (subject.measure == Measure::roll && !word.empty() && !visible_.contains(word)) {
        std::vector<std::string> faces;
        for (const DieFace& face : content_.die(subject.pile.die).faces) faces.push_back(face.word);
        if (std::ranges::count(faces, word) == 0) field.fault_unknown("face", faces);
        condition.kind = Condition::Kind::face;
        condition.face = word;
        return;
    }
    if (subject.measure == Measure::counter) {
        const CounterDefinition& counter = content_.counter(subject.counter);
        const auto label = std::ranges::find(counter.labels, word,
                                             [](const Localised& each) { return text::plain_word(each.english); });
        if (label != counter.labels.end()) {
            condition.at_least = condition.at_most = std::make_shared<const Amount>(
                Amount{.n = counter.least + static_cast<int>(label - counter.labels.begin())});
            return;
        }
    }
    condition.at_least = condition.at_most = maybe_amount(field);
}

Range ValueReader::number_range(const Field& field) {
    Range read = range(field);
    if (read.is_all) field.fault("\"all\" is for cards; here a number is needed");
    return read;
}

Cue ValueReader::cue(const Field& field, std::string_view key) {
    return {field[key].one_of(occasion_words), field["by"].one_of(actor_words, Cue::Actor::you), filter(field["only"])};
}

Condition ValueReader::condition(const Field& field) {
    if (!field.is(Json::Kind::object)) {
        field.place_among(words_for(Written::condition));
        return {.kind = Condition::Kind::did};
    }
    Condition condition;
    for (const auto& [key, kind] :
         {std::pair{"all", Condition::Kind::all}, {"any", Condition::Kind::any}, {"not", Condition::Kind::none}}) {
        if (!field[key].present()) continue;
        field.only({key});
        condition.kind = kind;
        for (const Field& part : kind == Condition::Kind::none ? std::vector{field[key]} : field[key].items(max_names))
            condition.parts.push_back(this->condition(part));
        if (condition.parts.empty()) field[key].fault("list at least one condition");
        return condition;
    }
    expect_keys(field, keys_of(Written::condition));
    condition.amount = with_arithmetic(field);
    condition.at_least = maybe_amount(field["at_least"]);
    condition.at_most = maybe_amount(field["at_most"]);
    if (field["is"].present()) {
        if (condition.at_least || condition.at_most)
            field["is"].fault(R"(give "is", or else "at_least" and "at_most")");
        read_equality(field["is"], condition);
    } else if (!condition.at_least && !condition.at_most) {
        condition.at_least = std::make_shared<const Amount>(Amount{.n = 1});
    }
    return condition;
}

}  // namespace gamenight::kilta
