#include "games/wilds/screens/table/board.hpp"

#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/screens/threat_card.hpp"
#include "games/wilds/text/notation.hpp"
#include "shell/looks.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::wilds::screens {
namespace {

std::optional<Space> space_of_control(std::string_view id, const Table& table) {
    constexpr std::string_view prefix = "space/";
    const auto space = id.starts_with(prefix) ? read_space(id.substr(prefix.size())) : std::nullopt;
    return space && table.giant().contains(*space) ? space : std::nullopt;
}

/// The painting steps back, so that what is played with stands out.
constexpr Colour behind_play = rgb(0xd0ced4);

void draw_marks(Canvas& canvas, const Grid& grid, const Rect& whole, const Table& table) {
    if (!table.threat_is_revealed()) return;
    const Giant& giant = table.giant();
    const auto is_marked = [&](Space space) { return giant.contains(space) && table.marks.contains(space); };
    const Colour mood = mood_colour(table.threats[0].enraged);
    const Panel rim{.fill = mood.towards(ui::white, 0.35F)};
    std::optional<Rect> corner;
    for (const Space space : giant.spaces()) {
        if (!is_marked(space)) continue;
        const Rect cell = grid.cell(space);
        canvas.panel(cell, {.fill = mood.towards(room, 0.45F).faded(0.42F)});
        canvas.picture(cell, {.name = "wilds/pieces/hatch", .tint = mood.faded(0.36F)});
        if (!is_marked(space.shifted(0, 1))) canvas.panel(Rect(cell).cut_top(3), rim);
        if (!is_marked(space.shifted(0, -1))) canvas.panel(Rect(cell).cut_bottom(3), rim);
        if (!is_marked(space.shifted(-1, 0))) canvas.panel(Rect(cell).cut_left(3), rim);
        if (!is_marked(space.shifted(1, 0))) canvas.panel(Rect(cell).cut_right(3), rim);
        corner = Rect::around({cell.right(), cell.y}, grid.pitch * 0.52F, grid.pitch * 0.52F).kept_inside(whole);
    }
    if (!corner) return;
    canvas.panel(*corner, disc(mood.towards(room, 0.55F), rim.fill));
    canvas.picture(corner->inset(corner->w * 0.18F),
                   {.name = threat_icon(canvas, giant, table.threats[0].id), .tint = parchment});
}

void draw_cover_badges(Canvas& canvas, const Grid& grid, const Table& table, const BoardForecast& coming) {
    for (const Space space : coming.covered) draw_cover_badge(canvas, grid.cell(space), table, true);
    for (const Space space : table.giant().spaces()) {
        if (table.covered.contains(space) && table.terrain(space).air &&
            (table.crystal_at(space) || table.site_at(space)))
            draw_cover_badge(canvas, grid.cell(space), table, false);
    }
}

/// A ring where each moving hold goes next, on a thread from where it is.
void draw_next_pose(Canvas& canvas, const Grid& grid, const Table& table) {
    const Giant& giant = table.giant();
    for (const Space space : giant.spaces()) {
        const Space next = giant.carried(space, table.pose, giant.pose_after(table.pose));
        if (next == space || table.terrain(space).air) continue;
        // When everything moves, a thread from each hold would be a thicket.
        if (giant.turns_over() && !table.crystal_at(space) &&
            std::ranges::count(table.climbers, space, &Climber::at) == 0)
            continue;
        canvas.line({grid.cell(space).centre(), grid.cell(next).centre()}, ui::white.faded(0.5F), 3);
        canvas.panel(grid.cell(next).inset(grid.pitch * 0.24F), disc(ui::white.faded(0.3F), ui::white, 3));
    }
}

}  // namespace

