#pragma once

#include <list>

#include "phones/door.hpp"
#include "phones/phone.hpp"
#include "phones/server.hpp"
#include "storage/group.hpp"

namespace gamenight::phones {

/// What the big screen tells the phones of itself.
struct Host {
    const text::Words& words;
    const std::vector<storage::KeptPlayer>& players;
    bool has_free_undo = false;
};

/// Who has joined, and which seat each has. A seat belongs to a token and never to a connection, so a phone may sleep.
class Lobby {
public:
    struct Outlet {
        std::function<void(ConnectionId, std::string)> send;
        std::function<void(ConnectionId)> close;
    };

    /// `first_scene` must differ from run to run, so that no tap from before a restart counts.
    Lobby(const std::vector<Guest>& guests, const text::Words& words, const ServedFiles& files, Outlet outlet,
          Scene first_scene);

    const std::string& code() const { return door_.code(); }
    const std::list<Phone>& phones() const { return phones_; }
    bool is_awake(const Phone& phone) const;

    /// The game that the phones play, if any. It must last until the next call.
    void follow(play::Match* match);
    void receive(const Incoming& incoming, const Host& host, play::Time now);
    /// Sends each phone that is awake what has changed.
    void refresh(const Host& host);
    /// Every page is sent again.
    void note_pictures_changed();

    // The host's decisions, by a phone's number.
    /// Only if that is still what it asks for. Any other phone of that player loses them.
    void grant(int number, const Claim& claim);
    void refuse(int number);
    void take_back(int number);

private:
    struct Connection {
        Phone* phone = nullptr;  // null until it has given the code or a token
        Language language{};

        bool needs_page = true;
    };

    Phone* find(int number);
    void greet(const Incoming& incoming, const Hello& hello, const Host& host, play::Time now);
    Phone* add_phone(Language language);
    void seat_phones();
    void follow_host(const Host& host);

    text::Words words_;
    const ServedFiles& files_;
    Outlet outlet_;
    Scene first_scene_;
    Door door_;
    play::Match* match_ = nullptr;
    Setting setting_;
    std::list<Phone> phones_;
    std::map<ConnectionId, Connection> connections_;
    int latest_number_ = 0;
};

}  // namespace gamenight::phones
