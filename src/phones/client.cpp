#include "phones/client.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <utility>

namespace gamenight::phones {

struct Client::Line {
    boost::asio::io_context io{1};
    boost::beast::websocket::stream<boost::asio::ip::tcp::socket, false> socket{io};
};

Client::Client(const Address& address) : line_(std::make_unique<Line>()) {
    using boost::beast::websocket::request_type;
    line_->socket.next_layer().connect({boost::asio::ip::make_address(address.host), address.port});
    line_->socket.next_layer().set_option(boost::asio::ip::tcp::no_delay(true));
    line_->socket.set_option(boost::beast::websocket::stream_base::decorator(
        [origin = "http://" + address.authority()](request_type& request) {
            request.set(boost::beast::http::field::origin, origin);
        }));
    line_->socket.handshake(address.authority(), "/socket");
}

Client::~Client() = default;

bool Client::send(std::string_view message) {
    boost::beast::error_code error;
    line_->socket.write(boost::asio::buffer(message), error);
    return !error;
}

std::optional<std::string> Client::receive() {
    boost::beast::error_code error;
    boost::beast::flat_buffer buffer;
    line_->socket.read(buffer, error);
    return error ? std::nullopt : std::optional(boost::beast::buffers_to_string(buffer.data()));
}

std::vector<std::string> open_offers(const Json& page) {
    std::vector<std::string> ids;
    if (const Json* id = page.find("id"); id != nullptr && page.find("refusal") == nullptr) ids.push_back(id->text);
    for (const Json& part : page.items) std::ranges::move(open_offers(part), std::back_inserter(ids));
    return ids;
}

std::string tap_on(const Json& page, std::string_view id, std::string_view text) {
    return print_json(
        Json::object(
            {{"tap", id}, {"scene", *page.find("scene")}, {"count", page.find("taps")->number + 1}, {"text", text}}),
        JsonLayout::compact);
}

}  // namespace gamenight::phones
