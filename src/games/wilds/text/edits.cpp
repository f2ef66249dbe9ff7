#include "games/wilds/text/edits.hpp"

#include <fmt/format.h>

#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

using text::spell;
namespace {

constexpr auto edit_switches = std::to_array<text::Spelling<bool>>({{"on", true}, {"off", false}});

auto take_spelling(text::Tokens& tokens, const auto& spellings, RuleId unknown) {
    const std::string_view word = tokens.take();
    const auto value = value_of(spellings, word);
    if (!value) throw text::misread(unknown, word);
    return *value;
}

bool take_switch(text::Tokens& tokens) {
    return take_spelling(tokens, edit_switches, "unreadable.not-a-switch");
}

Edit take_card_edit(const Content& content, Seat seat, text::Tokens& tokens) {
    const std::string_view id = tokens.take();
    const auto card = content.skills.find(id);
    if (!card) throw text::misread("unreadable.unknown-card", id);
    const auto take_pile = [&] { return take_spelling(tokens, pile_words, "wilds.unreadable.not-a-pile"); };
    return MoveCard{seat, *card, take_pile(), take_pile()};
}

Edit take_wilds_edit(const Table& table, text::Tokens& tokens) {
    const std::optional<Seat> named = tokens.take_seat();
    const Seat seat = named.value_or(to_move(table).value_or(table.active));
    const std::string_view word = tokens.take();
    if (word == "at") return PutFigure{seat, take_space(tokens)};
    if (word == "damage") return SetHarm{seat, Effect::damage, tokens.take_number()};
    if (word == "blight") return SetHarm{seat, Effect::blight, tokens.take_number()};
    if (word == "focus") return SetFocus{seat, take_switch(tokens)};
    if (word == "card") return take_card_edit(*table.content, seat, tokens);
    if (named) throw text::misread("wilds.unreadable.not-a-climbers-edit", word);
    if (word == "ap") return SetPoints{tokens.take_number()};
    if (word == "threat") return MoveThreat{tokens.take_number() - 1, tokens.take_number() - 1};
    if (word == "enraged") return SetEnraged{tokens.take_number() - 1, take_switch(tokens)};
    if (word == "crystal") return SetCrystal{take_space(tokens), tokens.take_number()};
    if (word == "rage") return SetRage{tokens.take_number()};
    throw text::misread("unreadable.unknown-edit", word);
}

}  // namespace

tl::expected<Edit, text::Misreading> read_edit(const Table& table, std::string_view line) {
    return text::read_with<Edit>(line, [&](text::Tokens& tokens) {
        tokens.take_if(text::edit_word);
        const Edit edit = take_wilds_edit(table, tokens);
        tokens.expect_end();
        return edit;
    });
}

std::string spell(const Table& table, const Edit& edit) {
    const auto line = [](const auto&... parts) {
        std::string written(text::edit_word);
        ((written += fmt::format(" {}", parts)), ...);
        return written;
    };
    return std::visit(
        Overloaded{
            [&](const PutFigure& e) { return line(spell(e.seat), "at", spell(e.at)); },
            [&](const SetHarm& e) { return line(spell(e.seat), word_for(effect_words, e.kind), e.n); },
            [&](const SetFocus& e) { return line(spell(e.seat), "focus", word_for(edit_switches, e.focused)); },
            [&](const MoveCard& e) {
                return line(spell(e.seat), "card", table.content->skills[e.card].id, word_for(pile_words, e.from),
                            word_for(pile_words, e.to));
            },
            [&](const SetPoints& e) { return line("ap", e.n); },
            [&](const MoveThreat& e) { return line("threat", e.from + 1, e.to + 1); },
            [&](const SetEnraged& e) { return line("enraged", e.place + 1, word_for(edit_switches, e.enraged)); },
            [&](const SetCrystal& e) { return line("crystal", spell(e.at), e.value); },
            [&](const SetRage& e) { return line("rage", e.step); }},
        edit);
}

std::string narrate(const Table& table, const Edit& edit, const text::Names& names, const text::Words& words) {
    const auto say = [&](std::string_view phrase, int n, const std::string& what = {}, Seat seat = {}) {
        return words("wilds.edited." + std::string(phrase), {{"name", names[index(seat)]}, {"what", what}, {"n", n}});
    };
    return std::visit(
        Overloaded{
            [&](const PutFigure& e) { return say("at", 0, label(e.at), e.seat); },
            [&](const SetHarm& e) { return say(word_for(effect_words, e.kind), e.n, {}, e.seat); },
            [&](const SetFocus& e) { return say(e.focused ? "focused" : "unfocused", 0, {}, e.seat); },
            [&](const MoveCard& e) {
                return say(word_for(pile_words, e.to), 0, words(table.content->skills[e.card].name), e.seat);
            },
            [&](const SetPoints& e) { return say("ap", e.n); },
            [&](const MoveThreat& /*e*/) { return say("threats", 0); },
            [&](const SetEnraged& e) { return say(e.enraged ? "enraged" : "calm", e.place + 1); },
            [&](const SetCrystal& e) { return say(e.value == 0 ? "no-crystal" : "crystal", e.value, label(e.at)); },
            [&](const SetRage& e) { return say("rage", e.step); }},
        edit);
}

}  // namespace gamenight::wilds
