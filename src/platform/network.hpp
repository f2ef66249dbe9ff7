#pragma once

#include <string>
#include <vector>

namespace gamenight::platform {

struct NetworkAddress {
    std::string host;         // IPv4, in dots
    std::string adapter;      // the system's name for it
    bool is_virtual = false;  // such as a VPN's or a container's
};

/// Those of this machine's adapters that are up, without the loopback.
std::vector<NetworkAddress> network_addresses();

}  // namespace gamenight::platform
