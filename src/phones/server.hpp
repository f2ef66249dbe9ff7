#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "phones/address.hpp"
#include "phones/served_files.hpp"

namespace gamenight::phones {

using ConnectionId = std::size_t;

/// docs/phones.md lists them. Whoever goes past one loses the connection.
struct Limits {
    std::size_t header_bytes = 8192;
    std::size_t message_bytes = 1024;
    std::size_t connections = 128;
    std::size_t connections_an_address = 32;
    double requests_a_second = 50;  // from one address, with connections and messages counted in
    double burst = 500;
    std::chrono::milliseconds idle{30'000};
};

struct Incoming {
    ConnectionId connection;
    std::string peer;                    // its address
    std::optional<std::string> message;  // none when the connection has ended
};

/// Serves the files over HTTP, and carries messages over WebSockets, on a thread of its own. Nothing here waits.
class Server {
public:
    /// `wake` is called on that thread when there is something to `take`. Throws std::system_error.
    Server(const Address& address, const ServedFiles& files, std::function<void()> wake, Limits limits = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// With the port that it got.
    const Address& address() const;
    void serve(const ServedFiles& files);

    std::vector<Incoming> take();
    /// It replaces any message that is still waiting to go, so a phone that never reads costs only two.
    void send(ConnectionId connection, std::string message);
    void close(ConnectionId connection);

private:
    class Loop;

    std::unique_ptr<Loop> loop_;
};

}  // namespace gamenight::phones
