#pragma once

#include <memory>
#include <optional>

#include "json/json.hpp"
#include "phones/address.hpp"

namespace gamenight::phones {

/// A phone without a page, for the benchmark and the tests. Every call waits.
class Client {
public:
    /// Throws std::runtime_error.
    explicit Client(const Address& address);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    /// Returns false if the connection has ended.
    bool send(std::string_view message);
    /// None if the connection has ended.
    std::optional<std::string> receive();

private:
    struct Line;

    std::unique_ptr<Line> line_;
};

/// The ids in a page, or in a part of one, that a tap would do something with.
std::vector<std::string> open_offers(const Json& page);

/// The message for the next tap on this page.
std::string tap_on(const Json& page, std::string_view id, std::string_view text = {});

}  // namespace gamenight::phones
