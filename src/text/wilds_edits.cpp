#include "text/wilds_edits.hpp"

#include <fmt/format.h>

#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::text {
namespace {

constexpr auto edit_switches = std::to_array<Spelling<bool>>({{"on", true}, {"off", false}});

auto take_spelling(Tokens& tokens, const auto& spellings, RuleId unknown) {
    const std::string_view word = tokens.take();
    const auto value = value_of(spellings, word);
    if (!value) throw misread(unknown, word);
    return *value;
}

bool take_switch(Tokens& tokens) {
    return take_spelling(tokens, edit_switches, "unreadable.not-a-switch");
}

wilds::Edit take_card_edit(const wilds::Content& content, Seat seat, Tokens& tokens) {
    const std::string_view id = tokens.take();
    const auto card = content.skills.find(id);
    if (!card) throw misread("unreadable.unknown-card", id);
    const auto take_pile = [&] { return take_spelling(tokens, wilds_piles, "wilds.unreadable.not-a-pile"); };
    return wilds::MoveCard{seat, *card, take_pile(), take_pile()};
}

wilds::Edit take_wilds_edit(const wilds::Table& table, Tokens& tokens) {
    const std::optional<Seat> named = tokens.take_seat();
    const Seat seat = named.value_or(to_move(table).value_or(table.active));
    const std::string_view word = tokens.take();
    if (word == "at") return wilds::PutFigure{seat, take_space(tokens)};
    if (word == "damage") return wilds::SetHarm{seat, wilds::Effect::damage, tokens.take_number()};
    if (word == "blight") return wilds::SetHarm{seat, wilds::Effect::blight, tokens.take_number()};
    if (word == "focus") return wilds::SetFocus{seat, take_switch(tokens)};
    if (word == "card") return take_card_edit(*table.content, seat, tokens);
    if (named) throw misread("wilds.unreadable.not-a-climbers-edit", word);
    if (word == "ap") return wilds::SetPoints{tokens.take_number()};
    if (word == "threat") return wilds::MoveThreat{tokens.take_number() - 1, tokens.take_number() - 1};
    if (word == "enraged") return wilds::SetEnraged{tokens.take_number() - 1, take_switch(tokens)};
    if (word == "crystal") return wilds::SetCrystal{take_space(tokens), tokens.take_number()};
    if (word == "rage") return wilds::SetRage{tokens.take_number()};
    throw misread("unreadable.unknown-edit", word);
}

}  // namespace

tl::expected<wilds::Edit, Misreading> read_edit(const wilds::Table& table, std::string_view line) {
    return read_with<wilds::Edit>(line, [&](Tokens& tokens) {
        tokens.take_if(edit_word);
        const wilds::Edit edit = take_wilds_edit(table, tokens);
        tokens.expect_end();
        return edit;
    });
}

std::string spell(const wilds::Table& table, const wilds::Edit& edit) {
    const auto line = [](const auto&... parts) {
        std::string written(edit_word);
        ((written += fmt::format(" {}", parts)), ...);
        return written;
    };
    return std::visit(
        Overloaded{
            [&](const wilds::PutFigure& e) { return line(spell(e.seat), "at", spell(e.at)); },
            [&](const wilds::SetHarm& e) { return line(spell(e.seat), word_for(wilds_effects, e.kind), e.n); },
            [&](const wilds::SetFocus& e) { return line(spell(e.seat), "focus", word_for(edit_switches, e.focused)); },
            [&](const wilds::MoveCard& e) {
                return line(spell(e.seat), "card", table.content->skills[e.card].id, word_for(wilds_piles, e.from),
                            word_for(wilds_piles, e.to));
            },
            [&](const wilds::SetPoints& e) { return line("ap", e.n); },
            [&](const wilds::MoveThreat& e) { return line("threat", e.from + 1, e.to + 1); },
            [&](const wilds::SetEnraged& e) {
                return line("enraged", e.place + 1, word_for(edit_switches, e.enraged));
            },
            [&](const wilds::SetCrystal& e) { return line("crystal", spell(e.at), e.value); },
            [&](const wilds::SetRage& e) { return line("rage", e.step); }},
        edit);
}

std::string narrate(const wilds::Table& table, const wilds::Edit& edit, const Names& names, const Words& words) {
    const auto say = [&](std::string_view phrase, int n, const std::string& what = {}, Seat seat = {}) {
        return words("wilds.edited." + std::string(phrase), {{"name", names[index(seat)]}, {"what", what}, {"n", n}});
    };
    return std::visit(
        Overloaded{[&](const wilds::PutFigure& e) { return say("at", 0, label(e.at), e.seat); },
                   [&](const wilds::SetHarm& e) { return say(word_for(wilds_effects, e.kind), e.n, {}, e.seat); },
                   [&](const wilds::SetFocus& e) { return say(e.focused ? "focused" : "unfocused", 0, {}, e.seat); },
                   [&](const wilds::MoveCard& e) {
                       return say(word_for(wilds_piles, e.to), 0, words(table.content->skills[e.card].name), e.seat);
                   },
                   [&](const wilds::SetPoints& e) { return say("ap", e.n); },
                   [&](const wilds::MoveThreat& /*e*/) { return say("threats", 0); },
                   [&](const wilds::SetEnraged& e) { return say(e.enraged ? "enraged" : "calm", e.place + 1); },
                   [&](const wilds::SetCrystal& e) {
                       return say(e.value == 0 ? "no-crystal" : "crystal", e.value, label(e.at));
                   },
                   [&](const wilds::SetRage& e) { return say("rage", e.step); }},
        edit);
}

}  // namespace gamenight::text
