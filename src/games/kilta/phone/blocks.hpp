// The parts of the table, as a phone shows them.
#pragma once

#include "games/kilta/composer/offers.hpp"
#include "play/phone_table.hpp"

namespace gamenight::kilta {

struct PhoneBlocks {
    const TableView& table;
    const Offers& offers;

    /// The options of the present question that are not in the hand.
    play::PhoneBlock options() const;
    /// The card that is being bought.
    play::PhoneBlock purchase() const;
    play::PhoneBlock hand() const;
    /// The counters, waiting cards and rules that concern the player.
    play::PhoneBlock sideboard() const;
    play::PhoneBlock market() const;
    play::PhoneBlock pile(Place place) const;
    /// A seat's stall, and what else everyone knows of it.
    play::PhoneBlock seat(Seat seat) const;

private:
    play::PhoneCard card(CardId id, Offer offer) const;
    play::PhoneCard for_sale(Slot slot) const;
};

}  // namespace gamenight::kilta
