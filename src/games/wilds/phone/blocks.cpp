#include "games/wilds/phone/blocks.hpp"

#include "games/wilds/composer/items.hpp"
#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

std::vector<Holding> all_held_by(const View& view, Seat seat) {
    const Climber& climber = view.climber(seat);
    std::vector<Holding> held;
    const auto add = [&](Holding::Kind kind, std::size_t count) {
        for (std::size_t at = 0; at < count; ++at) held.push_back({kind, seat, at});
    };
    add(Holding::Kind::skill, climber.hand.size());
    add(Holding::Kind::ability, view.ability(seat) ? 1 : 0);
    add(Holding::Kind::mushroom, climber.mushrooms.size());
    add(Holding::Kind::injury, climber.injuries.size());
    add(Holding::Kind::figure, 1);
    return held;
}

}  // namespace

std::string holding_id(const Holding& holding) {
    switch (holding.kind) {
        case Holding::Kind::skill: return path(path("card", holding.seat), holding.at + 1);
        case Holding::Kind::ability: return path("ability", holding.seat);
        case Holding::Kind::mushroom: return path(path("mushroom", holding.seat), holding.at + 1);
        case Holding::Kind::injury: return path(path("injury", holding.seat), holding.at + 1);
        case Holding::Kind::figure: break;
    }
    return path("climber", holding.seat);
}

play::PhoneBlock holdings_block(const TableView& table, const WildsComposer& composer, Seat seat,
                                const std::optional<Holding>& opened, const std::function<void(const Holding&)>& open) {
    const Climber& climber = table.view.climber(seat);
    play::PhoneBlock block{.lines = {climber.defeated ? table.words("wilds.defeated")
                                                      : item_for(table, {Holding::Kind::figure, seat}).text}};
    if (climber.focused) block.lines.push_back(table.words("wilds.focused-tip"));
    for (const Holding& holding : all_held_by(table.view, seat)) {
        const Item item = item_for(table, holding);
        const bool is_figure = holding.kind == Holding::Kind::figure;
        play::PhoneCard card{
            .offer = {.id = holding_id(holding), .label = item.name, .note = item.kind},
            .text = is_figure ? item.footnote : item.text + (item.footnote.empty() ? "" : '\n' + item.footnote),
            .picture = {item.picture, item.plain_picture},
            .is_painting = item.is_painting,
            .figure = item.ap ? std::to_string(*item.ap) : ""};
        if (open && holding.kind != Holding::Kind::injury) card.offer.take = [open, holding] { open(holding); };
        if (is_usable(table, holding)) card.offer.emphasis = Emphasis::lit;
        if (opened == holding) card.offer.emphasis = Emphasis::chosen;
        if (is_figure) card.colour = rgb_of(table.look(seat));
        if (holding.kind == Holding::Kind::ability && climber.ability_used) card.tag = table.words("wilds.phone.used");
        if (const Move* remedy = remedy_in(composer.previews(), holding)) {
            card.tag = table.words("wilds.phone.remedy");
            card.text += '\n' + describe_remedy(table, composer.previews(), *remedy);
        }
        block.cards.push_back(std::move(card));
    }
    return block;
}

play::PhoneBlock threat_block(const TableView& table, const Previews& previews) {
    const View& view = table.view;
    const Giant& giant = view.giant();
    play::PhoneBlock block{.heading = table.words(giant.name) + " · " + table.words("log.round", {{"n", view.round}}),
                           .lines = describe_rules(table.view, table.words)};
    std::erase(block.lines, table.words("wilds.no-special-rule"));
    block.lines.insert(block.lines.begin(), table.words("wilds.crystals-tip", {{"n", count_of(view.crystals)}}));
    if (!view.threat_is_revealed()) return block;
    const ThreatCard threat = view.threats[0];
    const ThreatSide& side = view.side_of(threat);
    std::vector<std::string> lines;
    if (side.mark) lines.push_back(describe_marks(side, table.words));
    for (const Step& step : side.steps) lines.push_back(describe(step, table.content(), giant, table.words));
    lines.push_back(table.words("wilds.forecast"));
    for (const Seat seat : view.survivors())
        lines.push_back(table.name(seat) + ": " + summarise_toll(previews.forecast()[index(seat)], table.words));
    const std::string& id = giant.threats[threat.id].id;
    block.cards = {{.offer = {.label = table.words(giant.threats[threat.id].name),
                              .note = table.words(threat.enraged ? "wilds.enraged" : "wilds.calm")},
                    .text = text::join(lines, "\n"),
                    .picture = {path(path("wilds/threats", giant.id), id), path("wilds/threats", id)},
                    .colour = threat.enraged ? 0x14756d : 0x5b3d9b}};
    return block;
}

}  // namespace gamenight::wilds