const Reach* Board::pointed_reach(const Canvas& canvas) const {
    const View& view = table_.view;
    if (composer_.aimed() || !composer_.risky().empty() || !composer_.passing().empty() || table_.is_taught ||
        composer_.sizes_strike() || canvas.focus_state().is_resting)
        return nullptr;
    for (const Seat seat : view.survivors()) {
        // The mover's own is on the board already.
        if (seat == view.active && view.phase == Phase::acting) continue;
        const Cards& hand = view.climber(seat).hand;
        std::optional<int> ap;
        if (canvas.hovers(path("figure", seat)) || canvas.hovers(path("climber", seat)) ||
            canvas.hovers(path("panel", seat)) || (pointed_space_ && pointed_space_ == view.climber(seat).at))
            ap = points_in_prospect(view, seat);
        for (std::size_t at = 0; at < hand.size(); ++at) {
            const bool is_for_slot = seat == view.active && canvas.hovers(path("activate", at + 1));
            if (is_for_slot || canvas.hovers(path(path("card", seat), at + 1))) ap = points_in_prospect(view, seat, at);
        }
        if (ap && !composer_.reach(seat, *ap).ways.empty()) return &composer_.reach(seat, *ap);
    }
    return nullptr;
}

/// None if the whole board matters.
std::vector<Space> Board::spaces_of_interest(const std::vector<std::string>& attention) const {
    const View& view = table_.view;
    std::vector<Space> spaces;
    for (const std::string& id : attention) {
        if (const auto space = space_of_control(id, view)) spaces.push_back(*space);
        for (const Seat seat : view.survivors()) {
            if (id == path("figure", seat) && view.climber(seat).at) spaces.push_back(*view.climber(seat).at);
        }
    }
    const std::optional<Space> mover = view.climber(table_.mover()).at;
    if (!mover || std::ranges::count(attention, "board") > 0) return spaces;
    if (!spaces.empty() || view.phase == Phase::acting) spaces.push_back(*mover);
    if (table_.is_taught) return spaces;
    for (const auto& way : composer_.previews().ways()) spaces.push_back(way.first);
    // A card may be aimed anywhere.
    return composer_.aimed() ? std::vector<Space>() : spaces;
}

void Board::aim_camera(const std::vector<Space>& spaces) {
    if (std::exchange(filmed_, spaces) == spaces) return;
    const Grid whole = fit_grid(table_.view.giant(), window_);
    Rect subject = spaces.empty() ? window_ : whole.cell(spaces.front());
    for (const Space space : spaces) subject = subject.joined(whole.cell(space).inset(-whole.pitch * 0.7F));
    lens_.frame(subject);
}

void Board::place(Canvas& canvas, const Rect& window, const std::vector<std::string>& attention) {
    window_ = window;
    pointed_space_ = space_of_control(canvas.focus_state().hovered, table_.view);
    pointed_ways_.reset();
    const auto& ways = composer_.previews().ways();
    if (const auto found = pointed_space_ ? ways.find(*pointed_space_) : ways.end(); found != ways.end())
        pointed_ways_ = {found->first, &found->second, &composer_.preferred(found->second)};

    reach_ = pointed_reach(canvas);
    // A zoomed board follows the keyboard, and whoever is to move.
    lens_.look_through(window_);
    std::optional<Space> followed = space_of_control(canvas.focus_state().focused, table_.view);
    for (const Seat seat : table_.view.survivors()) {
        if (canvas.focuses(path("figure", seat))) followed = table_.view.climber(seat).at;
    }
    if (canvas.is_television()) {
        aim_camera(spaces_of_interest(attention));
    } else if (table_.has_news) {
        followed = table_.view.climber(table_.mover()).at;
    }
    if (followed) {
        const Rect cell = fit_grid(table_.view.giant(), lens_.whole()).cell(*followed);
        lens_.bring_into_view(cell.inset(-cell.w));
    }
    if (lens_.take_moved()) canvas.settle();
    grid_ = fit_grid(table_.view.giant(), lens_.whole());
}

