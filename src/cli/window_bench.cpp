#include "cli/window_bench.hpp"

#include <SDL_events.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>

#include "bots/statistics.hpp"
#include "screens/app.hpp"
#include "ui/main_loop.hpp"

namespace gamenight::cli {
namespace {

constexpr ui::Size measured_window{1920, 1080};

double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// By nearest rank.
double milliseconds_at(std::vector<double> seconds, double share) {
    std::ranges::sort(seconds);
    return 1000 * seconds[static_cast<std::size_t>(std::ceil(share * static_cast<double>(seconds.size()))) - 1];
}

/// Stands for the user's folder, so that saving is measured too.
class ScratchFolder {
public:
    ScratchFolder() : path_((std::filesystem::temp_directory_path() / "gamenight-XXXXXX").string()) {
        if (mkdtemp(path_.data()) == nullptr) throw std::system_error(errno, std::generic_category(), path_);
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::string& path() const { return path_; }

private:
    std::string path_;
};

struct FrameTimes {
    std::vector<double> wall;
    std::vector<double> cpu;
};

/// The real window on a clock that is moved by hand, so that no time is spent between frames.
class Rehearsal {
public:
    using Deal = std::function<session::AnySession(std::uint64_t seed)>;

    explicit Rehearsal(const Context& context)
        : random_(context.seed),
          app_(context.library, {folder_.path(), context.words.language(), context.seed}),
          loop_(app_, session::resource_folder() / "assets", measured_window) {}

    /// Every frame that differs from the one before, over the first moves of one deal after another.
    FrameTimes time_frames(const Deal& deal, std::size_t count) {
        constexpr int moves_a_deal = 16;
        FrameTimes times;
        while (times.wall.size() < count) {
            open(deal);
            for (int moves = 0; moves <= moves_a_deal && times.wall.size() < count;) {
                const std::size_t drawn_before = loop_.frames_drawn();
                const double wall = wall_seconds();
                const double cpu = bots::thread_seconds();
                const ui::Tick tick = loop_.turn(now_ += ui::frame_time);
                if (loop_.frames_drawn() > drawn_before) {
                    times.cpu.push_back(bots::thread_seconds() - cpu);
                    times.wall.push_back(wall_seconds() - wall);
                }
                if (tick.changed) ++moves;
                if (!tick.changed && !tick.again_in) break;
                await_pictures();
            }
        }
        return times;
    }

    /// Whole games, with the mouse somewhere else after each move.
    void play(const Deal& deal, std::size_t moves) {
        open(deal);
        while (moves > 0) {
            const ui::Tick tick = loop_.turn(now_ += ui::Time(2000));
            if (tick.changed) {
                --moves;
                SDL_Event event{};
                event.motion = {.type = SDL_MOUSEMOTION,
                                .x = static_cast<int>(random_.below(measured_window.w)),
                                .y = static_cast<int>(random_.below(measured_window.h))};
                SDL_PushEvent(&event);
                loop_.turn(now_ += ui::Time(200));
                await_pictures();
            } else if (tick.again_in) {
                std::this_thread::sleep_for(ui::Time(1));
            } else {
                open(deal);
            }
        }
    }

    /// The share of a core that the whole process takes while a person thinks.
    double idle_share(const Deal& deal, ui::Time duration) {
        open(deal);
        loop_.driver().motion().settle();
        loop_.turn(now_);
        await_pictures();
        const double wall = wall_seconds();
        const std::clock_t cpu = std::clock();
        loop_.run(duration);
        return static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC / (wall_seconds() - wall);
    }

    void draw() { loop_.turn(now_); }

    /// Until the pictures that the frame lacked are ready. The next frame pays for taking them in.
    void await_pictures() { loop_.await_pictures(); }

private:
    void open(const Deal& deal) {
        app_.show_game({deal(random_.next_seed()), std::nullopt}, {}, false);
        loop_.driver().rebuild();
        loop_.redraw();
        draw();
        await_pictures();
        draw();
    }

