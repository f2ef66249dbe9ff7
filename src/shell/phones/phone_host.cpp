#include "shell/phones/phone_host.hpp"

#include <algorithm>

#include "shell/common.hpp"

namespace gamenight::shell {

std::optional<storage::Damage> PhoneHost::keep_guests_in(const std::filesystem::path& file) {
    std::optional<storage::Damage> damage =
        storage::read_or_set_aside(file, [&] { roster_ = phones::read_roster(file, std::time(nullptr)); });
    file_ = file;
    return damage;
}

void PhoneHost::open() {
    addresses_ = options_.addresses();
    std::ranges::stable_partition(addresses_, phones::is_home_network);
    if (service_) return;
    const bool is_still_here =
        std::ranges::count(addresses_, roster_.address.host, &platform::NetworkAddress::host) > 0;
    if (is_still_here || (has_absent_guests() && roster_.address.host.starts_with("127.")))
        return move_to(roster_.address.host);
    if (!addresses_.empty() && phones::is_home_network(addresses_.front())) move_to(addresses_.front().host);
}

void PhoneHost::move_to(const std::string& host) {
    try {
        if (!service_ || service_->address().host != host) open_at({host, 0});
    } catch (const std::system_error& error) {
        warn_("phones.not-opened", error.what());
    }
}

void PhoneHost::open_at(const phones::Address& address) {
    constexpr std::uint16_t usual_port = 8420;
    phones::Roster before = roster_;
    if (before.address.port == 0) before.address.port = usual_port;
    service_ = std::make_unique<phones::Service>(address, before, words_, options_.wake);
    service_->lobby().follow(match_);
    store(service_->roster());
}

void PhoneHost::close() {
    service_.reset();
    if (match_ != nullptr) match_->set_phone_seats({});
    store({roster_.address});
}

bool PhoneHost::has_absent_guests() const {
    return !service_ &&
           std::ranges::any_of(roster_.guests, [](const phones::Guest& guest) { return !guest.claim.is_empty(); });
}

void PhoneHost::follow(play::Match* match) {
    match_ = match;
    if (service_) service_->lobby().follow(match);
}

ui::Tick PhoneHost::tick(const phones::Host& host, const Pictures& pack_pictures, ui::Time now) {
    if (!service_) return {};
    service_->show_pack_pictures(pack_pictures);
    const phones::Service::Progress progress = service_->tick(host, now);
    if (phones::Roster roster = service_->roster(); roster != roster_) store(std::move(roster));
    return {progress.changed, progress.is_busy ? std::optional(polling_time) : std::nullopt};
}

text::Names PhoneHost::player_names() const {
    text::Names names;
    for (const phones::Guest& guest : service_ ? service_->roster().guests : std::vector<phones::Guest>()) {
        if (!guest.claim.name.empty()) names.push_back(guest.claim.name);
    }
    return names;
}

void PhoneHost::store(phones::Roster roster) {
    roster_ = std::move(roster);
    try {
        if (!file_.empty()) phones::write_roster(file_, roster_, std::time(nullptr));
    } catch (const std::system_error& error) {
        warn_("phones.unsaved", error.what());
    }
}

}  // namespace gamenight::shell
