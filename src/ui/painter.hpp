#pragma once

#include "ui/damage_renderer.hpp"
#include "ui/motion.hpp"
#include "ui/texture_cache.hpp"

namespace gamenight::ui {

/// Draws frames. A node is rasterised once, at its own size in pixels, and stretched only while it moves.
class Painter {
public:
    /// With `on_picture`, pictures load in the background, and it is called from there when one is ready.
    Painter(SDL_Renderer& renderer, Fonts& fonts, std::filesystem::path assets,
            const std::function<void()>& on_picture = {})
        : textures_(renderer, fonts, std::move(assets), on_picture), damage_renderer_(renderer) {}

    /// `scale` is in pixels to a logical unit. Returns whether anything was drawn.
    bool paint(const Frame& frame, float scale);

    /// For when the renderer's picture has been lost.
    void start_afresh() { damage_renderer_.forget(); }

    void drop_textures() {
        textures_.clear();
        start_afresh();
    }

    void await_pictures() { textures_.await_pictures(); }

private:
    PixelRect to_pixels(const Rect& rect) const;
    void impress(const Posed& posed, const CachedTexture* cached, PixelRect place, Colour tint);
    void impress_widened(const Posed& posed, const CachedTexture& narrow, const PixelRect& place, int end);

    void draw(const Posed& posed, const PixelRect& place, const Panel& panel);
    void draw(const Posed& posed, const PixelRect& place, const Picture& picture);
    void draw(const Posed& posed, const PixelRect& place, const Label& label);
    void draw(const Posed& posed, const PixelRect& place, const Line& line);
    void draw(const Posed& /*posed*/, const PixelRect& /*place*/, const Control& /*control*/) {}

    TextureCache textures_;
    DamageRenderer damage_renderer_;
    float scale_ = 1;
    std::vector<DrawCommand> commands_;
};

}  // namespace gamenight::ui
