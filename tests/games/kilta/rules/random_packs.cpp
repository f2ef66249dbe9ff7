#include "games/kilta/rules/random_packs.hpp"

#include <set>

#include "games/kilta/bots/playout.hpp"
#include "games/kilta/formats/formats.hpp"
#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/invariants.hpp"
#include "games/kilta/rules/random_games.hpp"
#include "games/kilta/rules/rules.hpp"
#include "games/kilta/rules/setup.hpp"
#include "games/kilta/rules/view.hpp"
#include "games/kilta/text/block_words.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using kilta::Written;

class PackMaker {
public:
    explicit PackMaker(std::uint64_t seed) : random_(seed, 99) {}

    Json make() {
        Json pack = json(R"({"format": 1, "game": "kilta", "cards": [], "sets": [
            {"id": "alpha", "name": "Alpha", "colour": "#445566",
             "counters": [{"id": "coins", "name": "Coins", "max": 9, "start": 2, "money": true},
                          {"id": "tide", "name": "Tide", "shared": true, "wraps": true, "labels": ["Ebb", "Slack", "Flood"]}],
             "dice": [{"id": "fate", "name": "fate die", "faces": [1, 3, "deck", "market", "hand", "bin", "sun"]}]},
            {"id": "beta", "name": "Beta", "colour": "#665544"}]})");
        trial_ = pack;
        trial_["sets"].items.push_back(json(R"({"id": "junk", "name": "Junk", "colour": "#000000", "junk": true})"));
        trial_["cards"] = json(R"([{"id": "junk", "name": "Junk", "set": "junk", "value": 1}, {}])");
        for (const char* set : {"alpha", "beta"}) {
            for (const int value : {1, 2, 3, 4, 5, 3})
                pack["cards"].items.push_back(card(set, value, pack["cards"].items.size()));
        }
        if (one_in(2)) grow_abilities(trial_["sets"].items[1]["abilities"]);
        pack["sets"].items[1] = trial_["sets"].items[1];
        return pack;
    }

private:
    bool one_in(std::size_t times) { return random_.below(times) == 0; }
    int number(int least, int most) {
        const int count = most - least + 1;
        return least + static_cast<int>(random_.below(static_cast<std::size_t>(count)));
    }
    Json any_of(const Strings& words) { return random_.pick(words); }

    bool is_sound() const {
        try {
            kilta::Content content;
            read_content(trial_, content);
            return true;
        } catch (const InputError&) {
            return false;
        }
    }

    Json object(const std::vector<kilta::KeyFacts>& keys, int depth) {
        Json made = Json::object();
        for (const kilta::KeyFacts& facts : keys) {
            const bool is_list = facts.written == Written::steps || facts.written == Written::options;
            if (facts.is_required || (is_list ? one_in(2) : one_in(facts.key == "as" || facts.key == "n" ? 2 : 5)))
                made[facts.key] = value(facts.written, depth);
        }
        return made;
    }

    Json amount(int depth) {
        if (depth > 1 || one_in(2))
            return one_in(5) ? any_of({"x", "y", "coins"}) : Json(number(one_in(6) ? -2 : 1, 3));
        const kilta::KeyFacts& measure = random_.pick(kilta::keys::measures);
        Json made = one_in(2) ? Json::object()
                              : object({kilta::keys::arithmetic.begin(), kilta::keys::arithmetic.end()}, depth + 1);
        made[measure.key] = value(measure.written, depth + 1);
        return made;
    }

    Json value(Written written, int depth) {
        switch (written) {
            case Written::flag: return one_in(2);
            case Written::small_number: return number(1, 3);
            case Written::name: return any_of({"x", "y"});
            case Written::text: return "Sing.";
            case Written::counter: return any_of({"coins", "tide"});
            case Written::die: return "fate";
            case Written::amount: return amount(depth);
            case Written::range:
                return one_in(6)   ? Json("all")
                       : one_in(3) ? Json::object({{"min", number(0, 1)}, {"max", number(1, 4)}})
                                   : amount(depth);
            case Written::set_id: return any_of({"alpha", "this", "x", "y"});
            case Written::card_id: return any_of({"junk", "this", "x", "y"});
            case Written::selection: return object(keys_of(written), depth);
            case Written::conditions:
                return Json::list_of(std::array{0, 1}, [&](int) { return value(Written::condition, depth + 1); });
            case Written::steps: return json(R"([{"do": "draw"}])");
            case Written::options:
                return json(
                    R"([[{"do": "draw"}], [{"do": "fill-market"}], {"if": {"counter": "tide"}, "steps": [{"do": "draw"}]}])");
            default: break;
        }
        if (written == Written::filter && one_in(2)) return object(keys_of(written), depth + 1);
        if (written == Written::pick && one_in(8)) return number(0, 4);
        if (written == Written::condition && !one_in(4)) {
            Json made = one_in(4) && depth < 2 ? Json::object() : amount(0);
            const kilta::KeyFacts& key =
                made.keys.empty() ? random_.pick(kilta::keys::logic) : random_.pick(kilta::keys::comparison);
            if (made.kind == Json::Kind::object) made[key.key] = value(key.written, depth + 1);
            return made;
        }
        const bool takes_names = written == Written::source || written == Written::target || written == Written::who;
        return takes_names && one_in(4) ? any_of({"x", "y"}) : any_of(kilta::words_for(written));
    }

    /// A change needs one of each of two groups of keys, which chance would seldom give it.
    void complete_change(Json& made) {
        for (const kilta::KeyFacts& facts : std::span(kilta::keys::change).first(8)) made.erase(facts.key);
        if (one_in(3)) {
            one_in(3) ? made["forbid"] = value(Written::ban, 0) : made["allow"] = value(Written::permission, 0);
            return;
        }
        made["change"] = one_in(2) ? Json("value") : value(Written::quantity, 0);
        made[random_.pick(kilta::operation_words).word] = value(Written::range, 0);
    }

    /// Tries until the reader accepts one, so that the blocks with many keys come as often as the others.
    void add_sound(Json& list, const auto& make) {
        if (list.kind != Json::Kind::list) list = Json::list();
        for (int tries = 0; tries < 40; ++tries) {
            list.items.push_back(make());
            if (is_sound()) return;
            list.items.pop_back();
        }
    }

    void grow_within(Json& step, int depth) {
        for (const char* key : {"steps", "then", "else", "use"}) {
            if (step.find(key) != nullptr) grow_steps(step[key], depth + 1);
        }
        if (step.find("options") == nullptr) return;
        for (Json& option : step["options"].items)
            grow_steps(option.kind == Json::Kind::list ? option : option["steps"], depth + 1);
    }

    void grow_steps(Json& list, int depth) {
        const std::size_t fillers = list.items.size();
        for (int left = number(1, depth == 0 ? 4 : 2); left > 0; --left) {
            const kilta::BlockFacts& block =
                one_in(4)
                    ? kilta::block_facts[0]
                    : random_.pick(std::span(kilta::block_facts)
                                       .first(depth < 3 ? kilta::block_facts.size() : index(kilta::Block::steps)));
            const std::size_t before = list.items.size();
            add_sound(list, [&] {
                Json step = object(keys_of(block.block), 0);
                if (block.block == kilta::Block::change) complete_change(step);
                step["do"] = block.word;
                return step;
            });
            if (list.items.size() > before) grow_within(list.items.back(), depth);
        }
        if (fillers > 0 && list.items.size() > fillers) list.items.erase(list.items.begin());
    }

    void grow_abilities(Json& list) {
        const auto kind = static_cast<kilta::Ability::Kind>(random_.below(3));
        const std::size_t before = list.items.size();
        add_sound(list, [&] {
            Json ability = object(keys_of(kind), 0);
            if (kind == kilta::Ability::Kind::change) complete_change(ability);
            if (one_in(2)) ability["while"] = value(Written::post, 0);
            return ability;
        });
        if (list.items.size() > before) grow_within(list.items.back(), 0);
    }

    Json card(const char* set, int value, std::size_t nth) {
        Json& made = trial_["cards"].items[1];
        const std::string id = "card-" + std::to_string(nth);
        made = Json::object({{"id", id},
                             {"name", id},
                             {"set", set},
                             {"value", value},
                             {"count", 3},
                             {"steps", Json::list()},
                             {"abilities", Json::list()}});
        if (!one_in(4)) grow_steps(made["steps"], 0);
        if (!made["steps"].items.empty() && !one_in(4)) made["bonus_action"] = true;
        for (int left = made["steps"].items.empty() ? 2 : number(0, 1); left > 0; --left)
            grow_abilities(made["abilities"]);
        if (made["steps"].items.empty() && one_in(4))
            made["abilities"].items.push_back(Json::object({{"copies", this->value(Written::copy_source, 0)}}));
        return made;
    }

    Random random_;
    Json trial_;  // the least content that a card can be read in
};

