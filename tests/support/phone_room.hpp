// A match and its phones, with no socket between them.
#pragma once

#include <map>

#include "phones/client.hpp"
#include "phones/lobby.hpp"
#include "support/support.hpp"

namespace gamenight::test {

class PhoneRoom {
public:
    using Line = phones::ConnectionId;

    explicit PhoneRoom(const std::vector<phones::Guest>& guests = {});
    /// Each seat has its phone, whose line is the seat's number.
    explicit PhoneRoom(play::Session game);

    /// In place of the game before.
    void start(play::Session game);
    /// The guest whom `PhoneRoom(game)` puts in this seat.
    static phones::Guest guest_at(Seat seat);

    Line connect(const Json& hello, const std::string& peer = "a");
    /// Gives the code, asks for that player, and is let in.
    Line join(std::string_view player);
    void drop(Line line);
    void send(Line line, const std::string& message, const std::string& peer = "a");
    void tap(Line line, std::string_view id, std::string_view text = {}) {
        send(line, phones::tap_on(page(line), id, text));
    }
    void refresh() { lobby.refresh(host()); }

    Json page(Line line) const { return json(sent.at(line).back()); }
    bool says(Line line, std::string_view words) const { return sent.at(line).back().find(words) != std::string::npos; }
    const play::Session& game() const { return match->game(); }
    Strings log() const;

    std::vector<storage::KeptPlayer> players;
    play::Time now{};
    std::map<Line, Strings> sent;
    std::set<Line> closed;
    std::unique_ptr<play::Match> match;
    phones::Lobby lobby;

private:
    phones::Host host() const { return {english(), players}; }

    Line latest_line_ = 0;
};

}  // namespace gamenight::test
