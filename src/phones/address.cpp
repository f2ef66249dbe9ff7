#include "phones/address.hpp"

#include <fmt/format.h>
#include <charconv>

#include "json/input_error.hpp"

namespace gamenight::phones {

std::string Address::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return port == 80 ? name : fmt::format("{}:{}", name, port);
}

Address read_address(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    std::string_view host = text.substr(0, colon);
    const std::string_view port = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    Address address{std::string(host)};
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), address.port);
    if (host.empty() || error != std::errc() || end != port.data() + port.size())
        throw InputError(
            fmt::format("\"{}\" is not ADDRESS:PORT, such as 192.168.1.20:8420, with a port up to 65535", text));
    return address;
}

bool is_home_network(const platform::NetworkAddress& address) {
    const std::string& host = address.host;
    bool is_private = host.starts_with("10.") || host.starts_with("192.168.");
    for (int second = 16; second < 32; ++second)
        is_private = is_private || host.starts_with(fmt::format("172.{}.", second));
    return is_private && !address.is_virtual;
}

}  // namespace gamenight::phones
