#include "ui/texture_cache.hpp"

#include <SDL.h>

#include <cmath>

#include "ui/shapes.hpp"

namespace gamenight::ui {
namespace {

/// Textures that are not on the screen may take as much memory as this many windows.
constexpr std::size_t idle_windows = 2;

std::size_t bytes_of(Size size) {
    constexpr std::size_t bookkeeping = 600;
    return static_cast<std::size_t>(size.w) * static_cast<std::size_t>(size.h) * 4 + bookkeeping;
}

}  // namespace

TextureCache::TextureCache(SDL_Renderer& renderer, Fonts& fonts, std::filesystem::path assets,
                           const std::function<void()>& on_picture)
    : renderer_(renderer), fonts_(fonts), assets_(std::move(assets)) {
    if (on_picture) background_.emplace(assets_, on_picture);
}

void TextureCache::begin_frame() {
    ++frame_;

    if (!background_) return;
    for (const auto& [request, surface] : background_->collect()) pictures_[request] = texture_of(surface.get());
}

void TextureCache::clear() {
    panels_.clear();
    lines_.clear();
    texts_.clear();
    pictures_.clear();
    slots_.clear();
}

void TextureCache::end_frame() {
    // The small ones first: the table is usable before its scenery has come.
    std::ranges::stable_sort(missing_, {},
                             [](const PictureRequest& request) { return request.size.w * request.size.h; });
    if (background_) background_->order(std::exchange(missing_, {}));
    if (std::exchange(has_grown_, false)) forget_oldest();
}

void TextureCache::await_pictures() {
    if (background_) background_->await();
}

CachedTexture TextureCache::texture_of(SDL_Surface* surface) {
    if (surface == nullptr) return {};
    has_grown_ = true;
    CachedTexture cached{nullptr, nullptr, {surface->w, surface->h}, ++serial_, opaque_rim(*surface), 0, frame_};
    if (draws_in_software(renderer_)) {
        cached.image = image_of(*surface);
    } else {
        cached.texture.reset(SDL_CreateTextureFromSurface(&renderer_, surface));
    }
    return cached;
}

const CachedTexture& TextureCache::kept(auto& cache, auto key, const auto& make) {
    auto found = cache.find(key);
    if (found == cache.end()) found = cache.emplace(std::move(key), make()).first;
    found->second.last_frame = frame_;
    return found->second;
}

const CachedTexture& TextureCache::of(const Panel& panel, Size size) {
    return kept(panels_, std::pair(size, panel), [&] { return texture_of(draw_panel(panel, size).get()); });
}

const CachedTexture& TextureCache::of(const std::vector<Point>& points, float width, Size size) {
    return kept(lines_, std::tuple(size, width, points),
                [&] { return texture_of(draw_line(points, width, size).get()); });
}

const CachedTexture& TextureCache::of(const std::string& text, Face face, int pixel_size) {
    return kept(texts_, std::tuple(face, pixel_size, text), [&] {
        const Fonts::Line drawn = fonts_.render(text, face, pixel_size);
        CachedTexture cached = texture_of(drawn.pixels.get());
        cached.ascent = drawn.ascent;
        return cached;
    });
}

const CachedTexture* TextureCache::of(const PictureRequest& request, const std::string& slot) {
    if (background_ && !pictures_.contains(request)) {
        missing_.push_back(request);
        CachedTexture* stand_in = stand_in_for(request, slot);
        if (stand_in != nullptr) stand_in->last_frame = frame_;
        return stand_in;
    }
    if (!slot.empty()) slots_[slot] = request;
    return &kept(pictures_, request, [&] { return texture_of(rasterise(assets_, request).get()); });
}

CachedTexture* TextureCache::stand_in_for(const PictureRequest& request, const std::string& slot) {
    const auto aspect = [](Size size) { return static_cast<float>(size.w) / static_cast<float>(size.h); };
    CachedTexture* latest = nullptr;
    for (auto at = pictures_.lower_bound({request.name, {}}); at != pictures_.end() && at->first.name == request.name;
         ++at) {
        const bool alike = at->first.variant == request.variant && at->first.hue == request.hue &&
                           std::abs(aspect(at->first.size) / aspect(request.size) - 1) < 0.3F;
        if (alike && (latest == nullptr || at->second.last_frame > latest->last_frame)) latest = &at->second;
    }
    if (latest != nullptr || !slots_.contains(slot)) return latest;
    // Only if it is on the screen now: the slot may have been another game's.
    const auto former = pictures_.find(slots_.at(slot));
    return former != pictures_.end() && former->second.last_frame + 1 >= frame_ ? &former->second : nullptr;
}

void TextureCache::forget_oldest() {
    const auto for_each_cache = [this](const auto& visit) {
        visit(panels_);
        visit(lines_);
        visit(texts_);
        visit(pictures_);
    };
    std::map<std::uint64_t, std::size_t, std::greater<>> bytes_by_last_use;
    for_each_cache([&](const auto& cache) {
        for (const auto& entry : cache) bytes_by_last_use[entry.second.last_frame] += bytes_of(entry.second.size);
    });
    Size window;
    SDL_GetRendererOutputSize(&renderer_, &window.w, &window.h);
    std::size_t idle_bytes = 0;
    for (const auto& use : bytes_by_last_use) {
        if (use.first + 1 < frame_) idle_bytes += use.second;
        if (idle_bytes <= idle_windows * bytes_of(window)) continue;
        return for_each_cache([&](auto& cache) {
            std::erase_if(cache, [&](const auto& entry) { return entry.second.last_frame <= use.first; });
        });
    }
}

}  // namespace gamenight::ui
