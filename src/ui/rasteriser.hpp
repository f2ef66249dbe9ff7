#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "ui/node.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

/// A picture at one size, in pixels.
struct PictureRequest {
    std::string name;
    Size size;
    Fit fit = Fit::contain;
    int radius = 0;
    int frame_x = 0;  // the whole picture's place and width, when `frame_width` is set
    int frame_y = 0;
    int frame_width = 0;
    std::int64_t version = 0;  // of a file outside assets/, which may change while it is shown
    std::string variant{};
    Colour hue = white;  // that every pixel is multiplied by

    auto operator<=>(const PictureRequest&) const = default;
};

/// A file that cannot be shown gives a clear picture.
Owned<SDL_Surface> rasterise(const std::filesystem::path& assets, const PictureRequest& request);

/// Rasterises on threads of its own, since a whole scene takes a third of a second.
class Rasteriser {
public:
    /// `on_done` is called from those threads.
    Rasteriser(std::filesystem::path assets, std::function<void()> on_done);

    /// Replaces whatever has not been started, so that a window being resized leaves no backlog.
    void order(std::deque<PictureRequest> requests);

    std::vector<std::pair<PictureRequest, Owned<SDL_Surface>>> collect();

    /// Until every order is done.
    void await();

private:
    void work(const std::stop_token& stop);

    std::filesystem::path assets_;
    std::function<void()> on_done_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<PictureRequest> waiting_;
    std::set<PictureRequest> in_hand_;
    std::vector<std::pair<PictureRequest, Owned<SDL_Surface>>> done_;
    std::vector<std::jthread> threads_;
};

}  // namespace gamenight::ui
