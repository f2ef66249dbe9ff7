#include "games/wilds/phone/board.hpp"

#include <algorithm>

#include "games/wilds/composer/items.hpp"
#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

using Piece = play::PhoneBoard::Piece;
using Style = Piece::Style;

/// For the numbers of the rows and the letters of the columns.
constexpr float margin = 0.7F;

class BoardMaker {
public:
    explicit BoardMaker(const TableView& table) : table_(table), view_(table.view), giant_(view_.giant()) {
        board.width = static_cast<float>(giant_.columns) + margin;
        board.height = static_cast<float>(giant_.rows) + margin;
    }

    static float x_of(Space space) { return margin + static_cast<float>(space.column) + 0.5F; }
    float y_of(Space space) const { return static_cast<float>(giant_.rows - space.row) - 0.5F; }
    Piece& add(Space space, float size, Style style, play::Art picture = {}, std::string text = {}) {
        return board.pieces.emplace_back(
            Piece{x_of(space), y_of(space), size, size, style, std::move(picture), std::move(text)});
    }
    static void shift(Piece& piece, float right, float down) {
        piece.x += right;
        piece.y += down;
    }

    void add_painting() {
        if (!giant_.scene) return;
        const Scene& scene = *giant_.scene;
        const auto spaces = [&](int length) { return static_cast<float>(length) / static_cast<float>(scene.pitch); };
        Piece& painting = add({}, 0, Style::backdrop, {pose_picture(view_), path("wilds/giants", giant_.id)});
        painting.width = spaces(scene.width);
        painting.height = spaces(scene.height);
        shift(painting, painting.width / 2 - spaces(scene.a1_x), painting.height / 2 - spaces(scene.a1_y));
    }

    void add_terrain() {
        for (const Space space : giant_.spaces()) {
            const Terrain& terrain = view_.terrain(space);
            if (view_.threat_is_revealed() && view_.marks.contains(space))
                add(space, 1, Style::area).colour = view_.threats[0].enraged ? 0x2fc7b5 : 0xa67cf0;
            if (!terrain.air || view_.covered.contains(space))
                add(space, 1.08F, Style::plain, {path("wilds/terrain", terrain.id), plain_picture_of(terrain)});
            if (const auto other = giant_.passage_from(space))
                add(space, 0.9F, Style::plain, {"wilds/pieces/passage"}, label(*other));
        }
        for (int column = 0; column < giant_.columns; ++column)
            shift(add(space_at(column, 0), 0.5F, Style::caption, {}, std::string(1, static_cast<char>('A' + column))),
                  0, 0.5F + margin / 2);
        for (int row = 0; row < giant_.rows; ++row)
            shift(add(space_at(0, row), 0.5F, Style::caption, {}, std::to_string(row + 1)), -0.5F - margin / 2, 0);
    }

    void add_figures() {
        for (const Seat seat : view_.survivors()) {
            const std::optional<Space> at = view_.climber(seat).at;
            if (!at) continue;
            const auto company = static_cast<float>(std::ranges::count(view_.climbers, at, &Climber::at));
            const auto before =
                static_cast<float>(std::ranges::count(std::span(view_.climbers).first(index(seat)), at, &Climber::at));
            Piece& figure = add(*at, company > 1 ? 0.7F : 0.92F, Style::disc,
                                {path("wilds/figures", table_.character(seat).id), "wilds/figures/plain"});
            figure.colour = rgb_of(table_.look(seat));
            shift(figure, (before - (company - 1) / 2) * 0.36F, 0);
            if (const int noise = view_.climber(seat).noise; noise > 0)
                shift(add(*at, 0.4F, Style::danger, {}, std::to_string(noise)), -0.32F, 0.3F);
        }
    }

