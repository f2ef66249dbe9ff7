// The port and its limits, over real sockets on the loopback address.
#include <boost/asio/ip/tcp.hpp>
#include <sstream>
#include <thread>
#include <utility>

#include "phones/client.hpp"
#include "phones/service.hpp"
#include "support/catch.hpp"
#include "support/phone_room.hpp"

namespace gamenight::test {

namespace {

const phones::Address any_loopback_port{"127.0.0.1", 0};

class Port {
public:
    explicit Port(phones::Limits limits = {}, const phones::ServedFiles& files = {})
        : server(
              any_loopback_port, files, [] {}, limits) {}

    /// All that comes back until the server hangs up. `@` stands for its address.
    std::string answer_to(std::string request) const {
        for (std::size_t at = 0; (at = request.find('@')) != std::string::npos;)
            request.replace(at, 1, server.address().authority());
        boost::asio::ip::tcp::iostream stream(server.address().host, std::to_string(server.address().port));
        stream << request << std::flush;
        std::ostringstream answer;
        answer << stream.rdbuf();
        return answer.str();
    }
    std::string get(const std::string& target, const std::string& headers = "Host: @\r\n") const {
        return answer_to("GET " + target + " HTTP/1.1\r\n" + headers + "Connection: close\r\n\r\n");
    }
    phones::Incoming next() {
        while (taken_.empty()) {
            taken_ = server.take();
            std::this_thread::yield();
        }
        phones::Incoming first = taken_.front();
        taken_.erase(taken_.begin());
        return first;
    }

