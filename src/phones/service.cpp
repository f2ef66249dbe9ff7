#include "phones/service.hpp"

#include <algorithm>

#include "platform/system.hpp"

namespace gamenight::phones {

Service::Service(const Address& address, const Roster& roster, const text::Words& words,
                 const std::function<void()>& wake, Limits limits)
    : lobby_(roster.guests, words, files_,
             {[this](ConnectionId id, std::string message) { server_->send(id, std::move(message)); },
              [this](ConnectionId id) { server_->close(id); }},
             static_cast<Scene>(platform::fresh_seed() >> 24U)) {
    try {
        server_.emplace(Address{address.host, address.port == 0 ? roster.address.port : address.port}, files_, wake,
                        limits);
    } catch (const std::system_error&) {
        if (address.port != 0) throw;
        server_.emplace(address, files_, wake, limits);
    }
}

Roster Service::roster() const {
    Roster roster{address()};
    for (const Phone& phone : lobby_.phones()) roster.guests.push_back(phone.guest());
    return roster;
}

void Service::show_pack_pictures(const Pictures& pictures) {
    if (pictures == pack_pictures_) return;
    files_.set_pack_pictures(pack_pictures_ = pictures);
    server_->serve(files_);
    lobby_.note_pictures_changed();
}

Service::Progress Service::tick(const Host& host, play::Time now) {
    const std::vector<Incoming> messages = server_->take();
    for (const Incoming& each : messages) lobby_.receive(each, host, now);
    lobby_.refresh(host);
    const auto waits_for_hint = [&](const Phone& phone) {
        return phone.seat() != nullptr && phone.seat()->is_thinking() && lobby_.is_awake(phone);
    };
    return {!messages.empty(), std::ranges::any_of(lobby_.phones(), waits_for_hint)};
}

}  // namespace gamenight::phones
