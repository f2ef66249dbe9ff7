#include "games/wilds/screens/mutation_sheet.hpp"

#include "games/wilds/module.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/dialog.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {
namespace {

void draw_mutation(Canvas& canvas, Rect rect, const Mutation& mutation, std::vector<std::string>& chosen,
                   const Words& words) {
    const bool is_chosen = std::ranges::count(chosen, mutation.id) > 0;
    const Callback toggle = [&chosen, id = mutation.id] {
        if (std::erase(chosen, id) == 0) chosen.push_back(id);
    };
    ui::button(canvas, rect,
               {.control = {.id = path("mutation", mutation.id), .action = toggle, .tip = words(mutation.text)},
                .tone = chosen_if(is_chosen)});
    rect = rect.inset(16, 8);
    const Colour colour = is_chosen ? ink : parchment;
    Rect heading = rect.cut_top(40);
    if (is_chosen) canvas.icon(heading.cut_right(28, 8).square(), "check", ink);
    draw_name(canvas, heading, words(mutation.name), title(text_size::heading, colour));
    draw_elided(canvas, rect, describe(mutation, words), {.size = text_size::body, .colour = colour, .from_top = true});
}

}  // namespace

Button MutationSheet::button(const Content& content, const std::vector<std::string>& chosen, const Words& words) {
    std::vector<std::string> names;
    for (const MutationId id : known_among(content.mutations, chosen))
        names.push_back(words(content.mutations[id].name));
    return {{.id = "mutations",
             .action = [this] { is_open_ = true; },
             .tip = names.empty() ? words("wilds.mutations.about") : text::join(names, ", ")},
            names.size() == 1 ? names[0]
                              : words("wilds.mutations") + (names.empty() ? "" : " · " + std::to_string(names.size())),
            "rage",
            chosen_if(!names.empty())};
}

void MutationSheet::draw(Canvas& canvas, const Content& content, std::vector<std::string>& chosen, const Words& words) {
    if (!is_open_) return;
    constexpr std::size_t across = 3;
    constexpr std::size_t down = 5;
    const Callback done = [this] { close(); };
    Rect area = draw_dialog(canvas, "mutations", words("wilds.mutations"), 1780, 1000, done);
    Rect footer = area.cut_bottom(64, gap);
    ui::button(canvas, footer.cut_right(260, gap), close_button("mutations", done, words));
    ui::button(canvas, footer.cut_right(260, gap),
               {{"mutations/none", chosen.empty() ? Callback() : [&chosen] { chosen.clear(); }},
                words("wilds.mutations.none")});
    const auto [first, end] = ui::pager(canvas, footer.cut_right(220, gap), "mutations", page_,
                                        content.mutations.size(), across * down, mist);
    canvas.text(footer, words("wilds.mutations.about"), plain(text_size::body, mist));
    for (std::size_t at = first; at < end; ++at)
        draw_mutation(canvas, area.rows(down, 10)[(at - first) / across].columns(across, 10)[at % across],
                      content.mutations[id_at<MutationId>(at)], chosen, words);
}

}  // namespace gamenight::wilds::screens
