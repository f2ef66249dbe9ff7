#include "games/kilta/phone/blocks.hpp"

#include <algorithm>

#include "games/kilta/composer/piles.hpp"
#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/composer/sideboard.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/text/deeds.hpp"
#include "games/kilta/text/rules_text.hpp"

namespace gamenight::kilta {

play::PhoneCard PhoneBlocks::card(CardId id, Offer offer) const {
    if (offer.enabled() && offer.emphasis == Emphasis::plain) offer.emphasis = Emphasis::lit;
    if (id == no_card) {
        offer.label = table.words("kilta.phone.unknown");
        return {.offer = std::move(offer), .picture = {"kilta/table/card-back"}, .is_painting = true};
    }
    const CardDefinition& printed = table.view.card(id);
    const SetDefinition& set = table.content().sets[printed.set];
    offer.label = table.name(id);
    if (!set.junk) offer.note = table.words(printed.is_technique() ? "kilta.phone.technique" : "kilta.phone.passive");
    return {.offer = std::move(offer),
            .text = rules_text(table.content(), printed, table.words) +
                    (printed.bonus_action ? ' ' + table.words("kilta.card.bonus") + '.' : ""),
            .picture = {path("kilta/cards", printed.id)},
            .is_painting = true,
            .figure = std::to_string(printed.value),
            .sign = {path("kilta/glyphs", set.id)},
            .colour = set.colour};
}

play::PhoneCard PhoneBlocks::for_sale(Slot slot) const {
    Offer offer = offers.slot(slot);
    if (offers.composer().slot() == slot) offer.emphasis = Emphasis::chosen;
    play::PhoneCard shown = card(card_in(table.view, slot), std::move(offer));
    shown.tag =
        table.words(slot == bin_slot ? "kilta.phone.from-bin" : "kilta.price", {{"m", price(table.view, slot)}});
    return shown;
}

play::PhoneBlock PhoneBlocks::options() const {
    const Prompt& prompt = *offers.prompt();
    const bool guesses = is_guess(table.view);
    const std::set<int> possible = guesses ? possible_values(table.view) : std::set<int>();
    play::PhoneBlock block;
    for (const Option& option : prompt.options) {
        if (option.pick && option.pick->zone == Zone::hand) continue;
        Offer offer = offers.advance(option_id(prompt, option), option.draft);
        if (option.card == no_card) {
            Choice choice = choice_for(table, prompt, option);
            offer.label = std::move(choice.label);
            offer.tip = std::move(choice.tip);
            offer.emphasis = !guesses || possible.contains(option.number) ? Emphasis::lit : Emphasis::plain;
            block.buttons.push_back(std::move(offer));
            continue;
        }
        play::PhoneCard& shown = block.cards.emplace_back(card(option.card, std::move(offer)));
        if (prompt.ask == Ask::copy) shown.figure = std::to_string(option.number);
        shown.tag = caption_for(table, prompt, option);
    }
    if (!block.cards.empty()) block.heading = table.words("kilta.phone.options");
    std::ranges::stable_partition(block.buttons, [](const Offer& each) { return each.emphasis == Emphasis::lit; });
    return block;
}

play::PhoneBlock PhoneBlocks::purchase() const {
    play::PhoneCard bought = for_sale(*offers.composer().slot());
    bought.text.clear();
    bought.offer = {.label = bought.offer.label};
    return {.cards = {std::move(bought)}};
}

play::PhoneBlock PhoneBlocks::hand() const {
    const Hand& hand = table.view.player(table.front).hand;
    const KiltaComposer& composer = offers.composer();
    play::PhoneBlock block;
    if (offers.prompt() || composer.slot()) block.heading = table.words("kilta.phone.hand");
    if (hand.empty()) block.lines = {table.words("game.hand-empty")};
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const Pick pick = pick_at(Zone::hand, at);
        const Pick* found =
            std::ranges::find_if(composer.chosen(), [&](const Pick& each) { return each.is_same_card(pick); });
        const bool is_chosen = found != composer.chosen().end();
        Offer offer = offers.hand_card(at);
        if (is_chosen) offer.emphasis = Emphasis::chosen;
        play::PhoneCard& shown = block.cards.emplace_back(card(hand[at].id, std::move(offer)));
        const Guise guise = is_chosen ? guise_when_used(table.view, at) : hand[at].guise;
        if (table.front == table.view.active) shown.figure = std::to_string(table.view.worth(guise));
        if (guise.face != hand[at].id)
            shown.text = "= " + table.name(guise.face) + ": " +
                         rules_text(table.content(), table.view.card(guise.face), table.words);
        if (is_chosen) {
            shown.tag = composer.slot() ? table.words("kilta.pays", {{"n", worth_in_figures(table.view, at)}})
                                        : "✓ " + std::to_string(found - composer.chosen().begin() + 1);
        } else if (offers.has_stack() && offers.stack().names(pick)) {
            shown.tag = table.words("kilta.stack", {{"n", table.view.mover().next_stack()}});
        }
    }
    return block;
}

