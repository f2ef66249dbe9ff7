#include <fmt/format.h>

#include <algorithm>

#include "games/kilta/formats/formats.hpp"
#include "games/kilta/formats/position_extras.hpp"
#include "games/kilta/rules/counters.hpp"
#include "json/position_parts.hpp"

namespace gamenight::kilta {
namespace {

/// `seen` lists the hidden cards that somebody knows, beyond each player's own hand.
void read_seen(const Field& list, Player& player, std::size_t seat_count) {
    constexpr auto zones = std::to_array<text::Spelling<Zone>>({{"hand", Zone::hand}, {"deck", Zone::deck}});
    for (const Field& entry : list.items()) {
        entry.only({"in", "at", "by"});
        const bool in_hand = entry["in"].one_of(zones) == Zone::hand;
        const std::size_t size = in_hand ? player.hand.size() : player.deck.size();
        const auto at = static_cast<std::size_t>(entry["at"].integer(1, static_cast<int>(size)));
        if (size == 0) continue;
        SeatSet& known_to = in_hand ? player.hand[at - 1].known_to : player.deck[size - at].known_to;
        known_to = known_to | read_knowers(entry["by"], seat_count);
    }
}

Json write_seen(const Table& table, Seat owner) {
    Json list = Json::list();
    const auto add = [&](const char* zone, std::size_t at, SeatSet known_to) {
        list.items.push_back(
            Json::object({{"in", zone}, {"at", at}, {"by", write_knowers(known_to, table.seat_count())}}));
    };
    const Player& player = table.player(owner);
    for (std::size_t at = 0; at < player.hand.size(); ++at) {
        if (player.hand[at].known_to != SeatSet(owner)) add("hand", at + 1, player.hand[at].known_to);
    }
    for (std::size_t at = 1; at <= player.deck.size(); ++at) {
        const SeatSet known_to = player.deck[player.deck.size() - at].known_to;
        if (!known_to.empty()) add("deck", at, known_to);
    }
    return list;
}

Player read_player(const Field& field, const Table& table, Seat seat, std::size_t seat_count) {
    field.only({"name", "hand", "deck", "discard", "stall", "seen", "planted", "reserve"});
    const auto& cards = table.content->cards;
    Player player;

    FixedVector<CardId, max_hand> hand;
    read_ids(field["hand"], cards, "card", hand);
    for (const CardId id : hand) player.hand.push_back({id, SeatSet(seat), table.printed(id)});
    OpenPile deck;
    read_pile(field["deck"], cards, "card", deck);
    for (const CardId id : deck) player.deck.push_back({id});
    read_pile(field["discard"], cards, "card", player.discard);
    read_ids(field["reserve"], cards, "card", player.reserve);

    // With the eighth stack the game is over, and there is no turn to start.
    for (const Field& stack : field["stall"].items(stacks_to_win - 1)) {
        player.stall.push_back({});
        read_ids(stack, cards, "card", player.stall.back());
        if (stack.json().items.empty()) stack.fault("a stack is a list of at least one card");
    }
    read_seen(field["seen"], player, seat_count);
    player.planted = static_cast<std::uint8_t>(field["planted"].integer_or(0, 0, static_cast<int>(player.deck.size())));
    return player;
}

Json write_player(const Table& table, Seat seat, const std::string& name) {
    const auto& cards = table.content->cards;
    const Player& player = table.player(seat);
    Json written = Json::object({
        {"name", name},
        {"hand", write_ids(cards, player.hand | std::views::transform(&HandCard::id))},
        {"deck", write_pile(cards, player.deck | std::views::transform(&HiddenCard::id))},
        {"discard", write_pile(cards, player.discard)},
        {"stall", Json::list_of(player.stall, [&](const Stack& stack) { return write_ids(cards, stack); })},
        {"seen", write_seen(table, seat)},
        {"planted", player.planted},
    });
    if (!player.reserve.empty()) written["reserve"] = write_ids(cards, player.reserve);
    return written;
}

Json write_in_play(const Table& table) {
    Json cards = Json::list();
    for (const Run& run : table.running) {
        if (run.holds_card()) cards.items.emplace_back(table.card(run.card).id);
    }
    for (const Lifted& card : table.aside) cards.items.emplace_back(table.card(card.id).id);
    return cards;
}

}  // namespace

WrittenPosition<State> read_position(const Content& content, const Field& field) {
    field.only({"game",    "seed",        "random", "turn",    "active",      "rolls",    "players",
                "market",  "market_deck", "bin",    "in_play", "market_seen", "sets",     "counters",
                "waiting", "changes",     "raise",  "actions", "begun",       "under_way"});
    WrittenPosition<State> position;
    State& state = position.state;
    state.content = &content;
    state.chance = Chance::from_seed(read_seed(field));
    read_streams(field, state.chance.streams);

    const std::vector<Field> players = field["players"].items(max_seats);
    if (players.size() < min_players) field["players"].fault("a game has 2 to 4 players");
    for (const Field& player : players) {
        state.players.push_back(read_player(player, state, id_at<Seat>(state.seat_count()), players.size()));
        position.names.push_back(player["name"].text_or_empty());
    }
    state.active = read_seat(field["active"], std::max(players.size(), min_players));
    state.turn = field["turn"].integer_or(1, 1, max_turn);

    std::size_t slot = 0;
    for (const Field& card : field["market"].items(market_slots)) {
        state.market[slot++] = card.present() ? card.id_in(content.cards, "card").value_or(no_card) : no_card;
    }
    OpenPile market_deck;
    read_pile(field["market_deck"], content.cards, "card", market_deck);
    for (const CardId id : market_deck) state.market_deck.push_back({id});
    read_pile(field["bin"], content.cards, "card", state.bin);
    require_turn_start(field["in_play"], !field["in_play"].items().empty());
    if (state.seat_count() >= min_players && state.cards_outside_stalls() <= max_cards) read_extras(field, state);
    for (const Field& roll : field["rolls"].items(max_rolls))
        state.chance.fixed_rolls.push_back(static_cast<std::uint8_t>(roll.integer(0, highest_roll(state))));
    if (state.cards_outside_stalls() > max_cards) {
        field.fault(fmt::format("there are {} cards outside the stalls; the most is {}", state.cards_outside_stalls(),
                                max_cards));
    }
    field.faults().raise();
    return position;
}

Json write_position(const State& state, const text::Names& names) {
    const auto& cards = state.content->cards;
    Json players = Json::list();
    for (std::size_t seat = 0; seat < state.seat_count(); ++seat) {
        players.items.push_back(write_player(state, id_at<Seat>(seat), names[seat]));
    }
    Json position = Json::object({
        {"game", "kilta"},
        {"seed", state.chance.seed},
        {"random", write_streams(state.chance.streams)},
        {"turn", state.turn},
        {"active", number(state.active)},
        {"rolls", Json::list_of(state.chance.fixed_rolls, std::identity())},
        {"players", players},
        {"market", Json::list_of(state.market, [&](CardId id) { return id == no_card ? Json() : cards[id].id; })},
        {"market_deck", write_pile(cards, state.market_deck | std::views::transform(&HiddenCard::id))},
        {"bin", write_pile(cards, state.bin)},
        {"in_play", write_in_play(state)},
    });
    write_extras(state, position);
    return position;
}

Json write_result(const Table& table) {
    const auto seat = winner(table);
    return seat ? Json::object({{"winner", number(*seat)}}) : Json();
}

}  // namespace gamenight::kilta
