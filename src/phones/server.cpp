#include "phones/server.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/paths.hpp"

namespace gamenight::phones {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::use_awaitable;
using asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using Request = http::request<http::empty_body>;

/// What one address has open, and how many more requests it may make.
struct Peer {
    std::size_t connections = 0;
    double spent = 0;
    Clock::time_point since{};

    void recover(const Limits& limits) {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double> passed = now - std::exchange(since, now);
        spent = std::max(0.0, spent - passed.count() * limits.requests_a_second);
    }
    bool may_ask(const Limits& limits) {
        recover(limits);
        if (spent + 1 > limits.burst) return false;
        ++spent;
        return true;
    }
};

struct Link {
    explicit Link(beast::tcp_stream stream) : socket(std::move(stream)) {}

    websocket::stream<beast::tcp_stream, false> socket;
    std::optional<std::string> waiting;
    bool is_writing = false;
};

namespace {

asio::awaitable<void> write_waiting(std::shared_ptr<Link> link) {
    while (link->waiting) {
        const std::string message = *std::exchange(link->waiting, std::nullopt);
        co_await link->socket.async_write(asio::buffer(message), use_awaitable);
    }
    link->is_writing = false;
}

void send_on(const std::shared_ptr<Link>& link, std::string message) {
    link->waiting = std::move(message);
    if (!std::exchange(link->is_writing, true))
        asio::co_spawn(link->socket.get_executor(), write_waiting(link), asio::detached);
}

tcp::acceptor listen_on(asio::io_context& io, const Address& address) {
    beast::error_code error;
    const asio::ip::address host = asio::ip::make_address(address.host, error);
    if (error || host.is_unspecified())
        throw std::system_error(make_error_code(std::errc::invalid_argument),
                                address.host + " is not one address in figures");
#ifdef _WIN32
    // There it would let two windows share the port.
    constexpr bool reuses_address = false;
#else
    constexpr bool reuses_address = true;
#endif
    try {
        return {io, {host, address.port}, reuses_address};
    } catch (const boost::system::system_error& failure) {
        throw std::system_error(failure.code(), address.authority());
    }
}

}  // namespace

/// All but `take` and `post` is for its own thread.
class Server::Loop {
public:
    Loop(const Address& address, ServedFiles files, std::function<void()> wake, Limits limits)
        : acceptor_(listen_on(io_, address)),
          address_{acceptor_.local_endpoint().address().to_string(), acceptor_.local_endpoint().port()},
          files_(std::move(files)),
          wake_(std::move(wake)),
          limits_(limits) {
        asio::co_spawn(io_, accept(), asio::detached);
        thread_ = std::jthread([this] { io_.run(); });
    }
    ~Loop() { io_.stop(); }

    const Address& address() const { return address_; }
    void post(std::function<void()> work) { asio::post(io_, std::move(work)); }
    std::vector<Incoming> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(incoming_, {});
    }

    void serve(ServedFiles files) { files_ = std::move(files); }
    void send(ConnectionId id, std::string message) {
        if (links_.contains(id)) send_on(links_[id], std::move(message));
    }
    void close(ConnectionId id) {
        if (links_.contains(id)) links_[id]->socket.next_layer().close();
    }

private:
    asio::awaitable<void> accept() {
        for (;;) {
            beast::error_code error;
            tcp::endpoint from;
            tcp::socket socket = co_await acceptor_.async_accept(from, asio::redirect_error(use_awaitable, error));
            if (!error) {
                admit(std::move(socket), from.address().to_string());
                continue;
            }
            // Such as a lack of file handles, which would otherwise make this spin.
            asio::steady_timer pause(io_, std::chrono::milliseconds(100));
            co_await pause.async_wait(use_awaitable);
        }
    }

    void admit(tcp::socket socket, const std::string& from) {
        for (auto& [name, each] : peers_) each.recover(limits_);
        std::erase_if(peers_, [](const auto& each) { return each.second.connections == 0 && each.second.spent == 0; });
        Peer& peer = peers_[from];
        if (open_ == limits_.connections || peer.connections == limits_.connections_an_address ||
            !peer.may_ask(limits_))
            return;
        ++open_;
        ++peer.connections;
        beast::error_code ignored;
        socket.set_option(tcp::no_delay(true), ignored);
        const ConnectionId id = ++latest_id_;
        // Any fault, limit or timeout ends the connection by throwing.
        asio::co_spawn(io_, answer(beast::tcp_stream(std::move(socket)), id, from),
                       [this, id, from](const std::exception_ptr& /*why*/) {
                           --open_;
                           --peers_[from].connections;
                           close(id);
                           if (links_.erase(id) > 0) deliver({id, from, std::nullopt});
                       });
    }

    /// A page from elsewhere must not reach the table through a guest's browser, whatever name it gives this address.
    http::status judge(const Request& request, const std::string& from) {
        if (!peers_[from].may_ask(limits_)) return http::status::too_many_requests;
        const bool needs_origin = websocket::is_upgrade(request) || request.count(http::field::origin) > 0;
        if (request[http::field::host] != address_.authority() ||
            (needs_origin && request[http::field::origin] != "http://" + address_.authority()))
            return http::status::forbidden;
        return request.method() == http::verb::get ? http::status::ok : http::status::method_not_allowed;
    }

