#include "ui/press.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <span>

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

void fill_box(SDL_Renderer& renderer, const Box& box, Colour colour) {
    const SDL_Rect target = sdl_rect(box);
    SDL_SetRenderDrawBlendMode(&renderer, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(&renderer, &target);
}

void copy_texture(SDL_Renderer& renderer, const Impression& impression, bool blends) {
    const Colour tint = impression.tint;
    const SDL_Rect target = sdl_rect(impression.place);
    SDL_SetTextureBlendMode(impression.texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureColorMod(impression.texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(impression.texture, tint.a);
    if (impression.angle == 0) {
        SDL_RenderCopy(&renderer, impression.texture, nullptr, &target);
    } else {
        SDL_RenderCopyEx(&renderer, impression.texture, nullptr, &target, impression.angle, nullptr, SDL_FLIP_NONE);
    }
}

}  // namespace

Press::Press(SDL_Renderer& renderer) : renderer_(renderer) {
    SDL_RendererInfo info{};
    keeps_picture_ = SDL_GetRendererInfo(&renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void Press::print(std::vector<Impression> impressions) {
    Box whole;
    SDL_GetRendererOutputSize(&renderer_, &whole.w, &whole.h);
    if (whole != whole_ || !keeps_picture_) forget();
    whole_ = whole;
    for (const Box& area : printed_.empty() ? std::vector{whole} : damage(impressions)) print_within(area, impressions);
    SDL_RenderSetClipRect(&renderer_, nullptr);
    printed_ = std::move(impressions);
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

void Press::print_within(const Box& area, const std::vector<Impression>& impressions) {
    const auto hides = [](const Impression& impression, const Box& box) {
        return overlap(overlap(impression.solid, impression.clip), box) == box;
    };
    std::size_t first = impressions.size();
    while (first > 0 && !hides(impressions[first - 1], area)) --first;
    if (first == 0) {
        SDL_RenderSetClipRect(&renderer_, nullptr);
        fill_box(renderer_, area, theme::room);
    }
    for (const Impression& impression : std::span(impressions).subspan(first > 0 ? first - 1 : 0)) {
        const Box touched = overlap(extent_of(impression), area);
        if (touched.w == 0) continue;
        const SDL_Rect clip = sdl_rect(overlap(impression.clip, area));
        SDL_RenderSetClipRect(&renderer_, &clip);
        if (impression.texture == nullptr) {
            fill_box(renderer_, touched, impression.tint);
        } else {
            copy_texture(renderer_, impression, !hides(impression, touched));
        }
    }
}

}  // namespace gamenight::ui
