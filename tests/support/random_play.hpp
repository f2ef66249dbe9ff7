// One suite of random play for every game. Three variables make a longer run:
//   GAMENIGHT_RANDOM_GAMES    games of each
//   GAMENIGHT_RANDOM_FIRST    the seed of the first game
//   GAMENIGHT_RANDOM_STRIDE   on average one decision in this many is examined closely
#pragma once

#include <iostream>
#include <set>
#include <sstream>

#include "support/support.hpp"

namespace gamenight::test {

#ifdef NDEBUG
inline constexpr std::size_t usual_games = 60;
#else
inline constexpr std::size_t usual_games = 6;
#endif

/// Catch2's own assertions are too slow to make millions of.
inline void insist(bool holds, std::string_view claim, std::string_view subject = {}) {
    if (!holds) throw std::logic_error(std::string("untrue: ").append(claim).append(" ").append(subject));
}

struct RandomTally {
    std::size_t moves = 0;
    std::size_t examined = 0;
    std::size_t listed = 0;
    std::size_t mutants_accepted = 0;
    std::size_t mutants_refused = 0;
};

void insist_on_wording(const text::Words& words, const auto& word) {
    for (const Language language : {Language::english, Language::finnish}) {
        const std::string sentence = word(words.in(language));
        insist(!sentence.empty() && sentence.find('{') == std::string::npos, "it can be worded:", sentence);
    }
}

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

/// How many there are of each card, in some order of the game's own.
using Census = std::vector<int>;

/// Equal for moves that differ only in the order of cards, or in which of two twins they name.
using Meaning = std::vector<int>;

/// What the suite may be told of a game. A simple one needs none of it overridden.
template <Game G>
struct RandomPlayHooks {
    using Table = typename G::Table;
    using State = typename G::State;
    using Move = typename G::Move;

    static State opening(const play::SharedContent& content, Random& random) {
        const std::size_t fewest = content->game->facts().fewest_seats;
        const play::Options options{{play::players_option, fewest + random.below(max_seats + 1 - fewest)}};
        return play::state_of<G>(content->game->start(content, options, random.next_seed(), english()).opening());
    }

    static Move move(const Table& table, Random& random) {
        return sample<Move>(random, [&](const MoveVisitor<Move>& visit) { for_each_move(table, visit); }).value();
    }

    static Census census(const Table& /*table*/) { return {}; }
    /// Adds or takes away what the event says has entered or left the game.
    static void account_for(const typename G::Event& /*event*/, Census& /*census*/) {}

    static Meaning meaning(const Table& table, const Move& move) {
        const std::string spelt = spell(table, move);
        return {spelt.begin(), spelt.end()};
    }

    /// Words to put into moves, sensible or not.
    static Strings vocabulary(const Table& table) {
        Strings words{"p1", "p2", "0", "1", "2", "9"};
        Random random(static_cast<std::uint64_t>(table.turn));
        words.push_back(spell(table, move(table, random)));
        return words;
    }

    /// Whether a position can describe it, if it is the first of its turn.
    static bool can_open(const State& /*state*/) { return true; }
    /// A game that is broken off after so many moves is no fault, if this is given.
    static constexpr std::optional<std::size_t> enough_moves{};

    /// A loaded save has its own copy of the content. This makes its state refer to the original's.
    static void adopt_content(State& loaded, const State& original) { loaded.content = original.content; }
};

template <Game G, class Hooks>
class RandomGame {
    using State = typename G::State;
    using Move = typename G::Move;

public:
    RandomGame(const play::ContentLibrary& library, std::uint64_t seed, RandomTally& tally)
        : library_(library),
          words_(library.words(Language::english)),
          picks_(seed, 0),
          probes_(seed, 1),
          tally_(tally),
          session_(library.content(G::id), Hooks::opening(library.content(G::id), picks_)),
          census_(Hooks::census(state())) {}