    http::response<http::file_body> response_to(const Request& request, http::status verdict) const {
        http::response<http::file_body> response(verdict, request.version());
        const std::string_view target = request.target();
        const std::filesystem::path* file =
            verdict == http::status::ok ? files_.file_at(target.substr(0, target.find('?'))) : nullptr;
        beast::error_code error;
        if (file != nullptr) response.body().open(platform::to_utf8(*file).c_str(), beast::file_mode::scan, error);
        if (!response.body().is_open()) {
            if (verdict == http::status::ok) response.result(http::status::not_found);
            return response;
        }
        const std::string_view type = media_type_of(*file);
        const bool is_page = type.starts_with("text/");
        response.set(http::field::content_type, type);
        response.set(http::field::cache_control, is_page ? "no-cache" : "max-age=86400");
        response.set("X-Content-Type-Options", "nosniff");
        // A pack's SVG may hold a script, which must not run even if the picture is opened by itself.
        response.set("Content-Security-Policy",
                     is_page ? "default-src 'self'; connect-src ws://" + address_.authority() +
                                   "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
                             : "default-src 'none'; style-src 'unsafe-inline'; sandbox");
        response.keep_alive(request.keep_alive());
        response.prepare_payload();
        return response;
    }

    asio::awaitable<void> answer(beast::tcp_stream stream, ConnectionId id, std::string from) {
        beast::flat_buffer buffer(limits_.header_bytes);
        for (bool goes_on = true; goes_on;) {
            http::request_parser<http::empty_body> parser;
            parser.header_limit(static_cast<std::uint32_t>(limits_.header_bytes));
            stream.expires_after(limits_.idle);
            co_await http::async_read(stream, buffer, parser, use_awaitable);
            const Request& request = parser.get();
            const http::status verdict = judge(request, from);
            if (verdict == http::status::ok && request.target() == "/socket") {
                co_await talk(std::make_shared<Link>(std::move(stream)), request, id, from);
                co_return;
            }
            http::response<http::file_body> response = response_to(request, verdict);
            stream.expires_after(limits_.idle);
            if (response.body().is_open()) {
                goes_on = response.keep_alive();
                co_await http::async_write(stream, response, use_awaitable);
            } else {
                goes_on = false;
                http::response<http::string_body> refusal(response.result(), request.version(),
                                                          std::string(response.reason()));
                refusal.keep_alive(false);
                refusal.prepare_payload();
                co_await http::async_write(stream, refusal, use_awaitable);
            }
        }
    }

    asio::awaitable<void> talk(std::shared_ptr<Link> link, Request request, ConnectionId id, std::string from) {
        link->socket.next_layer().expires_never();
        link->socket.set_option(websocket::stream_base::timeout{limits_.idle, limits_.idle, false});
        link->socket.read_message_max(limits_.message_bytes);
        link->socket.auto_fragment(false);
        link->socket.control_callback([this, id, from](websocket::frame_type /*kind*/, beast::string_view /*payload*/) {
            if (!peers_[from].may_ask(limits_)) post([this, id] { close(id); });
        });
        co_await link->socket.async_accept(request, use_awaitable);
        links_[id] = link;
        for (beast::flat_buffer buffer;; buffer.clear()) {
            co_await link->socket.async_read(buffer, use_awaitable);
            if (!peers_[from].may_ask(limits_)) co_return;
            // An empty message only asks whether the line is alive, which need not wake the window.
            if (buffer.size() > 0) {
                deliver({id, from, beast::buffers_to_string(buffer.data())});
            } else if (!link->is_writing) {
                send_on(link, "");
            }
        }
    }

    void deliver(Incoming incoming) {
        const std::scoped_lock lock(mutex_);
        incoming_.push_back(std::move(incoming));
        if (incoming_.size() == 1) wake_();
    }

    asio::io_context io_{1};
    tcp::acceptor acceptor_;
    Address address_;
    ServedFiles files_;
    std::function<void()> wake_;
    Limits limits_;
    std::map<std::string, Peer> peers_;
    std::map<ConnectionId, std::shared_ptr<Link>> links_;
    std::size_t open_ = 0;
    ConnectionId latest_id_ = 0;
    std::mutex mutex_;
    std::vector<Incoming> incoming_;
    std::jthread thread_;  // last, so that it ends first
};

Server::Server(const Address& address, const ServedFiles& files, std::function<void()> wake, Limits limits)
    : loop_(std::make_unique<Loop>(address, files, std::move(wake), limits)) {}

Server::~Server() = default;

const Address& Server::address() const {
    return loop_->address();
}

void Server::serve(const ServedFiles& files) {
    loop_->post([loop = loop_.get(), files] { loop->serve(files); });
}

std::vector<Incoming> Server::take() {
    return loop_->take();
}

void Server::send(ConnectionId connection, std::string message) {
    loop_->post([loop = loop_.get(), connection, text = std::move(message)]() mutable {
        loop->send(connection, std::move(text));
    });
}

void Server::close(ConnectionId connection) {
    loop_->post([loop = loop_.get(), connection] { loop->close(connection); });
}

}  // namespace gamenight::phones
