#include "games/wilds/screens/journey_picture.hpp"

#include "games/wilds/screens/book.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {
namespace {

using Place = JourneyMap::Place;

// In the painting's own units.
constexpr Point painting_size{1920, 1080};
constexpr Point home_village{90, 560};
constexpr Point copper_mountain{1860, 540};

Point on_painting(const Rect& frame, Point at) {
    return {frame.x + at.x * frame.w / painting_size.x, frame.y + at.y * frame.h / painting_size.y};
}

Point point_of(const Rect& frame, Place place) {
    return on_painting(frame, {300 + 280 * static_cast<float>(place.leg), 220 + 320 * static_cast<float>(place.lane)});
}

void draw_dotted_road(Canvas& canvas, Point from, Point to, Colour colour, float size) {
    const int dots = static_cast<int>(ui::distance(from, to) / (size * 2));
    for (int dot = 1; dot < dots; ++dot) {
        const float share = static_cast<float>(dot) / static_cast<float>(dots);
        const Point at{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
        canvas.panel(Rect::around(at, size, size), disc(colour, room.faded(0.7F), 1.5F));
    }
}

Colour colour_of_road(const Road& road) {
    return road.mutations.empty() ? gold : blight_teal;
}

}  // namespace

void JourneyPicture::draw(Canvas& canvas, const Rect& area) const {
    canvas.picture(area, {.name = "wilds/journey", .fit = Fit::stretch, .radius = radius});
    std::vector<Road> open = roads_of(journey, map);
    if (!journey.save.empty())
        std::erase_if(open, [&](const Road& road) { return map.stop(road.to).giant != journey.giant_under_way; });
    draw_roads(canvas, area, open);
    for (std::size_t leg = 0; leg < map.legs.size(); ++leg) {
        for (std::size_t lane = 0; lane < map.legs[leg].stops.size(); ++lane)
            draw_stop(canvas, area, {leg, lane}, open);
    }
}

void JourneyPicture::draw_roads(Canvas& canvas, const Rect& frame, const std::vector<Road>& open) const {
    std::vector<Point> walked{on_painting(frame, home_village)};
    std::size_t first_ahead = 0;
    for (const Journey::Climb& climb : journey.climbs) {
        const std::optional<Place> place = map.place_of(climb.giant);
        if (!place) continue;
        walked.push_back(point_of(frame, *place));
        first_ahead = place->leg + 1;
    }
    for (std::size_t leg = first_ahead; leg < map.legs.size(); ++leg) {
        for (std::size_t lane = 0; lane < map.legs[leg].stops.size(); ++lane) {
            const Point from = point_of(frame, {leg, lane});
            for (const Place to : map.onward_from({leg, lane}))
                draw_dotted_road(canvas, from, point_of(frame, to), parchment.faded(0.75F), 8);
            if (leg + 1 == map.legs.size())
                draw_dotted_road(canvas, from, on_painting(frame, copper_mountain), parchment.faded(0.75F), 8);
        }
    }
    for (const Road& road : open)
        draw_dotted_road(canvas, walked.back(), point_of(frame, road.to), colour_of_road(road), 13);
    if (open.empty() && journey.save.empty()) walked.push_back(on_painting(frame, copper_mountain));
    if (walked.size() < 2) return;
    canvas.line(walked, room, 13);
    canvas.line(walked, rgb(0xd9553b), 8);
}

void JourneyPicture::draw_stop(Canvas& canvas, const Rect& frame, Place place, const std::vector<Road>& open) const {
    const auto road = std::ranges::find(open, place, &Road::to);
    const bool is_open = road != open.end();
    const Colour light = is_open ? colour_of_road(*road) : gold;
    const Giant& giant = content.giants[content.giants.find(map.stop(place).giant).value()];
    const auto has_ended_in = [&](bool won) {
        return std::ranges::any_of(
            journey.climbs, [&](const Journey::Climb& each) { return each.giant == giant.id && each.won == won; });
    };
    const bool is_freed = has_ended_in(true);
    const float size = frame.w * (is_open ? 0.1F : 0.082F);
    const Rect medallion = Rect::around(point_of(frame, place), size, size);
    const bool is_pointed = canvas.control(medallion, {.id = path("journey/giant", giant.id),
                                                       .action = [&chosen = chosen, place] { chosen = place; },
                                                       .preferred = is_open});
    const Colour rim = chosen == place || is_pointed ? ui::white : is_open ? light : parchment_dark;
    canvas.panel(medallion.inset(chosen == place ? -8 : -5), {.fill = rim,
                                                              .radius = round,
                                                              .border = room,
                                                              .glow = is_open ? light.faded(0.8F) : Colour{},
                                                              .glow_width = 18});
    canvas.picture(medallion, {.name = canvas.art(path("wilds/giants", giant.id), "title"),
                               .fit = Fit::cover,
                               .tint = is_open || is_freed ? ui::white : rgb(0x9a96a4),
                               .radius = size / 2,
                               .variant = is_freed ? freed_variant : ""});
    if (is_freed) {
        draw_freed_seal(canvas, medallion.moved(14, -10));
    } else if (has_ended_in(false)) {
        const Rect seal{medallion.right() - 32, medallion.y - 4, 40, 40};
        canvas.panel(seal, disc(room, parchment));
        canvas.icon(seal.inset(10), "close", parchment);
    }
    const auto unscaled = canvas.plain_text();
    const TextStyle style = strong(text_size::small, is_open ? ink : parchment, Align::centre);
    const float width = std::min(canvas.width_of(words(giant.name), style) + 20, frame.w * 0.14F);
    const Rect plate = Rect::around({medallion.centre().x, medallion.bottom() + 12}, width, 32);
    canvas.panel(plate, disc(is_open ? light : room.faded(0.85F)));
    draw_name(canvas, plate.inset(8, 0), words(giant.name), style);
}

}  // namespace gamenight::wilds::screens
