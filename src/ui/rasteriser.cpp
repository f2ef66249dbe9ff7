#include "ui/rasteriser.hpp"

#include <SDL.h>

#include <cmath>

#include "ui/picture_file.hpp"
#include "ui/sdl_thread.hpp"
#include "ui/shapes.hpp"

namespace gamenight::ui {
namespace {

/// Where the whole picture goes, in the print's pixels.
Rect frame_of(const PictureRequest& request, const Rect& area, float aspect) {
    if (request.frame_width > 0) {
        const auto width = static_cast<float>(request.frame_width);
        return {static_cast<float>(request.frame_x), static_cast<float>(request.frame_y), width, width / aspect};
    }
    if (request.fit == Fit::stretch) return area;
    const float width =
        request.fit == Fit::contain ? std::min(area.w, area.h * aspect) : std::max(area.w, area.h * aspect);
    return area.centred(width, width / aspect);
}

int whole(float length) {
    return static_cast<int>(std::lround(length));
}

/// The built-in art is painted for its places, and a user's upright picture is not.
bool would_lose_its_head(const PictureRequest& request, const Rect& area, const Rect& frame) {
    return request.fit == Fit::cover && is_file_path(request.name) && frame.h >= frame.w && frame.h > area.h * 1.2F;
}

void draw_blurred(SDL_Surface& surface, const PictureFile& file) {
    if (const Owned<SDL_Surface> tiny = file.draw({0, 0, 1, 1}, {3, 4}))
        SDL_SoftStretchLinear(tiny.get(), nullptr, &surface, nullptr);
}

void draw_in_frame(SDL_Surface& surface, const PictureFile& file, const Rect& frame, const Rect& area) {
    const Rect seen = frame.shared_with(area);
    SDL_Rect place{whole(seen.x), whole(seen.y), whole(seen.w), whole(seen.h)};
    if (place.w == 0 || place.h == 0) return;
    const Rect part{(seen.x - frame.x) / frame.w, (seen.y - frame.y) / frame.h, seen.w / frame.w, seen.h / frame.h};
    if (const Owned<SDL_Surface> drawn = file.draw(part, {place.w, place.h})) {
        SDL_SetSurfaceBlendMode(drawn.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(drawn.get(), nullptr, &surface, &place);
    }
}

}  // namespace

Owned<SDL_Surface> rasterise(const std::filesystem::path& assets, const PictureRequest& request) {
    Owned<SDL_Surface> surface = make_surface(request.size.w, request.size.h);
    const auto file =
        PictureFile::read(is_file_path(request.name) ? platform::from_utf8(request.name)
                                                     : assets / platform::from_utf8(request.name + ".svg"),
                          request.variant);
    if (!file) return surface;
    const Rect area{0, 0, static_cast<float>(request.size.w), static_cast<float>(request.size.h)};
    Rect frame = frame_of(request, area, file->aspect());
    if (would_lose_its_head(request, area, frame)) {
        draw_blurred(*surface, *file);
        frame = area.centred(area.h * file->aspect(), area.h);
    }
    draw_in_frame(*surface, *file, frame, area);
    if (request.hue != white) multiply(*surface, request.hue);
    if (request.radius > 0) round_corners(*surface, static_cast<float>(request.radius));
    return surface;
}

Rasteriser::Rasteriser(std::filesystem::path assets, std::function<void()> on_done)
    : assets_(std::move(assets)), on_done_(std::move(on_done)) {
    while (threads_.size() < std::clamp(std::thread::hardware_concurrency(), 1U, 3U))
        threads_.push_back(start_sdl_thread([this](const std::stop_token& stop) { work(stop); }));
}

void Rasteriser::order(std::deque<PictureRequest> requests) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(requests, [&](const PictureRequest& request) {
        return in_hand_.contains(request) ||
               std::ranges::any_of(done_, [&](const auto& done) { return done.first == request; });
    });
    waiting_ = std::move(requests);
    if (!waiting_.empty()) wake_.notify_all();
}

std::vector<std::pair<PictureRequest, Owned<SDL_Surface>>> Rasteriser::collect() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(done_, {});
}

void Rasteriser::await() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [&] { return waiting_.empty() && in_hand_.empty(); });
}

void Rasteriser::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const PictureRequest request = waiting_.front();
        std::erase(waiting_, request);
        in_hand_.insert(request);
        lock.unlock();
        Owned<SDL_Surface> surface = rasterise(assets_, request);
        lock.lock();
        done_.emplace_back(request, std::move(surface));
        in_hand_.erase(request);
        on_done_();
        wake_.notify_all();
    }
}

}  // namespace gamenight::ui
