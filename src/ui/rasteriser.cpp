#include "ui/rasteriser.hpp"

#include <SDL_image.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "ui/shapes.hpp"

namespace gamenight::ui {
namespace {

/// Width over height. SDL_image tells that only by drawing the picture.
float aspect_of(const std::filesystem::path& file) {
    std::ifstream stream(file);
    std::string tag;
    std::getline(stream, tag, '>');
    constexpr std::string_view attribute = "viewBox=\"";
    const std::size_t at = tag.find(attribute);
    Rect box;
    if (at != std::string::npos)
        std::istringstream(tag.substr(at + attribute.size())) >> box.x >> box.y >> box.w >> box.h;
    return box.w > 0 && box.h > 0 ? box.w / box.h : 1;
}

/// Where the whole picture goes, in the print's pixels.
Rect frame_of(const Print& print, float aspect) {
    const Rect area{0, 0, static_cast<float>(print.size.w), static_cast<float>(print.size.h)};
    if (print.frame_width > 0) {
        const auto width = static_cast<float>(print.frame_width);
        return {static_cast<float>(print.frame_x), static_cast<float>(print.frame_y), width, width / aspect};
    }
    const float width =
        print.fit == Fit::contain ? std::min(area.w, area.h * aspect) : std::max(area.w, area.h * aspect);
    return area.centred(width, width / aspect);
}

int whole(float length) {
    return static_cast<int>(std::lround(length));
}

void copy_photograph(const Print& print, SDL_Surface& surface) {
    const Owned<SDL_Surface> loaded(IMG_Load(print.name.c_str()));
    if (!loaded) return;
    const Rect frame = frame_of(print, static_cast<float>(loaded->w) / static_cast<float>(loaded->h));
    SDL_Rect place{whole(frame.x), whole(frame.y), std::max(1, whole(frame.w)), std::max(1, whole(frame.h))};
    const auto source = own(SDL_ConvertSurface(loaded.get(), surface.format, 0), "make a picture");
    const Owned<SDL_Surface> scaled = make_surface(place.w, place.h);
    SDL_SoftStretchLinear(source.get(), nullptr, scaled.get(), nullptr);
    SDL_BlitSurface(scaled.get(), nullptr, &surface, &place);
    if (print.radius > 0) round_corners(surface, static_cast<float>(print.radius));
}

}  // namespace

Owned<SDL_Surface> rasterise(const std::filesystem::path& assets, const Print& print) {
    Owned<SDL_Surface> surface = make_surface(print.size.w, print.size.h);
    if (print.name.ends_with(".png")) {
        copy_photograph(print, *surface);
        return surface;
    }
    const std::filesystem::path file = assets / (print.name + ".svg");
    const Rect frame = frame_of(print, aspect_of(file));
    SDL_RWops* stream = SDL_RWFromFile(file.c_str(), "rb");
    if (stream == nullptr) return surface;
    const Owned<SDL_Surface> drawn(IMG_LoadSizedSVG_RW(stream, std::max(1, whole(frame.w)), 0));
    SDL_RWclose(stream);
    if (!drawn) return surface;

    if (print.fit == Fit::stretch) {
        // The loader's picture can be a pixel larger than asked, and that pixel is clear.
        const SDL_Rect painted{0, 0, std::min(drawn->w, whole(frame.w)), std::min(drawn->h, static_cast<int>(frame.h))};
        SDL_SoftStretchLinear(drawn.get(), &painted, surface.get(), nullptr);
    } else {
        SDL_Rect place{whole(frame.x), whole(frame.y), 0, 0};
        SDL_SetSurfaceBlendMode(drawn.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(drawn.get(), nullptr, surface.get(), &place);
    }
    if (print.radius > 0) round_corners(*surface, static_cast<float>(print.radius));
    return surface;
}

Rasteriser::Rasteriser(std::filesystem::path assets, std::function<void()> on_done)
    : assets_(std::move(assets)),
      on_done_(std::move(on_done)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Rasteriser::order(std::deque<Print> prints) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(prints, [&](const Print& print) {
        return print == in_hand_ || std::ranges::any_of(done_, [&](const auto& done) { return done.first == print; });
    });
    waiting_ = std::move(prints);
    wake_.notify_one();
}

std::vector<std::pair<Print, Owned<SDL_Surface>>> Rasteriser::collect() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(done_, {});
}

void Rasteriser::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const Print print = waiting_.front();
        std::erase(waiting_, print);
        in_hand_ = print;
        lock.unlock();
        Owned<SDL_Surface> surface = rasterise(assets_, print);
        lock.lock();
        done_.emplace_back(print, std::move(surface));
        in_hand_.reset();
        on_done_();
    }
}

}  // namespace gamenight::ui
