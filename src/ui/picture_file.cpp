#include "ui/picture_file.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include <fstream>
#include <pugixml.hpp>
#include <sstream>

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

Owned<SDL_Surface> decoded(const std::string& bytes, SDL_Surface* (*load)(SDL_RWops*)) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    Owned<SDL_Surface> loaded(stream ? load(stream.get()) : nullptr);
    if (!loaded || loaded->format->format == SDL_PIXELFORMAT_RGBA32) return loaded;
    return Owned<SDL_Surface>(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0));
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

tl::expected<PictureFile, PictureFault> PictureFile::read(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t length = file_size(path, error);
    if (error) return tl::unexpected(PictureFault::unreadable);
    if (length > std::uintmax_t{most_picture_megabytes} << 20U) return tl::unexpected(PictureFault::too_many_bytes);
    PictureFile file;
    file.bytes_.resize(length);
    if (!std::ifstream(path, std::ios::binary).read(file.bytes_.data(), std::ssize(file.bytes_)))
        return tl::unexpected(PictureFault::unreadable);

    if (file.bytes_.starts_with("\x89PNG")) {
        file.read_png_header();
    } else if (file.bytes_.starts_with("\xFF\xD8")) {
        file.read_jpeg_header();
    } else if (file.bytes_.find("<svg") < file.bytes_.find('\0')) {
        file.read_svg_header();
    } else {
        return tl::unexpected(PictureFault::unknown_format);
    }
    if (file.extent_.w <= 0 || file.extent_.h <= 0) return tl::unexpected(PictureFault::damaged);
    if (file.svg_tag_end_ == 0 && std::max(file.extent_.w, file.extent_.h) > longest_picture_side)
        return tl::unexpected(PictureFault::too_many_pixels);
    return file;
}

void PictureFile::read_png_header() {
    png_image image{.version = PNG_IMAGE_VERSION};
    png_image_begin_read_from_memory(&image, bytes_.data(), bytes_.size());
    extent_ = {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
    png_image_free(&image);
}

void PictureFile::read_jpeg_header() {
    const std::unique_ptr<void, decltype(&tjDestroy)> reader(tjInitDecompress(), tjDestroy);
    Size size{};
    int subsampling = 0;
    int colours = 0;
    tjDecompressHeader3(reader.get(), data_of(bytes_), bytes_.size(), &size.w, &size.h, &subsampling, &colours);
    extent_ = {0, 0, static_cast<float>(size.w), static_cast<float>(size.h)};
    orientation_ = exif_orientation(bytes_);
}

void PictureFile::read_svg_header() {
    // What follows the first tag is for the loader to judge, and it is more lenient.
    pugi::xml_document document;
    document.load_buffer(bytes_.data(), bytes_.size(), pugi::parse_wconv_attribute, pugi::encoding_utf8);
    const pugi::xml_node svg =
        document.find_node([](pugi::xml_node node) { return std::string_view(node.name()) == "svg"; });
    const std::size_t end = svg ? bytes_.find('>', static_cast<std::size_t>(svg.offset_debug())) : std::string::npos;
    if (end == std::string::npos) return;
    svg_tag_end_ = bytes_[end - 1] == '/' ? end - 1 : end;

    std::string numbers = svg.attribute("viewBox").value();
    std::ranges::replace(numbers, ',', ' ');
    if (!(std::istringstream(numbers) >> extent_.x >> extent_.y >> extent_.w >> extent_.h))
        extent_ = {0, 0, svg.attribute("width").as_float(), svg.attribute("height").as_float()};
}

float PictureFile::aspect() const {
    constexpr float most = longest_picture_side;
    return std::clamp(lies_on_its_side(orientation_) ? extent_.h / extent_.w : extent_.w / extent_.h, 1 / most, most);
}

Owned<SDL_Surface> PictureFile::draw(const Rect& part, Size size) const {
    return svg_tag_end_ > 0 ? draw_svg(part, size) : draw_pixels(part, size);
}

Owned<SDL_Surface> PictureFile::draw_svg(const Rect& part, Size size) const {
    // The loader heeds the last of two attributes. So it draws only what is seen, however far the view is zoomed in.
    std::ostringstream view;
    view << std::fixed << " width='" << size.w << "' height='" << size.h << "' preserveAspectRatio='none' viewBox='"
         << extent_.x + part.x * extent_.w << ' ' << extent_.y + part.y * extent_.h << ' ' << part.w * extent_.w << ' '
         << part.h * extent_.h << "'";
    return decoded(std::string(bytes_).insert(svg_tag_end_, view.str()), IMG_LoadSVG_RW);
}

Owned<SDL_Surface> PictureFile::draw_pixels(const Rect& part, Size size) const {
    Owned<SDL_Surface> picture = decoded(bytes_, bytes_.starts_with("\x89PNG") ? IMG_LoadPNG_RW : IMG_LoadJPG_RW);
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
    if (!file->draw({0, 0, 1, 1}, {16, 16})) return PictureFault::damaged;
    return std::nullopt;
}

}  // namespace gamenight::ui
