#include <fmt/format.h>
#include <algorithm>
#include <charconv>

#include "games/kilta/formats/formats.hpp"
#include "games/kilta/rules/setup.hpp"
#include "json/packs.hpp"
#include "text/tokens.hpp"

namespace gamenight::kilta {
namespace {

using text::Spelling;

constexpr int highest_card_value = 9;

constexpr auto kilta_effects = std::to_array<Spelling<Effect>>({
    {"draw", Effect::draw},
    {"keep-one", Effect::keep_one},
    {"take-top", Effect::take_top},
    {"redraw-hand", Effect::redraw_hand},
    {"throw-from-hand", Effect::throw_from_hand},
    {"throw-from-discard", Effect::throw_from_discard},
    {"raise-values", Effect::raise_values},
    {"swap-piles", Effect::swap_piles},
    {"renew-market", Effect::renew_market},
    {"take-from-market", Effect::take_from_market},
    {"swap-with-market", Effect::swap_with_market},
    {"swap-with-stall", Effect::swap_with_stall},
    {"build-or-throw", Effect::build_or_throw},
    {"force-discard", Effect::force_discard},
    {"plant-card", Effect::plant_card},
    {"trade-card", Effect::trade_card},
    {"raid-deck", Effect::raid_deck},
    {"mix-hands", Effect::mix_hands},
    {"exchange-by-die", Effect::exchange_by_die},
    {"guess-value", Effect::guess_value},
});

constexpr auto decks = std::to_array<Spelling<Pile>>({{"deck", Pile::deck}, {"market-deck", Pile::market_deck}});
constexpr auto discard_piles =
    std::to_array<Spelling<Pile>>({{"discard", Pile::discard}, {"opponent-discard", Pile::opponent_discard}});

constexpr auto copy_sources = std::to_array<Spelling<CopySource>>({
    {"newest-stack", CopySource::newest_stack},
    {"opponent-discards", CopySource::opponent_discards},
    {"bin", CopySource::bin},
    {"market", CopySource::market},
    {"hand", CopySource::hand},
});

constexpr auto audiences = std::to_array<Spelling<Audience>>({
    {"beginners", Audience::beginners},
    {"everyone", Audience::everyone},
    {"experienced", Audience::experienced},
});

Step read_technique_step(const Field& field) {
    Step step{.effect = field["do"].one_of(kilta_effects), .if_done = field["if_done"].flag()};
    switch (step.effect) {
        case Effect::draw:
        case Effect::keep_one:
            field.only({"do", "n", "from", "if_done"});
            step.from = field["from"].one_of(decks, Pile::deck);
            break;
        case Effect::take_top:
            field.only({"do", "from", "if_done"});
            step.from = field["from"].one_of(discard_piles, Pile::discard);
            break;
        case Effect::raise_values:
        case Effect::force_discard:
        case Effect::raid_deck: field.only({"do", "n", "if_done"}); break;
        default: field.only({"do", "if_done"}); break;
    }
    step.n = field["n"].integer_or(1, 1, max_offer);
    return step;
}

Traits read_traits(const Field& field) {
    if (!field.present()) return {};
    field.only({"hand_size", "throws_junk_when_bought", "recalls", "stretch", "throws_market_top", "rolls_die",
                "buys_from_bin", "overpays_freely", "admits_junk", "mixes_sets", "builds_again", "copies"});
    const auto amount = [&](std::string_view key) { return field[key].integer_or(0, 0, highest_card_value); };
    return {.hand_size = amount("hand_size"),
            .throws_junk_when_bought = amount("throws_junk_when_bought"),
            .recalls = amount("recalls"),
            .stretch = amount("stretch"),
            .throws_market_top = field["throws_market_top"].flag(),
            .rolls_die = field["rolls_die"].flag(),
            .buys_from_bin = field["buys_from_bin"].flag(),
            .overpays_freely = field["overpays_freely"].flag(),
            .admits_junk = field["admits_junk"].flag(),
            .mixes_sets = field["mixes_sets"].flag(),
            .builds_again = field["builds_again"].flag(),
            .copies = field["copies"].present() ? std::optional(field["copies"].one_of(copy_sources)) : std::nullopt};
}

void read_card(const Field& field, const Content& content, CardDefinition& card) {
    field.only(
        {"id", "name", "text", "summary", "flavour", "set", "value", "count", "steps", "bonus_action", "traits"});
    const bool is_seat = card.id.starts_with('p') && text::small_number(card.id.substr(1));
    if (is_seat || card.id == "throw") field["id"].fault("a move would read this id as a seat or as its own word");
    card.text = field["text"].localised();
    card.summary = field["summary"].present() ? field["summary"].localised() : card.text;
    card.flavour = field["flavour"].localised_or_empty();
    card.set = field["set"].id_in(content.sets, "set").value_or(SetId{});
    card.value = field["value"].integer(1, highest_card_value);
    card.count = field["count"].integer_or(1, 1, highest_card_value);
    card.bonus_action = field["bonus_action"].flag();
    card.traits = read_traits(field["traits"]);
    for (const Field& step : field["steps"].items(max_offer)) {
        card.steps.push_back(read_technique_step(step));
        if (card.steps.size() > 1 && wants_of(card.steps.back()).names_a_card()) {
            step.fault("a step that names a card or a slot must be the first");
        }
    }
    card.wants = wants_of(card.steps);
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

void read_set(const Field& field, SetDefinition& set) {
    field.only({"id", "name", "text", "colour", "audience", "junk"});
    set.text = field["text"].localised_or_empty();
    set.colour = read_colour(field["colour"]);
    set.audience = field["audience"].one_of(audiences, Audience::everyone);
    set.junk = field["junk"].flag();
}

}  // namespace

void read_content(const Json& definitions, Content& content) {
    Faults faults;
    const Field root(definitions, faults);
    read_catalogue(root["sets"], content.sets, read_set);
    read_catalogue(root["cards"], content.cards,
                   [&](const Field& field, CardDefinition& card) { read_card(field, content, card); });
    faults.raise();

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
