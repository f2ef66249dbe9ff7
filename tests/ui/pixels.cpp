// What ends up in the pixels: pictures from files, and frames that redraw only what has changed.
#include <SDL.h>
#include <SDL_image.h>

#include <fstream>

#include "shell/picture_refusal.hpp"
#include "support/screens/desk.hpp"
#include "ui/painter.hpp"
#include "ui/picture_file.hpp"
#include "ui/theme.hpp"

namespace gamenight::test {
namespace {

using ui::rgb;

std::filesystem::path shipped_art() {
    return platform::resource_folder() / "assets";
}

ui::Colour colour_at(const SDL_Surface& surface, int x, int y) {
    ui::Colour colour;
    const std::uint32_t pixel = static_cast<const std::uint32_t*>(surface.pixels)[y * (surface.pitch / 4) + x];
    SDL_GetRGBA(pixel, surface.format, &colour.r, &colour.g, &colour.b, &colour.a);
    return colour;
}

int colour_gap(ui::Colour one, ui::Colour other) {
    return std::max(
        {std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b), std::abs(one.a - other.a)});
}

/// Red, green, blue and white quarters in reading order, twice as wide as high.
ui::Owned<SDL_Surface> quartered_flag() {
    ui::Owned<SDL_Surface> flag = ui::make_surface(400, 200);
    int at = 0;
    for (const ui::Colour colour : {rgb(0xff0000), rgb(0x00ff00), rgb(0x0000ff), ui::white}) {
        const SDL_Rect quarter{at % 2 * 200, at / 2 * 100, 200, 100};
        SDL_FillRect(flag.get(), &quarter, SDL_MapRGB(flag->format, colour.r, colour.g, colour.b));
        ++at;
    }
    return flag;
}

constexpr std::string_view quartered_svg = R"(<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" stroke-width="7"
  width='40px' height='20px'><path fill="#f00" d="M0 0h20v10H0z"/><path fill="#0f0" d="M20 0h20v10H20z"/>
<path fill="#00f" d="M0 10h20v10H0z"/><path fill="#fff" d="M20 10h20v10H20z"/></svg>)";

/// The colours of a print's quarters, by their initials; `-` is clear.
std::string quarters_of(const ui::PictureRequest& print) {
    const auto drawn = ui::rasterise(shipped_art(), print);
    std::string initials;
    for (int at = 0; at < 4; ++at) {
        const ui::Colour colour = colour_at(*drawn, drawn->w * (1 + at % 2 * 6) / 8, drawn->h * (1 + at / 2 * 6) / 8);
        initials += colour.a == 0 ? '-' : colour.r > 200 ? (colour.g > 200 ? 'W' : 'R') : colour.g > 200 ? 'G' : 'B';
    }
    return initials;
}

std::string bytes_in(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

class Easel {
public:
    explicit Easel(ui::Size size)
        : surface_(SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, SDL_PIXELFORMAT_RGB888)),
          renderer_(SDL_CreateSoftwareRenderer(surface_.get())),
          painter_(*renderer_, fonts(), shipped_art()) {}

    const SDL_Surface& paint(const ui::Frame& frame, float scale, bool afresh = false) {
        if (afresh) painter_.start_afresh();
        painter_.paint(frame, scale);
        SDL_RenderPresent(renderer_.get());
        return *surface_;
    }

private:
    ui::Owned<SDL_Surface> surface_;
    ui::Owned<SDL_Renderer> renderer_;
    ui::Painter painter_;
};

/// Every kind of motion at once, over and under things that stand still.
class Juggler : public ui::Component {
public:
    void build(ui::Canvas& canvas) override {
        const float offset = static_cast<float>(act) * 210;
        canvas.picture(canvas.bounds(), {"title", ui::Fit::cover});
        canvas.picture({900, 100, 500, 400}, {.name = act % 2 == 0 ? "app-icon" : "icons/die", .slot = "scene"});
        const auto card = [&](const ui::Rect& rect) {
            canvas.panel(rect, ui::theme::raised(ui::theme::light_panel));
            canvas.picture(rect.inset(20), {"app-icon"});
            canvas.text(rect, "Kortti", ui::theme::title(30, ui::theme::ink));
        };
        for (int at = 0; at < 3; ++at) {
            const auto clip = canvas.clip({100, 300, 1200, 700});
            const ui::Rect rect{offset + static_cast<float>((at + act) % 3) * 150, 420, 180 + offset / 9, 260};
            const auto group = canvas.group(std::to_string(at), rect);
            card(rect);
        }
        canvas.panel({300, 500, 900, 90}, {.fill = ui::black.faded(0.4F)});
        canvas.line({{200, 200}, {700, 800 - offset}}, ui::theme::gold, 6);
        canvas.fly({.from = {1500, 800, 90, 130}, .to = {400, 300, 180, 260}, .arc = 80, .spin = 70}, card);
        canvas.fly({.from = {500, 350, 90, 130}, .to = {0, 0, 270, 390}, .delay = ui::Time(300), .waits = true}, card);
        canvas.shake("1");
        ui::burst(canvas, {600, 500}, ui::white);
        ui::float_text(canvas, {500, 600}, "−2", ui::white);
        canvas.control({1000, 900, 40, 40}, {"next", [this] { ++act; }});
    }

