#include "platform/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <memory>

namespace gamenight::platform {

namespace {

bool is_virtual_adapter(const ifaddrs& adapter) {
    constexpr std::array prefixes{"br-", "bridge", "docker", "lxc",   "lxd",   "podman",
                                  "tap", "vbox",   "veth",   "virbr", "vmnet", "zt"};
    const std::string_view name = adapter.ifa_name;
    return (adapter.ifa_flags & IFF_POINTOPOINT) != 0 ||
           std::ranges::any_of(prefixes, [&](const char* each) { return name.starts_with(each); });
}

}  // namespace

std::vector<NetworkAddress> network_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
    std::vector<NetworkAddress> addresses;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & IFF_RUNNING) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
        std::array<char, INET_ADDRSTRLEN> host{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, host.data(), host.size());
        addresses.push_back({host.data(), each->ifa_name, is_virtual_adapter(*each)});
    }
    return addresses;
}

}  // namespace gamenight::platform
