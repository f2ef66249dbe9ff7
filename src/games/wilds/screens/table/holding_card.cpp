#include "games/wilds/screens/table/holding_card.hpp"

#include "games/wilds/composer/outlook.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::wilds::screens {

namespace {

/// A way to spend the focus that cannot work is told of in the footnote, and not offered.
void explain_idle_focus(std::vector<Offer>& uses, Item& item) {
    std::erase_if(uses, [&](const Offer& use) {
        if (use.enabled() || !use.id.starts_with("use/skill/")) return false;
        if (item.footnote.find(use.refusal) == std::string::npos)
            item.footnote += (item.footnote.empty() ? "" : "\n") + use.refusal;
        return true;
    });
}

}  // namespace

void HoldingCard::begin(const Rect& board) {
    board_ = board;
    pointed_.reset();
}

void HoldingCard::add_control(Canvas& canvas, const Rect& rect, Control control, const Holding& holding) {
    const Anchored anchored{holding, rect};

    control.action = [this, anchored] {
        composer_.drop_aim();
        opened_ = anchored;
        const std::optional<Move> use = usual_use(anchored.holding);
        is_aimed_ = is_new_ = use && composer_.aim(*use);
    };
    // A figure is passed over on the way to a space, so it opens only when clicked.
    if (canvas.is_pointed_at(control.id) && holding.kind != Holding::Kind::figure) pointed_ = anchored;
    canvas.control(rect, std::move(control));
}

void HoldingCard::draw(Canvas& canvas, const std::function<Callback(Seat)>& open_sheet) {
    if (!opened_ && !pointed_) return;
    const auto [holding, anchor] = opened_ ? *opened_ : *pointed_;
    Item item = item_for(table_, holding);
    if (const Move* remedy = remedy_in(composer_.previews(), holding))
        item.footnote += (item.footnote.empty() ? "" : "\n") + describe_remedy(table_, composer_.previews(), *remedy);
    std::vector<Button> buttons;
    if (opened_) {
        // While it is aimed, the next click may be on its target.
        if (!is_aimed_)
            ui::shade(
                canvas, "item/outside", [this] { close(); }, 0.25F);
        std::vector<Offer> uses = uses_of(table_, composer_, holding);
        explain_idle_focus(uses, item);
        if (std::exchange(is_new_, false)) {
            canvas.focus(uses.front().id);
            // Its owner's panel may be a target, and lies under the second half of a double click.
            canvas.begin_scene();
        }
        buttons = buttons_for(std::move(uses));
        buttons.push_back({{"use/sheet", open_sheet(holding.seat)}, table_.words("wilds.use.sheet"), "hand"});
    }
    draw_item_card(canvas, anchor, board_, item, std::move(buttons));
}

}  // namespace gamenight::wilds::screens
