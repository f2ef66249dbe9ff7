#include "rules/random_games.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "kilta/arguments.hpp"
#include "kilta/copying.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::test {
namespace {

/// One of the moves that `list` visits. Only the first few hundred have a chance, as there can be 250,000.
template <class Move>
std::optional<Move> sample(Random& random, const auto& list) {
    constexpr std::size_t most_seen = 300;
    std::optional<Move> picked;
    std::size_t seen = 0;
    list([&](const Move& move) {
        if (random.below(++seen) == 0) picked = move;
        return seen < most_seen;
    });
    return picked;
}

/// Listed moves name their cards in one order, and players in any.
void shuffle_payment(kilta::Move& move, Random& random) {
    if (move.verb <= kilta::Verb::discard) random.shuffle(move.cards);
}

int code_of(const kilta::Guise& guise) {
    return static_cast<int>(guise.face) * 1024 + (guise.value + 128) * 4 + (guise.altered ? 2 : 0) +
           (guise.spent ? 1 : 0);
}

/// Whether the cards after the first only say in what order things happen.
bool rest_is_order(const kilta::Table& table, const kilta::Move& move) {
    if (move.verb != kilta::Verb::play) return move.verb == kilta::Verb::choose;
    const kilta::CardId face = resolve(table, use_in(table, move, 0), move.cards[0].target)->guise.face;
    return is_order(table.card(face).wants.cards);
}

std::array<int, 4> meaning_of_card(const kilta::Table& table, const kilta::Move& move, std::size_t nth) {
    const kilta::Pick& pick = move.cards[nth];
    std::array<int, 4> meaning{static_cast<int>(pick.zone), static_cast<int>(card_at(table, move, pick)), 0, 0};
    if (pick.zone != kilta::Zone::hand && pick.zone != kilta::Zone::discard) return meaning;
    const kilta::Use use = use_in(table, move, nth);
    meaning[2] = code_of(use.guise);
    if (const auto copy = resolve(table, use, pick.target)) meaning[3] = code_of(copy->guise);
    return meaning;
}

// A Wilds census has a place for every id of a mushroom, of an injury, and of a skill in each climber's cards.
constexpr std::size_t id_count = 256;

}  // namespace

kilta::State random_opening(const kilta::Content& content, Random& random) {
    const std::size_t players = 2 + random.below(3);
    const kilta::Setup setup{.players = players, .sets = random_sets(content, players, random)};
    return new_game(content, setup, random.next_seed());
}

wilds::State random_opening(const wilds::Content& content, Random& random) {
    const wilds::Setup setup{.giant = id_at<wilds::GiantId>(random.below(content.giants.size())),
                             .climbers = random_roles(content, 1 + random.below(max_seats), random),
                             .difficulty = random.pick(wilds::difficulties)};
    return new_game(content, setup, random.next_seed());
}

kilta::Move random_move(const kilta::Table& table, Random& random) {
    using enum kilta::Verb;
    std::array verbs{build, buy, discard, use, play, choose, done};
    random.shuffle(verbs);
    if (random.below(2) == 0) std::swap(verbs[0], *std::ranges::find(verbs, build));
    for (const kilta::Verb verb : verbs) {
        auto move =
            sample<kilta::Move>(random, [&](const kilta::Visitor& visit) { for_each_move(table, verb, visit); });
        if (!move) continue;
        shuffle_payment(*move, random);
        return *move;
    }
    throw std::logic_error("a game that is not over has a legal move");
}

wilds::Move random_move(const wilds::Table& table, Random& random) {
    std::vector<std::pair<Seat, wilds::Verb>> kinds;
    for (const Seat seat : table.survivors()) {
        for (const auto& [word, verb] : text::wilds_verbs) {
            if (!check_moment(table, seat, verb)) kinds.emplace_back(seat, verb);
        }
    }
    random.shuffle(kinds);
    if (random.below(2) == 0) kinds.insert(kinds.begin(), {table.active, wilds::Verb::strike});
    for (const auto& kind : kinds) {
        const auto list = [&](const wilds::Visitor& visit) { for_each_move(table, kind.first, kind.second, visit); };
        if (const auto move = sample<wilds::Move>(random, list)) return *move;
    }
    throw std::logic_error("a game that is not over has a legal move");
}

Census census_of(const kilta::Table& table) {
    Census census(table.content->cards.size());
    for_each_card(table, [&](kilta::CardId id) { ++census.at(index(id)); });
    return census;
}

