#include "ui/painter.hpp"

#include <SDL.h>

#include <cmath>

#include "ui/shapes.hpp"

namespace gamenight::ui {
namespace {

/// Smaller pictures take less time to draw than to wait for.
constexpr int largest_drawn_at_once = 110 * 110;
constexpr std::size_t texture_budget = 96U << 20U;

int nearest(float length) {
    return static_cast<int>(std::lround(length));
}

bool is_plain(const Panel& panel) {
    return panel.radius == 0 && panel.fill_below.a == 0 && panel.border.a == 0 && panel.glow.a == 0;
}

}  // namespace

Painter::Painter(SDL_Renderer& renderer, Fonts& fonts, std::filesystem::path assets,
                 const std::function<void()>& on_picture)
    : renderer_(renderer), fonts_(fonts), assets_(std::move(assets)) {
    if (on_picture) background_.emplace(assets_, on_picture);
}

void Painter::paint(const Nodes& nodes, float scale) {
    scale_ = scale;
    ++frame_;
    if (background_) {
        for (const auto& [print, surface] : background_->collect()) pictures_[print] = stamp_of(surface.get());
    }
    SDL_SetRenderDrawColor(&renderer_, 0x1d, 0x1a, 0x22, 255);
    SDL_RenderClear(&renderer_);
    SDL_SetRenderDrawBlendMode(&renderer_, SDL_BLENDMODE_BLEND);
    for (const Node& node : nodes) {
        const Size size = to_pixels(node.rect).size;
        if (size.w > 0 && size.h > 0) std::visit([&](const auto& look) { draw(node.rect, look); }, node.look);
    }
    // The small ones first: the table is usable before its scenery has come.
    std::ranges::stable_sort(missing_, {}, [](const Print& print) { return print.size.w * print.size.h; });
    if (background_) background_->order(std::exchange(missing_, {}));
    forget_unused();
}

Painter::Pixels Painter::to_pixels(const Rect& rect) const {
    // The size does not depend on the place, so that like things share a texture. A hairline stays visible.
    const auto length = [&](float units) { return units > 0 ? std::max(1, nearest(units * scale_)) : 0; };
    return {nearest(rect.x * scale_), nearest(rect.y * scale_), {length(rect.w), length(rect.h)}};
}

Painter::Stamp Painter::stamp_of(SDL_Surface* surface) const {
    if (surface == nullptr) return {};
    return {Owned<SDL_Texture>(SDL_CreateTextureFromSurface(&renderer_, surface)), {surface->w, surface->h}, 0, frame_};
}

void Painter::press(Stamp& stamp, const Pixels& place, Colour tint) {
    stamp.last_frame = frame_;
    if (!stamp.texture) return;
    SDL_SetTextureColorMod(stamp.texture.get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(stamp.texture.get(), tint.a);
    const SDL_Rect target{place.x, place.y, place.size.w, place.size.h};
    SDL_RenderCopy(&renderer_, stamp.texture.get(), nullptr, &target);
}

void Painter::draw(const Rect& rect, const Panel& panel) {
    const Pixels place = to_pixels(rect);
    if (is_plain(panel)) {
        const SDL_Rect target{place.x, place.y, place.size.w, place.size.h};
        SDL_SetRenderDrawColor(&renderer_, panel.fill.r, panel.fill.g, panel.fill.b, panel.fill.a);
        SDL_RenderFillRect(&renderer_, &target);
        return;
    }
    Panel scaled = panel;
    scaled.radius *= scale_;
    scaled.border_width *= scale_;
    scaled.glow_width *= scale_;
    const auto [entry, is_new] = panels_.try_emplace({place.size, scaled});
    if (is_new) entry->second = stamp_of(draw_panel(scaled, place.size).get());
    const int margin = margin_of(scaled);
    press(entry->second, {place.x - margin, place.y - margin, entry->second.size}, white);
}

void Painter::draw(const Rect& rect, const Picture& picture) {
    const Pixels place = to_pixels(rect);
    Print print{picture.name, place.size, picture.fit, nearest(picture.radius * scale_)};
    if (picture.frame) {
        const Pixels frame = to_pixels(*picture.frame);
        print.frame_x = frame.x - place.x;
        print.frame_y = frame.y - place.y;
        print.frame_width = frame.size.w;
    }
    if (!pictures_.contains(print)) {
        if (background_ && place.size.w * place.size.h > largest_drawn_at_once) {
            missing_.push_back(print);
            if (Stamp* stand_in = stand_in_for(print)) press(*stand_in, place, picture.tint);
            return;
        }
        pictures_[print] = stamp_of(rasterise(assets_, print).get());
    }
    press(pictures_[print], place, picture.tint);
}

/// The same picture at another size and nearly the same shape, to stretch until the right one is ready.
Painter::Stamp* Painter::stand_in_for(const Print& print) {
    const auto aspect = [](Size size) { return static_cast<float>(size.w) / static_cast<float>(size.h); };
    Stamp* latest = nullptr;
    for (auto at = pictures_.lower_bound({print.name, {}}); at != pictures_.end() && at->first.name == print.name;
         ++at) {
        const bool alike = std::abs(aspect(at->first.size) / aspect(print.size) - 1) < 0.3F;
        if (alike && (latest == nullptr || at->second.last_frame > latest->last_frame)) latest = &at->second;
    }
    return latest;
}

void Painter::draw(const Rect& rect, const Label& label) {
    const TextStyle& style = label.style;
    const float pitch = style.size * line_spacing;
    const float block = pitch * static_cast<float>(label.lines.size());
    // Capitals, not the font's own box, are what look centred.
    constexpr float half_capital = 0.35F;
    float baseline = (style.from_top ? rect.y : rect.centre().y - block / 2) + pitch / 2 + style.size * half_capital;
    const Pixels box = to_pixels(rect);
    // Rounded down, so that a line is never wider than it was measured.
    const int pixel_size = std::max(1, static_cast<int>(style.size * scale_ + 0.01F));
    for (const std::string& line : label.lines) {
        const auto [entry, is_new] = lines_.try_emplace({style.face, pixel_size, line});
        Stamp& stamp = entry->second;
        if (is_new) {
            const Fonts::Line drawn = fonts_.render(line, style.face, pixel_size);
            stamp = stamp_of(drawn.pixels.get());
            stamp.ascent = drawn.ascent;
        }
        const int spare = box.size.w - stamp.size.w;
        const int indent = style.align == Align::left ? 0 : style.align == Align::centre ? spare / 2 : spare;
        press(stamp, {box.x + indent, nearest(baseline * scale_) - stamp.ascent, stamp.size}, style.colour);
        baseline += pitch;
    }
}

void Painter::forget_unused() {
    std::size_t idle_bytes = 0;
    const auto is_idle = [&](const auto& entry) { return entry.second.last_frame != frame_; };
    const auto weigh = [&](const auto& cache) {
        for (const auto& entry : cache) {
            if (is_idle(entry)) idle_bytes += static_cast<std::size_t>(entry.second.size.w * entry.second.size.h) * 4;
        }
    };
    weigh(panels_);
    weigh(pictures_);
    weigh(lines_);
    if (idle_bytes < texture_budget) return;
    std::erase_if(panels_, is_idle);
    std::erase_if(pictures_, is_idle);
    std::erase_if(lines_, is_idle);
}

}  // namespace gamenight::ui
