// The phones, as the big screen shows them.
#pragma once

#include "shell/common.hpp"
#include "shell/phones/phone_host.hpp"

namespace gamenight::shell {

/// How to join, and who has.
void draw_phone_sheet(Canvas& canvas, PhoneHost& host, const Words& words, const Callback& close);

/// A bar at the top of the window with whatever the host is asked about the phones. It lets play go on.
class PhoneQuestion {
public:
    void draw(Canvas& canvas, PhoneHost& host, const Words& words, const Callback& show_sheet);

private:
    std::string asked_;  // in the last build
};

/// A ring in each player's colour round what their phone is pointing at, and a word if the mover's phone is asleep.
void draw_phone_pointers(Canvas& canvas, const PhoneHost& host, const play::Session& game, const Words& words);

}  // namespace gamenight::shell