    /// They step aside for whoever stands there.
    void add_crystals_and_mushrooms() {
        const auto place = [&](Space space, float side, std::string picture, std::string text) {
            const bool is_crowded = std::ranges::count(view_.climbers, space, &Climber::at) > 0;
            Piece& piece = add(space, is_crowded ? 0.78F : 1.08F, Style::plain, {std::move(picture)}, std::move(text));
            if (is_crowded) shift(piece, 0.36F * side, -0.3F);
        };
        for (const Token& token : view_.tokens) {
            const Terrain& kind = table_.content().terrain[token.kind];
            if (!kind.ledge) place(token.at, -1, path("wilds/terrain", kind.id), "");
        }
        if (view_.pursuer)
            place(*view_.pursuer, -1, path("wilds/terrain", table_.content().terrain[giant_.pursuer->kind].id), "");
        for (const Site& site : view_.sites) place(site.at, -1, "wilds/pieces/hidden-mushroom", "");
        for (const Crystal& crystal : view_.crystals) {
            place(crystal.at, 1, crystal_picture(crystal.blighted), std::to_string(crystal.value));
            if (crystal.twin > 0) shift(add(crystal.at, 0.4F, Style::badge, {}, twin_label(crystal)), -0.3F, -0.3F);
            if (view_.is_sealed(crystal))
                shift(add(crystal.at, 0.45F, Style::plain, {"wilds/pieces/seal"}), -0.3F, 0.28F);
        }
    }

    void add_badge(Space space, const Route* route) {
        const bool is_air = view_.terrain(space).air;
        const bool is_grave =
            route != nullptr && (view_.climber(table_.mover()).falling ? route->toll.defeated : route->toll.is_grave());
        const std::string cost = is_grave ? "!" : route != nullptr && route->ap > 0 ? std::to_string(route->ap) : "•";
        Piece& badge = is_air ? add(space, 0.2F, Style::badge)
                              : add(space, 0.48F, is_grave ? Style::danger : Style::badge, {}, cost);
        if (!is_air) shift(badge, 0.24F, 0.24F);
        badged_.add(space);
    }

    /// Any hold can be pointed at, also only to read it or to show it to the others.
    void add_offer(Space space, std::optional<Space>& pointed) {
        if (view_.terrain(space).air && !badged_.contains(space)) return;
        const std::string about = describe_space(table_, space);
        add(space, 1, Style::plain).offer = {space_id(space), [&pointed, space] { pointed = space; }, about, "",
                                             pointed == space ? Emphasis::chosen : Emphasis::plain};
    }

    play::PhoneBoard board;

private:
    const TableView& table_;
    const View& view_;
    const Giant& giant_;
    SpaceSet badged_;
};

}  // namespace

play::PhoneBoard phone_board(const TableView& table, WildsComposer& composer, Seat seat,
                             std::optional<Space>& pointed) {
    BoardMaker maker(table);
    maker.add_painting();
    maker.add_terrain();
    maker.add_figures();
    maker.add_crystals_and_mushrooms();
    const auto& ways = composer.previews().ways();
    if (const auto found = pointed ? ways.find(*pointed) : ways.end(); found != ways.end()) {
        for (const Move& step : composer.preferred(found->second).moves) maker.add(*step.to, 0.8F, Style::ring);
    }
    for (const auto& [space, routes] : ways) maker.add_badge(space, &composer.preferred(routes));
    std::vector<Space> targets;
    for (const Argument& target : composer.targets()) {
        if (const auto* space = std::get_if<Space>(&target)) maker.add_badge(targets.emplace_back(*space), nullptr);
    }
    for (const Space space : table.view.giant().spaces()) maker.add_offer(space, pointed);
    const Space foot = space_at(table.view.giant().columns / 2, 0);
    const Space centre = targets.empty() ? table.view.climber(seat).at.value_or(foot) : targets[targets.size() / 2];
    maker.board.centre_x = BoardMaker::x_of(centre);
    maker.board.centre_y = maker.y_of(centre);
    return std::move(maker.board);
}

}  // namespace gamenight::wilds
