#pragma once

#include <map>
#include <tuple>

#include "ui/compositor.hpp"
#include "ui/fonts.hpp"
#include "ui/rasteriser.hpp"

namespace gamenight::ui {

struct CachedTexture {
    Owned<SDL_Texture> texture;  // for a graphics card
    Image image;                 // or else this; neither if there is nothing to see
    Size size;
    std::uint64_t serial = 0;
    std::optional<int> rim{};  // it is opaque from this far in
    int ascent = 0;
    std::uint64_t last_frame = 0;
};

/// Makes and keeps a texture for each panel, picture, line and line of text. All lengths are in pixels, and a texture
/// lasts at least until the end of the frame after its last use.
class TextureCache {
public:
    /// With `on_picture`, pictures load in the background, and it is called from there when one is ready.
    TextureCache(SDL_Renderer& renderer, Fonts& fonts, std::filesystem::path assets,
                 const std::function<void()>& on_picture);

    void begin_frame();
    void end_frame();
    void clear();

    const CachedTexture& of(const Panel& panel, Size size);
    const CachedTexture& of(const std::vector<Point>& points, float width, Size size);
    const CachedTexture& of(const std::string& text, Face face, int pixel_size);

    /// Until a picture is ready: something like it, or what was in its slot, to be stretched; or null.
    const CachedTexture* of(const PictureRequest& request, const std::string& slot);

    /// Until all that the last frame lacked is ready for the next.
    void await_pictures();

private:
    const CachedTexture& kept(auto& cache, auto key, const auto& make);
    CachedTexture texture_of(SDL_Surface* surface);
    CachedTexture* stand_in_for(const PictureRequest& request, const std::string& slot);
    void forget_oldest();

    SDL_Renderer& renderer_;
    Fonts& fonts_;
    std::filesystem::path assets_;
    std::uint64_t frame_ = 0;
    std::uint64_t serial_ = 0;
    bool has_grown_ = false;

    std::map<std::pair<Size, Panel>, CachedTexture, std::less<>> panels_;
    std::map<std::tuple<Size, float, std::vector<Point>>, CachedTexture, std::less<>> lines_;
    std::map<std::tuple<Face, int, std::string>, CachedTexture> texts_;
    std::map<PictureRequest, CachedTexture> pictures_;
    std::map<std::string, PictureRequest> slots_;
    std::deque<PictureRequest> missing_;
    std::optional<Rasteriser> background_;
};

}  // namespace gamenight::ui
