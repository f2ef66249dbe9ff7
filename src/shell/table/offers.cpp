#include "shell/table/offers.hpp"

namespace gamenight::shell {
namespace {

Tone tone_for(play::Emphasis emphasis) {
    switch (emphasis) {
        case play::Emphasis::lit: return Tone::lit;
        case play::Emphasis::primary: return Tone::primary;
        case play::Emphasis::chosen: return Tone::chosen;
        case play::Emphasis::plain: break;
    }
    return Tone::plain;
}

}  // namespace

Control control_for(play::Offer offer) {
    return {.id = std::move(offer.id),
            .action = std::move(offer.take),
            .refusal = std::move(offer.refusal),
            .tip = std::move(offer.tip),
            .key = {offer.key},
            .preferred = offer.preferred,
            .rule = offer.rule};
}

Button button_for(play::Offer offer) {
    Button button{{}, std::move(offer.label), std::move(offer.icon), tone_for(offer.emphasis), std::move(offer.note)};
    button.control = control_for(std::move(offer));
    return button;
}

std::vector<Button> buttons_for(std::vector<play::Offer> offers) {
    std::vector<Button> buttons;
    buttons.reserve(offers.size());
    for (play::Offer& offer : offers) buttons.push_back(button_for(std::move(offer)));
    return buttons;
}

void name_area(Canvas& canvas, const Rect& rect, std::string id) {
    canvas.control(rect, {.id = std::move(id), .reach = ui::Reach::mouse});
}

}  // namespace gamenight::shell
