// What a phone shows while it has no seat.
#pragma once

#include "phones/messages.hpp"
#include "phones/roster.hpp"

namespace gamenight::phones {

/// Somebody whom a phone may ask to play as.
struct Candidate {
    Claim claim;
    std::string name;
    std::optional<play::Look> look{};
    bool has_phone = false;

    bool operator==(const Candidate&) const = default;
};

Screenful code_page(const text::Words& words);

/// `name_typed` is null where only a candidate will do.
Screenful choice_page(const std::vector<Candidate>& candidates, const std::function<void(const Candidate&)>& ask,
                      std::function<void()> name_typed, const text::Words& words);

/// Until the big screen has answered.
Screenful waiting_page(const Candidate& wanted, int phone_number, std::function<void()> cancel,
                       const text::Words& words);

/// Between games.
Screenful joined_page(const Candidate& player, std::function<void()> leave, const text::Words& words);

/// A typed name as a set-up would take it. Empty if nothing is left of it.
std::string as_name(std::string_view typed);

}  // namespace gamenight::phones