    int act = 0;
};

}  // namespace

TEST_CASE("A frame that redraws only what changed equals one drawn whole", "[pixels][threads]") {
    constexpr ui::Size size{640, 360};
    Juggler juggler;
    ui::Driver driver(juggler, fonts(), shipped_art());
    driver.resize(size);
    Easel patched(size);
    Easel whole(size);
    int frames_in_motion = 0;
    for (int frame = 1; frame <= 60; ++frame) {
        if (frame % 20 == 2) {
            ++juggler.act;
            driver.rebuild();
        }
        driver.motion().advance(ui::Time(55 * frame));
        if (driver.motion().is_moving()) ++frames_in_motion;
        const SDL_Surface& one = patched.paint(driver.frame(), driver.scale());
        const SDL_Surface& other = whole.paint(driver.frame(), driver.scale(), true);
        int differing = 0;
        for (int at = 0; at < size.w * size.h; ++at) {
            const auto colour = [at](const SDL_Surface& surface) {
                return static_cast<const std::uint32_t*>(surface.pixels)[at] & 0xffffffU;
            };
            if (colour(one) != colour(other)) ++differing;
        }
        INFO("frame " << frame);
        REQUIRE(differing == 0);
    }
    CHECK(frames_in_motion > 30);
}

TEST_CASE("A picture is tinted, faded, stretched and turned as its pose says", "[pixels]") {
    const TemporaryFolder folder;
    const ui::Node ground{{0, 0, 80, 80}, ui::Panel{.fill = ui::black}};
    const ui::Node flag{{20, 30, 40, 20},
                        ui::Picture{.name = folder.write("flag.svg", quartered_svg), .tint = rgb(0xff80ff)}};
    Easel easel({80, 80});
    const auto shows = [&](const ui::Pose& pose, int x, int y, std::uint32_t colour) {
        return colour_gap(colour_at(easel.paint({{&ground}, {&flag, pose}}, 1), x, y), rgb(colour)) <= 2;
    };
    CHECK(shows({}, 50, 45, 0xff80ff));
    CHECK(shows({.opacity = 0.5F}, 50, 35, 0x004000));
    CHECK(shows({.stretch = {2, 2}, .shift = {-40, -40}}, 0, 59, 0x0000ff));
    CHECK(shows({.angle = 90, .pivot = {40, 40}}, 45, 25, 0xff0000));
    CHECK(shows({.angle = 90, .pivot = {40, 40}}, 25, 35, 0x000000));

    const ui::Frame still{{&ground}};
    ui::Owned<SDL_Surface> surface = ui::make_surface(8, 8);
    const ui::Owned<SDL_Renderer> renderer(SDL_CreateSoftwareRenderer(surface.get()));
    ui::Painter painter(*renderer, fonts(), shipped_art());
    CHECK(painter.paint(still, 1));
    CHECK_FALSE(painter.paint(still, 1));
}

TEST_CASE("On a high-DPI display the mouse's units are not pixels", "[pixels]") {
    Juggler juggler;
    ui::Driver driver(juggler, fonts(), shipped_art());
    driver.resize({2880, 1800}, 2);
    for (const std::uint32_t type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{};
        event.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = 1020 * 3 / 4, .y = 920 * 3 / 4};
        driver.handle(event);
    }
    CHECK(juggler.act == 1);
    CHECK(driver.bounds() == ui::Rect{0, 0, 1920, 1200});
}