std::optional<std::string> Board::draw(Canvas& canvas, const Staging& staging, HoldingCard& card) {
    canvas.control(window_, {.id = "board",
                             .reach = ui::Reach::mouse,
                             .wheel = [this](int notches, Point at) { lens_.zoom(notches, at); },
                             .drag = [this](Point by) { lens_.pan(by); }});
    const auto within = canvas.clip(window_);
    // The camera glides; a zoom by hand settles all motion instead.
    const auto camera = canvas.group("camera", lens_.whole());
    {
        const auto scene = canvas.group("scene", lens_.whole());
        draw_scene(canvas, lens_.whole(), grid_, table_.view, "giant", behind_play);
    }

    draw_cover(canvas, lens_.whole(), grid_, table_.view);
    {
        const auto marks = canvas.group(path("marks", static_cast<std::size_t>(table_.view.turn)), lens_.whole(),
                                        {.delay = staging.next_threat, .fades_in = table_.has_news});
        draw_marks(canvas, grid_, lens_.whole(), table_.view);
    }
    draw_holds(canvas, grid_, table_.view);
    if (canvas.hovers("giant-rules")) draw_next_pose(canvas, grid_, table_.view);
    draw_coordinates(canvas, window_, grid_, table_.view, pointed_space_);
    std::optional<std::string> lead = draw_space_controls(canvas);
    if (pointed_ways_) draw_ways(canvas, grid_, table_, *pointed_ways_);
    draw_figures(canvas, staging.travels, card);
    // Over the figures, so that whoever stands on a crystal can read it.
    draw_pieces(canvas, grid_, table_.view, true);
    draw_cover_badges(canvas, grid_, table_.view, composer_.previews().board());
    reach_ != nullptr ? draw_reach(canvas, grid_, table_, *reach_)
                      : draw_destinations(canvas, grid_, table_, composer_);
    if (const std::optional<Offer> strike = crystal_offer(table_, composer_)) {
        const Rect crystal = canvas.place_of(crystal_id(table_.view, *table_.view.climber(table_.mover()).at)).value();
        ui::light_up(canvas, crystal.inset(crystal.w * 0.1F), crystal.w / 2,
                     canvas.control(crystal, control_for(*strike)));
    }

    return lead;
}

std::optional<std::string> Board::draw_space_controls(Canvas& canvas) {
    const Giant& giant = table_.view.giant();
    const Space here = table_.view.climber(composer_.aimed() ? composer_.aimed()->seat : table_.mover())
                           .at.value_or(space_at(giant.columns / 2, 0));
    const std::vector<Space> spaces = giant.spaces();
    std::vector<Control> controls;
    std::optional<std::size_t> entry;
    const auto remoteness = [&](Space space) {
        return std::pair(table_.view.terrain(space).air, distance(here, space));
    };
    for (std::size_t at = 0; at < spaces.size(); ++at) {
        controls.push_back(control_for(space_offer(table_, composer_, spaces[at], spaces[at] == pointed_space_)));
        controls[at].reach = ui::Reach::arrows;
        if (controls[at].enabled() && (!entry || remoteness(spaces[at]) < remoteness(spaces[*entry]))) entry = at;
    }
    std::optional<std::string> lead;
    // Tab stops on the board once, at the nearest space that can be chosen, and the arrows go on from there.
    if (entry) {
        controls[*entry].reach = ui::Reach::tab;
        // A fall's usual end is the bar's button.
        controls[*entry].preferred = composer_.board_verb() != Verb::fall;
        if (controls[*entry].preferred)
            lead = composer_.board_verb() == Verb::climb ? path("figure", table_.mover()) : controls[*entry].id;
    }
    for (std::size_t at = 0; at < spaces.size(); ++at) canvas.control(grid_.cell(spaces[at]), std::move(controls[at]));
    return lead;
}

