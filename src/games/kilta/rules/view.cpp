#include "games/kilta/rules/view.hpp"

#include <algorithm>
#include <tuple>

#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/event.hpp"

namespace gamenight::kilta {
namespace {

bool knows(const Viewer& viewer, SeatSet known_to) {
    return known_to == SeatSet::everyone() || (viewer.seat && known_to.contains(*viewer.seat));
}

/// Who else knows a card can itself be a secret, so a view says only that the viewer does.
SeatSet as_known_by(const Viewer& viewer) {
    return viewer.seat ? SeatSet(*viewer.seat) : SeatSet::everyone();
}

bool is_planted(const Player& player, std::size_t at) {
    return at + player.planted >= player.deck.size();
}

/// Gathers hidden cards and forgets their order. Counting them is several times quicker than sorting.
class Pool {
public:
    explicit Pool(const Content& content) : kinds_(content.cards.size()) { std::fill_n(counts_.begin(), kinds_, 0); }

    void hide(CardId& id) { ++counts_[index(std::exchange(id, no_card))]; }

    void list_in(OpenPile& pile) const {
        for (std::size_t at = 0; at < kinds_; ++at) pile.append(counts_[at], id_at<CardId>(at));
    }

private:
    std::size_t kinds_;
    std::array<std::uint8_t, decltype(Content::cards)::capacity> counts_;  // only the kinds that there are get a value
};

void hide_hand(View& seen, Seat owner, Pool& unseen) {
    Hand& hand = seen.player(owner).hand;
    const bool in_sight = seen.viewer.seat == owner || seen.viewer.open_hands.contains(owner);
    for (HandCard& card : hand) {
        if (in_sight || knows(seen.viewer, card.known_to)) {
            card.known_to = as_known_by(seen.viewer) | SeatSet(owner);
        } else {
            unseen.hide(card.id);
            card = {.known_to = SeatSet(owner)};
        }
    }
    if (in_sight || std::ranges::count(hand, no_card, &HandCard::id) == std::ssize(hand)) return;
    std::ranges::sort(hand, {}, [](const HandCard& card) {
        return std::tuple(card.id, card.guise.face, card.guise.value, card.guise.altered, card.guise.spent);
    });
}

void hide_deck(View& seen, Seat owner, Pool& unseen) {
    Player& player = seen.player(owner);
    for (std::size_t at = 0; at < player.deck.size(); ++at) {
        HiddenCard& card = player.deck[at];
        if (knows(seen.viewer, card.known_to)) {
            card.known_to = as_known_by(seen.viewer);
        } else {
            card.known_to = {};
            if (seen.viewer.seat == owner && !is_planted(player, at)) {
                seen.own_deck.push_back(std::exchange(card.id, no_card));
            } else {
                unseen.hide(card.id);
            }
        }
    }
}

void hide_technique(View& seen, Pool& unseen) {
    if (!seen.technique || seen.viewer.seat == seen.active) return;
    for (CardId& id : seen.technique->offer) unseen.hide(id);
    seen.technique->wager.reset();
}

/// Junk gets into the market deck only in a made-up position, so it is dealt there last.
void deal_market_deck(State& state, OpenPile& pool) {
    for (CardId& id : state.market_deck) {
        const auto* animal = std::ranges::find_if(pool, [&](CardId each) { return !state.is_junk(each); });
        id = animal == pool.end() ? pool.pop_back() : pool.take(static_cast<std::size_t>(animal - pool.begin()));
    }
}

void deal_wager(State& state, Random& random) {
    const Hand& hand = state.mover().hand;
    const std::size_t at = random.below(hand.size());
    const Copy copy = random.pick(ways_to_use(state, use_of_hand_card(state, at)));
    state.technique->wager = Wager{static_cast<std::uint8_t>(at), copy.target, copy.guise};
}

}  // namespace

Event as_seen_by(const Event& event, const Viewer& viewer) {
    const auto* moved = std::get_if<CardMoved>(&event);
    if (moved == nullptr || knows(viewer, moved->seen_by)) return event;
    return CardMoved{no_card, moved->from, moved->to, moved->seen_by};
}

View view(const State& state, const Viewer& viewer) {
    // With braces, g++ would copy the table twice.
    View seen;
    static_cast<Table&>(seen) = state;
    seen.viewer = viewer;
    Pool unseen(*state.content);
    for (std::size_t seat = 0; seat < seen.seat_count(); ++seat) {
        hide_hand(seen, id_at<Seat>(seat), unseen);
        hide_deck(seen, id_at<Seat>(seat), unseen);
    }
    for (CardId& id : seen.market_deck) unseen.hide(id);
    hide_technique(seen, unseen);
    std::ranges::sort(seen.own_deck);
    unseen.list_in(seen.unseen);
    return seen;
}

State deal(const View& seen, Random& random) {
    State state{static_cast<const Table&>(seen), Chance::from_seed(random.next_seed())};
    OpenPile own_deck = seen.own_deck;
    OpenPile unseen = seen.unseen;
    random.shuffle(own_deck);
    random.shuffle(unseen);
    deal_market_deck(state, unseen);
    random.shuffle(unseen);

    for (std::size_t seat = 0; seat < state.seat_count(); ++seat) {
        Player& player = state.players[seat];
        for (HandCard& card : player.hand) {
            if (card.id != no_card) continue;
            card.id = unseen.pop_back();
            card.guise = state.printed(card.id);
        }
        for (std::size_t at = 0; at < player.deck.size(); ++at) {
            const bool own = seen.viewer.seat == id_at<Seat>(seat) && !is_planted(player, at);
            if (player.deck[at].id == no_card) player.deck[at].id = (own ? own_deck : unseen).pop_back();
        }
    }
    if (!state.technique) return state;
    for (CardId& id : state.technique->offer) {
        if (id == no_card) id = unseen.pop_back();
    }
    const bool has_wager = state.question == Question::guess_value || state.question == Question::set_value;
    if (has_wager && !state.technique->wager) deal_wager(state, random);
    return state;
}

}  // namespace gamenight::kilta
