#include "ui/pixels.hpp"

#include <SDL.h>
#include <stb_image_write.h>

#include "ui/picture_file.hpp"

namespace gamenight::ui {

Pixels::Pixels(Size size, const std::function<Colour(Point)>& colour_at) : size_(size) {
    const auto share = [](int at, int length) { return (static_cast<float>(at) + 0.5F) / static_cast<float>(length); };
    for (int y = 0; y < size.h; ++y) {
        for (int x = 0; x < size.w; ++x) colours_.push_back(colour_at({share(x, size.w), share(y, size.h)}));
    }
}

Pixels::Pixels(SDL_Surface& surface)
    : size_{surface.w, surface.h}, colours_(static_cast<std::size_t>(surface.w) * static_cast<std::size_t>(surface.h)) {
    SDL_ConvertPixels(size_.w, size_.h, surface.format->format, surface.pixels, surface.pitch, SDL_PIXELFORMAT_RGBA32,
                      colours_.data(), size_.w * 4);
    for (Colour& colour : colours_) {
        if (colour.a < white.a)
            colour = white.towards({colour.r, colour.g, colour.b, white.a}, static_cast<float>(colour.a) / white.a);
    }
}

std::optional<Pixels> Pixels::read(const std::filesystem::path& file, int longer_side) {
    const auto picture = PictureFile::read(file);
    if (!picture) return std::nullopt;
    const auto side = [&](float share) {
        return std::max(1, static_cast<int>(static_cast<float>(longer_side) * std::min(1.0F, share)));
    };
    const Owned<SDL_Surface> surface =
        picture->draw({0, 0, 1, 1}, {side(picture->aspect()), side(1 / picture->aspect())});
    return surface ? std::optional(Pixels(*surface)) : std::nullopt;
}

Colour Pixels::at(Point place) const {
    struct Between {
        std::size_t first;
        std::size_t second;
        float share;
    };
    const auto between = [](float share, int length) {
        const auto last = static_cast<float>(length - 1);
        // Unlike a clamp, these also take care of what is not a number.
        const float exact = std::fmin(std::fmax(share * static_cast<float>(length) - 0.5F, 0.0F), last);
        return Between{static_cast<std::size_t>(exact), static_cast<std::size_t>(std::ceil(exact)),
                       exact - std::floor(exact)};
    };
    const Between x = between(place.x, size_.w);
    const Between y = between(place.y, size_.h);
    const auto in_row = [&](std::size_t row) {
        const std::size_t start = row * static_cast<std::size_t>(size_.w);
        return colours_[start + x.first].towards(colours_[start + x.second], x.share);
    };
    return in_row(y.first).towards(in_row(y.second), y.share);
}

std::string Pixels::jpeg() const {
    // Above 90 the colours keep their full resolution, which lettering needs.
    constexpr int quality = 92;
    std::string bytes;
    const auto add = [](void* to, void* more, int length) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(more), static_cast<std::size_t>(length));
    };
    stbi_write_jpg_to_func(add, &bytes, size_.w, size_.h, sizeof(Colour), colours_.data(), quality);
    return bytes;
}

}  // namespace gamenight::ui