/// Whether the view shows this card anywhere, or says that a run has named it.
bool shows(const kilta::View& view, kilta::CardId card) {
    bool is_shown =
        std::ranges::count(view.named, card, &kilta::NamedCard::id) + std::ranges::count(view.own_deck, card) > 0;
    for_each_card(view, [&](kilta::CardId id) { is_shown = is_shown || id == card; });
    return is_shown;
}

bool tells_of(const kilta::Event& event, kilta::CardId card) {
    if (const auto* copied = std::get_if<kilta::Copied>(&event); copied != nullptr && copied->face == card) return true;
    return std::visit(
        [card]<class Happening>(const Happening& each) {
            if constexpr (requires { each.card; }) return each.card == card;
            return false;
        },
        event);
}

}  // namespace

Json random_pack(std::uint64_t seed) {
    return PackMaker(seed).make();
}

kilta::State opening_with_random_sets(const kilta::Content& content, Random& random) {
    const std::size_t players = 2 + random.below(3);
    const std::vector<kilta::SetId> own{*content.sets.find("alpha"), *content.sets.find("beta")};
    kilta::State state =
        new_game(content, {.players = players, .sets = random_sets(content, players, random, kilta::Boxes::all, own)},
                 random.next_seed());
    for (kilta::Player& player : state.players) {
        for (kilta::HiddenCard& card : player.deck) card.id = random.pick(content.sets[random.pick(own)].cards);
        player.stall.push_back({random.pick(content.sets[own[0]].cards)});
    }
    review_terms(state);
    return state;
}

