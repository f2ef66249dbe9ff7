#pragma once

#include "ui/motion.hpp"
#include "ui/press.hpp"
#include "ui/stamps.hpp"

namespace gamenight::ui {

/// Draws frames. A node is rasterised once, at its own size in pixels, and stretched only while it moves.
class Painter {
public:
    /// With `on_picture`, large pictures load in the background, and it is called from there when one is ready.
    Painter(SDL_Renderer& renderer, Fonts& fonts, std::filesystem::path assets,
            const std::function<void()>& on_picture = {})
        : stamps_(renderer, fonts, std::move(assets), on_picture), press_(renderer) {}

    /// `scale` is in pixels to a logical unit. Returns whether anything was drawn.
    bool paint(const Frame& frame, float scale);

    /// For when the renderer's picture has been lost.
    void start_afresh() { press_.forget(); }

    void await_pictures() { stamps_.await_pictures(); }

private:
    Box to_pixels(const Rect& rect) const;
    void impress(const Posed& posed, const Stamp* stamp, Box place, Colour tint);

    void draw(const Posed& posed, const Box& place, const Panel& panel);
    void draw(const Posed& posed, const Box& place, const Picture& picture);
    void draw(const Posed& posed, const Box& place, const Label& label);
    void draw(const Posed& posed, const Box& place, const Line& line);
    void draw(const Posed& /*posed*/, const Box& /*place*/, const Control& /*control*/) {}

    Stamps stamps_;
    Press press_;
    float scale_ = 1;
    std::vector<Impression> impressions_;
};

}  // namespace gamenight::ui
