#include <fmt/format.h>

#include "app/commands/command.hpp"

namespace gamenight::app {

Exit list(const Context& context) {
    Json report = Json::object();
    for (const play::GameModule* game : context.library.games()) {
        std::vector<play::ContentList> lists = game->lists(*context.library.content(game->id()));
        if (!game->facts().packs.variant_keys.empty())
            lists.push_back(play::ContentList::of(variants_key, context.library.variants(game->id())));
        Json& ids = report[game->id()] = Json::object();
        for (const auto& [key, items] : lists) {
            ids[key] = Json::list_of(items, [](const auto& item) { return item.id; });
            if (context.prints_json || items.empty()) continue;
            fmt::print("{}\n", context.words("list." + std::string(key)));
            for (const auto& [id, name] : items) fmt::print("  {:<22}{}\n", id, context.words(name));
        }
    }
    if (context.prints_json) fmt::print("{}\n", print_json(report));
    return Exit::done;
}

}  // namespace gamenight::app
