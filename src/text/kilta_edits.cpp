#include "text/kilta_edits.hpp"

#include <fmt/format.h>

namespace gamenight::text {
namespace {

bool has_owner(kilta::Zone zone) {
    using enum kilta::Zone;
    return zone == hand || zone == deck || zone == discard || zone == stall;
}

kilta::Place take_kilta_place(const kilta::Table& table, Tokens& tokens) {
    const std::optional<Seat> seat = tokens.take_seat();
    const std::string_view word = tokens.take();
    const auto zone = value_of(kilta_zones, word);
    if (!zone) throw misread("kilta.unreadable.not-a-place", word);
    if (has_owner(*zone)) return {*zone, seat.value_or(table.active)};
    if (seat) throw misread("kilta.unreadable.nobodys-place", word);
    return {*zone};
}

kilta::Spot take_kilta_spot(const kilta::Table& table, Tokens& tokens) {
    const kilta::Place place = take_kilta_place(table, tokens);
    if (place.zone != kilta::Zone::stall && place.zone != kilta::Zone::market) return {place};
    // As in moves, stacks count from 1 and slots from 0.
    return {place, static_cast<std::uint8_t>(tokens.take_number() - (place.zone == kilta::Zone::stall ? 1 : 0))};
}

kilta::Edit take_kilta_edit(const kilta::Table& table, Tokens& tokens) {
    const std::string_view word = tokens.take();
    if (word == "roll") return kilta::FixRoll{tokens.take_number()};
    if (word == "clear") return kilta::ClearPlace{take_kilta_place(table, tokens)};
    if (word == "turn") {
        if (const auto seat = tokens.take_seat()) return kilta::GiveTurn{*seat};
        throw misread("unreadable.not-a-seat", tokens.take());
    }
    if (word != "card") throw misread("unreadable.unknown-edit", word);
    const Ranked named = read_ranked(tokens.take());
    const auto card = table.content->cards.find(named.id);
    if (!card) throw misread("unreadable.unknown-card", named.id);
    return kilta::MoveCard{*card, take_kilta_spot(table, tokens), take_kilta_spot(table, tokens),
                           static_cast<std::uint8_t>(named.rank.value_or(1))};
}

std::string spell_place(kilta::Place place) {
    return (has_owner(place.zone) ? spell(place.owner) + ' ' : "") + std::string(word_for(kilta_zones, place.zone));
}

std::string spell_spot(kilta::Spot spot) {
    const bool is_stack = spot.place.zone == kilta::Zone::stall;
    if (!is_stack && spot.place.zone != kilta::Zone::market) return spell_place(spot.place);
    return fmt::format("{} {}", spell_place(spot.place), spot.part + (is_stack ? 1 : 0));
}

}  // namespace

tl::expected<kilta::Edit, Misreading> read_edit(const kilta::Table& table, std::string_view line) {
    return read_with<kilta::Edit>(line, [&](Tokens& tokens) {
        tokens.take_if(edit_word);
        const kilta::Edit edit = take_kilta_edit(table, tokens);
        tokens.expect_end();
        return edit;
    });
}

std::string spell(const kilta::Table& table, const kilta::Edit& edit) {
    const Overloaded words{[&](const kilta::MoveCard& e) {
                               return fmt::format("card {}{} {} {}", table.card(e.card).id,
                                                  e.rank > 1 ? fmt::format("#{}", e.rank) : "", spell_spot(e.from),
                                                  spell_spot(e.to));
                           },
                           [](const kilta::ClearPlace& e) { return "clear " + spell_place(e.place); },
                           [](const kilta::GiveTurn& e) { return "turn " + spell(e.seat); },
                           [](const kilta::FixRoll& e) { return fmt::format("roll {}", e.result); }};
    return fmt::format("{} {}", edit_word, std::visit(words, edit));
}

std::string narrate(const kilta::Content& content, const kilta::Edit& edit, const Names& names, const Words& words) {
    const auto label = [&](kilta::Place place) {
        const std::string& zone = words("kilta.place." + std::string(word_for(kilta_zones, place.zone)));
        return has_owner(place.zone) ? fmt::format("{} ({})", zone, names[index(place.owner)]) : zone;
    };
    return std::visit(Overloaded{[&](const kilta::MoveCard& e) {
                                     return words("kilta.edited.card", {{"card", words(content.cards[e.card].name)},
                                                                        {"place", label(e.to.place)}});
                                 },
                                 [&](const kilta::ClearPlace& e) {
                                     return words("kilta.edited.clear", {{"place", label(e.place)}});
                                 },
                                 [&](const kilta::GiveTurn& e) {
                                     return words("kilta.edited.turn", {{"name", names[index(e.seat)]}});
                                 },
                                 [&](const kilta::FixRoll& e) {
                                     return words("kilta.edited.roll", {{"n", e.result}});
                                 }},
                      edit);
}

}  // namespace gamenight::text
