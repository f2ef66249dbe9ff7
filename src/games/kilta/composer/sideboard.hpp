// What lies on the table besides cards in piles: counters, waiting cards, reserves, rules in force and free uses.
#pragma once

#include "games/kilta/composer/offers.hpp"

namespace gamenight::kilta {

struct SideItem {
    enum class Kind : std::uint8_t { counter, money, waiting, reserve, rule, change, use };

    Kind kind{};
    std::string label;
    std::string details{};  // in full
    CardId card = no_card;
    SetId set = any_set;
    Offer offer{};
    std::string brief{};    // what must still be read beside its sign where there is no room for the label
    std::string counter{};  // its id
};

/// One seat's, or with none those of the whole table.
std::vector<SideItem> side_items(const TableView& table, const Offers& offers, std::optional<Seat> seat);

}  // namespace gamenight::kilta
