#include "shell/table/table_host.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

/// The texts in the strip under the table.
Strings strip_texts(Desk& desk) {
    Strings texts;
    bool has_begun = false;
    for (const ui::Node& node : desk.driver().nodes()) {
        if (const auto* control = std::get_if<ui::Control>(&node.look)) has_begun = has_begun || control->id == "strip";
        if (const auto* label = std::get_if<ui::Label>(&node.look); label != nullptr && has_begun)
            texts.push_back(text::join(label->lines, " "));
    }
    return texts;
}

TEST_CASE("a watched game is paused, stepped and taken over by keyboard", "[watch][threads]") {
    Desk desk;
    TestClock clock(desk);
    desk.unplug_mouse();
    desk.click_all({"watch", "seats/4", "level/easy"});
    desk.check_layouts();
    desk.click(GENERATE("watch/kilta", "watch/wilds"));
    CHECK(clock.run(ui::Time(100), 6) == 6);
    CHECK(clock.now() > 6 * ui::Time(1000));

    CHECK(desk.saves().empty());

    desk.key(ui::keys::space);
    CHECK(clock.run() == 0);
    const Strings before = strip_texts(desk);
    desk.click("watch/step");
    CHECK(clock.run() > 0);
    const Strings after = strip_texts(desk);
    CHECK(after != before);
    desk.check_layouts();
    desk.key(ui::keys::page_up);
    CHECK(strip_texts(desk) != after);
    desk.key(ui::keys::page_down);
    clock.run();
    CHECK(strip_texts(desk) == after);
    desk.key(ui::keys::function(5));
    desk.check_television();
    desk.key(ui::keys::function(5));

    desk.click("watch/seat/2");
    clock.run();
    CHECK(desk.can_click("hint"));
    CHECK_FALSE(desk.can_click("watch/step"));
    CHECK(desk.saves().size() == 1);
    desk.click("watch/seat/2");
    CHECK(clock.run(ui::Time(5000), 1) == 1);
}

TEST_CASE("a watched game tells of each turn, ends without a record and can be watched again", "[watch]") {
    Desk desk(Language::finnish);
    TestClock clock(desk);
    desk.click_all({"watch", "level/easy", GENERATE("watch/kilta", "watch/wilds"), "watch/speed", "watch/speed"});
    const std::string beginning = strip_texts(desk).front();
    while (clock.run(ui::Time(5000), 1) == 1 && !desk.can_click("ending/rematch")) {
        REQUIRE(strip_texts(desk).front() != beginning);
    }
    desk.check_layouts();
    CHECK(desk.app().records().games()->empty());
    desk.click("ending/rematch");
    CHECK(clock.run(ui::Time(5000), 1) == 1);
    desk.click_all({"menu", "menu/leave"});
    CHECK(desk.can_click("watch/kilta"));
    CHECK(desk.saves().empty());
}

TEST_CASE("in a watched game of Kilta the hand in front is that of the bot that is told of", "[watch]") {
    Desk desk;
    TestClock clock(desk);
    desk.click_all({"watch", "level/easy", "watch/kilta"});
    for (int move = 0; move < 6; ++move) {
        clock.run(ui::Time(5000), 1);
        CHECK((desk.control("open-card/1/1") == nullptr) == strip_texts(desk).front().starts_with("Bot 1"));
    }
}

TEST_CASE("a seat cannot be handed back to a bot under the question about undoing its move", "[watch]") {
    Desk desk;
    TestClock clock(desk);
    desk.click_all({"watch", "level/easy", "watch/kilta", "watch/seat/1"});
    clock.run();
    desk.click_all({"hand/1", "do/discard", "undo"});
    REQUIRE(desk.can_click("undo/agree"));
    CHECK(desk.control("watch/seat/1") == nullptr);
    desk.click_all({"undo/cancel", "watch/seat/1"});
    CHECK(desk.control("undo/agree") == nullptr);
    CHECK(clock.run(ui::Time(5000), 1) == 1);
}

TEST_CASE("bots climb on once a log that was turned back is closed", "[watch]") {
    Desk desk;
    TestClock clock(desk);
    desk.click_all({"watch", "seats/4", "level/easy", "watch/wilds"});
    REQUIRE(clock.run(ui::Time(5000), 40) == 40);
    desk.click_all({"sheet/log", "log/earlier"});
    CHECK(clock.run(ui::Time(5000), 1) == 0);
    desk.click("sheet/close");
    CHECK(clock.run(ui::Time(5000), 1) == 1);
    desk.click_all({"sheet/log", "log/earlier"});
    desk.key(ui::keys::escape);
    CHECK(clock.run(ui::Time(5000), 1) == 1);
}

/// Lets a move through only at the second try.
class Doubter final : public shell::TableHost {
public:
    Doubter(shell::App& app, TypedSession<Kilta> game) : TableHost(app, app.open_match(std::move(game))) {}

    float extra_height() const override { return 200; }
    using TableHost::game;

    int asked = 0;
    int played = 0;
    ui::Rect strip;
    std::optional<ui::Rect> pass;

private:
    shell::TableOptions options() const override { return {}; }
    bool intercept_moves(const Strings& /*moves*/) override { return ++asked == 1; }
    void note_change(const play::Change& /*change*/) override { ++played; }

    void build_own(ui::Canvas& canvas, const ui::Rect& own) override {
        strip = own;
        pass = canvas.place_of("do/pass");
    }
};

TEST_CASE("a host has a strip clear of the table, and sees and vetoes its moves", "[watch]") {
    Desk desk;
    auto owned = std::make_unique<Doubter>(desk.app(),
                                           game_at<Kilta>(R"("game": "kilta", "players": [{"hand": ["acorn"]}, {}])"));
    const Doubter& host = *owned;
    desk.app().show(std::move(owned));
    desk.driver().rebuild();
    REQUIRE(host.pass);
    CHECK(host.strip.y >= 1079.9F);
    for (const ui::Node& node : desk.driver().nodes()) {
        if (std::holds_alternative<ui::Control>(node.look)) CHECK(node.rect.bottom() <= host.strip.y + 1);
    }

    desk.click("do/pass");
    CHECK(host.game().to_move() == p1);
    desk.click("do/pass");
    CHECK(host.game().to_move() == p2);
    CHECK(host.played == 1);
    CHECK(desk.saves().empty());
}

}  // namespace
}  // namespace gamenight::test
