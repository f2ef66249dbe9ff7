#include "platform/network.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

// This needs those first.
#include <iphlpapi.h>

#include <algorithm>
#include <array>

#include "platform/paths.hpp"

namespace gamenight::platform {

namespace {

bool is_virtual_adapter(const IP_ADAPTER_ADDRESSES& adapter) {
    const std::wstring_view description = adapter.Description;
    return (adapter.IfType != IF_TYPE_ETHERNET_CSMACD && adapter.IfType != IF_TYPE_IEEE80211) ||
           std::ranges::any_of(std::array{L"Hyper-V", L"TAP-", L"VirtualBox", L"VMware", L"VPN", L"ZeroTier"},
                               [&](const wchar_t* each) { return description.find(each) != std::wstring_view::npos; });
}

}  // namespace

std::vector<NetworkAddress> network_addresses() {
    std::vector<IP_ADAPTER_ADDRESSES> room(512);
    auto size = static_cast<ULONG>(room.size() * sizeof room[0]);
    if (GetAdaptersAddresses(AF_INET, GAA_FLAG_SKIP_DNS_SERVER, nullptr, room.data(), &size) != NO_ERROR) return {};
    std::vector<NetworkAddress> addresses;
    for (const IP_ADAPTER_ADDRESSES* each = room.data(); each != nullptr; each = each->Next) {
        if (each->OperStatus != IfOperStatusUp || each->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const auto* address = each->FirstUnicastAddress; address != nullptr; address = address->Next) {
            std::array<char, INET_ADDRSTRLEN> host{};
            inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address->Address.lpSockaddr)->sin_addr,
                      host.data(), host.size());
            addresses.push_back({host.data(), to_utf8(each->FriendlyName), is_virtual_adapter(*each)});
        }
    }
    return addresses;
}

}  // namespace gamenight::platform
