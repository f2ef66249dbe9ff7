#include "app/screens.hpp"
#include "games/kilta/bots/bot.hpp"
#include "games/wilds/screens/mouse.hpp"
#include "json/files.hpp"
#include "platform/paths.hpp"
#include "shell/lessons/lesson_list.hpp"
#include "shell/lessons/pointer_check.hpp"
#include "shell/lessons/spotlight.hpp"
#include "support/screens/layout_check.hpp"
#include "support/screens/mouse_moves.hpp"

namespace gamenight::test {
namespace {

play::Lesson lesson_in(const std::filesystem::path& file) {
    return play::read_lesson(read_json_file(file), library(), english());
}

std::filesystem::path lesson_named(const std::string& name) {
    return platform::resource_folder() / "data" / "lessons" / (name + ".json");
}

std::filesystem::path released_tour() {
    return test_file("saves/tour-1.json");
}

/// The caption is a whole label, which the words on the table never are.
bool shows_caption(Desk& desk, const play::LessonStep& step) {
    return std::ranges::count(desk.texts(), desk.app().words()(step.caption)) == 1;
}

void check_step_is_clear(Desk& desk, const play::LessonStep& step) {
    REQUIRE(shows_caption(desk, step));
    const ui::Driver& driver = desk.driver();
    const ui::Rect caption = driver.place_of("strip").value();
    for (const play::LessonPointer& pointer : step.pointers) {
        INFO("pointing at " << pointer.id);
        const std::optional<ui::Rect> place = driver.place_of(pointer.id);
        CHECK(place);
        if (!place) continue;
        CHECK(place->area() > 0);
        CHECK(driver.bounds().encloses(*place));
        CHECK(place->shared_with(caption).area() == 0);
        const auto frames_it = [&](const ui::Node& node) {
            const auto* panel = std::get_if<ui::Panel>(&node.look);
            return panel != nullptr && panel->border == shell::spotlight_blue && node.rect.encloses(*place);
        };
        CHECK(std::ranges::any_of(driver.nodes(), frames_it));
    }
    for (const std::string& fault : layout_faults(driver.nodes(), driver.bounds(), fonts())) FAIL_CHECK(fault);
    if (desk.app().is_televising()) desk.check_television();
}

/// The wrong answers first, each of which must be explained.
void solve_puzzle(Desk& desk, const play::LessonStep& step) {
    for (const bool is_right : {false, true}) {
        for (std::size_t at = 0; at < step.answers.size(); ++at) {
            if (step.answers[at].is_right != is_right) continue;
            CHECK_FALSE(desk.says(desk.app().words()(step.answers[at].why)));
            desk.click("lesson/answer/" + std::to_string(at + 1));
            CHECK(desk.says(desk.app().words()(step.answers[at].why)));
        }
    }
}

template <Game G>
void do_as_told(Desk& desk, const play::Lesson& lesson, std::size_t at) {
    const play::LessonStep& step = lesson.steps[at];
    if (!step.answers.empty()) solve_puzzle(desk, step);
    if (step.ready == step.last) return desk.click("lesson/next");

    TypedSession<G> mirror(lesson.table_at(at, step.ready));
    for (std::size_t entry = step.ready + 1; entry <= step.last; ++entry) {
        const auto move = read_move(TypedSession<G>(lesson.table_at(at, entry - 1)).state(),
                                    lesson.table_at(at, entry).history().current().move)
                              .value();
        if constexpr (std::same_as<G, Kilta>) {
            Asked asked;
            click_move(desk, mirror, move, asked);
        } else {
            click_move(desk, mirror, move);
        }
    }
}

template <Game G>
void sit_through(Desk& desk, const play::Lesson& lesson) {
    for (std::size_t at = 0; at < lesson.steps.size(); ++at) {
        INFO(lesson.cover.id << ", step " << at + 1);
        check_step_is_clear(desk, lesson.steps[at]);
        CHECK(desk.saves().empty());
        do_as_told<G>(desk, lesson, at);
    }
    CHECK(shell::is_finished(desk.app(), lesson.cover));
    if (lesson.cover.kind == play::LessonKind::topic) return;
    CHECK(desk.control("strip") == nullptr);
    if (lesson.cover.kind != play::LessonKind::tour) return;
    desk.click("start");
    CHECK(desk.saved_game<G>().is_guided());
}

void turn_pages(Desk& desk, int count) {
    for (int page = 0; page < count; ++page) desk.key(ui::keys::page_down);
}

}  // namespace

TEST_CASE("every lesson is played to its end by clicking, with all that it points at in sight", "[lessons]") {
    const std::filesystem::path file = GENERATE(from_range(play::built_in_lessons(library())));
    const Language language = GENERATE(Language::english, Language::finnish);
    Desk desk(language);
    desk.drop(file);
    // Finnish is the longer, so it gets the captions that have the least room to spare.
    if (language == Language::finnish) desk.click("presenter");
    const play::Lesson lesson = lesson_in(file);
    lesson.cover.game->id() == Kilta::id ? sit_through<Kilta>(desk, lesson) : sit_through<Wilds>(desk, lesson);
    desk.check_nothing_clipped();
}

TEST_CASE("stepping back and forward through a lesson gives the table that playing it straight does", "[lessons]") {
    const std::filesystem::path file = GENERATE(from_range(play::built_in_lessons(library())));
    const play::Lesson lesson = lesson_in(file);
    const std::size_t steps = lesson.steps.size();

    Desk desk;
    desk.drop(file);
    std::vector<Strings> straight{desk.picture()};
    // A puzzle shows its answer first.
    const auto step_on_from = [&](std::size_t at) { turn_pages(desk, lesson.steps[at].answers.empty() ? 1 : 2); };
    while (straight.size() < steps) {
        step_on_from(straight.size() - 1);

        straight.push_back(desk.picture());
    }
    const auto check_shows = [&](std::size_t at) {
        const Strings shown = desk.picture();
        const auto [got, wanted] = std::ranges::mismatch(shown, straight[at]);
        INFO(file.filename() << ", step " << at + 1);
        CHECK((got == shown.end() ? "" : *got) == (wanted == straight[at].end() ? "" : *wanted));
    };
    for (std::size_t at = steps - 1; at > 0; --at) {
        desk.key(ui::keys::page_up);
        check_shows(at - 1);
        step_on_from(at - 1);
        check_shows(at);

        desk.key(ui::keys::page_up);
    }
}

TEST_CASE("a wrong move gets the rules' reason or a nudge, and the lesson waits", "[lessons]") {
    Desk desk;
    desk.drop(released_tour());
    desk.click("do/pass");
    CHECK(desk.says("No move is needed yet"));
    turn_pages(desk, 3);

    desk.click("hand/2");
    desk.click("do/discard");
    CHECK(desk.says("That is a legal move"));
    CHECK(desk.says("The first stack must be worth exactly 1"));

    desk.click("hand/2");
    const std::string reason = desk.control("do/play")->refusal;
    REQUIRE_FALSE(reason.empty());
    desk.key({'t'});
    // In the tooltip, and for the whole room in the caption.
    CHECK(std::ranges::count_if(desk.texts(), [&](const std::string& text) { return text.starts_with(reason); }) == 2);

    desk.click_all({"clear", "hint"});
    CHECK(desk.says("This is the move that the lesson asks for."));
    desk.click_all({"hand/1", "do/build"});
    CHECK(desk.says("One down!"));

    SECTION("and any of several like cards will do") {
        turn_pages(desk, 3);
        desk.click_all({"hand/5", "hand/2", "hand/4", "market/1", "do/buy"});
        CHECK(desk.says("The new card went straight to your hand."));
    }
}

TEST_CASE("a presenter steps by keys, jumps, and comes back from a what-if", "[lessons]") {
    Desk desk;
    desk.drop(released_tour());
    const auto lesson = lesson_in(released_tour());
    const auto caption_pixels = [&] { return desk.driver().place_of("strip")->h * desk.driver().scale(); };
    const float plain_height = caption_pixels();
    desk.key(ui::keys::function(5));
    CHECK(caption_pixels() > plain_height);
    desk.check_television();

    std::size_t at = 0;
    for (const ui::Key key : {ui::keys::space, ui::keys::right, ui::keys::down, ui::keys::space, ui::keys::page_down}) {
        desk.key(key);
        CHECK(shows_caption(desk, lesson.steps[++at]));
    }
    for (const ui::Key key : {ui::keys::left, ui::keys::up, ui::keys::page_up}) {
        desk.key(key);
        CHECK(shows_caption(desk, lesson.steps[--at]));
    }

    desk.key({'k'});
    desk.check_layouts();
    desk.click("step/8");
    CHECK(shows_caption(desk, lesson.steps[7]));
    desk.check_layouts();
    desk.hover("strip");
    const Strings before = desk.picture();

    desk.key({'v'});
    desk.click_all({"market/0", "do/buy", "do/pass"});
    CHECK(desk.says("Shattered Relic"));
    CHECK(desk.control("strip") != nullptr);
    CHECK(desk.picture() != before);
    desk.key(ui::keys::page_down);
    desk.hover("strip");
    CHECK(desk.picture() == before);
    CHECK(desk.saves().empty());

    desk.click_all({"lesson/chapters", "lessons/kilta-macaws"});
    CHECK(desk.says("Macaws manage your hand."));
    desk.restart();
    CHECK(desk.app().settings().presenter);
}

TEST_CASE("a clicker alone starts a tour, runs it to its end and blanks it, and never plays a move", "[lessons]") {
    const std::string name = GENERATE("kilta-01-tour", "wilds-01-tour");
    const play::Lesson lesson = lesson_in(lesson_named(name));
    Desk desk;
    desk.key(ui::keys::page_down);
    // The watched game of Kilta comes between the two games' lessons.
    if (name == "wilds-01-tour")
        turn_pages(desk,
                   static_cast<int>(shell::lessons_of(desk.app(), *library().content(Kilta::id)->game).size()) + 1);
    desk.key(ui::keys::function(5));
    for (const play::LessonStep& step : lesson.steps) {
        REQUIRE(shows_caption(desk, step));
        const Strings before = desk.texts();
        for (const char blanking : {'b', '.'}) {
            desk.key({blanking});
            CHECK(desk.control("blank") != nullptr);
            desk.key({blanking});
            CHECK(desk.texts() == before);
        }
        turn_pages(desk, step.answers.empty() ? 1 : 2);
    }
    CHECK(shell::is_finished(desk.app(), lesson.cover));
    CHECK(desk.can_click("start"));
}

TEST_CASE("a guided game has open hands, and the next set-up secret ones", "[lessons]") {
    Desk desk;
    desk.drop(released_tour());
    while (!desk.can_click("start")) desk.key(ui::keys::page_down);
    desk.click("start");
    CHECK(desk.saved_game<Kilta>().seats()[0].open_hand);
    CHECK_FALSE(desk.app().group().seats.at(0).open_hand);
}

TEST_CASE("a clicker leaves a lesson from its menu", "[lessons]") {
    Desk desk;
    for (const ui::Key key :
         {ui::keys::page_down, ui::keys::function(5), ui::keys::page_down, ui::keys::escape, ui::keys::page_up})
        desk.key(key);
    CHECK(desk.can_click("lessons/aid"));
}

TEST_CASE("a guided game explains a rule once, and its save stays guided", "[lessons]") {
    Desk desk;
    desk.drop(released_tour());
    while (!desk.can_click("start")) desk.key(ui::keys::page_down);
    desk.click_all({"seats/3", "seating/secret", "start"});
    const auto pass_until_told = [&](const std::string& rule) {
        int told = 0;
        for (int turn = 0; turn < 9; ++turn) {
            for (; desk.can_click("guide/close"); desk.click("guide/close")) told += desk.says(english()(rule)) ? 1 : 0;
            desk.click_all({"lift-curtain", "hand/1", "hand/2", "do/discard"});
        }
        return told;
    };
    CHECK(pass_until_told("kilta.guide.shuffle") == 1);
    CHECK(desk.saved_game<Kilta>().is_guided());
}

TEST_CASE("each game's player aid is one page", "[lessons]") {
    const std::string game = GENERATE("kilta", "wilds");
    Desk desk(GENERATE(Language::english, Language::finnish));
    const TemporaryFolder folder;
    desk.click_all({"learn", "lessons/" + game, "lessons/aid", "files/path"});
    desk.key(ui::ctrl({'a'}));
    desk.type((folder / "").string());
    // The folder that is typed needs no opening first.
    desk.click("files/save");
    CHECK(read_text(folder / (game + "-aid.pdf")).find("/Count 1") != std::string::npos);
}

TEST_CASE("a demo game is played with open hands to its ending, off the record", "[lessons]") {
    Desk desk;
    desk.drop(lesson_named("kilta-19-demo"));
    turn_pages(desk, 3);
    const Strings start = desk.texts();
    TypedSession<Kilta> mirror(lesson_in(lesson_named("kilta-19-demo")).tables[0]);
    kilta::Bot bot(sim::Level::easy, Random(1));
    Asked asked;
    while (const std::optional<Seat> seat = mirror.to_move()) {
        REQUIRE(desk.control("lift-curtain") == nullptr);
        click_move(desk, mirror, bot.decide(mirror.view(seat), *seat).move, asked);
    }
    CHECK(desk.saves().empty());
    CHECK(desk.app().records().games()->empty());
    desk.click("ending/rematch");
    CHECK(desk.texts() == start);
}

TEST_CASE("the list leads from lesson to lesson, and remembers which are finished", "[lessons]") {
    Desk desk;
    desk.unplug_mouse();
    desk.click("learn");
    desk.check_layouts();
    desk.click("lessons/wilds");
    desk.check_layouts();
    desk.click("lessons/wilds-crystals");
    while (!desk.says("Next lesson")) desk.key(ui::keys::page_down);
    desk.key(ui::keys::page_down);
    CHECK(desk.says("Many threats mark spaces"));
    desk.check_layouts();
    desk.click("lesson/leave");
    CHECK(desk.says("Finished: 1 of"));

    desk.restart();
    desk.click_all({"learn", "lessons/wilds"});
    CHECK(desk.driver().place_of("finished/wilds-crystals"));
    CHECK_FALSE(desk.driver().place_of("finished/wilds-threats"));
}

TEST_CASE("a pointer at nothing is a fault with its place", "[lessons]") {
    const TemporaryFolder folder;
    const auto file = folder.write("lost.json", R"({"format": 1, "lesson": "lost", "game": "kilta", "name": "Lost",
        "chapters": [{"name": "One", "position": {"players": [{"hand": ["junk"]}, {}]},
                      "steps": [{"say": "Look.", "point": ["hand/1", "hand/2"]}]}]})");
    Faults faults;
    shell::check_pointers(lesson_in(file), library(), app::all_screens(), faults);
    REQUIRE(faults.list().size() == 1);
    CHECK(faults.list()[0].line == 3);
    CHECK(faults.list()[0].cause == "at this step there is no \"hand/2\" on the table");
}

}  // namespace gamenight::test