TEST_CASE("random packs use every block, and every card can be worded", "[random]") {
    std::set<kilta::Block> blocks;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const play::ContentLibrary with_pack = library().with_given_pack({"random.json", random_pack(seed)});
        const kilta::Content& content = play::content_of<Kilta>(with_pack);
        for (const kilta::CardDefinition& card : content.cards) {
            if (card.id.starts_with("card-"))
                for_each_step(card.steps, [&](const kilta::Step& step) { blocks.insert(step.block); });
            insist_on_wording(english(), [&](const text::Words& words) { return worded(content, card, words); });
        }
    }
    CHECK(blocks.size() == kilta::block_facts.size());
}

TEST_CASE("with random packs, a view shows no card that its viewer has not been shown", "[random]") {
    const std::size_t first = setting("GAMENIGHT_RANDOM_FIRST", 1);
    std::size_t kept_secret = 0;
    for (std::size_t seed = first; seed < first + setting("GAMENIGHT_RANDOM_GAMES", usual_games) / 2; ++seed) {
        const Json pack = random_pack(seed);
        const play::ContentLibrary with_pack = library().with_given_pack({"random.json", pack});
        const kilta::Content& content = play::content_of<Kilta>(with_pack);
        Random random(seed);
        kilta::State state = opening_with_random_sets(content, random);
        // Each of these is the only one of its kind.
        std::vector<kilta::CardId> secrets;
        for (const kilta::CardId card : content.cards.ids()) {
            if (secrets.size() < 3 && !state.sets.contains(content.cards[card].set) &&
                !content.cards[card].is_technique())
                secrets.push_back(card);
        }
        state.players[1].hand[0] = {secrets[0], SeatSet(Seat{1}), state.printed(secrets[0])};
        state.players[1].deck[3].id = secrets[1];
        state.market_deck[state.market_deck.size() - 3].id = secrets[2];

        Strings played;
        kilta::Events events;
        open_turn(state, &events);
        for (int moves = 0; moves < 100 && to_move(state); ++moves) {
            for (const kilta::Event& event : std::exchange(events, {}))
                std::erase_if(secrets, [&](kilta::CardId card) { return tells_of(as_seen_by(event, {Seat{}}), card); });
            const kilta::View seen = view(state, {Seat{}});
            for (const kilta::CardId card : secrets) {
                if (shows(seen, card))
                    FAIL("pack " << seed << " shows " << content.cards[card].id << " after:\n"
                                 << text::join(played, "\n") << '\n'
                                 << compact(pack));
                ++kept_secret;
            }
            const kilta::Move move = random_move(state, random);
            played.push_back(spell(state, move));
            apply(state, move, &events);
        }
    }
    CHECK(kept_secret > 0);
}

TEST_CASE("every bot plays random packs legally, and can say why", "[random]") {
    const std::size_t first = setting("GAMENIGHT_RANDOM_FIRST", 1);
    for (std::size_t seed = first; seed < first + setting("GAMENIGHT_RANDOM_GAMES", usual_games) / 6; ++seed) {
        const play::ContentLibrary with_pack = library().with_given_pack({"random.json", random_pack(seed)});
        Random random(seed);
        kilta::State state = opening_with_random_sets(play::content_of<Kilta>(with_pack), random);
        open_turn(state, nullptr);
        for (int moves = 0; moves < 80 && to_move(state); ++moves) {
            const sim::Level level = moves % 40 == 20 ? sim::Level::hard
                                                      : random.pick(std::array{sim::Level::random, sim::Level::random,
                                                                               sim::Level::easy, sim::Level::normal});
            const auto [move, reason] =
                kilta::Bot(level, Random(random.next_seed())).decide(view(state, {to_move(state)}), *to_move(state));
            insist_on_wording(english(), [&, why = reason](const text::Words& words) { return explain(why, words); });
            if (const kilta::Verdict refusal = apply(state, move, nullptr))
                FAIL("pack " << seed << ", move " << moves << ": " << refusal->rule);
        }
        CHECK_FALSE(broken_invariant(state));
    }
}

}  // namespace gamenight::test
