#include "ui/picture_file.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <stb_image.h>

#include <fstream>
#include <utility>

namespace gamenight::ui {
namespace {

const unsigned char* data_of(const std::string& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// A camera stores its pixels as the sensor lay, and notes which way was up.
std::uint32_t exif_orientation(const std::string& jpeg) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(data_of(jpeg), static_cast<unsigned>(jpeg.size())), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < 2) return 1;
    const ExifShort orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation <= 8 ? orientation : 1;
}

Owned<SDL_Surface> decoded(const std::string& bytes) {
    Size size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &size.w, &size.h, nullptr,
                              STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels) return nullptr;
    Owned<SDL_Surface> surface = make_surface(size.w, size.h);
    std::copy_n(pixels.get(), size.h * surface->pitch, static_cast<stbi_uc*>(surface->pixels));
    return surface;
}

bool lies_on_its_side(std::uint32_t orientation) {
    return orientation >= 5;
}

Owned<SDL_Surface> upright(Owned<SDL_Surface> stored, std::uint32_t orientation) {
    if (orientation <= 1) return stored;
    const bool swaps = lies_on_its_side(orientation);
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_below = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Owned<SDL_Surface> turned = make_surface(swaps ? stored->h : stored->w, swaps ? stored->w : stored->h);
    const auto pixel = [](SDL_Surface& surface, int x, int y) -> std::uint32_t& {
        return static_cast<std::uint32_t*>(surface.pixels)[y * (surface.pitch / 4) + x];
    };
    for (int y = 0; y < stored->h; ++y) {
        for (int x = 0; x < stored->w; ++x) {
            const int across = from_right ? stored->w - 1 - x : x;
            const int down = from_below ? stored->h - 1 - y : y;
            pixel(*turned, swaps ? down : across, swaps ? across : down) = pixel(*stored, x, y);
        }
    }
    return turned;
}

}  // namespace

tl::expected<PictureFile, PictureFault> PictureFile::read(const std::filesystem::path& path,
                                                          const std::string& variant) {
    using enum PictureFault::Kind;
    std::error_code error;
    const std::uintmax_t length = file_size(path, error);
    if (error) return tl::unexpected(PictureFault{unreadable});
    if (length > std::uintmax_t{most_picture_megabytes} << 20U) return tl::unexpected(PictureFault{too_many_bytes});
    PictureFile file;
    file.bytes_.resize(length);
    if (!std::ifstream(path, std::ios::binary).read(file.bytes_.data(), std::ssize(file.bytes_)))
        return tl::unexpected(PictureFault{unreadable});

    if (file.bytes_.starts_with("\x89PNG") || file.bytes_.starts_with("\xFF\xD8")) {
        Size size;
        stbi_info_from_memory(data_of(file.bytes_), static_cast<int>(length), &size.w, &size.h, nullptr);
        if (std::max(size.w, size.h) > longest_picture_side) return tl::unexpected(PictureFault{too_many_pixels});
        file.extent_ = {0, 0, static_cast<float>(size.w), static_cast<float>(size.h)};
        file.orientation_ = exif_orientation(file.bytes_);
    } else if (file.bytes_.find("<svg") < file.bytes_.find('\0')) {
        file.svg_ = SvgFile::parse(std::exchange(file.bytes_, {}), variant);
        if (!file.svg_) return tl::unexpected(PictureFault{damaged});
        if (!file.svg_->unsupported().empty())
            return tl::unexpected(PictureFault{unsupported, file.svg_->unsupported()});
        file.extent_ = file.svg_->extent();
    } else {
        return tl::unexpected(PictureFault{unknown_format});
    }
    if (file.extent_.w <= 0 || file.extent_.h <= 0) return tl::unexpected(PictureFault{damaged});

    return file;
}

float PictureFile::aspect() const {
    constexpr float most = longest_picture_side;
    return std::clamp(lies_on_its_side(orientation_) ? extent_.h / extent_.w : extent_.w / extent_.h, 1 / most, most);
}

Owned<SDL_Surface> PictureFile::draw(const Rect& part, Size size) const {
    return svg_ ? draw_svg(part, size) : draw_pixels(part, size);
}

Owned<SDL_Surface> PictureFile::draw_svg(const Rect& part, Size size) const {
    // Only what is seen is drawn, however far the view is zoomed in.
    const std::string view = svg_->view_of(part, size);
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(view.data(), static_cast<int>(view.size())), SDL_RWclose);
    return Owned<SDL_Surface>(stream ? IMG_LoadSVG_RW(stream.get()) : nullptr);
}

Owned<SDL_Surface> PictureFile::draw_pixels(const Rect& part, Size size) const {
    Owned<SDL_Surface> picture = decoded(bytes_);
    if (!picture) return nullptr;
    picture = upright(std::move(picture), orientation_);
    const auto span = [](float start, float length, int pixels) {
        const auto at = [&](float share) { return static_cast<int>(std::lround(share * static_cast<float>(pixels))); };
        const int first = std::clamp(at(start), 0, pixels - 1);
        return std::pair(first, std::clamp(at(length), 1, pixels - first));
    };
    const auto [x, w] = span(part.x, part.w, picture->w);
    const auto [y, h] = span(part.y, part.h, picture->h);
    SDL_Rect source{x, y, w, h};
    // By halves, since a longer step skips pixels and makes fine lines grainy.
    do {
        Owned<SDL_Surface> next = make_surface(std::max(size.w, source.w / 2), std::max(size.h, source.h / 2));
        SDL_SoftStretchLinear(picture.get(), &source, next.get(), nullptr);
        picture = std::move(next);
        source = {0, 0, picture->w, picture->h};
    } while (Size{source.w, source.h} != size);
    return picture;
}

std::optional<PictureFault> fault_in_picture(const std::filesystem::path& path) {
    const auto file = PictureFile::read(path);
    if (!file) return file.error();
    if (!file->draw({0, 0, 1, 1}, {16, 16})) return PictureFault{PictureFault::Kind::damaged};
    return std::nullopt;
}

}  // namespace gamenight::ui
