// A giant from a photo, and a design's way to a friend and to paper.
#include <fmt/format.h>
#include <zip.h>

#include "games/wilds/lab/lab_desk.hpp"
#include "games/wilds/studies.hpp"
#include "games/wilds/text/notation.hpp"
#include "platform/files.hpp"

namespace gamenight::test {

namespace {

const wilds::Giant& own_giant(Desk& desk) {
    const auto& giants = play::content_of<Wilds>(desk.app().library()).giants;
    return giants[giants.find(platform::folders_in(desk.user_folder() / "packs").at(0).filename().string()).value()];
}

std::string terrain_on(Desk& desk, const std::string& space) {
    return play::content_of<Wilds>(desk.app().library())
        .terrain[own_giant(desk).terrain_at(*wilds::read_space(space), wilds::first_pose)]
        .id;
}

constexpr std::array tilted_map{"...........", "...ooooo...", "..oo=oooo..", "..ooo.ooo..", "...oooo=...",
                                "....ooo....", "...=oooo...", "...ooooo...", "==========="};

/// In a photo of 1000 by 1000, by a camera that leans back and to one side.
ui::Point tilted_place(float column, float row) {
    const float depth = 1 + 0.04F * row + 0.01F * column;
    return {500 + (column - 5) * 80 / depth, 150 + (760 - row * 70) / depth};
}

std::string tilted_photo() {
    std::string svg =
        R"(<svg viewBox="0 0 1000 1000"><rect width="1000" height="500" fill="#8fb2c8"/><rect y="500" width="1000" height="500" fill="#6b5a48"/>)";
    for (std::size_t row = 0; row < tilted_map.size(); ++row) {
        const std::string_view symbols = tilted_map[tilted_map.size() - 1 - row];
        for (std::size_t column = 0; column < symbols.size(); ++column) {
            const auto [x, y] = tilted_place(static_cast<float>(column), static_cast<float>(row));
            if (symbols[column] != '.')
                svg += fmt::format(R"(<circle cx="{}" cy="{}" r="9" fill="{}"/>)", x, y,
                                   symbols[column] == 'o' ? "#ffffff" : "#20c020");
        }
    }
    return svg + "</svg>";
}

void drag_corners_onto_photo(Desk& desk) {
    const ui::Rect frame = desk.driver().place_of("edit/photo")->square();
    int corner = 0;
    for (const ui::Point space : {ui::Point{0, 0}, {10, 0}, {10, 8}, {0, 8}}) {
        const std::string handle = "edit/corner/" + std::to_string(++corner);
        const ui::Rect grip = *desk.driver().place_of(handle);
        // Its label is on the inner side.
        const float ring = space.x == 0 ? grip.x + grip.h / 2 : grip.right() - grip.h / 2;
        const ui::Point target = tilted_place(space.x, space.y);
        desk.drag(handle,
                  {frame.x + target.x * frame.w / 1000 - ring, frame.y + target.y * frame.h / 1000 - grip.centre().y});
    }
}

std::filesystem::path write_zip(const TemporaryFolder& folder, const std::map<std::string, std::string>& files) {
    std::filesystem::path archive = folder / "gift.zip";
    zip_t* zip = zip_open(archive.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    REQUIRE(zip_close(zip) == 0);
    return archive;
}

constexpr std::string_view gift_design =
    R"({"format": 1, "game": "wilds", "classes": [{"id": "gift", "name": "Gift", "art": "gone.png", "cards": ["vault"]}]})";

std::size_t times_in(const std::string& bytes, std::string_view part) {
    std::size_t times = 0;
    for (std::size_t at = bytes.find(part); at != std::string::npos; at = bytes.find(part, at + 1)) ++times;
    return times;
}

}  // namespace

TEST_CASE("a tilted photo is fitted by its corners, and its map is proposed from one example of each terrain",
          "[editor]") {
    Desk desk;
    const TemporaryFolder elsewhere;
    desk.click("lab");
    desk.drop(elsewhere.write("board.svg", tilted_photo()));
    CHECK_FALSE(desk.can_click("edit/straighten"));
    drag_corners_onto_photo(desk);
    desk.click_all({"edit/zoom/plus", "edit/nudge/left", "edit/nudge/right"});
    desk.check_layouts();
    desk.click_all({"edit/straighten", "edit/part/map", "edit/space/f4"});
    CHECK_FALSE(desk.can_click("edit/propose"));
    desk.click_all(
        {"edit/brush/terrain/air", "edit/space/a2", "edit/brush/terrain/ledge", "edit/space/d3", "edit/propose"});
    desk.check_layouts();
    const wilds::Content& content = play::content_of<Wilds>(desk.app().library());
    for (const wilds::Space space : own_giant(desk).spaces()) {
        INFO(spell(space));
        CHECK(content.terrain[own_giant(desk).terrain_at(space, wilds::first_pose)].symbol ==
              tilted_map[static_cast<std::size_t>(8 - space.row)][space.column]);
    }
}

TEST_CASE("the map's brushes fill, leave no gaps, and make limbs and passages, and threats are copied", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/kind/giants", "edit/new-giant", "edit/brush/terrain/thorns", "edit/fill",
                    "edit/space/a5", "edit/fill"});
    CHECK((terrain_on(desk, "d9") == "thorns" && terrain_on(desk, "e9") == "hold" && terrain_on(desk, "k9") == "air"));
    desk.click("edit/brush/terrain/slick");
    desk.drag("edit/space/a2", {0, -6 * desk.driver().place_of("edit/space/a2")->h});
    desk.click_all({"edit/brush/passage", "edit/space/e2", "edit/space/g8", "edit/brush/limb", "edit/space/g5",
                    "edit/giants/1/limbs/1/shifts/1/right/more", "edit/poses/more"});
    desk.check_layouts();
    for (int row = 2; row <= 8; ++row) CHECK(terrain_on(desk, "a" + std::to_string(row)) == "slick");
    CHECK(own_giant(desk).passage_from(*wilds::read_space("e2")) == wilds::read_space("g8"));
    CHECK(own_giant(desk).maps.size() == 3);
    CHECK(own_giant(desk).carried(*wilds::read_space("g5"), wilds::first_pose, wilds::Pose{1}) ==
          wilds::read_space("h5"));

