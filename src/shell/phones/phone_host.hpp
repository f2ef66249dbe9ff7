#pragma once

#include "phones/service.hpp"
#include "storage/damage.hpp"
#include "ui/component.hpp"

namespace gamenight::shell {

/// With the defaults there is no network to choose, so that no test or benchmark opens a port to one.
struct PhoneOptions {
    std::function<std::vector<platform::NetworkAddress>()> addresses = [] {
        return std::vector<platform::NetworkAddress>();
    };
    std::function<void()> wake = [] {};
};

/// The app's side of the phones: it opens and closes the port, and keeps the guests across a restart.
class PhoneHost {
public:
    /// Says what went wrong, by a phrase's key and its `cause`.
    using Warn = std::function<void(std::string_view phrase, const std::string& cause)>;

    PhoneHost(PhoneOptions options, const text::Words& words, Warn warn)
        : options_(std::move(options)), words_(words), warn_(std::move(warn)) {}

    /// Throws InputError, and then that file is left as it is.
    std::optional<storage::Damage> keep_guests_in(const std::filesystem::path& file);

    /// Null while no port is open.
    phones::Service* service() const { return service_.get(); }
    /// As they were at the latest `open`, the likeliest first.
    const std::vector<platform::NetworkAddress>& addresses() const { return addresses_; }

    /// On the address that was used last, or else on a home network's. With neither, the host must choose.
    void open();
    /// Any port will do. If it fails, it warns and nothing changes.
    void move_to(const std::string& host);
    /// Throws std::system_error.
    void open_at(const phones::Address& address);
    /// Every seat goes back to the screen, and the guests are forgotten.
    void close();
    /// Phones were in use when the program last ran, and nobody has said whether they are wanted now.
    bool has_absent_guests() const;

    /// The game that the phones play, if any. It must last until the next call.
    void follow(play::Match* match);
    ui::Tick tick(const phones::Host& host, const Pictures& pack_pictures, ui::Time now);
    /// Of those who have joined by name.
    text::Names player_names() const;

private:
    void store(phones::Roster roster);

    PhoneOptions options_;
    const text::Words& words_;
    Warn warn_;
    std::filesystem::path file_;
    phones::Roster roster_;  // as it was stored last
    std::vector<platform::NetworkAddress> addresses_;
    play::Match* match_ = nullptr;
    std::unique_ptr<phones::Service> service_;
};

}  // namespace gamenight::shell
