// What a climber holds opens as a card, with a button for each anytime move that it allows.
#include "screens/wilds/table.hpp"
#include "text/wilds_text.hpp"
#include "wilds/check.hpp"
#include "wilds/climber.hpp"
#include "wilds/skills.hpp"

namespace gamenight::screens {

Item WildsTable::item_for(const Holding& holding) const {
    const wilds::Climber& climber = view().climber(holding.seat);
    const wilds::Character& character = content().characters[climber.character];
    switch (holding.kind) {
        case Holding::Kind::skill: return item_of(content().skills[climber.hand[holding.at]], words_);
        case Holding::Kind::ability: return ability_item(character, words_);
        case Holding::Kind::mushroom: return item_of(content().mushrooms[climber.mushrooms[holding.at]], words_);
        case Holding::Kind::injury: return item_of(content().injuries[climber.injuries[holding.at]], words_);
        case Holding::Kind::figure: break;
    }
    return {.name = name(holding.seat),
            .text = words_("wilds.track-state",
                           {{"damage", climber.damage}, {"blight", climber.blight}, {"n", count_of(climber.deck)}}),
            .picture = path("wilds/portraits", character.id),
            .kind = words_(character.name) + " · " + words_(content().classes[climber.climber_class].name),
            .footnote = climber.at ? describe_space(*climber.at) : ""};
}

std::vector<Button> WildsTable::uses_of(const Holding& holding) {
    using wilds::Verb;
    const Seat seat = holding.seat;
    std::vector<Button> buttons;
    const auto add = [&](const wilds::Move& move, std::string label, std::string note = {}) {
        buttons.push_back({control_for(use_id(move), move), std::move(label), "", Tone::lit, std::move(note)});
    };
    switch (holding.kind) {
        case Holding::Kind::skill: {
            wilds::Move skill = move_with(Verb::skill, seat, holding.at);
            if (!check_moment(view(), seat, Verb::activate)) {
                const int ap = ap_for(view(), seat, view().climber(seat).hand[holding.at]);
                add(move_with(Verb::activate, seat, holding.at), words_("wilds.use.activate", {{"n", ap}}));
            }
            add(skill, words_("wilds.use.skill"));
            if (!view().climber(seat).focused) break;
            const wilds::Steps& steps = steps_of(view(), skill);
            for (const wilds::Focus focus : numbers_in(steps)) {
                skill.focus = focus;
                const wilds::Step raised = with_focus(steps[focus.step], focus.step, focus);
                add(skill, words_("wilds.use.focus"),
                    focus.field == wilds::Focus::Field::range ? words_("wilds.range", {{"n", raised.range}})
                                                              : text::summarise(raised, words_));
            }
            break;
        }
        case Holding::Kind::ability: add({.verb = Verb::ability, .seat = seat}, words_("wilds.use.ability")); break;
        case Holding::Kind::mushroom:
            add(move_with(Verb::eat, seat, holding.at), words_("wilds.use.eat"));
            if (view().seat_count() > 1)
                add(move_with(Verb::throw_mushroom, seat, holding.at), words_("wilds.use.throw"));
            break;
        case Holding::Kind::figure:
            add({.verb = Verb::pick, .seat = seat}, words_("wilds.use.pick"));
            add({.verb = Verb::let_go, .seat = seat}, words_("wilds.use.let-go"));
            break;
        case Holding::Kind::injury: break;
    }
    return buttons;
}

bool WildsTable::is_usable(const Holding& holding) {
    return std::ranges::any_of(uses_of(holding), [](const Button& button) { return button.control.enabled(); });
}

void WildsTable::holding_control(Canvas& canvas, const Rect& rect, const std::string& id, const Holding& holding) {
    Anchored anchored{holding, rect};
    // The card opens over the board, so that it never hides the things beside this one.
    anchored.anchor.w = std::max(rect.w, board_.x - rect.x - gap);
    const auto open = [this, anchored] {
        aimed_.reset();
        opened_ = anchored;
    };
    // A figure is passed over on the way to a space, so it opens only when clicked.
    const bool is_figure = holding.kind == Holding::Kind::figure;
    if (canvas.control(rect, {.id = id,
                              .action = open,
                              .tip = is_figure ? words_("wilds.figure-tip", {{"name", name(holding.seat)}}) : ""}) &&
        !is_figure)
        pointed_ = {anchored.anchor, item_for(holding)};
}

void WildsTable::draw_holding(Canvas& canvas) {
    if (!opened_) {
        if (pointed_) draw_item_card(canvas, pointed_->first, pointed_->second, {});
        return;
    }
    const Holding& holding = opened_->holding;
    ui::shade(
        canvas, "item/outside", [this] { opened_.reset(); }, 0.25F);
    std::vector<Button> buttons = uses_of(holding);
    buttons.push_back({{"use/sheet", open_sheet(Sheet::climber, holding.seat)}, words_("wilds.use.sheet"), "hand"});
    draw_item_card(canvas, opened_->anchor, item_for(holding), std::move(buttons));
}

}  // namespace gamenight::screens
