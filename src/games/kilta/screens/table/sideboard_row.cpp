#include "games/kilta/screens/table/sideboard_row.hpp"

#include "games/kilta/screens/cards.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::kilta::screens {
namespace {

using Kind = SideItem::Kind;

constexpr TextStyle item_style = strong(text_size::small, parchment);
constexpr float sign_width = 46;

}  // namespace

void SideboardRow::draw(Canvas& canvas, Rect rect) const {
    const auto own_sizes = canvas.plain_text();
    std::vector<SideItem> items = side_items(table, offers, seat);
    if (seat) {
        for (const Zone zone : {Zone::waiting, Zone::reserve})
            cards.motion().lay_pile({zone, *seat}, rect.centred(34, rect.h));
    }
    const auto width_of = [&](const SideItem& item) {
        return sign_width + (item.label.empty() ? 0 : canvas.width_of(item.label, item_style) + 14);
    };
    float wanted = 0;
    for (SideItem& item : items) {
        wanted += width_of(item) + 4;
        if (item.kind != Kind::change) item.details = item.label + '\n' + item.details;
    }

    // Where the row is crowded, things are known by their signs. What can be clicked keeps its label longest.
    const auto shorten = [&](const auto& may_shorten) {
        for (SideItem& item : items) {
            if (wanted <= rect.w || item.label == item.brief || !may_shorten(item)) continue;
            wanted -= width_of(item);
            item.label = item.brief;
            wanted += width_of(item);
        }
    };
    shorten([](const SideItem& item) { return item.kind == Kind::waiting && !item.offer.enabled(); });
    shorten([](const SideItem& item) { return !item.brief.empty(); });
    shorten([](const SideItem& item) { return item.card != no_card; });
    const float share = std::min(1.0F, rect.w / std::max(wanted, 1.0F));
    for (std::size_t nth = 0; nth < items.size(); ++nth) {
        const float width = width_of(items[nth]);
        draw_item(canvas, rect.cut_left(width * share, 4 * share), std::move(items[nth]), nth);
    }
}

void SideboardRow::draw_item(Canvas& canvas, Rect rect, SideItem item, std::size_t nth) const {
    const std::string id = path(seat ? path("side", *seat) : "side/table", nth + 1);
    const bool is_offered = item.offer.enabled();
    Control control = is_offered                   ? control_for(std::move(item.offer))
                      : item.kind == Kind::reserve ? trays.browse_control(id, {Zone::reserve, *seat})
                                                   : Control{.id = id, .reach = ui::Reach::arrows};
    control.tip = item.details;
    if (control.id != id) name_area(canvas, rect, id);
    canvas.panel(rect, {.fill = rgb(0x2c2533), .radius = 8, .border = edge});
    if (is_offered) ui::light_up(canvas, rect, 8, canvas.hovers(control.id));
    cards.add_control(canvas, rect, item.card, std::move(control));

    const Rect sign = rect.cut_left(std::min(rect.w, sign_width)).inset(3);
    if (item.card != no_card) {
        draw_card_picture(canvas, sign, table.content(), item.card);
        if (item.kind == Kind::waiting) {
            const Rect badge = Rect::around({sign.right() - 6, sign.bottom() - 7}, 20, 20);
            canvas.panel(badge, disc(parchment, ink));
            canvas.icon(badge.inset(4), "pause", ink);
        }
    } else if (item.kind == Kind::money) {
        canvas.picture(sign.square(), {canvas.art(path("kilta/money", item.counter), "kilta/table/coin")});
    } else if (item.kind == Kind::reserve) {
        draw_card_back(canvas, sign.centred(30, sign.h));
    } else if (item.set != any_set) {
        draw_emblem(canvas, sign, table.content().sets[item.set]);
    } else {
        canvas.icon(sign.square().inset(5), "scales", gold);
    }
    if (!item.label.empty() && rect.w > 20) draw_elided(canvas, rect.inset(2, 0), item.label, item_style);
}

}  // namespace gamenight::kilta::screens
