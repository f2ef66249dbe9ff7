#include "games/kilta/rules/view.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>
#include <span>
#include <tuple>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/run_secrets.hpp"

namespace gamenight::kilta {
namespace {

bool is_planted(const Player& player, std::size_t at) {
    return at + player.planted >= player.deck.size();
}

/// Gathers hidden cards and forgets their order. Counting them is several times quicker than sorting.
class Pool {
public:
    explicit Pool(const Content& content) : kinds_(content.cards.size()) {
        std::fill_n(counts_.begin(), kinds_ + batch, 0);
    }

    void hide(CardId& id) { ++counts_[index(std::exchange(id, no_card))]; }

    void list_in(OpenPile& pile) const {
        // Most kinds are not in the game, and a set's cards lie together.
        for (std::size_t first = 0; first < kinds_; first += batch) {
            std::uint64_t any = 0;
            std::memcpy(&any, &counts_[first], batch);
            while (any != 0) {
                const std::size_t nth = static_cast<std::size_t>(std::countr_zero(any)) / CHAR_BIT;
                pile.append(counts_[first + nth], id_at<CardId>(first + nth));
                any &= ~(std::uint64_t{UINT8_MAX} << nth * CHAR_BIT);
            }
        }
    }

private:
    static constexpr std::size_t batch = sizeof(std::uint64_t);
    static_assert(std::endian::native == std::endian::little);

    std::size_t kinds_;
    std::array<std::uint8_t, decltype(Content::cards)::capacity + batch>
        counts_;  // only the kinds that there are get a value
};

void hide_hand(View& seen, Seat owner, Pool& unseen) {
    Hand& hand = seen.player(owner).hand;
    const bool in_sight = seen.viewer.seat == owner || seen.viewer.open_hands.contains(owner);
    std::size_t known = 0;
    for (HandCard card : hand) {
        card.known_to =
            in_sight || knows(seen.viewer, card.known_to) ? as_known_by(seen.viewer) | SeatSet(owner) : SeatSet();
        if (card.known_to.empty()) {
            unseen.hide(card.id);
        } else {
            hand[known++] = card;
        }
    }
    std::fill(hand.begin() + known, hand.end(), HandCard{.known_to = SeatSet(owner)});
    if (in_sight || known < 2) return;
    std::ranges::sort(std::span(hand).first(known), {}, [](const HandCard& card) {
        return std::tuple(card.id, card.guise.face, card.guise.value, card.guise.altered, card.guise.spent,
                          card.guise.since);
    });
}

void hide_deck(View& seen, Seat owner, Pool& unseen) {
    Player& player = seen.player(owner);
    const std::size_t size = player.deck.size();
    const std::size_t remembered = seen.viewer.seat == owner ? size - std::min<std::size_t>(size, player.planted) : 0;
    for (std::size_t at = 0; at < size; ++at) {
        HiddenCard& card = player.deck[at];
        if (!card.known_to.empty() && knows(seen.viewer, card.known_to)) {
            card.known_to = as_known_by(seen.viewer);
        } else {
            card.known_to = {};
            if (at < remembered) {
                seen.own_deck.push_back(std::exchange(card.id, no_card));
            } else {
                unseen.hide(card.id);
            }
        }
    }
}

void hide_face_down(const Viewer& viewer, auto& cards, Pool& unseen) {
    for (auto& card : cards) {
        if (!card.known_to.empty() && knows(viewer, card.known_to)) {
            card.known_to = as_known_by(viewer);
        } else {
            card.known_to = {};
            unseen.hide(card.id);
        }
    }
}

void hide_reserve(View& seen, Seat owner, Pool& unseen) {
    auto& reserve = seen.player(owner).reserve;
    if (seen.viewer.seat == owner || seen.viewer.open_hands.contains(owner)) return;
    for (std::size_t at = 0; at < reserve.size(); ++at) {
        if (!is_on_offer_to(seen, seen.viewer, located({Zone::reserve, owner}, at))) unseen.hide(reserve[at]);
    }
}

/// Junk gets into the market deck only in a made-up position, so it is dealt there last.
void deal_market_deck(State& state, OpenPile& pool) {
    for (auto& [id, known_to] : state.market_deck) {
        if (id != no_card) continue;
        const auto* animal = std::ranges::find_if(pool, [&](CardId each) { return !state.is_junk(each); });
        id = animal == pool.end() ? pool.pop_back() : pool.take(static_cast<std::size_t>(animal - pool.begin()));
    }
}

}  // namespace

Event as_seen_by(const Event& event, const Viewer& viewer) {
    if (const auto* shown = std::get_if<Revealed>(&event); shown != nullptr && !knows(viewer, shown->seen_by))
        return Revealed{no_card, shown->place, shown->seen_by};
    const auto* moved = std::get_if<CardMoved>(&event);
    if (moved == nullptr || knows(viewer, moved->seen_by)) return event;
    return CardMoved{no_card, moved->from, moved->to, moved->seen_by};
}

View view(const State& state, const Viewer& viewer) {
    View seen;
    seen.copy_from(state);
    seen.viewer = viewer;
    const bool is_under_way = !state.running.empty() || !state.waiting.empty() || !state.due.empty();
    if (is_under_way) show_what_is_on_offer(seen);
    Pool unseen(*state.content);
    for (std::size_t seat = 0; seat < seen.seat_count(); ++seat) {
        hide_hand(seen, id_at<Seat>(seat), unseen);
        hide_deck(seen, id_at<Seat>(seat), unseen);
        hide_reserve(seen, id_at<Seat>(seat), unseen);
    }
    hide_face_down(viewer, seen.market_deck, unseen);
    hide_face_down(viewer, seen.aside, unseen);
    if (is_under_way) hide_runs(seen, state);
    review_terms(seen);
    std::ranges::sort(seen.own_deck);
    unseen.list_in(seen.unseen);
    return seen;
}

State deal(const View& seen, Random& random) {
    State state;
    state.copy_from(seen);
    state.chance = Chance::from_seed(random.next_seed());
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
        for (CardId& id : player.reserve) {
            if (id == no_card) id = unseen.pop_back();
        }
    }
    for (Lifted& card : state.aside) {
        if (card.id == no_card) card.id = unseen.pop_back();
    }
    review_terms(state);
    imagine_runs(state, seen.viewer, random);
    return state;
}

}  // namespace gamenight::kilta
