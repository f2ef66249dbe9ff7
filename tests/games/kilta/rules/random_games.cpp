#include "games/kilta/rules/random_games.hpp"

#include "games/kilta/formats/position_extras.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/arguments.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/random_packs.hpp"
#include "support/random_play.hpp"

namespace gamenight::test {
namespace {

/// Listed moves name their cards in one order, and players in any.
void shuffle_payment(kilta::Move& move, Random& random) {
    if (move.verb <= kilta::Verb::discard) random.shuffle(move.cards);
}

int code_of(const kilta::Guise& guise) {
    return static_cast<int>(guise.face) * 1024 + (guise.value + 128) * 4 + (guise.altered ? 2 : 0) +
           (guise.spent ? 1 : 0) + (guise.since << 24U);
}

/// The cards after so many only say in what order things happen.
std::size_t cards_that_matter(const kilta::Table& table, const kilta::Move& move) {
    if (move.verb == kilta::Verb::choose && table.asking.orders_rest) return table.asking.most;
    if (move.verb != kilta::Verb::play) return move.cards.size();
    const kilta::CardId face = resolve(table, use_in(table, move, 0), move.cards[0].target)->guise.face;
    return table.card(face).wants.cards == kilta::Wants::Cards::order ? 1 : move.cards.size();
}

std::array<int, 4> meaning_of_card(const kilta::Table& table, const kilta::Move& move, std::size_t nth) {
    const kilta::Pick& pick = move.cards[nth];
    std::array<int, 4> meaning{static_cast<int>(pick.zone), static_cast<int>(card_at(table, move, pick)), 0, 0};
    if (pick.zone == kilta::Zone::market && move.verb == kilta::Verb::choose) meaning[2] = pick.at;
    if (pick.zone == kilta::Zone::aside) {
        const kilta::Located where = located_by(table, pick);
        meaning[2] = static_cast<int>(index(where.place.zone) * max_seats + index(where.place.owner));
        if (where.place.zone == kilta::Zone::stall) meaning[3] = static_cast<int>(where.at / kilta::max_stack);
    }
    if ((pick.zone != kilta::Zone::hand && pick.zone != kilta::Zone::discard) || move.seat != table.active)
        return meaning;
    const kilta::Use use = use_in(table, move, nth);
    meaning[2] = code_of(use.guise);
    if (const auto copy = resolve(table, use, pick.target)) meaning[3] = code_of(copy->guise);
    return meaning;
}

struct KiltaHooks : RandomPlayHooks<Kilta> {
    static State opening(const play::SharedContent& content, Random& random) {
        return random_opening(play::content_of<Kilta>(*content), random);
    }

    static Move move(const Table& table, Random& random) { return random_move(table, random); }

    static bool can_open(const State& state) { return kilta::is_between_actions(state); }

    static Census census(const kilta::Table& table) {
        Census counts(table.content->cards.size());
        for_each_card(table, [&](kilta::CardId id) { ++counts.at(index(id)); });
        return counts;
    }

    static void account_for(const kilta::Event& event, Census& census) {
        const auto* moved = std::get_if<kilta::CardMoved>(&event);
        if (moved != nullptr && moved->from.zone == kilta::Zone::junk_pile) ++census[index(moved->card)];
        if (moved != nullptr && moved->to.zone == kilta::Zone::junk_pile) --census[index(moved->card)];
    }

    static Meaning meaning(const kilta::Table& table, const kilta::Move& move) {
        Meaning made{static_cast<int>(move.verb), move.slot ? static_cast<int>(*move.slot) : -1, move.stack.value_or(0),
                     move.number.value_or(0), 0};
        for (const Seat seat : move.opponents) made.back() |= 1 << index(seat);

        std::vector<std::array<int, 4>> cards;
        const std::size_t count = cards_that_matter(table, move);
        cards.reserve(count);
        for (std::size_t nth = 0; nth < count; ++nth) cards.push_back(meaning_of_card(table, move, nth));
        if (move.verb != kilta::Verb::play) std::sort(cards.begin(), cards.end());
        for (const auto& card : cards) made.insert(made.end(), card.begin(), card.end());
        return made;
    }

    static std::vector<std::string> vocabulary(const kilta::Table& table) {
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
};

/// With the sets of a random pack, whose games need not end.
struct RandomPackHooks : KiltaHooks {
    static constexpr std::optional<std::size_t> enough_moves = 250;

    static State opening(const play::SharedContent& content, Random& random) {
        return opening_with_random_sets(play::content_of<Kilta>(*content), random);
    }
};

}  // namespace

kilta::State random_opening(const kilta::Content& content, Random& random) {
    const std::size_t players = 2 + random.below(3);
    const kilta::Setup setup{
        .players = players,
        .sets = random_sets(content, players, random, random.below(2) == 0 ? kilta::Boxes::all : kilta::Boxes::base)};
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

void play_random_pack(std::size_t seed, std::size_t stride, RandomTally& tally) {
    const Json pack = random_pack(seed);
    const play::ContentLibrary with_pack = library().with_given_pack({"random.json", pack});
    RandomGame<Kilta, RandomPackHooks> game(with_pack, seed, tally);
    try {
        game.play_to_end(stride);
    } catch (const std::exception& error) {
        FAIL("pack " << seed << ": " << error.what() << "\nits last turns: " << game.save() << '\n' << compact(pack));
    }
}

TEST_CASE("games with random packs lose no card, end every move and reopen the same", "[random]") {
    const std::size_t first = setting("GAMENIGHT_RANDOM_FIRST", 1);
    RandomTally tally;
    for (std::size_t seed = first; seed < first + setting("GAMENIGHT_RANDOM_GAMES", usual_games); ++seed)
        play_random_pack(seed, setting("GAMENIGHT_RANDOM_STRIDE", 50), tally);
    CHECK(tally.examined > 0);
}

TEST_CASE("a second question about a rival's cards, and a wait within a loop, hold in random packs too") {
    RandomTally tally;
    play_random_pack(GENERATE(61U, 189U), 12, tally);
    CHECK(tally.examined > 0);
}

TEST_CASE("random games of Kilta keep every promise", "[random]") {
    check_random_games<Kilta, KiltaHooks>(library());
}

}  // namespace gamenight::test
