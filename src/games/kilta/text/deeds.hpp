// What happened, a sentence at a time. The log shows the sentences, and a seat's last turn their cards too.
#pragma once

#include <span>

#include "games/kilta/rules/content.hpp"
#include "games/kilta/rules/event.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::kilta {

struct Deed {
    text::LogLine line;
    std::vector<CardId> cards{};  // no_card for one that went unseen
    std::string brief{};          // of an action, in a word or two
    SeatSet victims{};
    std::optional<int> roll{};
    bool is_payment = false;
    bool is_routine = false;  // such as the draw and the refill that end every turn
};

/// The events must already be as their reader saw them.
std::vector<Deed> deeds_in(const Content& content, std::span<const Event> events, const text::Names& names,
                           const text::Words& words);

/// "Acorn ×2, Junk". Cards that went unseen are left out.
std::string list_of_cards(const Content& content, std::vector<CardId> cards, const text::Words& words);

}  // namespace gamenight::kilta
