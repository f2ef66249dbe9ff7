#include <fmt/format.h>
#include <algorithm>
#include <charconv>

#include "games/kilta/formats/block_reader.hpp"
#include "games/kilta/formats/formats.hpp"
#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/rules/setup.hpp"
#include "games/kilta/text/block_words.hpp"
#include "json/packs.hpp"
#include "text/tokens.hpp"

namespace gamenight::kilta {
namespace {

constexpr std::size_t most_faces = 20;

void read_card(const Field& field, const Content& content, CardDefinition& card) {
    field.only({"id", "name", "text", "summary", "flavour", "set", "value", "count", "steps", "bonus_action", "traits",
                "abilities"});
    const bool is_seat = card.id.starts_with('p') && text::small_number(card.id.substr(1));
    if (is_seat || card.id == "throw") field["id"].fault("a move would read this id as a seat or as its own word");
    card.text = field["text"].localised_or_empty();
    card.summary = field["summary"].present() ? field["summary"].localised() : card.text;
    card.flavour = field["flavour"].localised_or_empty();
    card.set = field["set"].id_in(content.sets, "set").value_or(SetId{});
    card.value = field["value"].integer(1, highest_card_value);
    card.count = field["count"].integer_or(1, 1, highest_card_value);
    card.bonus_action = field["bonus_action"].flag();
}

void read_card_rules(const Field& field, const Content& content, CardDefinition& card) {
    read_blocks(field, content, card);
    if (card.traits.copies && card.is_technique()) field.fault("a card that copies cannot have steps of its own");
    if (card.bonus_action && !card.is_technique()) field.fault("only a card with steps can give a bonus action");
}

std::uint32_t read_colour(const Field& field) {
    const std::string text = field.word();
    std::uint32_t colour = 0;
    const char* end = text.data() + text.size();
    const bool is_colour = text.size() == 7 && text[0] == '#' && std::from_chars(&text[1], end, colour, 16).ptr == end;
    if (!is_colour) field.fault("must be a colour such as \"#c2364a\"");
    return colour;
}

/// When it is dealt with the sets of a quick start.
std::optional<std::size_t> fewest_players_it_overfills(const Content& content, SetId set) {
    for (std::size_t players = min_players; players <= max_seats; ++players) {
        Setup setup{players, starter_sets(content, players)};
        if (std::ranges::count(setup.sets, set) == 0) setup.sets.back() = set;
        if (const Verdict refusal = check_setup(content, setup); refusal && refusal->set == set) return players;
    }
    return std::nullopt;
}

CounterDefinition read_counter(const Field& field, SetId set) {
    field.only({"id", "name", "min", "max", "start", "shared", "wraps", "money", "labels"});
    CounterDefinition counter{.id = field["id"].id(), .key = {}, .name = field["name"].localised(), .set = set};
    for (const Field& label : field["labels"].items(most_faces)) counter.labels.push_back(label.localised());
    constexpr int bound = 99;
    counter.least = field["min"].integer_or(0, -bound, bound - 1);
    const int last_label = counter.least + static_cast<int>(counter.labels.size()) - 1;
    counter.most = field["max"].integer_or(counter.labels.size() > 1 ? last_label : bound, counter.least + 1, bound);
    counter.start = field["start"].integer_or(std::clamp(0, counter.least, counter.most), counter.least, counter.most);
    counter.is_shared = field["shared"].flag();
    counter.wraps = field["wraps"].flag();
    counter.is_money = field["money"].flag();
    if (!counter.labels.empty() && last_label != counter.most)
        field["labels"].fault("give one for each value from \"min\" to \"max\"");
    if (counter.is_money && counter.wraps) field["wraps"].fault("money cannot wrap round");
    return counter;
}

DieFace read_face(const Field& field) {
    if (field.is(Json::Kind::integer)) return {field.integer(0, highest_guess)};
    const bool is_bare = !field.is(Json::Kind::object);
    if (!is_bare) field.only({"word", "name", "number", "place"});
    DieFace face{field["number"].integer_or(0, 0, highest_guess), (is_bare ? field : field["word"]).id(),
                 field["name"].localised_or_empty()};
    face.place = field["place"].present() ? field["place"].one_of(place_words) : value_of(place_words, face.word);
    if (face.place == Zone::waiting) field.fault("a face cannot stand for the waiting cards");
    return face;
}

DieDefinition read_die(const Field& field, SetId set) {
    field.only({"id", "name", "faces"});
    DieDefinition die{field["id"].id(), field["name"].localised(), set, {}};
    for (const Field& face : field["faces"].items(most_faces)) die.faces.push_back(read_face(face));
    if (die.faces.size() < 2) field["faces"].fault("a die has at least two faces");
    return die;
}

/// A set's counters and dice join those of the whole content.
void read_pieces(const Field& field, SetId set, Content& content) {
    const auto add = [&](const Field& place, auto& all, auto piece) {
        if (std::ranges::any_of(all, [&](const auto& each) { return each.set == set && each.id == piece.id; }))
            place.fault("this id is defined twice");
        all.push_back(std::move(piece));
    };
    for (const Field& each : field["counters"].items(max_counters)) {
        CounterDefinition counter = read_counter(each, set);
        const bool is_taken = std::ranges::count(content.counters, counter.id, &CounterDefinition::id) > 0;
        counter.key = is_taken ? content.sets[set].id + '/' + counter.id : counter.id;
        content.sets.to_complete(set).counters.push_back(id_at<CounterId>(content.counters.size()));
        add(each, content.counters, counter);
    }
    for (const Field& each : field["dice"].items(max_abilities)) add(each, content.dice, read_die(each, set));
}

/// A set brings to a game whatever its cards need.
void gather_cards(Content& content) {
    for (const CardId id : content.cards.ids()) {
        const CardDefinition& card = content.cards[id];
        SetDefinition& set = content.sets.to_complete(card.set);
        set.cards.push_back(id);
        set.is_lively = set.is_lively || card.is_lively;
        set.posts |= card.posts;
        for (const CounterId counter : card.counters) {
            if (std::ranges::count(set.counters, counter) == 0) set.counters.push_back(counter);
        }
    }
}

void read_set(const Field& field, SetDefinition& set) {
    field.only({"id", "name", "text", "colour", "audience", "junk", "box", "goes_with", "rule", "counters", "dice",
                "abilities"});
    set.box = field["box"].localised_or_empty();
    set.rule = field["rule"].localised_or_empty();
    set.text = field["text"].localised_or_empty();
    set.colour = read_colour(field["colour"]);
    set.audience = field["audience"].one_of(audience_words, Audience::everyone);
    set.junk = field["junk"].flag();
}

}  // namespace

void read_content(const Json& definitions, Content& content) {
    Faults faults;
    const Field root(definitions, faults);
    read_catalogue(root["sets"], content.sets, read_set);
    read_catalogue(root["cards"], content.cards,
                   [&](const Field& field, CardDefinition& card) { read_card(field, content, card); });

    // Blocks may speak of any set, card, counter or die, so they are read when all have their ids.
    DieDefinition& usual = content.dice.emplace_back(DieDefinition{"usual", {}, any_set, {}});
    for (const int pips : die_faces) usual.faces.push_back({pips});
    const std::vector<Field> sets = root["sets"].items(content.sets.size());
    const std::vector<Field> cards = root["cards"].items(content.cards.size());
    for (std::size_t at = 0; at < sets.size(); ++at) read_pieces(sets[at], id_at<SetId>(at), content);
    for (std::size_t at = 0; at < sets.size(); ++at) {
        SetDefinition& set = content.sets.to_complete(id_at<SetId>(at));
        read_blocks(sets[at], content, id_at<SetId>(at), set);
        // It is only advice, so a set that is not here is no fault.
        for (const Field& other : sets[at]["goes_with"].items(max_sets)) {
            if (const auto id = content.sets.find(other.id())) set.goes_with.push_back(*id);
        }
    }
    for (std::size_t at = 0; at < cards.size(); ++at)
        read_card_rules(cards[at], content, content.cards.to_complete(id_at<CardId>(at)));
    faults.raise();
    gather_cards(content);

    std::vector<CardId> junk = content.cards.ids();
    std::erase_if(junk, [&](CardId card) { return !content.sets[content.cards[card].set].junk; });
    if (junk.size() != 1) {
        const Field culprit = junk.empty() ? root["cards"] : root["cards"].items()[index(junk.back())];
        culprit.fault("exactly one card must be in a set marked \"junk\"");
    }
    faults.raise();
    content.junk = junk[0];
}

std::vector<Fault> warnings_about(const Json& definitions, const Content& content) {
    Faults warnings;
    const std::vector<Field> sets = Field(definitions, warnings)["sets"].items();
    for (const SetId set : content.animal_sets()) {
        const int value = supply_of(content, set, min_players).value;
        constexpr int fewest_sets = static_cast<int>(sets_needed(min_players));
        if (value * fewest_sets < value_of_stall)
            sets[index(set)].fault(
                fmt::format("its cards add up to {}, so with {} such sets nobody could finish a stall, which takes {}",
                            value, fewest_sets, value_of_stall));
        if (const auto players = fewest_players_it_overfills(content, set))
            sets[index(set)].fault(
                fmt::format("it is too large to deal to {} players, since a game holds {} cards", *players, max_cards));
    }
    return warnings.list();
}

}  // namespace gamenight::kilta
