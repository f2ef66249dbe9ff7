#include "games/wilds/rules/random_games.hpp"

#include "support/random_play.hpp"

namespace gamenight::test {
namespace {

// A census has a place for every id of a mushroom, of an injury, and of a skill in each climber's cards.
constexpr std::size_t id_count = 256;

struct WildsHooks : RandomPlayHooks<Wilds> {
    static State opening(const play::SharedContent& content, Random& random) {
        return random_opening(play::content_of<Wilds>(*content), random);
    }

    static Move move(const Table& table, Random& random) { return random_move(table, random); }

    static Census census(const wilds::Table& table) {
        Census counts((2 + table.seat_count()) * id_count);
        for (const wilds::Site& site : table.sites) ++counts[index(site.mushroom)];
        for (const wilds::InjuryId id : table.injury_deck) ++counts[id_count + index(id)];
        for (std::size_t seat = 0; seat < table.seat_count(); ++seat) {
            const wilds::Climber& climber = table.climbers[seat];
            for (const wilds::MushroomId id : climber.mushrooms) ++counts[index(id)];
            for (const wilds::InjuryId id : climber.injuries) ++counts[id_count + index(id)];
            for (const wilds::Cards* cards : {&climber.hand, &climber.deck, &climber.discard}) {
                for (const wilds::SkillId id : *cards) ++counts[(2 + seat) * id_count + index(id)];
            }
        }
        if (table.slot) ++counts[(2 + index(table.active)) * id_count + index(*table.slot)];
        return counts;
    }

    static void account_for(const wilds::Event& event, Census& census) {
        if (const auto* eaten = std::get_if<wilds::MushroomEaten>(&event)) --census[index(eaten->mushroom)];
    }

    static Meaning meaning(const wilds::Table& table, const wilds::Move& move) {
        const wilds::Climber& climber = table.climber(move.seat);
        const bool names_mushroom = move.verb == wilds::Verb::eat || move.verb == wilds::Verb::throw_mushroom;
        Meaning made;
        for (const std::uint8_t at : move.items) {
            made.push_back(names_mushroom ? static_cast<int>(climber.mushrooms[at])
                                          : static_cast<int>(climber.hand[at]));
        }
        std::sort(made.begin(), made.end());
        // All else in a move has only one spelling.
        wilds::Move rest = move;
        rest.items.clear();
        for (const char letter : spell(table, rest)) made.push_back(-letter);
        return made;
    }

    static std::vector<std::string> vocabulary(const wilds::Table& table) {
        std::vector<std::string> words{"p1", "p2", "p3", "p4", "0", "1", "2", "focus 1", "focus 2", "focus 1.range",
                                       "z26"};
        for (const auto& verb : wilds::verb_words) words.emplace_back(verb.word);
        for (const wilds::Climber& climber : table.climbers) {
            for (const wilds::SkillId id : climber.hand) words.push_back(table.content->skills[id].id);
            for (const wilds::MushroomId id : climber.mushrooms) words.push_back(table.content->mushrooms[id].id);
        }
        const wilds::Space centre = table.climber(*to_move(table)).at.value_or(wilds::Space{});
        for (const wilds::Space space : table.giant().spaces()) {
            if (distance(space, centre) <= 4) words.push_back(spell(space));
        }
        return words;
    }

    /// A save carries only its own giant, which so has another place in its content.
    static void adopt_content(State& loaded, const State& original) {
        insist(loaded.giant().id == original.giant().id, "a save keeps its giant");
        loaded.giant_id = original.giant_id;
        loaded.content = original.content;
    }
};

}  // namespace

wilds::State random_opening(const wilds::Content& content, Random& random) {
    const wilds::Setup setup{.giant = id_at<wilds::GiantId>(random.below(content.giants.size())),
                             .climbers = random_roles(content, 1 + random.below(max_seats), random),
                             .difficulty = random.pick(wilds::difficulties)};
    return new_game(content, setup, random.next_seed());
}

wilds::Move random_move(const wilds::Table& table, Random& random) {
    std::vector<std::pair<Seat, wilds::Verb>> kinds;
    for (const Seat seat : table.survivors()) {
        for (const auto& [word, verb] : wilds::verb_words) {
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

TEST_CASE("random games of Wilds keep every promise", "[random]") {
    check_random_games<Wilds, WildsHooks>(library());
}

}  // namespace gamenight::test
