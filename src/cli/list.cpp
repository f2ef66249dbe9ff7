#include <fmt/format.h>

#include <ranges>

#include "cli/command.hpp"

namespace gamenight::cli {
namespace {

void print_kind(const Context& context, std::string_view heading, const auto& catalogue, const auto& ids) {
    fmt::print("{}\n", context.words(heading));
    for (const auto id : ids) fmt::print("  {:<22}{}\n", catalogue[id].id, context.words(catalogue[id].name));
}

void print_kind(const Context& context, std::string_view heading, const auto& catalogue) {
    print_kind(context, heading, catalogue, catalogue.ids());
}

}  // namespace

Exit list(const Context& context) {
    if (context.options.json) {
        fmt::print("{}\n", print_json(context.library.list()));
        return Exit::done;
    }
    const kilta::Content& kilta = context.library.content<Kilta>();
    const wilds::Content& wilds = context.library.content<Wilds>();
    print_kind(context, "list.sets", kilta.sets, kilta.animal_sets());
    print_kind(context, "list.cards", kilta.cards);
    print_kind(context, "list.giants", wilds.giants);
    print_kind(context, "list.characters", wilds.characters);
    print_kind(context, "list.classes", wilds.classes);
    print_kind(context, "list.skills", wilds.skills);
    print_kind(context, "list.mushrooms", wilds.mushrooms);
    print_kind(context, "list.injuries", wilds.injuries);
    if (const auto& boxes = context.library.own_boxes(); !boxes.empty())
        print_kind(context, "list.boxes", boxes, std::views::iota(std::size_t{0}, boxes.size()));
    return Exit::done;
}

}  // namespace gamenight::cli
