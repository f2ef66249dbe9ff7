#include "shell/window_bench.hpp"

#include <SDL.h>

#include <cmath>
#include <fstream>
#include <thread>
#include <utility>

#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "shell/app.hpp"
#include "shell/phones/bench.hpp"
#include "ui/main_loop.hpp"

namespace gamenight::shell {
namespace {

using sim::milliseconds_at;

double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct FrameTimes {
    std::vector<double> wall;
    std::vector<double> cpu;
};

/// The file chooser leads to the user's own files, and a full screen is of another size.
bool leaves_the_rehearsal(std::string_view control) {
    return control == "quit" || control == "open" || control.ends_with("choose-picture") ||
           control.starts_with("settings/display");
}

/// The real window on a clock that is moved by hand, so that no time is spent between frames.
class Rehearsal {
public:
    using Deal = std::function<play::Session(std::uint64_t seed)>;

    Rehearsal(const play::CommandContext& context, const AllScreens& games, const play::Packs& packs = {})
        : random_(context.seed),
          app_(context.library, games, {folder_with(packs), context.words.language(), context.seed}),
          loop_(app_, platform::resource_folder() / "assets", measured_window) {}

    /// Every frame that differs from the one before, over the first moves of one deal after another.
    FrameTimes time_frames(const Deal& deal, std::size_t count) {
        constexpr int moves_a_deal = 16;
        FrameTimes times;
        while (times.wall.size() < count) {
            open(deal);
            for (int moves = 0; moves <= moves_a_deal && times.wall.size() < count;) {
                const std::size_t drawn_before = loop_.frames_drawn();
                const double wall = wall_seconds();
                const double cpu = platform::thread_seconds();
                const ui::Tick tick = loop_.turn(now_ += ui::frame_time);
                if (loop_.frames_drawn() > drawn_before) {
                    times.cpu.push_back(platform::thread_seconds() - cpu);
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
                point_at({static_cast<float>(random_.below(measured_window.w)),
                          static_cast<float>(random_.below(measured_window.h))});
            } else if (tick.again_in) {
                std::this_thread::sleep_for(ui::Time(1));
            } else {
                open(deal);
            }
        }
    }

    /// Clicks at random on one deal after another, or with no `deal` from the main menu on. Each time is from the
    /// press to the frame that answers it.
    std::vector<double> time_clicks(const Deal& deal, std::size_t count) {
        constexpr std::size_t clicks_a_start = 25;
        std::vector<double> times;
        while (times.size() < count) {
            if (times.size() % clicks_a_start == 0 || (deal && !app_.shows_a_table())) deal ? open(deal) : open_menu();

            const std::optional<Point> place = place_to_click();
            if (!place) {
                deal ? open(deal) : open_menu();
                continue;
            }
            point_at(*place);
            times.push_back(sim::seconds_taken([&] { click(*place); }));

            await_pictures();
            while (app_.background().finish()) loop_.driver().rebuild();
            loop_.turn(now_ += ui::Time(2000));
        }
        return times;
    }

    /// The share of a core that the whole process takes while a person thinks.
    double idle_share(const Deal& deal, ui::Time duration) {
        open(deal);
        loop_.driver().motion().settle();
        loop_.turn(now_);
        await_pictures();
        const double wall = wall_seconds();
        const double cpu = platform::process_seconds();
        loop_.run(duration);
        return (platform::process_seconds() - cpu) / (wall_seconds() - wall);
    }

    /// With the packs in the user's folder as they are, and then with one more that is at fault.
    std::pair<double, double> time_loading_packs(const play::CommandContext& context) const {
        const std::filesystem::path folder = folder_.path() / "packs";
        const auto load = [&] {
            return sim::seconds_taken([&] { storage::load_user_packs(context.library, folder); });
        };
        const double sound = load();
        const Json broken = Json::object(
            {{"format", current_format}, {"game", context.library.games().front()->id()}, {"misspelt", true}});
        std::ofstream(folder / "100-broken.json") << print_json(broken);
        return {sound, load()};
    }

    const play::ContentLibrary& library() const { return app_.library(); }
    void draw() { loop_.turn(now_); }

    /// Until the pictures that the frame lacked are ready. The next frame pays for taking them in.
    void await_pictures() { loop_.await_pictures(); }

private:
    const std::filesystem::path& folder_with(const play::Packs& packs) const {
        create_directories(folder_.path() / "packs");
        for (const play::SharedPack& pack : packs)
            std::ofstream(folder_.path() / "packs" / pack->file) << print_json(pack->document);
        return folder_.path();
    }

    void open_menu() {
        app_.back();
        app_.show_menu();
        loop_.driver().rebuild();
    }

    std::optional<Point> place_to_click() {
        std::vector<Point> places;
        const ui::Driver& driver = loop_.driver();
        for (const ui::Node& node : driver.nodes()) {
            const Control* control = node.control();
            const Point middle = node.seen().centre();
            if (control == nullptr || !control->enabled() || driver.control_at(middle) != control) continue;
            if (!leaves_the_rehearsal(control->id))
                places.push_back({middle.x * driver.scale(), middle.y * driver.scale()});
        }
        if (places.empty()) return std::nullopt;
        return random_.pick(places);
    }

    void point_at(Point place) {
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION, .x = static_cast<int>(place.x), .y = static_cast<int>(place.y)};
        SDL_PushEvent(&event);
        loop_.turn(now_ += ui::Time(200));
        await_pictures();
    }

