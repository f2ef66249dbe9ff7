#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/network.hpp"

namespace gamenight::phones {

struct Address {
    std::string host;        // a numeric one, without brackets
    std::uint16_t port = 0;  // 0 for any that is free

    /// As a browser writes it in `Host`.
    std::string authority() const;
    bool operator==(const Address&) const = default;
};

/// Reads `ADDRESS:PORT`. Throws InputError.
Address read_address(std::string_view text);

/// Whether it is of the kind that a home's router gives out, and so fit to listen on without being named.
bool is_home_network(const platform::NetworkAddress& address);

}  // namespace gamenight::phones