    desk.click_all({"edit/part/threats", "edit/copy-threat", "menu/option/iso-harka", "menu/option/",
                    "edit/copy-threat", "menu/option/otso", "menu/option/roar"});
    desk.check_layouts();
    CHECK(own_giant(desk).threats.size() == 6);
    CHECK(own_giant(desk).threats.find("hoof-stamp"));
}

TEST_CASE("an exported design, imported into an empty folder, has its pictures and plays the same games", "[editor]") {
    const TemporaryFolder post;
    Desk author;
    author.click_all({"lab", "lab/edit", "edit/kind/giants", "edit/copy/kokko", "edit/part/share"});
    author.check_layouts();
    author.click("share/export");
    author.check_layouts();
    save_in(author, post.path());
    const std::string id = own_giant(author).id;
    const auto archive = post / ("kokko-2-" + id + ".zip");

    Desk guest;
    guest.drop(archive);
    guest.check_layouts();
    CHECK(guest.says("Iron Talons"));
    CHECK_FALSE(exists(guest.user_folder() / "packs"));
    guest.click("import/add");
    guest.restart();
    const auto climb_at = [&](Desk& desk) {
        const wilds::Setup setup{*play::content_of<Wilds>(desk.app().library()).giants.find(id), {wilds::Role{}}};
        return written(
            TypedSession<Wilds>(wilds::replay_of(desk.app().library().content(Wilds::id), setup, 1, sim::Level::easy)));
    };
    CHECK(climb_at(guest) == climb_at(author));
    CHECK(guest.app().library().pictures().size() == author.app().library().pictures().size());
    CHECK(read_text(guest.app().library().pictures().at("wilds/giants/" + id + "-2")) ==
          read_text(author.app().library().pictures().at("wilds/giants/" + id + "-2")));
    CHECK(read_text(guest.user_folder() / "packs" / id / "design.json").find("file://") == std::string::npos);

    author.drop(archive);
    CHECK(author.says("Replace mine"));
    const auto versions = author.user_folder() / "packs" / id / "design.versions";
    platform::write_file(versions, R"({"format": 1, "versions": []})");

    author.click("import/add");
    CHECK(exists(author.user_folder() / "packs" / ".replaced" / id / "design.json"));
    CHECK(read_file(versions) == R"({"format": 1, "versions": []})");
}

TEST_CASE("an archive that leads out of its folder, or is over a limit, is refused by name", "[editor]") {
    Desk desk;
    const TemporaryFolder post;
    const auto is_refused = [&](std::map<std::string, std::string> files, std::string_view cause) {
        files.emplace("gift/design.json", gift_design);
        desk.drop(write_zip(post, files));
        return desk.says(cause) && desk.control("import/add") == nullptr;
    };
    for (const std::string& name : {(post / "out").string(), "gift/../../" + post.path().filename().string() + "/out",
                                    std::string("gift\\..\\out")})
        CHECK(is_refused({{name, "x"}}, "does not lie in"));
    CHECK_FALSE(exists(post / "out"));
    CHECK(is_refused({{"other/design.json", "{}"}}, "must hold one design"));
    std::map<std::string, std::string> many;
    for (int file = 0; file < 200; ++file) many["gift/" + std::to_string(file)];
    CHECK(is_refused(many, "more than 200 files"));
    desk.drop(post.write("torn.zip", "not an archive"));
    CHECK(desk.says("torn.zip"));
}

TEST_CASE("a design whose pictures are missing opens with stand-ins, and brings no other pack along", "[editor]") {
    Desk desk;
    const TemporaryFolder post;
    desk.drop(write_zip(post, {{"gift/design.json", std::string(gift_design)},
                               {"gift/more.json", R"({"format": 1, "game": "wilds", "rules": {"hand_size": 9}})"}}));
    desk.click("import/add");
    desk.restart();
    const wilds::Content& content = play::content_of<Wilds>(desk.app().library());
    CHECK(content.classes.find("gift"));
    CHECK(content.rules.hand_size == 3);
    CHECK(desk.says("gone.png"));
}

TEST_CASE("a design is printed with every copy of its cards, on the paper chosen", "[editor]") {
    Desk desk;
    const TemporaryFolder post;
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder", "edit/copies/more", "edit/copies/more",
                    "edit/copies/more", "edit/part/share", "share/letter", "share/low-ink", "share/print"});
    desk.check_layouts();
    while (desk.can_click("share/cancel")) {
        desk.app().tick({});
        desk.driver().rebuild();
    }
    save_in(desk, post.path());
    const std::string pdf =
        read_text(platform::entries_in(post.path(), [](const auto& /*file*/) { return true; }).at(0));
    CHECK(times_in(pdf, "/Type /Page\n") == 2);
    CHECK(times_in(pdf, "/DCTDecode") == 5);
    CHECK(times_in(pdf, "63 0 0 88 ") == 10);
    CHECK(times_in(pdf, " 0 0 612 792 ") + times_in(pdf, " 0 0 611.99") == 2);
}

}  // namespace gamenight::test
