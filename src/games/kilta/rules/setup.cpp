#include "games/kilta/rules/setup.hpp"

#include <algorithm>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {
namespace {

/// The cards that the chosen sets bring: one of each 1 for every starting deck, and all but the 1s for the market.
struct Supply {
    std::vector<CardId> starting_deck;
    std::vector<CardId> market_deck;
};

Supply supply_of(const Content& content, const std::vector<SetId>& sets) {
    Supply supply;
    supply.starting_deck.reserve(starting_deck_size);
    supply.market_deck.reserve(max_cards);
    for (const SetId set : sets) {
        for (const CardId id : content.sets[set].cards) {
            const CardDefinition& card = content.cards[id];
            if (card.value == 1) {
                supply.starting_deck.push_back(id);
            } else {
                supply.market_deck.insert(supply.market_deck.end(), static_cast<std::size_t>(card.count), id);
            }
        }
    }
    supply.starting_deck.resize(std::max(supply.starting_deck.size(), starting_deck_size), content.junk);
    return supply;
}

std::size_t cards_dealt(const Content& content, const Setup& setup) {
    std::size_t in_market = 0;
    std::size_t in_deck = 0;
    for (const SetId set : setup.sets) {
        const std::size_t without_ones = kilta::supply_of(content, set, 0).cards;
        in_market += without_ones;
        in_deck += kilta::supply_of(content, set, 1).cards - without_ones;
    }
    return in_market + setup.players * std::max(in_deck, starting_deck_size);
}

std::vector<SetId> first_of(const Content& content, const std::vector<SetId>& sets, std::size_t players) {
    Setup setup{.players = players};
    for (const SetId set : sets) {
        if (setup.sets.size() == sets_needed(players)) {
            Verdict misfit = check_setup(content, setup);
            if (!misfit) misfit = check_supply(content, setup);
            if (!misfit || !misfit->set) break;
            std::erase(setup.sets, *misfit->set);
        }
        setup.sets.push_back(set);
    }
    std::ranges::sort(setup.sets);
    return setup.sets;
}

}  // namespace

Verdict check_setup(const Content& content, const Setup& setup) {
    if (setup.players < min_players || setup.players > max_seats) {
        return refuse("kilta.refused.player-count", min_players, max_seats);
    }
    for (const SetId set : setup.sets) {
        if (content.sets[set].junk || std::ranges::count(setup.sets, set) > 1)
            return refuse("kilta.refused.sets-differ");
    }
    if (setup.sets.size() != sets_needed(setup.players)) {
        return refuse("kilta.refused.set-count", static_cast<int>(sets_needed(setup.players)),
                      static_cast<int>(setup.players));
    }
    std::size_t counters = 0;
    for (const SetId set : setup.sets) {
        counters += content.sets[set].counters.size();
        if (counters > max_counters)
            return Refusal{.rule = "kilta.refused.too-many-counters", .n = max_counters, .set = set};
    }
    if (cards_dealt(content, setup) > max_cards) {
        const auto cards_in = [&](SetId set) { return supply_of(content, set, setup.players).cards; };
        return Refusal{
            .rule = "kilta.refused.too-many-cards", .n = max_cards, .set = std::ranges::max(setup.sets, {}, cards_in)};
    }
    return std::nullopt;
}

SetSupply supply_of(const Content& content, SetId set, std::size_t players) {
    SetSupply supply;
    for (const CardId id : content.sets[set].cards) {
        const CardDefinition& card = content.cards[id];
        supply.cards += card.value == 1 ? players : static_cast<std::size_t>(card.count);
        supply.value += card.value == 1 ? 1 : card.value * card.count;
    }
    return supply;
}

Verdict check_supply(const Content& content, const Setup& setup) {
    const auto value_of = [&](SetId set) { return supply_of(content, set, setup.players).value; };
    int value = 0;
    for (const SetId set : setup.sets) value += value_of(set);
    if (value >= value_of_stall || setup.sets.empty()) return std::nullopt;
    return Refusal{"kilta.setup.too-few-cards", no_card, value, value_of_stall,
                   std::ranges::min(setup.sets, {}, value_of)};
}

