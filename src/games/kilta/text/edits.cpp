#include "games/kilta/text/edits.hpp"

#include <fmt/format.h>

namespace gamenight::kilta {

using text::spell;
namespace {

bool has_owner(Zone zone) {
    using enum Zone;
    return zone == hand || zone == deck || zone == discard || zone == stall;
}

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

Edit take_kilta_edit(const Table& table, text::Tokens& tokens) {
    const std::string_view word = tokens.take();
    if (word == "roll") return FixRoll{tokens.take_number()};
    if (word == "clear") return ClearPlace{take_kilta_place(table, tokens)};
    if (word == "turn") {
        if (const auto seat = tokens.take_seat()) return GiveTurn{*seat};
        throw text::misread("unreadable.not-a-seat", tokens.take());
    }
    if (word != "card") throw text::misread("unreadable.unknown-edit", word);
    const text::Ranked named = text::read_ranked(tokens.take());
    const auto card = table.content->cards.find(named.id);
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
        const Edit edit = take_kilta_edit(table, tokens);
        tokens.expect_end();
        return edit;
    });
}

std::string spell(const Table& table, const Edit& edit) {
    const Overloaded words{[&](const MoveCard& e) {
                               return fmt::format("card {}{} {} {}", table.card(e.card).id,
                                                  e.rank > 1 ? fmt::format("#{}", e.rank) : "", spell_spot(e.from),
                                                  spell_spot(e.to));
                           },
                           [](const ClearPlace& e) { return "clear " + spell_place(e.place); },
                           [](const GiveTurn& e) { return "turn " + spell(e.seat); },
                           [](const FixRoll& e) { return fmt::format("roll {}", e.result); }};
    return fmt::format("{} {}", text::edit_word, std::visit(words, edit));
}

std::string narrate(const Content& content, const Edit& edit, const text::Names& names, const text::Words& words) {
    const auto label = [&](Place place) {
        const std::string& zone = words("kilta.place." + std::string(word_for(zone_words, place.zone)));
        return has_owner(place.zone) ? fmt::format("{} ({})", zone, names[index(place.owner)]) : zone;
    };
    return std::visit(Overloaded{[&](const MoveCard& e) {
                                     return words("kilta.edited.card", {{"card", words(content.cards[e.card].name)},
                                                                        {"place", label(e.to.place)}});
                                 },
                                 [&](const ClearPlace& e) {
                                     return words("kilta.edited.clear", {{"place", label(e.place)}});
                                 },
                                 [&](const GiveTurn& e) {
                                     return words("kilta.edited.turn", {{"name", names[index(e.seat)]}});
                                 },
                                 [&](const FixRoll& e) {
                                     return words("kilta.edited.roll", {{"n", e.result}});
                                 }},
                      edit);
}

}  // namespace gamenight::kilta