    ScratchFolder folder_;
    Random random_;
    screens::App app_;
    ui::MainLoop loop_;
    ui::Time now_{};
};

template <Game G>
session::AnySession with_sitters(session::Session<G> game, std::optional<bots::Level> level) {
    for (std::size_t at = 0; at < game.sitters().size(); ++at)
        game.sitter(id_at<Seat>(at)) = {fmt::format("Wilhelmiina Wirkku {}", at + 1), true, level};
    return game;
}

/// Four players, each with a hand of 15 and a stall of five stacks.
session::Session<Kilta> crowded_market(const Context& context, std::uint64_t seed) {
    const auto& box = context.library.box<Kilta>();
    Random random(seed);
    const auto any_card = [&] { return id_at<kilta::CardId>(random.below(box->content.cards.size())); };
    const auto cards = [&](std::size_t count) {
        std::vector<std::string> ids;
        while (ids.size() < count) ids.push_back('"' + box->content.cards[any_card()].id + '"');
        return '[' + text::join(ids, ",") + ']';
    };
    std::vector<std::string> players;
    while (players.size() < 4) {
        players.push_back(fmt::format(R"({{"hand": {}, "deck": {}, "discard": {}, "stall": [{}, {}, {}, {}, {}]}})",
                                      cards(15), cards(8), cards(3), cards(1), cards(2), cards(2), cards(3), cards(4)));
    }
    const std::string script = fmt::format(
        R"({{"position": {{"game": "kilta", "seed": {}, "players": [{}], "market": {}, "market_deck": {}}}}})", seed,
        text::join(players, ","), cards(5), cards(20));
    return std::get<session::Session<Kilta>>(
        session::open_document(formats::parse_json(script, "bench"), context.library, context.words).session);
}

session::Session<Kilta> new_market(const Context& context, std::uint64_t seed) {
    const auto& box = context.library.box<Kilta>();
    return session::start(box, setup_for(box->content, session::KiltaRequest{4}, seed, context.words), seed);
}

session::Session<Wilds> crowded_climb(const Context& context, std::uint64_t seed) {
    const auto& box = context.library.box<Wilds>();
    const auto& giants = box->content.giants;
    const session::WildsRequest request{.giant = giants[id_at<wilds::GiantId>(seed / 2 % giants.size())].id,
                                        .random_climbers = 4};
    return session::start(box, setup_for(box->content, request, seed, context.words), seed);
}

/// From before the process exists to each of the lines that `draw_menu_once` prints.
std::array<double, 2> time_launch() {
    const double start = wall_seconds();
    const std::unique_ptr<FILE, int (*)(FILE*)> output(
        popen(fmt::format("exec /proc/{}/exe bench --menu-once", getpid()).c_str(), "r"), pclose);
    std::array<double, 2> seconds{};
    for (double& taken : seconds) {
        if (!output || std::fgetc(output.get()) != '\n') throw std::runtime_error("the window could not be launched");
        taken = wall_seconds() - start;
    }
    return seconds;
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace

Exit draw_menu_once(const Context& context) {
    Rehearsal rehearsal(context);
    for (int line = 0; line < 2; ++line) {
        rehearsal.await_pictures();
        rehearsal.draw();
        std::fputc('\n', stdout);
        std::fflush(stdout);
    }
    return Exit::done;
}

std::vector<Figure> bench_window(const Context& context, double effort) {
    const auto scaled = [effort](double count) { return static_cast<std::size_t>(std::ceil(count * effort)); };
    std::vector<double> to_menu;
    std::vector<double> to_pictures;
    while (to_menu.size() < scaled(5)) {
        const auto [menu, pictures] = time_launch();
        to_menu.push_back(menu);
        to_pictures.push_back(pictures);
    }

    const auto dealer = [&](auto deal, std::optional<bots::Level> level) {
        return [&context, deal, level](std::uint64_t seed) { return with_sitters(deal(context, seed), level); };
    };
    // Easy bots build whenever they can, and random ones make the other kinds of move.
    const auto mixed_dealer = [&](auto deal) {
        return [&, deal](std::uint64_t seed) {
            return dealer(deal, seed % 2 == 0 ? bots::Level::easy : bots::Level::random)(seed);
        };
    };
    Rehearsal rehearsal(context);
    const FrameTimes kilta = rehearsal.time_frames(mixed_dealer(crowded_market), scaled(3000));
    const FrameTimes wilds = rehearsal.time_frames(mixed_dealer(crowded_climb), scaled(3000));
    // An hour at a move every two seconds.
    const std::size_t moves_each = scaled(900);
    rehearsal.play(dealer(new_market, bots::Level::easy), moves_each);
    rehearsal.play(dealer(crowded_climb, bots::Level::easy), moves_each);
    const double idle = rehearsal.idle_share(dealer(crowded_climb, std::nullopt), ui::Time(scaled(3000)));

    return {
        {"launch_to_menu_ms", milliseconds_at(to_menu, 0.5)},
        {"launch_to_pictures_ms", milliseconds_at(to_pictures, 0.5)},
        {"kilta_frame_median_ms", milliseconds_at(kilta.wall, 0.5), 1},
        {"kilta_frame_p99_ms", milliseconds_at(kilta.wall, 0.99), 1},
        {"kilta_frame_median_cpu_ms", milliseconds_at(kilta.cpu, 0.5), 1},
        {"kilta_frame_p99_cpu_ms", milliseconds_at(kilta.cpu, 0.99), 1},
        {"wilds_frame_median_ms", milliseconds_at(wilds.wall, 0.5), 1},
        {"wilds_frame_p99_ms", milliseconds_at(wilds.wall, 0.99), 1},
        {"wilds_frame_median_cpu_ms", milliseconds_at(wilds.cpu, 0.5), 1},
        {"wilds_frame_p99_cpu_ms", milliseconds_at(wilds.cpu, 0.99), 1},
        {"idle_percent", 100 * idle, 2},
        {"moves_played", 2 * static_cast<double>(moves_each)},
        {"peak_memory_mb", peak_megabytes()},
    };
}

}  // namespace gamenight::cli
