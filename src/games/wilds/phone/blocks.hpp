// The parts of the table, as a phone shows them.
#pragma once

#include "games/wilds/composer/holdings.hpp"
#include "play/phone_table.hpp"

namespace gamenight::wilds {

/// All that the climber holds, and last the climber. `opened` is the one whose uses are on show, and a tap on another
/// calls `open`.
play::PhoneBlock holdings_block(const TableView& table, const WildsComposer& composer, Seat seat,
                                const std::optional<Holding>& opened, const std::function<void(const Holding&)>& open);

/// The revealed threat, and what it would do to whom.
play::PhoneBlock threat_block(const TableView& table, const Previews& previews);

/// The id of a holding's control, on a phone as on the big screen.
std::string holding_id(const Holding& holding);

}  // namespace gamenight::wilds