    void play_to_end(std::size_t stride) {
        constexpr std::size_t most_moves = 200'000;
        for (std::size_t count = 0; !session_.is_over(); ++count) {
            if (count == Hooks::enough_moves) return;
            insist(count < most_moves, "the game ends");
            const Move move = Hooks::move(state(), picks_);
            std::optional<TypedSession<G>> loaded;
            if (probes_.below(stride) == 0) {
                examine();
                loaded = saved_and_loaded();
            }
            play(move);
            if (loaded) insist(!loaded->play(move) && is_same(loaded->state()), "a loaded game continues identically");
        }
        insist(session_.legal_moves(1).empty(), "a game that is over has no moves");
        saved_and_loaded();
    }

    std::string save() const { return compact(*session_.save().find("turns")); }

private:
    const State& state() const { return session_.state(); }

    bool is_same(State other) const {
        Hooks::adopt_content(other, state());
        return other == state();
    }

    void play(const Move& move) {
        ++tally_.moves;
        const std::string spelt = spell(state(), move);
        insist(read_move(state(), spelt) == move, "a move reads back:", spelt);
        const int turn = state().turn;
        State next = state();
        events_.clear();
        insist(!apply(next, move, &events_) && !session_.play(move) && next == state(), "it is accepted:", spelt);

        const auto broken = broken_invariant(state());
        insist(!broken, broken.value_or(""));
        for (const auto& event : events_) Hooks::account_for(event, census_);
        insist(census_ == Hooks::census(state()), "no card is lost or made by", spelt);

        // A save grows with its game, so the session is started afresh every few turns.
        constexpr int turns_in_save = 4;
        if (state().turn >= session_.opening().turn() + turns_in_save && state().turn != turn && !session_.is_over() &&
            Hooks::can_open(state())) {
            session_ = TypedSession<G>(session_.content(), next);
            insist(next == state(), "the start of a turn can be opened again");
        }
    }

    TypedSession<G> saved_and_loaded() const {
        play::Opened opened = play::open_document(json(compact(session_.save())), library_, words_);
        TypedSession<G> loaded(std::move(opened.session));
        insist(!opened.rejection && is_same(loaded.state()), "a save loads as it was");
        return loaded;
    }

    void examine() {
        ++tally_.examined;
        examine_view(std::nullopt);
        for (std::size_t seat = 0; seat < state().seat_count(); ++seat) examine_view(id_at<Seat>(seat));

        constexpr std::size_t most_listed = 2000;
        std::vector<Move> listed;
        for_each_move(state(), [&](const Move& move) {
            listed.push_back(move);
            return listed.size() < most_listed;
        });
        const std::set<Meaning> meanings = examine_listed(listed);
        if (listed.size() < most_listed) examine_mutants(listed, meanings);
    }

    void examine_view(std::optional<Seat> seat) {
        Viewer viewer{seat};
        if (probes_.below(4) == 0) viewer.open_hands.add(id_at<Seat>(probes_.below(state().seat_count())));
        const auto seen = view(state(), viewer);
        const State dealt = deal(seen, probes_);
        insist(view(dealt, viewer) == seen, "dealing the hidden cards again leaves the view as it was");
        insist(!broken_invariant(dealt), "a dealt state is sound");

        const auto events = session_.all_events(seat);
        for (const Language language : {Language::english, Language::finnish}) {
            for (const text::LogLine& line : narrate(seen, events, {"A", "B", "C", "D"}, words_.in(language))) {
                insist(!line.text.empty() && line.text.find('{') == std::string::npos, "it is worded:", line.text);
            }
        }
    }

    std::set<Meaning> examine_listed(const std::vector<Move>& listed) {
        const auto seen = session_.view(session_.to_move());
        std::set<Meaning> meanings;
        for (const Move& move : listed) {
            ++tally_.listed;
            const std::string spelt = spell(state(), move);
            insist(meanings.insert(Hooks::meaning(state(), move)).second, "it is listed once:", spelt);
            insist(read_move(state(), spelt) == move, "a listed move reads back:", spelt);
            insist(!check(seen, move), "the mover's view accepts", spelt);
            // Screens and bots send their moves so.
            insist(spell(seen, move) == spelt && read_move(seen, spelt) == move, "the mover's view spells", spelt);
            State next = state();
            insist(!apply(next, move, nullptr), "a listed move is accepted:", spelt);
            insist(!broken_invariant(next), "the invariants hold after", spelt);
        }
        return meanings;
    }

