// What a climber holds opens as a card, with a button for each anytime move that it allows.
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/skills.hpp"
#include "games/wilds/screens/table.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

Item WildsTable::item_for(const Holding& holding) const {
    const Climber& climber = view().climber(holding.seat);
    switch (holding.kind) {
        case Holding::Kind::skill: return item_of(content().skills[climber.hand[holding.at]], words_);
        case Holding::Kind::ability: return ability_item(character(holding.seat), words_);
        case Holding::Kind::mushroom: return item_of(content().mushrooms[climber.mushrooms[holding.at]], words_);
        case Holding::Kind::injury: return item_of(content().injuries[climber.injuries[holding.at]], words_);
        case Holding::Kind::figure: break;
    }
    return {
        .name = name(holding.seat),
        .text = words_("wilds.track-state",
                       {{"damage", climber.damage}, {"blight", climber.blight}, {"n", count_of(climber.deck)}}),
        .picture = path("wilds/portraits", character(holding.seat).id),
        .kind = words_(character(holding.seat).name) + " · " + words_(content().classes[climber.climber_class].name),
        .footnote = climber.at ? describe_space(*climber.at) : ""};
}

std::vector<Button> WildsTable::uses_of(const Holding& holding) {
    const Seat seat = holding.seat;
    std::vector<Button> buttons;
    const auto add = [&](const Move& move, std::string label, std::string note = {}) {
        buttons.push_back(move_button(use_id(move), move, std::move(label), Tone::lit, std::move(note)));
        buttons.back().control.key = ui::digit_key(buttons.size() - 1);
    };
    switch (holding.kind) {
        case Holding::Kind::skill: {
            Move skill = move_with(Verb::skill, seat, holding.at);
            if (!check_moment(view(), seat, Verb::activate)) {
                const int ap = ap_for(view(), seat, view().climber(seat).hand[holding.at]);
                add(move_with(Verb::activate, seat, holding.at), words_("wilds.use.activate", {{"n", ap}}));
            }
            add(skill, words_("wilds.use.skill"));
            if (!view().climber(seat).focused) break;
            const Steps& steps = steps_of(view(), skill);
            for (const Focus focus : numbers_in(steps)) {
                skill.focus = focus;
                const Step raised = with_focus(steps[focus.step], focus.step, focus);
                add(skill, words_("wilds.use.focus"),
                    focus.field == Focus::Field::range ? words_("wilds.range", {{"n", raised.range}})
                                                       : summarise(raised, words_));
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

bool WildsTable::is_usable(const Holding& holding) const {
    const auto can = [&](Verb verb) { return !check_draft(view(), move_with(verb, holding.seat, holding.at)); };
    if (showing_.bots.contains(holding.seat) || !showing_.locked.empty()) return false;
    switch (holding.kind) {
        case Holding::Kind::skill: return !check_moment(view(), holding.seat, Verb::activate) || can(Verb::skill);
        case Holding::Kind::ability: return !check_draft(view(), {.verb = Verb::ability, .seat = holding.seat});
        case Holding::Kind::mushroom: return can(Verb::eat) || can(Verb::throw_mushroom);
        default: return false;
    }
}

const Move* WildsTable::remedy_in(const Holding& holding) const {
    const auto by = [&](Verb verb) { return previews_.remedy(holding.seat, verb, holding.at); };
    switch (holding.kind) {
        case Holding::Kind::skill: return by(Verb::activate) != nullptr ? by(Verb::activate) : by(Verb::skill);
        case Holding::Kind::ability: return by(Verb::ability);
        case Holding::Kind::mushroom: return by(Verb::eat);
        default: return nullptr;
    }
}

std::string WildsTable::describe_remedy(const Move& remedy) const {
    const Tolls then = forecast(view(), {&remedy, 1});
    std::vector<std::string> lines{
        words_(remedy.verb == Verb::activate ? "wilds.remedy.in-slot" : "wilds.remedy.used")};
    for (const Seat seat : view().survivors()) {
        if (then[index(seat)] != previews_.forecast()[index(seat)])
            lines.push_back(name(seat) + ": " + summarise_toll(then[index(seat)], words_));
    }
    return text::join(lines, "\n");
}

void WildsTable::holding_control(Canvas& canvas, const Rect& rect, Control control, const Holding& holding) {
    Anchored anchored{holding, rect};
    // The card opens over the board, so that it never hides the things beside this one.
    anchored.anchor = rect.joined({std::clamp(rect.x, board_.x - gap, board_.right() + gap), rect.y, 0, rect.h});
    control.action = [this, anchored] {
        aimed_.reset();
        opened_ = anchored;
    };
    // A figure is passed over on the way to a space, so it opens only when clicked.
    if (canvas.control(rect, std::move(control)) && holding.kind != Holding::Kind::figure) pointed_ = anchored;
}

void WildsTable::draw_holding(Canvas& canvas) {
    if (!opened_ && !pointed_) return;
    const auto [holding, anchor] = opened_ ? *opened_ : *pointed_;
    Item item = item_for(holding);
    if (const Move* remedy = remedy_in(holding))
        item.footnote += (item.footnote.empty() ? "" : "\n") + describe_remedy(*remedy);
    std::vector<Button> buttons;
    if (opened_) {
        const Callback close = [this] { opened_.reset(); };
        ui::shade(canvas, "item/outside", close, 0.25F);
        buttons = uses_of(holding);
        buttons.push_back({{"use/sheet", open_sheet(Sheet::climber, holding.seat)}, words_("wilds.use.sheet"), "hand"});
    }
    draw_item_card(canvas, anchor, item, std::move(buttons));
}

}  // namespace gamenight::wilds::screens
