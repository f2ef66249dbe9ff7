#include "bots/wilds/random_move.hpp"

#include "wilds/moves.hpp"

namespace gamenight::bots {

using namespace wilds;

namespace {

constexpr std::size_t verb_count = index(Verb::throw_mushroom) + 1;

std::optional<Move> any_of_kind(const Table& table, Seat seat, Verb verb, Random& random) {
    std::optional<Move> chosen;
    std::size_t seen = 0;
    for_each_move(table, seat, verb, [&](const Move& move) {
        if (random.below(++seen) == 0) chosen = move;
        return true;
    });
    return chosen;
}

}  // namespace

Move random_move(const Table& table, Seat seat, Random& random) {
    for (;;) {
        if (const auto move = any_of_kind(table, seat, id_at<Verb>(random.below(verb_count)), random)) return *move;
    }
}

std::optional<Move> random_interjection(const Table& table, Seat seat, Random& random) {
    return any_of_kind(table, seat, id_at<Verb>(random.below(verb_count)), random);
}

}  // namespace gamenight::bots
