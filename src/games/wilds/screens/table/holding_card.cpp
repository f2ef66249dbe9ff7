#include "games/wilds/screens/table/holding_card.hpp"

#include "games/wilds/composer/outlook.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::wilds::screens {

Item item_for(const TableView& table, const Holding& holding) {
    const Climber& climber = table.view.climber(holding.seat);
    switch (holding.kind) {
        case Holding::Kind::skill: return item_of(table.content().skills[climber.hand[holding.at]], table.words);
        case Holding::Kind::ability: return ability_item(table.character(holding.seat), table.words);
        case Holding::Kind::mushroom:
            return item_of(table.content().mushrooms[climber.mushrooms[holding.at]], table.words);
        case Holding::Kind::injury: return item_of(table.content().injuries[climber.injuries[holding.at]], table.words);
        case Holding::Kind::figure: break;
    }
    return {
        .name = table.name(holding.seat),
        .text = table.words("wilds.track-state",
                            {{"damage", climber.damage}, {"blight", climber.blight}, {"n", count_of(climber.deck)}}),
        .picture = path("wilds/portraits", table.character(holding.seat).id),
        .kind = table.words(table.character(holding.seat).name) + " · " +
                table.words(table.content().classes[climber.climber_class].name),
        .footnote = climber.at ? describe_space(table, *climber.at) : ""};
}

void HoldingCard::begin(const Rect& board) {
    board_ = board;
    pointed_.reset();
}

void HoldingCard::add_control(Canvas& canvas, const Rect& rect, Control control, const Holding& holding) {
    Anchored anchored{holding, rect};

    anchored.anchor = rect.joined({std::clamp(rect.x, board_.x - gap, board_.right() + gap), rect.y, 0, rect.h});
    control.action = [this, anchored] {
        composer_.drop_aim();
        opened_ = anchored;
    };
    // A figure is passed over on the way to a space, so it opens only when clicked.
    if (canvas.control(rect, std::move(control)) && holding.kind != Holding::Kind::figure) pointed_ = anchored;
}

void HoldingCard::draw(Canvas& canvas, const std::function<Callback(Seat)>& open_sheet) {
    if (!opened_ && !pointed_) return;
    const auto [holding, anchor] = opened_ ? *opened_ : *pointed_;
    Item item = item_for(table_, holding);
    if (const Move* remedy = remedy_in(composer_.previews(), holding))
        item.footnote += (item.footnote.empty() ? "" : "\n") + describe_remedy(table_, composer_.previews(), *remedy);
    std::vector<Button> buttons;
    if (opened_) {
        ui::shade(
            canvas, "item/outside", [this] { close(); }, 0.25F);
        buttons = buttons_for(uses_of(table_, composer_, holding));
        buttons.push_back({{"use/sheet", open_sheet(holding.seat)}, table_.words("wilds.use.sheet"), "hand"});
    }
    draw_item_card(canvas, anchor, item, std::move(buttons));
}

}  // namespace gamenight::wilds::screens