    phones::Server server;

private:
    std::vector<phones::Incoming> taken_;
};

std::string status_of(const std::string& response) {
    return response.size() < 12 ? "" : response.substr(9, 3);
}

}  // namespace

TEST_CASE("only a fixed list of files is served, and only under the table's own address", "[phones][threads]") {
    const Port port;
    CHECK_THAT(port.get("/"), contains("/phone/main.js") && contains("default-src 'self'"));
    CHECK(status_of(port.get("/fonts/Lato-Bold.ttf")) == "200");
    for (const char* target : {"/../data/lang/phones.json", "/phone/../../data/lang/phones.json", "/phone/",
                               "/%2e%2e/data", "//phone/main.js"})
        CHECK(status_of(port.get(target)) == "404");
    for (const char* headers :
         {"", "Host: table.example\r\n", "Host: @\r\nOrigin: http://table.example\r\n", "Host: @\r\nOrigin: null\r\n"})
        CHECK(status_of(port.get("/", headers)) == "403");
    const std::string upgrade =
        "GET /socket HTTP/1.1\r\nHost: @\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: "
        "13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    CHECK(status_of(port.answer_to(upgrade + "\r\n")) == "403");
    CHECK(status_of(port.answer_to(upgrade + "Origin: http://table.example\r\n\r\n")) == "403");
    CHECK(status_of(port.answer_to("DELETE / HTTP/1.1\r\nHost: @\r\n\r\n")) == "405");
    CHECK(port.answer_to("POST / HTTP/1.1\r\nHost: @\r\nContent-Length: 2\r\n\r\nhi").empty());
    CHECK(port.get("/", "Host: @\r\nCookie: " + std::string(9000, 'a') + "\r\n").empty());
}

TEST_CASE("a pack's picture has an address that only the phones are told, and runs no script", "[phones]") {
    phones::ServedFiles files;
    files.set_pack_pictures({{"kilta/cards/acorn", test_file("saves/logger.svg")}});
    const Port port({}, files);
    const std::string url = files.url_of({"kilta/cards/acorn"});
    CHECK(url.find("acorn") == std::string::npos);
    CHECK_THAT(port.get(url), contains(read_text(test_file("saves/logger.svg"))) && contains("sandbox"));
    CHECK(files.url_of({"kilta/cards/none", "title"}) == "/title.svg");
}

TEST_CASE("an oversized message ends its connection unread", "[phones][threads]") {
    Port port;
    phones::Client client(port.server.address());
    client.send(std::string(1024, 'a'));
    CHECK(port.next().message.value().size() == 1024);
    client.send(std::string(1025, 'a'));
    CHECK_FALSE(client.receive());
    CHECK_FALSE(port.next().message);
}

TEST_CASE("the limits on rate, connections and idle time are kept", "[phones][threads]") {
    SECTION("rate") {
        const Port port({.requests_a_second = 0.001, .burst = 10});
        phones::Client client(port.server.address());
        int answers = 0;
        while (answers < 20 && client.send("") && client.receive()) ++answers;
        CHECK(answers == 8);
        CHECK(port.get("/").empty());
    }
    SECTION("connections") {
        const Port port(GENERATE(phones::Limits{.connections = 1}, phones::Limits{.connections_an_address = 1}));
        const phones::Client first(port.server.address());
        CHECK_THROWS(phones::Client(port.server.address()));
    }
    SECTION("idle time") {
        const Port port({.idle = std::chrono::milliseconds(700)});
        phones::Client silent(port.server.address());
        CHECK(port.answer_to("GET / HT").empty());
        CHECK_FALSE(silent.receive());
    }
}

TEST_CASE("a client that never reads delays nobody, and no backlog is kept for it", "[phones][threads]") {
    Port port;
    phones::Client stalled(port.server.address());
    stalled.send("stalled");
    const phones::ConnectionId first = port.next().connection;
    phones::Client lively(port.server.address());
    lively.send("lively");
    const phones::ConnectionId second = port.next().connection;
    constexpr int count = 60;
    for (int nth = 1; nth <= count; ++nth) {
        port.server.send(first, nth == count ? "last" : std::string(1'000'000, 'x'));
        port.server.send(second, std::to_string(nth));
        REQUIRE(lively.receive() == std::to_string(nth));
    }
    int backlog = 0;
    while (stalled.receive().value() != "last") ++backlog;
    CHECK(backlog < count / 2);
}

TEST_CASE("after a restart the port is the same, a token still holds, and no earlier tap counts", "[phones][threads]") {
    const play::SharedContent& content = library().content(Kilta::id);
    play::Match match(content->game->start(content, {{play::players_option, std::size_t{2}}}, 1, english()), 1);
    phones::Roster roster{.guests = {PhoneRoom::guest_at(*match.game().to_move())}};
    std::string earlier_tap;
    for (int run = 0; run < 2; ++run) {
        phones::Service service(any_loopback_port, roster, english(), [] {});
        service.lobby().follow(&match);
        if (run > 0) CHECK(service.roster() == roster);
        roster = service.roster();
        phones::Client client(service.address());
        const auto answer_to = [&](const std::string& message) {
            client.send(message);
            while (!service.tick({english(), {}}, {}).changed) std::this_thread::yield();
            return json(client.receive().value());
        };
        const Json page = answer_to(compact(Json::object({{"token", roster.guests[0].token}})));
        CHECK(page.find("isToMove") != nullptr);
        if (run > 0) answer_to(earlier_tap);
        earlier_tap = phones::tap_on(page, "do/pass");
    }
    CHECK(match.game().now() == 0);
}

TEST_CASE("an address is one host in figures and a port", "[phones]") {
    CHECK(phones::read_address("192.168.1.20:8420") == phones::Address{"192.168.1.20", 8420});
    CHECK(phones::read_address("[::1]:81").authority() == "[::1]:81");
    for (const char* text :
         {"", "8420", ":8420", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1", "127.0.0.1:80x"})
        CHECK_THROWS_AS(phones::read_address(text), InputError);
    CHECK_THROWS_WITH(phones::Server({"localhost", 0}, {}, [] {}), contains("localhost is not one address"));
    const Port taken;
    CHECK_THROWS_WITH(phones::Server(taken.server.address(), {}, [] {}), contains(taken.server.address().authority()));
    CHECK(phones::is_home_network({"172.20.10.2", "wlan0"}));
    CHECK_FALSE(phones::is_home_network({"172.17.0.1", "docker0", true}));
    CHECK_FALSE(phones::is_home_network({"172.32.0.1", "eth0"}));
}

}  // namespace gamenight::test