    /// Drops, adds, replaces or swaps a word or two.
    std::string mutated(const std::string& move, const Strings& spare_words) {
        Strings words;
        std::istringstream stream(move);
        for (std::string word; stream >> word;) words.push_back(word);
        for (std::size_t edits = 1 + probes_.below(2); edits > 0 && !words.empty(); --edits) {
            const auto at = words.end() - 1 - static_cast<int>(probes_.below(1 + probes_.below(words.size())));
            switch (probes_.below(4)) {
                case 0: words.erase(at); break;
                case 1: words.insert(at + 1, probes_.pick(spare_words)); break;
                case 2: *at = probes_.pick(spare_words); break;
                default: std::iter_swap(at, words.end() - 1); break;
            }
        }
        return text::join(words, " ");
    }

    void examine_mutants(const std::vector<Move>& listed, const std::set<Meaning>& meanings) {
        constexpr int mutants = 40;
        const auto seen = session_.view(session_.to_move());
        const Strings spare_words = Hooks::vocabulary(state());
        for (int made = 0; made < mutants; ++made) {
            const std::string spelt = mutated(spell(state(), Hooks::move(state(), probes_)), spare_words);
            const auto move = read_move(state(), spelt);
            if (!move) {
                insist_on_wording(words_, [&](const text::Words& words) { return explain(move.error(), words); });
                continue;
            }
            State next = state();
            events_.clear();
            const auto refusal = apply(next, *move, &events_);
            insist(check(seen, *move) == refusal, "the mover's view gives the same verdict on", spelt);
            if (refusal) {
                ++tally_.mutants_refused;
                insist(next == state() && events_.empty(), "a refused move changes nothing:", spelt);
                insist_on_wording(words_, [&](const text::Words& words) { return explain_refusal(*refusal, words); });
            } else {
                ++tally_.mutants_accepted;
                insist(meanings.contains(Hooks::meaning(state(), *move)) || is_result_of_one(next, listed),
                       "an accepted move is listed in some spelling:", spelt);
            }
        }
    }

    std::string explain_refusal(const typename G::Refusal& refusal, const text::Words& words) const {
        return explain(*state().content, refusal, words);
    }

    bool is_result_of_one(const State& result, const std::vector<Move>& moves) const {
        return std::ranges::any_of(moves, [&](const Move& move) {
            State next = state();
            return !apply(next, move, nullptr) && next == result;
        });
    }

    const play::ContentLibrary& library_;
    text::Words words_;
    Random picks_;
    Random probes_;  // apart from the picks, so that the stride does not change the game
    RandomTally& tally_;
    TypedSession<G> session_;
    Census census_;
    std::vector<typename G::Event> events_;
};

template <Game G, class Hooks = RandomPlayHooks<G>>
void check_random_games(const play::ContentLibrary& library) {
    const std::size_t games = setting("GAMENIGHT_RANDOM_GAMES", usual_games);
    const std::size_t first = setting("GAMENIGHT_RANDOM_FIRST", 1);
    const std::size_t stride = setting("GAMENIGHT_RANDOM_STRIDE", 50);
    RandomTally tally;
    for (std::size_t seed = first; seed < first + games; ++seed) {
        RandomGame<G, Hooks> game(library, seed, tally);
        try {
            game.play_to_end(stride);
        } catch (const std::exception& error) {
            FAIL("game " << seed << ": " << error.what() << "\nits last turns: " << game.save());
        }
    }
    CHECK(tally.mutants_accepted > 0);
    CHECK(tally.mutants_refused > 0);
    std::cout << G::id << ": " << games << " games, " << tally.moves << " moves, " << tally.examined
              << " decisions examined, " << tally.listed << " listed moves tried, " << tally.mutants_accepted
              << " altered moves accepted and " << tally.mutants_refused << " refused\n";
}

}  // namespace gamenight::test
