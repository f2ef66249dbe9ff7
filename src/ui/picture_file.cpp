#include "ui/picture_file.hpp"

#include <SDL_image.h>

#include <fstream>
#include <sstream>

namespace gamenight::ui {
namespace {

/// 0 beyond the end.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t length, bool big_endian = true) {
    std::uint32_t number = 0;
    for (std::size_t byte = 0; at + length <= bytes.size() && byte < length; ++byte)
        number = number << 8U | static_cast<unsigned char>(bytes[at + (big_endian ? byte : length - 1 - byte)]);
    return number;
}

/// A camera stores its pixels as the sensor lay, and notes here which way was up.
std::uint32_t exif_orientation(std::string_view tiff) {
    constexpr std::uint32_t orientation_tag = 0x112;
    constexpr std::size_t entry_size = 12;
    const auto number = [&](std::size_t at, std::size_t length) {
        return number_at(tiff, at, length, tiff.starts_with("MM"));
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        const std::size_t at = directory + 2 + entry * entry_size;
        if (number(at, 2) == orientation_tag && number(at + 8, 2) <= 8) return number(at + 8, 2);
    }
    return 1;
}

/// The numbers at the start of an attribute's value.
std::vector<float> numbers_of(std::string tag, const std::string& attribute) {
    std::ranges::replace_if(
        tag, [](char letter) { return std::string_view("\t\r\n,=\"'").find(letter) != std::string_view::npos; }, ' ');
    const std::size_t at = tag.find(' ' + attribute + ' ');
    std::vector<float> numbers;
    if (at == std::string::npos) return numbers;
    std::istringstream values(tag.substr(at + attribute.size() + 1));
    for (float number = 0; values >> number;) numbers.push_back(number);
    return numbers;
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
    extent_ = {0, 0, static_cast<float>(number_at(bytes_, 16, 4)), static_cast<float>(number_at(bytes_, 20, 4))};
}

void PictureFile::read_jpeg_header() {
    constexpr std::uint32_t filler = 0xFF;
    for (std::size_t at = 2; number_at(bytes_, at, 1) == filler;) {
        const std::uint32_t marker = number_at(bytes_, at + 1, 1);
        const std::size_t length = number_at(bytes_, at + 2, 2);
        const std::string_view body = std::string_view(bytes_).substr(std::min(at + 4, bytes_.size()), length);
        if (marker == 0xE1 && body.starts_with("Exif") && body.size() > 6)
            orientation_ = exif_orientation(body.substr(6));
        const bool starts_frame = (marker & 0xF0U) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame) {
            extent_ = {0, 0, static_cast<float>(number_at(body, 3, 2)), static_cast<float>(number_at(body, 1, 2))};
            return;
        }
        at += marker == filler ? 1 : 2 + length;
    }
}

void PictureFile::read_svg_header() {
    const std::size_t start = bytes_.find("<svg");
    const std::size_t end = bytes_.find('>', start);
    if (end == std::string::npos) return;
    svg_tag_end_ = bytes_[end - 1] == '/' ? end - 1 : end;
    const std::string tag = bytes_.substr(start, end - start);
    const std::vector<float> box = numbers_of(tag, "viewBox");
    const std::vector<float> width = numbers_of(tag, "width");
    const std::vector<float> height = numbers_of(tag, "height");
    if (box.size() == 4) {
        extent_ = {box[0], box[1], box[2], box[3]};
    } else if (!width.empty() && !height.empty()) {
        extent_ = {0, 0, width[0], height[0]};
    }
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
