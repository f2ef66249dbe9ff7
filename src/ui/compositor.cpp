#include "ui/compositor.hpp"

#include <SDL.h>
#include <pixman.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gamenight::ui {
namespace {

Image checked(pixman_image* made) {
    if (made == nullptr) throw std::bad_alloc();
    return Image(made);
}

Image blank_image(pixman_format_code_t format, int width, int height) {
    return checked(pixman_image_create_bits_no_clear(format, width, height, nullptr, 0));
}

Image image_over(pixman_format_code_t format, Size size, void* pixels, int pitch) {
    return checked(pixman_image_create_bits(format, size.w, size.h, static_cast<std::uint32_t*>(pixels), pitch));
}

Image solid_image(Colour colour) {
    const auto premultiplied = [&](int channel) { return static_cast<std::uint16_t>(channel * colour.a * 257 / 255); };
    const pixman_color_t wide{premultiplied(colour.r), premultiplied(colour.g), premultiplied(colour.b),
                              premultiplied(255)};
    return checked(pixman_image_create_solid_fill(&wide));
}

bool is_all_white(const SDL_Surface& surface) {
    const auto is_white = [](std::uint32_t pixel) { return pixel >> 24U == 0 || (~pixel << 8U) == 0; };
    for (std::ptrdiff_t y = 0; y < surface.h; ++y) {
        const auto* row = static_cast<const std::uint32_t*>(surface.pixels) + y * (surface.pitch / 4);
        if (!std::all_of(row, row + surface.w, is_white)) return false;
    }
    return true;
}

/// Tells the image which of its pixels each point of the place shows.
void fit_to_place(pixman_image& image, const DrawCommand& command) {
    const Size size{pixman_image_get_width(&image), pixman_image_get_height(&image)};
    const PixelRect& place = command.place;
    const bool is_as_made = size == Size{place.w, place.h} && command.angle == 0;
    pixman_image_set_filter(&image, is_as_made ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, nullptr, 0);
    pixman_image_set_repeat(&image, is_as_made || command.angle != 0 ? PIXMAN_REPEAT_NONE : PIXMAN_REPEAT_PAD);
    const double radians = command.angle * std::numbers::pi / 180;
    pixman_f_transform exact{};
    pixman_f_transform_init_translate(&exact, -place.w / 2.0, -place.h / 2.0);
    pixman_f_transform_rotate(&exact, nullptr, std::cos(radians), -std::sin(radians));
    pixman_f_transform_translate(&exact, nullptr, place.w / 2.0, place.h / 2.0);
    pixman_f_transform_scale(&exact, nullptr, static_cast<double>(size.w) / place.w,
                             static_cast<double>(size.h) / place.h);
    pixman_transform fixed{};
    const bool moves = !is_as_made && pixman_transform_from_pixman_f_transform(&fixed, &exact) != 0;
    pixman_image_set_transform(&image, moves ? &fixed : nullptr);
}

}  // namespace

void ImageDeleter::operator()(pixman_image* image) const {
    pixman_image_unref(image);
}

bool draws_in_software(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(&renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

Image image_of(const SDL_Surface& surface) {
    const Size size{surface.w, surface.h};
    Image image = blank_image(is_all_white(surface) ? PIXMAN_a8 : PIXMAN_a8r8g8b8, size.w, size.h);
    const auto colours = surface.format->format == SDL_PIXELFORMAT_ARGB8888 ? PIXMAN_x8r8g8b8 : PIXMAN_x8b8g8r8;
    // Its colours through its own opacity: pixman wants them premultiplied.
    pixman_image_composite32(PIXMAN_OP_SRC, image_over(colours, size, surface.pixels, surface.pitch).get(),
                             image_over(PIXMAN_a8r8g8b8, size, surface.pixels, surface.pitch).get(), image.get(), 0, 0,
                             0, 0, 0, 0, size.w, size.h);
    return image;
}

Compositor::Compositor(SDL_Texture& sheet, Size size) : sheet_(sheet) {
    void* pixels = nullptr;
    int pitch = 0;
    if (SDL_LockTexture(&sheet, nullptr, &pixels, &pitch) != 0) fail_with_sdl_error("draw a frame");
    pixels_ = image_over(PIXMAN_x8r8g8b8, size, pixels, pitch);
}

Compositor::~Compositor() {
    SDL_UnlockTexture(&sheet_);
}

void Compositor::fill(const PixelRect& area, Colour colour) {
    pixman_image_composite32(PIXMAN_OP_OVER, solid_image(colour).get(), nullptr, pixels_.get(), 0, 0, 0, 0, area.x,
                             area.y, area.w, area.h);
}

void Compositor::draw(const PixelRect& area, const DrawCommand& command) {
    if (command.image == nullptr) return fill(area, command.tint);
    fit_to_place(*command.image, command);
    int x = area.x - command.place.x;
    int y = area.y - command.place.y;
    const auto lay = [&](pixman_image* colours, pixman_image* opacity) {
        pixman_image_composite32(PIXMAN_OP_OVER, colours, opacity, pixels_.get(), x, y, x, y, area.x, area.y, area.w,
                                 area.h);
    };
    const Colour tint = command.tint;
    if (pixman_image_get_format(command.image) == PIXMAN_a8) return lay(solid_image(tint).get(), command.image);

    Image tinted;
    if (const Colour hue{tint.r, tint.g, tint.b, 255}; hue != white) {
        const Image filter = solid_image(hue);
        pixman_image_set_component_alpha(filter.get(), 1);
        tinted = blank_image(PIXMAN_a8r8g8b8, area.w, area.h);
        pixman_image_composite32(PIXMAN_OP_SRC, command.image, filter.get(), tinted.get(), x, y, 0, 0, 0, 0, area.w,
                                 area.h);
        x = y = 0;
    }
    lay(tinted ? tinted.get() : command.image, tint.a == 255 ? nullptr : solid_image({0, 0, 0, tint.a}).get());
}

}  // namespace gamenight::ui
