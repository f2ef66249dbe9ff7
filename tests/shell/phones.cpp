// The big screen's side of the phones.
#include <thread>

#include "phones/client.hpp"
#include "support/catch.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {

namespace {

constexpr const char* secret_market = R"("game": "kilta", "market": ["cookies"], "players": [
    {"name": "Aino", "hand": ["spyglass", "junk"], "deck": ["junk", "junk", "junk"]}, {"name": "Veikko", "hand": ["sabotage"]}])";

/// A phone on the loopback address of the desk's app.
class GuestPhone {
public:
    explicit GuestPhone(Desk& desk, const std::string& token = {}) : desk_(desk), client_(service(desk).address()) {
        send(compact(Json::object({{"code", service(desk).lobby().code()}, {"token", token}})), 0);
    }
    void tap(std::string_view id, std::string_view text = {}) {
        // The first catches up with whatever the host has done.
        for (const std::string_view each : {std::string_view(), id})
            send(phones::tap_on(page, each, text), page.find("taps")->number + 1);
    }
    void join(std::string_view id, std::string_view name = {}) {
        tap(id, name);
        desk_.click("phones/yes");
    }

    Json page;

private:
    static phones::Service& service(Desk& desk) {
        if (desk.app().phones().service() == nullptr) desk.app().phones().open_at({"127.0.0.1", 0});
        return *desk.app().phones().service();
    }
    void send(const std::string& message, std::int64_t taps) {
        desk_.app().tick({});
        client_.send(message);
        while (!desk_.app().tick({}).changed) std::this_thread::yield();
        do page = json(client_.receive().value());
        while (page.find("taps")->number < taps);
        desk_.app().finish_saving();
        desk_.driver().rebuild();
    }

    Desk& desk_;
    phones::Client client_;
};

}  // namespace

TEST_CASE("no port is open until one is asked for, and with no network the sheet says what to do", "[phones]") {
    Desk desk;
    desk.click_all({"kilta/new", "phones"});
    CHECK(desk.app().phones().service() == nullptr);
    CHECK(desk.says("on no network"));
    desk.check_layouts();
}

TEST_CASE("a guest who joins during set-up is seated, and has that seat in the game", "[phones][threads]") {
    Desk desk;
    desk.click(GENERATE("kilta/new", "wilds/new"));
    GuestPhone phone(desk);
    phone.tap("name", "Wilhelmiina Wirkkunen");
    CHECK(desk.says("Phone 1 asks to join. Player: Wilhelmiina Wirkkune"));
    desk.check_layouts();
    desk.click_all({"phones/yes", "phones"});
    CHECK(desk.says(desk.app().phones().service()->lobby().code()));
    desk.check_layouts();
    desk.click_all({"phones/close", "start"});
    phone.tap("tab/log");
    CHECK_THAT(compact(phone.page), contains("Wilhelmiina Wirkkune now plays on a phone."));
}

TEST_CASE("the big screen never shows a hand that is on a phone, and plays its moves for all", "[phones]") {
    Desk desk;
    desk.open(secret_market);
    desk.click("lift-curtain");
    GuestPhone phone(desk);
    phone.join("player/1");
    CHECK(desk.says("being chosen on a phone"));
    desk.check_layouts();
    desk.key({'o'});
    CHECK(desk.control("peek/1") == nullptr);
    CHECK_FALSE(desk.says("Spyglass"));

    phone.tap("hand/1");
    phone.tap("do/discard");
    CHECK(desk.control("last-turn/1/1") != nullptr);
    desk.click_all({"lift-curtain", "do/pass", "menu", "phones", GENERATE("phones/take-back/1", "phones/stop")});
    if (desk.control("phones/close") != nullptr) desk.click("phones/close");
    CHECK(desk.says("Aino no longer plays on that phone."));
    CHECK(desk.can_click("lift-curtain"));
}

TEST_CASE("after a restart the host is asked before the port opens, and the phone has its seat", "[phones]") {
    Desk desk;
    desk.open(secret_market);
    std::string token;
    {
        GuestPhone phone(desk);
        phone.join("player/1");
        phone.tap("tab/hand");
        token = phone.page.find("token")->text;
    }
    desk.restart();
    CHECK(desk.app().phones().service() == nullptr);
    desk.check_layouts();
    desk.click("phones/yes");
    REQUIRE(desk.app().phones().service() != nullptr);
    desk.app().open_game(desk.saves().front());
    const GuestPhone phone(desk, token);
    CHECK_THAT(compact(phone.page), contains("spyglass"));
}

TEST_CASE("what a climber's phone points at shows on the board, with their portrait", "[phones]") {
    Desk desk;
    desk.open(R"("game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 2}, "climbers": [
        {"character": "aino", "class": "pathfinder", "at": "d1", "hand": ["stride"], "deck": ["grit"]}])",
              {"activate stride"});
    GuestPhone phone(desk);
    phone.join("player/1");
    const auto is_pointed_at = [&] {
        return std::ranges::any_of(desk.driver().nodes(), [&](const ui::Node& node) {
            const auto* picture = std::get_if<ui::Picture>(&node.look);
            return picture != nullptr && picture->name == "portraits/fox" &&
                   node.rect.shared_with(*desk.driver().place_of("space/d3")).area() > 0;
        });
    };
    CHECK_FALSE(is_pointed_at());
    phone.tap("space/d3");
    CHECK(is_pointed_at());
}

}  // namespace gamenight::test
