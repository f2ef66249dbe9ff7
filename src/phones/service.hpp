#pragma once

#include "phones/lobby.hpp"

namespace gamenight::phones {

/// The phones of one evening: a lobby behind an open port. The port closes with it.
class Service {
public:
    struct Progress {
        bool changed = false;  // something came from a phone
        bool is_busy = false;  // it wants another tick soon
    };

    /// For port 0 it tries the roster's port first, where its phones are looking. Throws std::system_error.
    Service(const Address& address, const Roster& roster, const text::Words& words, const std::function<void()>& wake,
            Limits limits = {});

    const Address& address() const { return server_->address(); }
    /// With the code, which as a fragment stays out of every request.
    std::string url() const { return "http://" + address().authority() + "/#" + lobby_.code(); }
    Lobby& lobby() { return lobby_; }
    const Lobby& lobby() const { return lobby_; }
    Roster roster() const;

    void show_pack_pictures(const Pictures& pictures);
    /// Takes the messages, and answers them.
    Progress tick(const Host& host, play::Time now);

private:
    ServedFiles files_;
    Pictures pack_pictures_;
    std::optional<Server> server_;
    Lobby lobby_;
};

}  // namespace gamenight::phones