    void click(Point place) {
        for (const std::uint32_t type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            SDL_Event event{};
            event.button = {.type = type,
                            .button = SDL_BUTTON_LEFT,
                            .x = static_cast<int>(place.x),
                            .y = static_cast<int>(place.y)};
            SDL_PushEvent(&event);
        }
        draw();
    }

    void open(const Deal& deal) {
        app_.show_game({deal(random_.next_seed()), std::nullopt}, {}, false);
        loop_.driver().rebuild();
        loop_.redraw();
        draw();
        await_pictures();
        draw();
    }

    platform::TemporaryFolder folder_;  // stands for the user's, so that saving is measured too
    Random random_;
    App app_;
    ui::MainLoop loop_;
    ui::Time now_{};
};

play::Session with_long_names(play::Session game, std::optional<sim::Level> level) {
    for (std::size_t at = 0; at < game.seats().size(); ++at)
        game.seat_config(id_at<Seat>(at)) = {"Wilhelmiina Wirkku " + std::to_string(at + 1), true, level};
    return game;
}

/// The slowest that the hint's bot is over the first decisions of one deal after another, which it plays itself.
double slowest_hint(const Rehearsal::Deal& deal, std::size_t count, Random random) {
    constexpr std::size_t hints_a_deal = 12;
    double slowest = 0;
    std::optional<play::Session> game;
    for (std::size_t nth = 0; nth < count; ++nth) {
        if (nth % hints_a_deal == 0 || game->is_over()) game = deal(random.next_seed());
        const Seat seat = *game->to_move();
        const auto bot = game->module().make_bot(sim::Level::hard, Random(random.next_seed()));
        std::optional<play::BotMove> hint;
        slowest = std::max(slowest, sim::seconds_taken([&] { hint = bot->think(*game->observe(seat), seat, {}); }));
        game->play(hint->move);
    }
    return slowest;
}

/// With the largest hands and boards, and with many packs.
void add_worst_cases(std::vector<sim::Figure>& figures, const play::CommandContext& context, const AllScreens& games,
                     std::size_t clicks) {
    play::Packs packs;
    for (const GameScreens* game : games) {
        for (Json& pack : game->many_packs())
            packs.push_back(
                std::make_shared<play::Pack>(play::Pack{std::to_string(packs.size()) + ".json", std::move(pack)}));
    }
    Rehearsal rehearsal(context, games, std::exchange(packs, {}));
    for (const GameScreens* game : games) {
        const auto deal = [&](std::uint64_t seed) {
            return with_long_names(game->largest_game(rehearsal.library(), seed, context.words), std::nullopt);
        };
        const auto add = [&](const char* id, double milliseconds) {
            figures.push_back({game->id() + id, milliseconds, 0, game->module().id(), game->module().facts().name});
        };
        const std::vector<double> times = rehearsal.time_clicks(deal, clicks);
        add("_click_p95_ms", milliseconds_at(times, 0.95));
        add("_slowest_click_ms", milliseconds_at(times, 1));
        add("_slowest_hint_ms", 1000 * slowest_hint(deal, clicks / 8 + 1, Random(context.seed)));
    }
    const std::vector<double> times = rehearsal.time_clicks({}, clicks);
    figures.push_back({"menu_click_p95_ms", milliseconds_at(times, 0.95)});
    figures.push_back({"slowest_menu_click_ms", milliseconds_at(times, 1)});
    const auto [sound, with_broken] = rehearsal.time_loading_packs(context);
    figures.push_back({"load_packs_ms", 1000 * sound});
    figures.push_back({"load_with_broken_pack_ms", 1000 * with_broken});
    figures.push_back({"worst_case_memory_mb", static_cast<double>(platform::peak_memory_bytes()) / 1e6});
}

/// From before the process exists to each of the lines that `draw_menu_once` prints.
std::vector<sim::Figure> time_launches(std::size_t count, const std::string& arguments) {
    std::vector<double> to_menu;
    std::vector<double> to_pictures;
    while (to_menu.size() < count) {
        const double start = wall_seconds();
        std::vector<double> lines;
        platform::run_own_copy(arguments, [&] { lines.push_back(wall_seconds() - start); });
        if (lines.size() != 2) throw std::runtime_error("the window could not be launched");
        to_menu.push_back(lines[0]);
        to_pictures.push_back(lines[1]);
    }
    return {{"launch_to_menu_ms", milliseconds_at(to_menu, 0.5)},
            {"launch_to_pictures_ms", milliseconds_at(to_pictures, 0.5)}};
}

}  // namespace

void draw_menu_once(const play::CommandContext& context, const AllScreens& games) {
    Rehearsal rehearsal(context, games);
    for (int line = 0; line < 2; ++line) {
        rehearsal.await_pictures();
        rehearsal.draw();
        std::fputc('\n', stdout);
        std::fflush(stdout);
    }
}

std::vector<sim::Figure> bench_window(const play::CommandContext& context, const AllScreens& games, double effort,
                                      const std::string& launch_arguments) {
    const auto scaled = [effort](double count) { return static_cast<std::size_t>(std::ceil(count * effort)); };
    std::vector<sim::Figure> figures = time_launches(scaled(5), launch_arguments);
    std::optional<Rehearsal> rehearsal(std::in_place, context, games);
    for (const GameScreens* game : games) {
        // Easy bots make headway whenever they can, and random ones make the other kinds of move.
        const auto deal = [&](std::uint64_t seed) {
            return with_long_names(game->crowded_game(context.library, seed, context.words),
                                   seed % 2 == 0 ? sim::Level::easy : sim::Level::random);
        };
        const FrameTimes times = rehearsal->time_frames(deal, scaled(3000));
        const auto add = [&](const char* id, const std::vector<double>& seconds, double share) {
            figures.push_back({game->id() + id, milliseconds_at(seconds, share), 1, game->module().id(),
                               game->module().facts().name});
        };
        add("_frame_median_ms", times.wall, 0.5);
        add("_frame_p99_ms", times.wall, 0.99);
        add("_frame_median_cpu_ms", times.cpu, 0.5);
        add("_frame_p99_cpu_ms", times.cpu, 0.99);
    }

    const auto dealer = [&](const GameScreens* game, std::optional<sim::Level> level) {
        return [&context, game, level](std::uint64_t seed) {
            return with_long_names(game->full_game(context.library, seed, context.words), level);
        };
    };
    // Half an hour of each, at a move every two seconds.
    const std::size_t moves_each = scaled(900);
    for (const GameScreens* game : games) rehearsal->play(dealer(game, sim::Level::easy), moves_each);
    const double idle = rehearsal->idle_share(dealer(games.back(), std::nullopt), ui::Time(scaled(3000)));
    figures.push_back({"idle_percent", 100 * idle, 2});
    figures.push_back({"moves_played", static_cast<double>(games.size() * moves_each)});
    figures.push_back({"peak_memory_mb", static_cast<double>(platform::peak_memory_bytes()) / 1e6});
    rehearsal.reset();
    for (const GameScreens* game : games)
        std::ranges::move(bench_phones(context, games, *game, scaled(300), ui::Time(scaled(5000))),
                          std::back_inserter(figures));
    add_worst_cases(figures, context, games, scaled(400));
    return figures;
}

}  // namespace gamenight::shell
