#include "ui/press.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "ui/theme.hpp"

namespace gamenight::ui {
namespace {

SDL_Rect sdl_rect(const Box& box) {
    return {box.x, box.y, box.w, box.h};
}

Box overlap(const Box& one, const Box& other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    const int w = std::min(one.x + one.w, other.x + other.w) - x;
    const int h = std::min(one.y + one.h, other.y + other.h) - y;
    return w > 0 && h > 0 ? Box{x, y, w, h} : Box{};
}

Box hull(const Box& one, const Box& other) {
    const int x = std::min(one.x, other.x);
    const int y = std::min(one.y, other.y);
    return {x, y, std::max(one.x + one.w, other.x + other.w) - x, std::max(one.y + one.h, other.y + other.h) - y};
}

/// All that it can touch.
Box extent_of(const Impression& impression) {
    Box box = impression.place;
    if (impression.angle != 0) {
        const int side = static_cast<int>(std::hypot(box.w, box.h)) + 6;
        box = {box.x + (box.w - side) / 2, box.y + (box.h - side) / 2, side, side};
    }
    return overlap(box, impression.clip);
}

/// Keeps the boxes apart, so that no pixel is drawn twice.
void add_damage(std::vector<Box>& boxes, Box box) {
    if (box.w == 0) return;
    const auto meets = [&](const Box& other) { return overlap(box, other).w > 0; };
    for (auto met = std::ranges::find_if(boxes, meets); met != boxes.end(); met = std::ranges::find_if(boxes, meets)) {
        box = hull(box, *met);
        boxes.erase(met);
    }
    boxes.push_back(box);
}

/// Those that can be seen in the area, and whether they cover it.
std::pair<std::span<const Impression>, bool> showing_in(const Box& area, std::span<const Impression> impressions) {
    for (std::size_t at = impressions.size(); at-- > 0;) {
        if (overlap(overlap(impressions[at].solid, impressions[at].clip), area) == area)
            return {impressions.subspan(at), true};
    }
    return {impressions, false};
}

void print_on_card(SDL_Renderer& renderer, const Box& whole, const std::vector<Impression>& impressions) {
    SDL_SetRenderDrawColor(&renderer, theme::room.r, theme::room.g, theme::room.b, theme::room.a);
    SDL_RenderClear(&renderer);
    SDL_SetRenderDrawBlendMode(&renderer, SDL_BLENDMODE_BLEND);
    for (const Impression& impression : impressions) {
        const Colour tint = impression.tint;
        const SDL_Rect target = sdl_rect(impression.place);
        const SDL_Rect clip = sdl_rect(overlap(impression.clip, whole));
        if (clip.w == 0) continue;
        SDL_RenderSetClipRect(&renderer, &clip);
        if (impression.texture == nullptr) {
            SDL_SetRenderDrawColor(&renderer, tint.r, tint.g, tint.b, tint.a);
            SDL_RenderFillRect(&renderer, &target);
        } else {
            SDL_SetTextureColorMod(impression.texture, tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(impression.texture, tint.a);
            SDL_RenderCopyEx(&renderer, impression.texture, nullptr, &target, impression.angle, nullptr, SDL_FLIP_NONE);
        }
    }
    SDL_RenderSetClipRect(&renderer, nullptr);
}

}  // namespace

bool Press::print(std::vector<Impression> impressions) {
    Box whole;
    SDL_GetRendererOutputSize(&renderer_, &whole.w, &whole.h);
    if (whole.w <= 0 || whole.h <= 0) return false;
    if (!in_software_) {
        print_on_card(renderer_, whole, impressions);
        return true;
    }
    if (whole != std::exchange(whole_, whole)) {
        sheet_ =
            own(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, whole.w, whole.h),
                "draw a frame");
        forget();
    }
    const std::vector<Box> areas = printed_.empty() ? std::vector{whole} : damage(impressions);
    compose(areas, impressions);
    for (const Box& area : areas) {
        const SDL_Rect rect = sdl_rect(area);
        SDL_RenderCopy(&renderer_, sheet_.get(), &rect, &rect);
    }
    printed_ = std::move(impressions);
    return !areas.empty();
}

/// Where something has come, gone or changed its depth.
std::vector<Box> Press::damage(const std::vector<Impression>& impressions) const {
    std::vector<Box> boxes;
    const auto spoil = [&](const Impression& impression) { add_damage(boxes, overlap(extent_of(impression), whole_)); };
    auto unmatched = printed_.begin();
    for (const Impression& impression : impressions) {
        const auto same = std::find_if(unmatched, printed_.end(), [&](const Impression& old) {
            return old.serial == impression.serial && old == impression;
        });
        if (same == printed_.end()) {
            spoil(impression);
            continue;
        }
        std::for_each(unmatched, same, spoil);
        unmatched = same + 1;
    }
    std::for_each(unmatched, printed_.end(), spoil);
    return boxes;
}

void Press::compose(const std::vector<Box>& areas, const std::vector<Impression>& impressions) {
    Compositor compositor(*sheet_, {whole_.w, whole_.h});
    for (const Box& area : areas) {
        const auto [showing, covers] = showing_in(area, impressions);
        if (!covers) compositor.fill(area, theme::room);
        for (const Impression& impression : showing) {
            if (const Box touched = overlap(extent_of(impression), area); touched.w > 0)
                compositor.draw(touched, impression);
        }
    }
}

}  // namespace gamenight::ui
