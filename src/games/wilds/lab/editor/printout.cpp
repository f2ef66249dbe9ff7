#include "games/wilds/lab/editor/printout.hpp"

#include <set>

#include "games/wilds/screens/giant_picture.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

namespace {

/// So that a figure of the boxed game fits on a space.
constexpr float space_millimetres = 22;
/// A cut is never exact.
constexpr float card_margin = 2.5F * units_a_millimetre;

constexpr Panel outlined{.fill = ui::white, .radius = 10, .border = faint_ink, .border_width = 1.5F};

void draw_bare_item(Canvas& canvas, Rect rect, const Item& item) {
    canvas.panel(rect, outlined);
    rect = rect.inset(14);
    Rect top = rect.cut_top(64, 8);
    if (item.ap) canvas.text(top.cut_left(64), std::to_string(*item.ap), strong(text_size::display * 0.8F, ink));
    if (item.protects.damage) draw_shield(canvas, top.cut_right(60, 4).square(), Effect::damage);
    if (item.protects.grip) draw_shield(canvas, top.cut_right(60).square(), Effect::lose_grip);
    draw_name(canvas, rect.cut_top(56, 4), item.name, title(text_size::large, ink, Align::centre));
    canvas.panel(rect.cut_top(1.5F, 8), {.fill = faint_ink});
    canvas.text(rect, item.text, plain(text_size::heading, ink, Align::centre));
}

class Printer {
public:
    Printer(play::SharedContent box, bool saves_ink, Words words)
        : box_(std::move(box)), saves_ink_(saves_ink), words_(std::move(words)) {}

    const Content& content() const { return play::content_of<Wilds>(*box_); }

    void add(Item item, int copies, const std::string& owner = {}) {
        const auto draw = [item = std::move(item), owner, saves_ink = saves_ink_](Canvas& canvas) {
            Rect card = canvas.bounds().inset(card_margin);
            draw_name(canvas, card.cut_bottom(22, 2), owner.empty() ? item.kind : owner,
                      plain(smallest_legible, faint_ink, Align::centre));
            saves_ink ? draw_bare_item(canvas, card, item) : draw_item(canvas, card, item);
        };
        printout.cards.push_back({draw, copies});
    }

    void add_deck(const std::vector<SkillId>& deck, const Localised& owner) {
        for (const SkillId card : std::set(deck.begin(), deck.end()))
            add(item_of(content().skills[card], words_), static_cast<int>(std::ranges::count(deck, card)),
                words_(owner));
    }

    void add_giant(GiantId id) {
        const Giant& giant = content().giants[id];
        for (const ThreatId threat : giant.threats.ids())
            printout.cards.push_back({threat_side(id, {threat, false}), 1, threat_side(id, {threat, true})});
        if (const std::vector<std::string> rules = describe_rules(content(), giant, words_); !rules.empty()) {
            const Item item{.name = words_(giant.name), .text = text::join(rules, " "), .picture = ""};
            printout.cards.push_back(
                {[item](Canvas& canvas) { draw_bare_item(canvas, canvas.bounds().inset(card_margin), item); }});
        }
        const Point size{space_millimetres * static_cast<float>(giant.columns + 1),
                         space_millimetres * static_cast<float>(giant.rows + 1)};
        for (std::size_t pose = 0; pose < giant.maps.size(); ++pose)
            printout.maps.push_back({size, map_of(id, id_at<Pose>(pose))});
    }

    Printout printout;

private:
    Drawing threat_side(GiantId giant, ThreatCard card) const {
        return [box = box_, words = words_, saves_ink = saves_ink_, giant, card](Canvas& canvas) {
            const Table table = bare_table(play::content_of<Wilds>(*box), giant);
            draw_threat_card(canvas, canvas.bounds().inset(card_margin), table, card, words, 0, saves_ink);
        };
    }

    std::function<void(Canvas&, const Rect&)> map_of(GiantId giant, Pose pose) const {
        return [box = box_, saves_ink = saves_ink_, giant, pose](Canvas& canvas, const Rect& whole) {
            const Table table = bare_table(play::content_of<Wilds>(*box), giant, pose);
            const float pitch = space_millimetres * units_a_millimetre;
            const Grid grid{{whole.x + pitch, whole.bottom() - pitch}, pitch};
            if (!saves_ink) draw_scene(canvas, canvas.bounds(), grid, table);
            draw_holds(canvas, grid, table);
            draw_coordinates(canvas, whole, grid, table);

            draw_pieces(canvas, grid, table);
        };
    }

    play::SharedContent box_;
    bool saves_ink_;
    Words words_;
};

}  // namespace

Printout printout_of(const play::SharedContent& box, const storage::Design& design, bool saves_ink,
                     const Words& words) {
    Printer printer(box, saves_ink, words);
    const Content& content = printer.content();
    switch (kind_of(design)) {
        case DesignKind::character: {
            const Character& character = content.characters[*content.characters.find(design.id)];
            printer.add_deck(character.cards, character.name);
            if (character.ability) printer.add(ability_item(character, words), 1, words(character.name));
            break;
        }
        case DesignKind::climber_class: {
            const Class& climber_class = content.classes[*content.classes.find(design.id)];
            printer.add_deck(climber_class.cards, climber_class.name);
            break;
        }
        case DesignKind::giant: printer.add_giant(*content.giants.find(design.id)); break;
        case DesignKind::mutation: {
            const Mutation& mutation = content.mutations[*content.mutations.find(design.id)];
            printer.add({.name = words(mutation.name),
                         .text = describe(mutation, words),
                         .kind = words("reference.kind.mutation"),
                         .plain_picture = crystal_picture(true)},
                        1);
            break;
        }
        case DesignKind::box:
            for (const Mushroom& each : content.mushrooms) printer.add(item_of(each, words), each.count);
            for (const Injury& each : content.injuries) printer.add(item_of(each, words), each.count);
            break;
    }
    return std::move(printer.printout);
}

}  // namespace gamenight::wilds::screens
