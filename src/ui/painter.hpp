#pragma once

#include <map>
#include <tuple>

#include "ui/fonts.hpp"
#include "ui/rasteriser.hpp"

namespace gamenight::ui {

/// Draws nodes, keeping a texture for each panel, picture and line of text.
class Painter {
public:
    /// With `on_picture`, large pictures load in the background, and it is called from there when one is ready.
    Painter(SDL_Renderer& renderer, Fonts& fonts, std::filesystem::path assets,
            const std::function<void()>& on_picture = {});

    /// `scale` is in pixels to a logical unit.
    void paint(const Nodes& nodes, float scale);

private:
    struct Stamp {
        Owned<SDL_Texture> texture;
        Size size;
        int ascent = 0;
        std::uint64_t last_frame = 0;
    };
    struct Pixels {
        int x;
        int y;
        Size size;
    };

    Pixels to_pixels(const Rect& rect) const;
    Stamp stamp_of(SDL_Surface* surface) const;
    void press(Stamp& stamp, const Pixels& place, Colour tint);
    Stamp* stand_in_for(const Print& print);
    void forget_unused();

    void draw(const Rect& rect, const Panel& panel);
    void draw(const Rect& rect, const Picture& picture);
    void draw(const Rect& rect, const Label& label);
    void draw(const Rect& /*rect*/, const Control& /*control*/) {}

    SDL_Renderer& renderer_;
    Fonts& fonts_;
    std::filesystem::path assets_;
    float scale_ = 1;
    std::uint64_t frame_ = 0;
    std::map<std::pair<Size, Panel>, Stamp, std::less<>> panels_;
    std::map<Print, Stamp> pictures_;
    std::map<std::tuple<Face, int, std::string>, Stamp> lines_;
    std::deque<Print> missing_;
    std::optional<Rasteriser> background_;
};

}  // namespace gamenight::ui