play::PhoneBlock PhoneBlocks::sideboard() const {
    play::PhoneBlock block{.heading = table.words("kilta.side.title")};
    for (const std::optional<Seat> owner : {std::optional(table.front), std::optional<Seat>()}) {
        for (SideItem& item : side_items(table, offers, owner)) {
            const bool needs_label = item.kind != SideItem::Kind::change;
            block.lines.push_back(!needs_label           ? item.details
                                  : item.details.empty() ? item.label
                                                         : item.label + " · " + item.details);
            item.offer.label = item.label;
            if (item.offer.enabled()) block.buttons.push_back(std::move(item.offer));
        }
    }
    return block;
}

play::PhoneBlock PhoneBlocks::market() const {
    play::PhoneBlock block;
    for (std::size_t at = 0; at <= index(bin_slot); ++at) {
        if (card_in(table.view, id_at<Slot>(at)) != no_card) block.cards.push_back(for_sale(id_at<Slot>(at)));
    }
    return block;
}

play::PhoneBlock PhoneBlocks::pile(Place place) const {
    play::PhoneBlock block{.heading = heading_of(table, place), .has_small_cards = true};
    for (const auto& [id, caption] : cards_in(table, place)) {
        Offer offer = offers.pile_card(place, block.cards.size());
        // Several piles share a page, and a tap goes to the first card of its id.
        if (place.zone != Zone::discard) offer.id.insert(0, "look/");
        play::PhoneCard& shown = block.cards.emplace_back(card(id, std::move(offer)));

        shown.tag = shown.offer.emphasis == Emphasis::chosen ? table.words("kilta.pile.into-stack") : caption;
    }
    if (block.cards.empty()) block.lines = {table.words("kilta.pile.empty")};
    return block;
}

play::PhoneBlock PhoneBlocks::seat(Seat seat) const {
    const Player& player = table.view.player(seat);
    play::PhoneBlock block = pile({Zone::stall, seat});
    block.heading += " · " + table.words("kilta.stacks-of", {{"n", count_of(player.stall)}});
    block.lines = {text::join({table.words("kilta.hand-count", {{"n", count_of(player.hand)}}),
                               table.words("kilta.deck-count", {{"n", count_of(player.deck)}}),
                               table.words("kilta.discards", {{"n", count_of(player.discard)}})},
                              " · ")};
    for (const SideItem& item : side_items(table, offers, seat)) {
        if (item.kind != SideItem::Kind::use)
            block.lines.push_back(item.kind == SideItem::Kind::waiting ? table.name(item.card) + ": " + item.details
                                                                       : item.label);
    }
    if (seat == table.front) return block;
    std::vector<CardId> hand;
    for (const HandCard& each : player.hand) hand.push_back(each.id);
    if (const std::string known = list_of_cards(table.content(), hand, table.words); !known.empty())
        block.lines.push_back(table.words("kilta.phone.known", {{"cards", known}}));
    if (!player.discard.empty())
        block.lines.push_back(table.words("kilta.phone.top-discard", {{"card", table.name(player.discard.back())}}));
    return block;
}

}  // namespace gamenight::kilta