Census census_of(const wilds::Table& table) {
    Census census((2 + table.seat_count()) * id_count);
    for (const wilds::Site& site : table.sites) ++census[index(site.mushroom)];
    for (const wilds::InjuryId id : table.injury_deck) ++census[id_count + index(id)];
    for (std::size_t seat = 0; seat < table.seat_count(); ++seat) {
        const wilds::Climber& climber = table.climbers[seat];
        for (const wilds::MushroomId id : climber.mushrooms) ++census[index(id)];
        for (const wilds::InjuryId id : climber.injuries) ++census[id_count + index(id)];
        for (const wilds::Cards* cards : {&climber.hand, &climber.deck, &climber.discard}) {
            for (const wilds::SkillId id : *cards) ++census[(2 + seat) * id_count + index(id)];
        }
    }
    if (table.slot) ++census[(2 + index(table.active)) * id_count + index(*table.slot)];
    return census;
}

void account_for(const kilta::Event& event, Census& census) {
    const auto* moved = std::get_if<kilta::CardMoved>(&event);
    if (moved != nullptr && moved->from.zone == kilta::Zone::junk_pile) ++census[index(moved->card)];
    if (moved != nullptr && moved->to.zone == kilta::Zone::junk_pile) --census[index(moved->card)];
}

void account_for(const wilds::Event& event, Census& census) {
    if (const auto* eaten = std::get_if<wilds::MushroomEaten>(&event)) --census[index(eaten->mushroom)];
}

Meaning meaning_of(const kilta::Table& table, const kilta::Move& move) {
    Meaning meaning{static_cast<int>(move.verb), move.slot ? static_cast<int>(*move.slot) : -1, move.stack.value_or(0),
                    move.number.value_or(0), 0};
    for (const Seat seat : move.opponents) meaning.back() |= 1 << index(seat);

    std::vector<std::array<int, 4>> cards;
    const std::size_t count = rest_is_order(table, move) && !move.cards.empty() ? 1 : move.cards.size();
    cards.reserve(count);
    for (std::size_t nth = 0; nth < count; ++nth) cards.push_back(meaning_of_card(table, move, nth));
    if (move.verb != kilta::Verb::play) std::sort(cards.begin(), cards.end());
    for (const auto& card : cards) meaning.insert(meaning.end(), card.begin(), card.end());
    return meaning;
}

Meaning meaning_of(const wilds::Table& table, const wilds::Move& move) {
    const wilds::Climber& climber = table.climber(move.seat);
    const bool names_mushroom = move.verb == wilds::Verb::eat || move.verb == wilds::Verb::throw_mushroom;
    Meaning meaning;
    for (const std::uint8_t at : move.items) {
        meaning.push_back(names_mushroom ? static_cast<int>(climber.mushrooms[at])
                                         : static_cast<int>(climber.hand[at]));
    }
    std::sort(meaning.begin(), meaning.end());
    // All else in a move has only one spelling.
    wilds::Move rest = move;
    rest.items.clear();
    for (const char letter : text::spell(table, rest)) meaning.push_back(-letter);
    return meaning;
}

std::vector<std::string> vocabulary(const kilta::Table& table) {
    std::vector<std::string> words{"p1", "p2", "p3",  "p4",      "0",       "1",   "2",
                                   "5",  "21", "bin", "throw 1", "throw 3", "junk"};
    std::vector<std::string> originals{"junk"};
    for (const kilta::CardId id : table.market) {
        if (id != kilta::no_card) originals.push_back(table.card(id).id);
    }
    if (!table.bin.empty()) originals.push_back(table.card(table.bin.back()).id);
    for (const kilta::HandCard& card : table.mover().hand) originals.push_back(table.card(card.id).id);
    for (const kilta::HandCard& card : table.mover().hand) {
        const std::string& id = table.card(card.id).id;
        words.insert(words.end(), {id, id, id, id + "#2"});
        if (!table.card(card.id).traits.copies) continue;
        for (const std::string& original : originals) {
            for (const char* rank : {"", "#0", "#2"}) words.push_back(text::join({id, original + rank}, "="));
        }
    }
    for (const kilta::CardId id : table.mover().discard) {
        if (!table.is_junk(id)) words.push_back(table.card(id).id + "@discard");
    }
    return words;
}

std::vector<std::string> vocabulary(const wilds::Table& table) {
    std::vector<std::string> words{"p1", "p2", "p3", "p4", "0", "1", "2", "focus 1", "focus 2", "focus 1.range", "z26"};
    for (const auto& verb : text::wilds_verbs) words.emplace_back(verb.word);
    for (const wilds::Climber& climber : table.climbers) {
        for (const wilds::SkillId id : climber.hand) words.push_back(table.content->skills[id].id);
        for (const wilds::MushroomId id : climber.mushrooms) words.push_back(table.content->mushrooms[id].id);
    }
    const wilds::Space centre = table.climber(*to_move(table)).at.value_or(wilds::Space{});
    for (const wilds::Space space : table.giant().spaces()) {
        if (distance(space, centre) <= 4) words.push_back(text::spell(space));
    }
    return words;
}

}  // namespace gamenight::test