TEST_CASE("A PNG, JPEG or SVG file is fitted, cropped or stretched like any picture", "[pixels]") {
    const TemporaryFolder folder;
    IMG_SavePNG(quartered_flag().get(), (folder / "png").c_str());
    IMG_SaveJPG(quartered_flag().get(), (folder / "jpeg").c_str(), 90);
    folder.write("svg", quartered_svg);
    const std::string file = (folder / GENERATE("png", "jpeg", "svg")).string();
    INFO(file);
    CHECK_FALSE(shell::picture_refusal(file, english()));
    CHECK(quarters_of({file, {80, 40}}) == "RGBW");
    CHECK(quarters_of({file, {40, 40}}) == "----");
    CHECK(quarters_of({file, {40, 40}, ui::Fit::cover}) == "RGBW");
    CHECK(quarters_of({file, {20, 900}, ui::Fit::stretch}) == "RGBW");
    // Only what is seen is drawn: the whole would take 80 GB.
    CHECK(quarters_of({file, {40, 40}, ui::Fit::contain, 0, -150'000, -20'000, 200'000}) == "GGGG");
}

TEST_CASE("An SVG has sharp edges at any size, and a photograph is averaged as it shrinks", "[pixels]") {
    const TemporaryFolder folder;
    const auto large = ui::rasterise({}, {folder.write("flag.svg", quartered_svg), {3840, 200}, ui::Fit::stretch});
    CHECK(colour_at(*large, 1919, 99) == rgb(0xff0000));
    CHECK(colour_at(*large, 1920, 100) == ui::white);
    CHECK(colour_at(*large, 3839, 199) == ui::white);

    const auto stripes = ui::make_surface(900, 900);
    SDL_FillRect(stripes.get(), nullptr, SDL_MapRGB(stripes->format, 0, 0, 0));
    for (SDL_Rect line{0, 0, 1, 900}; line.x < 900; line.x += 3) SDL_FillRect(stripes.get(), &line, 0xffffffff);
    IMG_SavePNG(stripes.get(), (folder / "stripes.png").c_str());
    const auto small = ui::rasterise({}, {folder / "stripes.png", {50, 50}});
    for (int x = 1; x < 49; ++x) CHECK(colour_gap(colour_at(*small, x, 25), rgb(0x555555)) < 24);
}

TEST_CASE("A photograph is turned the way its camera was held", "[pixels]") {
    using namespace std::string_literals;
    const TemporaryFolder folder;
    IMG_SaveJPG(quartered_flag().get(), (folder / "plain.jpg").c_str(), 90);
    char orientation = 0;
    for (const std::string_view quarters : {"RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB"}) {
        const std::string exif = "\xFF\xE1\0\x22"s + "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
                                 ++orientation + std::string(7, '\0');
        const auto file = folder.write("turned.jpg", bytes_in(folder / "plain.jpg").insert(2, exif));
        CHECK(quarters_of({file, orientation < 5 ? ui::Size{80, 40} : ui::Size{40, 80}}) == quarters);
    }
}

TEST_CASE("A file that cannot be shown is refused with its cause, and draws as nothing", "[pixels]") {
    const TemporaryFolder folder;
    IMG_SavePNG(quartered_flag().get(), (folder / "good.png").c_str());
    IMG_SavePNG(ui::make_surface(ui::longest_picture_side, 1).get(), (folder / "widest.png").c_str());
    IMG_SavePNG(ui::make_surface(ui::longest_picture_side + 1, 1).get(), (folder / "wide.png").c_str());
    IMG_SaveJPG(ui::make_surface(1, ui::longest_picture_side + 1).get(), (folder / "tall.jpg").c_str(), 50);
    resize_file(folder.write("heavy.png", ""), (std::uintmax_t{ui::most_picture_megabytes} << 20U) + 1);
    CHECK_FALSE(shell::picture_refusal(folder / "widest.png", english()));
    const std::vector<std::pair<std::filesystem::path, std::string>> cases{
        {folder / "gone.png", "missing"},
        {folder / "", "cannot be read"},
        {folder / "heavy.png", "at most 32 MB"},
        {folder / "wide.png", "at most 8192 pixels"},
        {folder / "tall.jpg", "at most 8192 pixels"},
        {folder.write("empty.png", ""), "not a PNG, JPEG or SVG"},
        {folder.write("words.png", "Dear diary"), "not a PNG, JPEG or SVG"},
        {folder.write("cut.png", bytes_in(folder / "good.png").substr(0, 60)), "damaged"},
        {folder.write("cut.jpg", "\xFF\xD8\xFF"), "damaged"},
        {folder.write("sizeless.svg", "<svg></svg>"), "does not state its size"},
    };
    for (const auto& [file, cause] : cases) {
        CHECK_THAT(shell::picture_refusal(file, english()).value_or(""),
                   contains(cause) && Catch::Matchers::StartsWith(file.string()));
        CHECK(quarters_of({file, {16, 16}, ui::Fit::cover}) == "----");
    }
}

TEST_CASE("A picture is read again when its file has changed", "[pixels][threads]") {
    const TemporaryFolder folder;
    const auto file = folder.write("art.svg", quartered_svg);
    const ui::Node node{{0, 0, 40, 20}, ui::Picture{file}};
    Easel easel({40, 20});
    CHECK(colour_at(easel.paint({{&node}}, 1), 5, 5) == rgb(0xff0000));
    const auto written = last_write_time(file);
    folder.write("art.svg", R"(<svg viewBox="5,5,2,1"><path fill="#00f" d="M5 5h2v1H5z"/></svg>)");
    last_write_time(file, written + std::chrono::seconds(1));
    CHECK(colour_at(easel.paint({{&node}}, 1), 5, 5) == rgb(0x0000ff));
}

TEST_CASE("A CMYK JPEG has its own colours", "[pixels]") {
    const auto drawn = ui::rasterise({}, {test_file("faults/cmyk.jpg"), {40, 30}, ui::Fit::stretch});
    CHECK(colour_gap(colour_at(*drawn, 3, 3), rgb(0xe61e1e)) < 12);
}

TEST_CASE("An SVG is drawn as a drawing program wrote it, or refused by what it holds", "[pixels]") {
    const TemporaryFolder folder;
    const std::string quarters =
        R"(<path fill="#f00" d="M0 0h96v48H0z"/><path fill="#0f0" d="M96 0h96v48H96z"/><path fill="#00f" d="M0 48h96v48H0z"/>)";
    const auto with = [&](const std::string& more) {
        return folder.write("art.svg", R"(<svg width="50.8mm" height="25.4mm">)" + quarters + more + "</svg>");
    };
    const std::string white = R"(<path fill="#fff" d="M96 48h96v48H96z"/>)";
    const Strings drawn{
        white, white + R"(<mask id="unused"><rect width="192" height="96"/></mask>)",
        R"svg(<g clip-path="url(#c)">)svg" + white +
            R"(</g><defs><clipPath id="c"><rect width="192" height="96"/></clipPath></defs>)",
        R"svg(<path fill="url(#g)" d="M96 48h96v48H96z"/><defs><linearGradient id="g" x1="0" x2="0.1">)svg"
        R"(<stop offset="0" stop-color="#00f"/><stop offset="1" stop-color="#fff"/></linearGradient></defs>)"};
    for (const std::string& more : drawn) {
        INFO(more);
        CHECK(quarters_of({with(more), {80, 40}}) == "RGBW");
    }
    for (const std::string element : {"image", "use", "text"})
        CHECK_THAT(shell::picture_refusal(with('<' + element + "/>"), english()).value_or(""),
                   contains('<' + element + '>'));
    for (const std::string element : {"mask", "clipPath", "pattern", "filter"}) {
        const std::string used = "<defs><" + element + R"svg( id="x"/></defs><g style="x:url(#x)"/>)svg";
        CHECK_THAT(shell::picture_refusal(with(used), english()).value_or(""), contains('<' + element + '>'));
    }
}

TEST_CASE("An upright picture in a wide place keeps its head", "[pixels]") {
    const TemporaryFolder folder;
    const auto portrait = folder.write(
        "art.svg",
        R"(<svg viewBox="0 0 3 10"><rect width="3" height="10" fill="#00f"/><rect width="3" height="1" fill="#f00"/></svg>)");
    const auto drawn = ui::rasterise({}, {portrait, {160, 100}, ui::Fit::cover});
    CHECK(colour_at(*drawn, 80, 4) == rgb(0xff0000));
    CHECK(colour_at(*drawn, 2, 90).a == 255);
}

TEST_CASE("A variant of an SVG swaps the elements of its class for the usual ones", "[pixels]") {
    const TemporaryFolder folder;
    const auto face = folder.write("art.svg", R"(<svg viewBox="0 0 2 1"><rect width="2" height="1" fill="#fff"/>
        <rect class="not-glad" width="1" height="1" fill="#00f"/>
        <g class="glad" display="none"><rect x="1" width="1" height="1" fill="#f00"/></g></svg>)");
    const auto usual = ui::rasterise({}, {face, {20, 10}});
    const auto glad = ui::rasterise({}, {.name = face, .size = {20, 10}, .variant = "glad"});
    CHECK(std::pair(colour_at(*usual, 5, 5), colour_at(*usual, 15, 5)) == std::pair(rgb(0x0000ff), ui::white));
    CHECK(std::pair(colour_at(*glad, 5, 5), colour_at(*glad, 15, 5)) == std::pair(ui::white, rgb(0xff0000)));
}

}  // namespace gamenight::test