void Board::draw_figures(Canvas& canvas, const FigureTravels& travels, HoldingCard& card) const {
    if (const std::optional<Space> stop = composer_.previews().board().pursuers_stop)
        draw_pursuers_stop(canvas, grid_.cell(*stop), table_.view);
    // The mover comes last, and so stands in front.
    for (std::size_t steps = 1; steps <= table_.view.seat_count(); ++steps) {
        const Seat seat = seat_after(table_.mover(), steps, table_.view.seat_count());
        const Climber& climber = table_.view.climber(seat);
        if (!climber.at) continue;
        const auto here = [&](const Climber& other) { return other.at == climber.at; };
        const auto company = static_cast<std::size_t>(std::ranges::count_if(table_.view.climbers, here));
        const auto nth = static_cast<std::size_t>(std::count_if(table_.view.climbers.begin(), &climber, here));
        const Rect cell = grid_.cell(*climber.at);
        const float size = grid_.pitch * (company == 1 ? 1.14F : 0.86F);
        const Rect place = cell.centred(grid_.pitch * 1.4F, size * 1.1F).fan(company, size, -size * 0.4F)[nth];

        const auto figure = canvas.group(path("figure", seat), place, travels[index(seat)]);
        const Rect base = place.centred(size * 0.92F, size * 0.92F);
        if (seat == table_.mover() && !table_.view.is_over()) canvas.panel(base.inset(-5), disc(room, ui::white, 3));
        canvas.panel(base, disc(colour_of(table_.look(seat)), room, 2.5F));
        canvas.picture(place, {figure_of(canvas, table_.character(seat))});
        if (climber.falling) {
            const Rect badge = Rect::around({place.x + size * 0.12F, place.bottom() - size * 0.15F}, 32, 32);
            canvas.panel(badge, disc(warning, ui::white));
            canvas.icon(badge.inset(6), "fall", ui::white);
        }
        if (std::optional<Offer> target = target_offer(composer_, seat)) {
            target->id = path("figure", seat);
            ui::light_up(canvas, place, size / 2, canvas.control(cell.columns(company, 0)[nth], control_for(*target)));
        }
        // A space that can be gone to takes the click, whoever stands on it.
        if (composer_.aimed() || composer_.previews().ways().contains(*climber.at)) continue;
        const Control control{.id = path("figure", seat),
                              .tip = reach_ != nullptr
                                         ? ""
                                         : describe_space(table_, *climber.at) + '\n' +
                                               table_.words("wilds.figure-tip", {{"name", table_.name(seat)}}),
                              .reach = ui::Reach::arrows};
        card.add_control(canvas, cell.columns(company, 0)[nth], control, {Holding::Kind::figure, seat});
    }
}

std::vector<Button> Board::with_own_tools(std::vector<Button> buttons) {
    const std::optional<Space> here = table_.view.climber(table_.mover()).at;
    const Point about = here ? grid_.cell(*here).centre() : Point{window_.centre().x, window_.bottom()};
    const auto zoom_button = [&](std::string_view way, int steps, ui::Key key, std::string icon) {
        return Button{.control = {.id = path("zoom", way),
                                  .action = [this, steps, about] { lens_.zoom(steps, about); },
                                  .refusal = lens_.can_zoom(steps) ? "" : table_.words("wilds.zoom.no-further"),
                                  .tip = table_.words("wilds.zoom." + std::string(way)),
                                  .key = key,
                                  .reach = ui::Reach::arrows},
                      .icon = std::move(icon)};
    };
    const Button way{
        .control = {.id = "way",
                    .action = [this] { composer_.swap_route(); },
                    .tip = table_.words(composer_.goes_safely() ? "wilds.way.safest-tip" : "wilds.way.cheapest-tip"),
                    .key = {'w'},
                    .reach = ui::Reach::arrows},
        .icon = "branch",
        .tone = chosen_if(composer_.goes_safely())};

    for (Button& each : buttons) {
        if (!each.label.empty()) each.control.tip = std::exchange(each.label, {});
    }
    buttons.insert(buttons.end(), {way, zoom_button("out", -1, {'-'}, "minus"), zoom_button("in", 1, {'+'}, "plus")});
    return buttons;
}

void Board::draw_tools(Canvas& canvas, const Rect& rect, std::vector<Button> buttons) {
    canvas.panel(rect.inset(-3), {.fill = room.faded(0.92F), .radius = 13});
    ui::button_row(canvas, rect, with_own_tools(std::move(buttons)), 6);
    canvas.shortcut("zoom/whole", {'0'}, [this] { lens_.zoom_out(); });
}

void Board::add_tool_keys(Canvas& canvas, std::vector<Button> buttons) {
    for (const Button& each : with_own_tools(std::move(buttons))) {
        if (each.control.enabled()) canvas.shortcut(each.control.id, each.control.key, each.control.action);
    }
    canvas.shortcut("zoom/whole", {'0'}, [this] { lens_.zoom_out(); });
}

}  // namespace gamenight::wilds::screens