State new_game(const Content& content, const Setup& setup, std::uint64_t seed) {
    State state;
    state.content = &content;
    state.chance = Chance::from_seed(seed);
    Dealer dealer(state, nullptr);

    const Supply supply = supply_of(content, setup.sets);
    for (std::size_t at = 0; at < setup.players; ++at) {
        const Seat seat = id_at<Seat>(at);
        state.players.push_back({});
        for (const CardId id : supply.starting_deck) state.player(seat).deck.push_back({id});
        dealer.shuffle({Zone::deck, seat});
        for (int drawn = 0; drawn < base_hand_size; ++drawn) dealer.to_hand(seat, dealer.draw({Zone::deck, seat}));
    }
    for (const CardId id : supply.market_deck) state.market_deck.push_back({id});
    state.chance.market_deck().shuffle(state.market_deck);
    dealer.fill_market();
    state.active = setup.first.value_or(id_at<Seat>(state.chance.picks().below(setup.players)));
    if (std::ranges::any_of(setup.sets, [&](SetId set) { return content.sets[set].is_lively; })) {
        make_lively(state);
        review_terms(state);
        state.phase = Phase::start;
    }
    return state;
}

std::vector<SetId> random_sets(const Content& content, std::size_t players, Random& random, Boxes boxes,
                               const std::vector<SetId>& wanted) {
    std::vector<SetId> sets = content.animal_sets();
    if (boxes == Boxes::base) std::erase_if(sets, [&](SetId set) { return !content.sets[set].is_in_base_box(); });
    random.shuffle(sets);
    std::erase_if(sets, [&](SetId set) { return std::ranges::count(wanted, set) > 0; });
    sets.insert(sets.begin(), wanted.begin(), wanted.end());
    return first_of(content, sets, players);
}

std::vector<SetId> starter_sets(const Content& content, std::size_t players) {
    std::vector<SetId> sets = content.animal_sets();
    std::ranges::stable_sort(sets, {}, [&](SetId set) {
        return std::pair(!content.sets[set].is_in_base_box(), content.sets[set].audience);
    });
    return first_of(content, sets, players);
}

std::vector<SetId> suggested_sets(const Content& content, const Setup& setup, Random& random) {
    std::vector<SetId> others = content.animal_sets();
    random.shuffle(others);
    std::vector<SetId> mix{setup.sets.empty() ? others[0] : setup.sets[0]};
    std::erase(others, mix[0]);
    const auto suits = [&](SetId one, SetId other) {
        return std::ranges::count(content.sets[one].goes_with, other) +
                   std::ranges::count(content.sets[other].goes_with, one) >
               0;
    };
    while (!others.empty() && mix.size() < sets_needed(setup.players)) {
        const auto fit = [&](SetId set) {
            return std::pair(suits(mix[0], set),
                             std::any_of(mix.begin(), mix.end(), [&](SetId each) { return suits(each, set); }));
        };
        mix.push_back(*std::ranges::max_element(others, {}, fit));
        std::erase(others, mix.back());
    }
    return mix;
}

Setup setup_suggested_by(const Table& table) {
    Setup setup{.players = table.seat_count()};
    for_each_card(table, [&](CardId id) {
        const SetId set = table.card(id).set;
        if (!table.is_junk(id) && std::ranges::count(setup.sets, set) == 0) setup.sets.push_back(set);
    });
    std::ranges::sort(setup.sets);
    return setup;
}

Setup rematch(Setup setup, const Table& finished, Random& random) {
    setup.first = random.pick(finished.opponents());
    // A made-up position may hold any cards.
    if (check_setup(*finished.content, setup)) setup.sets = starter_sets(*finished.content, setup.players);
    return setup;
}

}  // namespace gamenight::kilta
