#include "shell/phones/bench.hpp"

#include <list>
#include <thread>

#include "phones/client.hpp"
#include "platform/system.hpp"
#include "shell/app.hpp"
#include "shell/window_bench.hpp"
#include "sim/job.hpp"
#include "ui/main_loop.hpp"

namespace gamenight::shell {

namespace {

struct BenchPhone {
    explicit BenchPhone(const phones::Address& address) : client(address) {}

    void read_until(const std::function<bool()>& is_there) {
        do {
            if (const std::string message = client.receive().value(); !message.empty())
                page = parse_json(message, "a phone's page");
        } while (!is_there());
    }
    void tap(std::string_view id) {
        const std::int64_t taps = page.find("taps")->number;
        client.send(phones::tap_on(page, id));
        read_until([&] { return page.find("taps")->number > taps; });
    }

    phones::Client client;
    Json page;
};

/// Half of the taps are on the bar, which makes the moves.
std::vector<double> time_taps(std::list<BenchPhone>& all, std::size_t count, Random random) {
    std::vector<double> times;
    while (times.size() < count) {
        for (BenchPhone& phone : all) {
            phone.tap("");  // catches up with the others' moves
            do {
                const Json* bar = phone.page.find("bar");
                std::vector<std::string> ids =
                    phones::open_offers(bar != nullptr && random.below(2) == 0 ? *bar : phone.page);
                std::erase_if(ids, [](const std::string& id) { return id == "undo" || id == "hint"; });
                if (!ids.empty()) times.push_back(sim::seconds_taken([&] { phone.tap(random.pick(ids)); }));
                std::this_thread::sleep_for(ui::Time(40));
            } while (phone.page.find("isToMove") != nullptr && times.size() < count);
        }
    }
    return times;
}

}  // namespace

std::vector<sim::Figure> bench_phones(const play::CommandContext& context, const AllScreens& games,
                                      const GameScreens& game, std::size_t taps, ui::Time idle) {
    if (!phones::can_be_played_on_phones(game.module(), context.words)) return {};
    const platform::TemporaryFolder folder;
    App app(context.library, games,
            {folder.path(), context.words.language(), context.seed, {.wake = ui::wake_main_loop}});
    ui::MainLoop loop(app, platform::resource_folder() / "assets", measured_window);
    app.show_game({game.full_game(context.library, context.seed, context.words), std::nullopt}, {}, false);
    loop.driver().rebuild();
    app.phones().open_at({"127.0.0.1", 0});
    phones::Service& service = *app.phones().service();
    // The phones wait for their answers, so they need a thread of their own.
    const auto meanwhile = [&]<class Work>(Work work) {
        sim::Job<std::invoke_result_t<Work>> job([&](const sim::JobContext& /*context*/) { return work(); });
        while (!job.is_done()) loop.run(ui::Time(100));
        return job.take();
    };

    std::list<BenchPhone> all;
    for (std::size_t seat = 1; seat <= max_seats; ++seat) {
        meanwhile([&, code = service.lobby().code()] {
            BenchPhone& phone = all.emplace_back(service.address());
            phone.client.send(print_json(Json::object({{"code", code}})));
            phone.read_until([] { return true; });
            phone.tap(path("player", seat));
        });
        const phones::Phone& asker = service.lobby().phones().back();
        service.lobby().grant(asker.number(), phones::Claim(asker.request().value().claim));
    }
    const std::vector<double> times = meanwhile([&] { return time_taps(all, taps, Random(context.seed)); });

    loop.driver().motion().settle();
    loop.await_pictures();
    loop.run(idle / 10);
    const double cpu = platform::process_seconds();
    const double wall = sim::seconds_taken([&] {
        for (BenchPhone& phone : all) phone.client.send("");  // as the page does every five seconds
        loop.run(idle);
    });
    const auto figure = [&](const char* id, double value, int places) {
        return sim::Figure{game.id() + id, value, places, game.module().id(), game.module().facts().name};
    };
    return {figure("_phone_tap_median_ms", sim::milliseconds_at(times, 0.5), 1),
            figure("_slowest_phone_tap_ms", sim::milliseconds_at(times, 1), 1),
            figure("_phones_idle_percent", 100 * (platform::process_seconds() - cpu) / wall, 2)};
}

}  // namespace gamenight::shell
