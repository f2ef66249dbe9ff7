#include "games/wilds/screens/ending.hpp"

#include "games/wilds/screens/giant_picture.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {
namespace {

void draw_roped_party(Canvas& canvas, const Rect& rect, const View& view, const text::Names& names,
                      const Words& words) {
    const std::vector<Rect> places = rect.fan(names.size(), 172, 8);
    for (std::size_t at = 0; at < places.size(); ++at) {
        Rect place = places[at];
        const Climber& climber = view.climbers[at];
        canvas.picture(place.cut_top(64), {.name = portrait_of(canvas, view.content->characters[climber.character]),
                                           .tint = climber.defeated ? rgb(0x8a8a8a) : ui::white});
        draw_name(canvas, place.cut_top(30), names[at], title(text_size::lead, ink, Align::centre));
        draw_name(canvas, place,
                  climber.defeated ? words("wilds.defeated") : words(view.content->classes[climber.climber_class].name),
                  plain(text_size::small, faint_ink, Align::centre));
    }
}

}  // namespace

void draw_climb_ending(Canvas& canvas, const EndingPlaces& places, const View& view, const text::Names& names,
                       const Words& words) {
    const Giant& giant = view.giant();
    const bool won = view.phase == Phase::won;
    canvas.panel(canvas.bounds(), {.fill = room});
    const Grid grid = fit_grid(giant, places.scene);
    draw_scene(canvas, places.scene, grid, view);
    if (!won) {
        // Dusk falls, and the crystals that are left shine on.
        canvas.panel(places.scene, {.fill = rgb(0x171433).faded(0.5F)});
        for (const Crystal& crystal : view.crystals) draw_crystal(canvas, grid.cell(crystal.at), crystal);
    }
    canvas.panel(places.scene.inset(-5), {.radius = radius, .border = dark_panel.border, .border_width = 6});

    canvas.panel(places.story, raised(light_panel));
    Rect inside = places.story.inset(32, 14);
    canvas.text(inside.cut_top(64),
                words(won ? "wilds.ending.won" : "wilds.ending.lost", {{"name", words(giant.name)}}),
                title(text_size::headline, ink, Align::centre));
    draw_roped_party(canvas, inside.cut_bottom(120, 4), view, names, words);
    std::vector<std::string> facts{words(won ? "wilds.ending.turns" : "wilds.ending.crystals",
                                         {{"n", won ? view.turn : count_of(view.crystals)}})};
    text::Names mutations;
    for (const MutationId id : view.mutations) mutations.push_back(words(view.content->mutations[id].name));
    if (!mutations.empty()) facts.push_back(words("wilds.mutations") + ": " + text::join(mutations, ", ") + '.');
    draw_elided(canvas, inside.cut_bottom(36), text::join(facts, " "), strong(text_size::lead, ink, Align::centre));
    canvas.text(inside, won ? words(giant.ending) : words("wilds.ending.lost-text"),
                {25, rgb(0x4a3d2e), ui::Face::italic, Align::centre});
}

}  // namespace gamenight::wilds::screens
