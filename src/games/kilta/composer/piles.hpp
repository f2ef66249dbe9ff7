// A pile as it is shown to somebody who looks through it.
#pragma once

#include "games/kilta/composer/table_view.hpp"

namespace gamenight::kilta {

struct PileCard {
    CardId card;
    std::string caption{};
};

std::string heading_of(const TableView& table, Place pile);
/// As far as the viewer knows them. An open pile has its top card first.
std::vector<PileCard> cards_in(const TableView& table, Place place);

}  // namespace gamenight::kilta
