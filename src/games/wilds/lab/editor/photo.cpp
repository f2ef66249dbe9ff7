#include "games/wilds/lab/editor/photo.hpp"

#include <numbers>

namespace gamenight::wilds::screens {

namespace {

/// The colours of a space's middle and of two rings round it, and how far the middle stands out.
using SpaceLook = std::array<float, 10>;

SpaceLook look_of(const ui::Pixels& picture, const Scene& scene, Space space) {
    constexpr std::array radii{0.06F, 0.2F, 0.36F};  // in spaces
    constexpr int samples = 16;
    constexpr float clear_contrast = 80;
    const auto place = [&](float right, float up) {
        const auto pitch = static_cast<float>(scene.pitch);
        return Point{(static_cast<float>(scene.a1_x) + (static_cast<float>(space.column) + right) * pitch) /
                         static_cast<float>(scene.width),
                     (static_cast<float>(scene.a1_y) - (static_cast<float>(space.row) + up) * pitch) /
                         static_cast<float>(scene.height)};
    };
    SpaceLook look{};
    std::array<std::vector<Colour>, radii.size()> rings;
    for (std::size_t ring = 0; ring < radii.size(); ++ring) {
        for (int sample = 0; sample < samples; ++sample) {
            const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(sample) + 0.5F) / samples;
            const Colour colour = picture.at(place(radii[ring] * std::cos(angle), radii[ring] * std::sin(angle)));
            rings[ring].push_back(colour);
            // A mark is in the middle, and what lies round it may be any painting.
            const float weight = ring == 0 ? 2 : 1;
            look[3 * ring] += weight * static_cast<float>(colour.r);
            look[3 * ring + 1] += weight * static_cast<float>(colour.g);
            look[3 * ring + 2] += weight * static_cast<float>(colour.b);
        }
    }
    // By the most alike of its colours, so that an edge in the painting is not taken for a mark.
    float contrast = clear_contrast;
    for (const Colour inner : rings.front()) {
        for (const Colour outer : rings.back())
            contrast = std::min(
                contrast, static_cast<float>(std::hypot(inner.r - outer.r, inner.g - outer.g, inner.b - outer.b)));
    }
    look.back() = 6 * samples * contrast;
    return look;
}

float unlikeness(const SpaceLook& one, const SpaceLook& other) {
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F, std::plus{},
                                 [](float a, float b) { return (a - b) * (a - b); });
}

}  // namespace

Scene straight_scene(const Giant& giant) {
    constexpr int longer_side = 1800;
    const int pitch = longer_side / (std::max(giant.columns, giant.rows) + 1);
    return {pitch * (giant.columns + 1), pitch * (giant.rows + 1), pitch, pitch * giant.rows, pitch};
}

ui::Pixels straightened(const ui::Pixels& photo, const ui::Perspective& grid, const Giant& giant) {
    const Scene scene = straight_scene(giant);
    const auto on_grid = [](float share, int spaces) {
        return (share * static_cast<float>(spaces + 1) - 1) / static_cast<float>(std::max(1, spaces - 1));
    };
    return {{scene.width, scene.height}, [&](Point place) {
                return photo.at(grid.seen({on_grid(place.x, giant.columns), on_grid(1 - place.y, giant.rows)}));
            }};
}

std::map<Space, char> proposed_map(const ui::Pixels& picture, const Giant& giant,
                                   const std::map<Space, char>& examples) {
    std::vector<std::pair<SpaceLook, char>> known;
    known.reserve(examples.size());
    for (const auto& [space, symbol] : examples) known.emplace_back(look_of(picture, *giant.scene, space), symbol);
    std::map<Space, char> map = examples;
    for (const Space space : giant.spaces()) {
        const SpaceLook look = look_of(picture, *giant.scene, space);
        map.try_emplace(space, std::ranges::min_element(known, {}, [&](const auto& each) {
                                   return unlikeness(each.first, look);
                               })->second);
    }
    return map;
}

}  // namespace gamenight::wilds::screens
