#include "shell/phones/qr_code.hpp"

#include <qrcodegen.hpp>

namespace gamenight::shell {

void draw_qr_code(Canvas& canvas, const Rect& rect, const std::string& text) {
    constexpr int quiet_zone = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const Rect square = rect.square();
    const float unit = square.w / static_cast<float>(code.getSize() + 2 * quiet_zone);
    const auto along = [&](int modules) { return unit * static_cast<float>(modules); };
    canvas.panel(square, {.fill = ui::white, .radius = radius});
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            const int first = x;
            while (code.getModule(x, y)) ++x;
            // The overlap leaves no seam between the rows at any scale.
            const Rect run{square.x + along(quiet_zone + first), square.y + along(quiet_zone + y), along(x - first),
                           unit};
            if (x > first) canvas.panel(run.inset(-0.5F), {.fill = ui::black});
        }
    }
}

}  // namespace gamenight::shell
