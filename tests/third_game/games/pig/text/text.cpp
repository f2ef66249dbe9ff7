#include "games/pig/text/text.hpp"

#include "text/spellings.hpp"

namespace gamenight::pig {
namespace {

constexpr auto actions = std::to_array<text::Spelling<Action>>({{"roll", Action::roll}, {"hold", Action::hold}});

}  // namespace

tl::expected<Move, text::Misreading> read_move(const Table& table, std::string_view line) {
    return text::read_with<Move>(line, [&](text::Tokens& tokens) {
        const Seat seat = tokens.take_seat().value_or(table.active);
        const std::string_view word = tokens.take();
        const auto action = text::value_of(actions, word);
        if (!action) throw text::misread("unreadable.unknown-move", word);
        tokens.expect_end();
        return Move{seat, *action};
    });
}

std::string spell(const Table& table, const Move& move) {
    const std::string word(text::word_for(actions, move.action));
    return move.seat == table.active ? word : text::spell(move.seat) + ' ' + word;
}

std::string explain(const Content& /*content*/, const Refusal& refusal, const text::Words& words) {
    return words(refusal.rule);
}

std::vector<text::LogLine> narrate(const Table& /*table*/, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words) {
    std::vector<text::LogLine> lines;
    const auto name = [&](Seat seat) { return text::Gap{"name", names[index(seat)]}; };
    const Overloaded add_lines{
        [&](const Rolled& rolled) {
            lines.push_back({words("pig.log.rolled", {name(rolled.seat), {"n", rolled.face}}), rolled.seat});
            if (rolled.face == losing_face) lines.push_back({words("pig.log.lost")});
        },
        [&](const Held& held) {
            lines.push_back({words("pig.log.held", {name(held.seat), {"n", held.points}}), held.seat});
        },
        [&](const Won& won) { lines.push_back({words("pig.won", {name(won.seat)})}); }};
    for (const Event& event : events) std::visit(add_lines, event);
    return lines;
}

}  // namespace gamenight::pig
