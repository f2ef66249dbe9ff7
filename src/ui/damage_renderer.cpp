#include "ui/damage_renderer.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>
#include <utility>

#include "ui/theme.hpp"

namespace gamenight::ui {
namespace {

SDL_Rect sdl_rect(const PixelRect& box) {
    return {box.x, box.y, box.w, box.h};
}

PixelRect hull(const PixelRect& one, const PixelRect& other) {
    const int x = std::min(one.x, other.x);
    const int y = std::min(one.y, other.y);
    return {x, y, std::max(one.x + one.w, other.x + other.w) - x, std::max(one.y + one.h, other.y + other.h) - y};
}

/// All that it can touch.
PixelRect extent_of(const DrawCommand& command) {
    PixelRect box = command.place;
    if (command.angle != 0) {
        const int side = static_cast<int>(std::hypot(box.w, box.h)) + 6;
        box = {box.x + (box.w - side) / 2, box.y + (box.h - side) / 2, side, side};
    }
    return overlap(box, command.clip);
}

/// Keeps the boxes apart, so that no pixel is drawn twice.
void add_damage(std::vector<PixelRect>& boxes, PixelRect box) {
    if (box.w == 0) return;
    const auto meets = [&](const PixelRect& other) { return overlap(box, other).w > 0; };
    for (auto met = std::ranges::find_if(boxes, meets); met != boxes.end(); met = std::ranges::find_if(boxes, meets)) {
        box = hull(box, *met);
        boxes.erase(met);
    }
    boxes.push_back(box);
}

/// What is left of the pieces, again as rectangles.
std::vector<PixelRect> without(const std::vector<PixelRect>& pieces, const PixelRect& hole) {
    std::vector<PixelRect> left;
    for (const PixelRect& piece : pieces) {
        const PixelRect cut = overlap(piece, hole);
        if (cut.w == 0) {
            left.push_back(piece);
            continue;
        }
        left.push_back({piece.x, piece.y, piece.w, cut.y - piece.y});
        left.push_back({piece.x, cut.y + cut.h, piece.w, piece.y + piece.h - cut.y - cut.h});
        left.push_back({piece.x, cut.y, cut.x - piece.x, cut.h});
        left.push_back({cut.x + cut.w, cut.y, piece.x + piece.w - cut.x - cut.w, cut.h});
    }
    std::erase_if(left, [](const PixelRect& piece) { return piece.w == 0 || piece.h == 0; });
    return left;
}

/// Draws nothing that a large opaque thing would cover.
void compose_area(Compositor& compositor, const PixelRect& area, const std::vector<DrawCommand>& commands) {
    constexpr int worth_leaving_out = 200 * 100;
    std::vector<PixelRect> open{area};
    std::vector<std::pair<PixelRect, const DrawCommand*>> seen;
    for (const DrawCommand& command : commands | std::views::reverse) {
        const PixelRect extent = overlap(extent_of(command), area);
        if (extent.w == 0) continue;
        for (const PixelRect& piece : open) {
            if (const PixelRect part = overlap(extent, piece); part.w > 0) seen.emplace_back(part, &command);
        }
        const PixelRect solid = overlap(command.solid, extent);
        if (solid == area || solid.w * solid.h >= worth_leaving_out) open = without(open, solid);
        if (open.empty()) break;
    }
    for (const PixelRect& piece : open) compositor.fill(piece, theme::room);
    for (const auto& [part, command] : seen | std::views::reverse) compositor.draw(part, *command);
}

void print_on_card(SDL_Renderer& renderer, const PixelRect& whole, const std::vector<DrawCommand>& commands) {
    SDL_SetRenderDrawColor(&renderer, theme::room.r, theme::room.g, theme::room.b, theme::room.a);
    SDL_RenderClear(&renderer);
    SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);
    for (const DrawCommand& command : commands) {
        const Colour tint = command.tint;
        const SDL_Rect target = sdl_rect(command.place);
        const SDL_Rect clip = sdl_rect(overlap(command.clip, whole));
        if (clip.w == 0) continue;
        SDL_RenderSetClipRect(&renderer, &clip);
        if (command.texture == nullptr) {
            SDL_SetRenderDrawColor(&renderer, tint.r, tint.g, tint.b, tint.a);
            SDL_RenderFillRect(&renderer, &target);
        } else {
            SDL_SetTextureColorMod(command.texture, tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(command.texture, tint.a);
            SDL_RenderCopyEx(&renderer, command.texture, nullptr, &target, command.angle, nullptr, SDL_FLIP_NONE);
        }
    }
    SDL_RenderSetClipRect(&renderer, nullptr);
}

}  // namespace

bool DamageRenderer::draw(std::vector<DrawCommand> commands) {
    PixelRect whole;
    SDL_GetRendererOutputSize(&renderer_, &whole.w, &whole.h);
    if (whole.w <= 0 || whole.h <= 0) return false;
    if (!in_software_) {
        print_on_card(renderer_, whole, commands);
        return true;
    }
    if (whole != std::exchange(whole_, whole)) {
        sheet_ =
            own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, whole.w, whole.h),
                "draw a frame");
        forget();
    }
    const std::vector<PixelRect> areas = drawn_.empty() ? std::vector{whole} : damage(commands);
    compose(areas, commands);
    for (const PixelRect& area : areas) {
        const SDL_Rect rect = sdl_rect(area);
        SDL_RenderCopy(&renderer_, sheet_.get(), &rect, &rect);
    }
    drawn_ = std::move(commands);
    return !areas.empty();
}

/// Where something has come, gone or changed its depth.
std::vector<PixelRect> DamageRenderer::damage(const std::vector<DrawCommand>& commands) const {
    std::vector<PixelRect> boxes;
    const auto spoil = [&](const DrawCommand& command) { add_damage(boxes, overlap(extent_of(command), whole_)); };
    auto unmatched = drawn_.begin();
    for (const DrawCommand& command : commands) {
        const auto same = std::find_if(unmatched, drawn_.end(), [&](const DrawCommand& old) {
            return old.serial == command.serial && old == command;
        });
        if (same == drawn_.end()) {
            spoil(command);
            continue;
        }
        std::for_each(unmatched, same, spoil);
        unmatched = same + 1;
    }
    std::for_each(unmatched, drawn_.end(), spoil);
    return boxes;
}

void DamageRenderer::compose(const std::vector<PixelRect>& areas, const std::vector<DrawCommand>& commands) {
    Compositor compositor(*sheet_, {whole_.w, whole_.h});
    for (const PixelRect& area : areas) compose_area(compositor, area, commands);
}

}  // namespace gamenight::ui
