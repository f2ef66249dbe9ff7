#include <fmt/format.h>

#include "app/commands/command.hpp"
#include "app/screens.hpp"
#include "shell/window_bench.hpp"
#include "text/figures.hpp"

namespace gamenight::app {

Exit bench(const Context& context, double seconds, std::string_view only) {
    std::vector<sim::Figure> figures;
    const auto add = [&](std::vector<sim::Figure> more) { std::ranges::move(more, std::back_inserter(figures)); };
    if (only != "window") {
        for (const play::GameModule* game : context.library.games()) add(game->benchmark(context, seconds));
    }
    if (only != "games") add(bench_window(context, all_screens(), seconds, "bench --menu-once"));

    if (context.prints_json) {
        Json report = Json::object();
        for (const sim::Figure& figure : figures) report[figure.id] = Json::fraction(figure.value);
        fmt::print("{}\n", print_json(report));
        return Exit::done;
    }
    for (const sim::Figure& figure : figures)
        fmt::print("{:>10}  {}\n", decimal(context.words, figure.value, figure.places),
                   label_of(figure, context.words));
    return Exit::done;
}

Exit bench_menu_once(const Context& context) {
    draw_menu_once(context, all_screens());
    return Exit::done;
}

}  // namespace gamenight::app
