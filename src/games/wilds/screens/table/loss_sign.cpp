#include "games/wilds/screens/table/loss_sign.hpp"

#include "games/wilds/screens/pieces.hpp"

namespace gamenight::wilds::screens {
namespace {

std::pair<std::string_view, Colour> look_of(Loss::Sign sign) {
    switch (sign) {
        case Loss::Sign::defeat: return {"skull", warning};
        case Loss::Sign::fall: return {"fall", warning};
        case Loss::Sign::moved: return {"arrow", faint_ink};
        case Loss::Sign::safe: return {"check", relief_green};
        case Loss::Sign::mushroom: return {"mushroom", faint_ink};
        case Loss::Sign::threatened: break;
    }
    return {"warning", warning};
}

}  // namespace

void draw_loss_sign(Canvas& canvas, const Rect& rect, const Loss& loss) {
    if (const auto* effect = std::get_if<Effect>(&loss.sign)) return draw_effect_icon(canvas, rect, *effect);
    const auto [icon, colour] = look_of(std::get<Loss::Sign>(loss.sign));
    canvas.panel(rect, disc(colour));
    canvas.icon(rect.inset(rect.w * 0.18F), icon, ui::white);
}

}  // namespace gamenight::wilds::screens
