#include "games/kilta/text/edits.hpp"

#include <fmt/format.h>

#include "games/kilta/text/block_words.hpp"
#include "games/kilta/text/rules_text.hpp"

namespace gamenight::kilta {

using text::spell;

constexpr std::string_view unseen_word = "?";
namespace {

Place take_kilta_place(const Table& table, text::Tokens& tokens) {
    const std::optional<Seat> seat = tokens.take_seat();
    const std::string_view word = tokens.take();
    const auto zone = value_of(zone_words, word);
    if (!zone) throw text::misread("kilta.unreadable.not-a-place", word);
    if (has_owner(*zone)) return {*zone, seat.value_or(table.active)};
    if (seat) throw text::misread("kilta.unreadable.nobodys-place", word);
    return {*zone};
}

Spot take_kilta_spot(const Table& table, text::Tokens& tokens) {
    const Place place = take_kilta_place(table, tokens);
    if (place.zone != Zone::stall && place.zone != Zone::market) return {place};
    // As in moves, stacks count from 1 and slots from 0.
    return {place, static_cast<std::uint8_t>(tokens.take_number() - (place.zone == Zone::stall ? 1 : 0))};
}

SetCounter take_counter(const Table& table, text::Tokens& tokens) {
    const Seat seat = tokens.take_seat().value_or(table.active);
    const std::string_view key = tokens.take();
    const std::vector<CounterDefinition>& counters = table.content->counters;
    const auto found = std::ranges::find(counters, key, &CounterDefinition::key);
    if (found == counters.end()) throw text::misread("kilta.unreadable.not-a-counter", key);
    // A number in a move has no sign.
    const int sign = tokens.take_if("minus") ? -1 : 1;
    return {static_cast<CounterId>(found - counters.begin()), seat,
            static_cast<std::int16_t>(sign * tokens.take_number())};
}

Edit take_kilta_edit(const Table& table, text::Tokens& tokens) {
    const std::string_view word = tokens.take();
    if (word == "roll") return FixRoll{tokens.take_number()};
    if (word == "clear") return ClearPlace{take_kilta_place(table, tokens)};
    if (word == "turn") {
        if (const auto seat = tokens.take_seat()) return GiveTurn{*seat};
        throw text::misread("unreadable.not-a-seat", tokens.take());
    }
    if (word == "counter") return take_counter(table, tokens);
    if (word != "card") throw text::misread("unreadable.unknown-edit", word);
    const text::Ranked named = text::read_ranked(tokens.take());
    const auto card = named.id == unseen_word ? no_card : table.content->cards.find(named.id);
    if (!card) throw text::misread("unreadable.unknown-card", named.id);
    return MoveCard{*card, take_kilta_spot(table, tokens), take_kilta_spot(table, tokens),
                    static_cast<std::uint8_t>(named.rank.value_or(1))};
}

std::string spell_place(Place place) {
    return (has_owner(place.zone) ? spell(place.owner) + ' ' : "") + std::string(word_for(zone_words, place.zone));
}

std::string spell_spot(Spot spot) {
    const bool is_stack = spot.place.zone == Zone::stall;
    if (!is_stack && spot.place.zone != Zone::market) return spell_place(spot.place);
    return fmt::format("{} {}", spell_place(spot.place), spot.part + (is_stack ? 1 : 0));
}

}  // namespace

tl::expected<Edit, text::Misreading> read_edit(const Table& table, std::string_view line) {
    return text::read_with<Edit>(line, [&](text::Tokens& tokens) {
        tokens.take_if(text::edit_word);
        Edit edit = take_kilta_edit(table, tokens);
        tokens.expect_end();
        return edit;
    });
}

std::string spell(const Table& table, const Edit& edit) {
    const Overloaded words{
        [&](const MoveCard& e) {
            return fmt::format("card {}{} {} {}", e.card == no_card ? unseen_word : table.card(e.card).id,
                               e.rank > 1 ? fmt::format("#{}", e.rank) : "", spell_spot(e.from), spell_spot(e.to));
        },
        [](const ClearPlace& e) { return "clear " + spell_place(e.place); },
        [](const GiveTurn& e) { return "turn " + spell(e.seat); },
        [](const FixRoll& e) { return fmt::format("roll {}", e.result); },
        [&](const SetCounter& e) {
            return fmt::format("counter {} {} {}{}", spell(e.seat), table.content->counter(e.counter).key,
                               e.value < 0 ? "minus " : "", std::abs(e.value));
        }};
    return fmt::format("{} {}", text::edit_word, std::visit(words, edit));
}

std::string place_text(Place place, const text::Names& names, const text::Words& words) {
    const std::string zone =
        words("kilta.place." + std::string(place == the_box ? "box" : word_for(place_words, place.zone)));
    return has_owner(place.zone) && place.zone != Zone::aside ? fmt::format("{} ({})", zone, names[index(place.owner)])
                                                              : zone;
}

std::string narrate(const Content& content, const Edit& edit, const text::Names& names, const text::Words& words) {
    const auto label = [&](Place place) { return place_text(place, names, words); };
    return std::visit(
        Overloaded{
            [&](const MoveCard& e) {
                if (e.card == no_card)
                    return words("kilta.edited.unseen", {{"from", label(e.from.place)}, {"place", label(e.to.place)}});
                return words("kilta.edited.card",
                             {{"card", words(content.cards[e.card].name)}, {"place", label(e.to.place)}});
            },
            [&](const ClearPlace& e) {
                return words("kilta.edited.clear", {{"place", label(e.place)}});
            },
            [&](const GiveTurn& e) {
                return words("kilta.edited.turn", {{"name", names[index(e.seat)]}});
            },
            [&](const FixRoll& e) {
                return words("kilta.edited.roll", {{"n", e.result}});
            },
            [&](const SetCounter& e) {
                const CounterDefinition& counter = content.counter(e.counter);
                const std::string value = counter_text(counter, e.value, words);
                return words(
                    "kilta.edited.counter",
                    {{"counter", counter.is_shared ? value : fmt::format("{} ({})", value, names[index(e.seat)])}});
            }},
        edit);
}

}  // namespace gamenight::kilta
