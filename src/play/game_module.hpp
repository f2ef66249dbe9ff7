// All that shared code knows of a game, without its screens. docs/adding-a-game.md walks through it.
#pragma once

#include <filesystem>

#include "json/packs.hpp"
#include "play/bot.hpp"
#include "play/game_content.hpp"
#include "play/options.hpp"
#include "play/phone_table.hpp"
#include "sim/benchmark.hpp"
#include "text/reference.hpp"

namespace gamenight::play {

class Session;
struct CommandContext;

struct GameFacts {
    std::string_view id;
    std::string_view name;
    std::size_t fewest_seats = 1;
    /// The players hide things from each other until the game has ended.
    bool has_secrets = false;
    PackLayout packs{};
    /// Under which a result keeps its `details`, if it has any.
    std::string_view record_key{};
    /// `judge` finds slips.
    bool has_review = false;
};

/// One kind of content, as `gamenight list` names it.
struct ContentList {
    struct Item {
        std::string id;
        Localised name;
    };

    std::string_view key;
    std::vector<Item> items{};

    static ContentList of(std::string_view key, const auto& definitions) {
        ContentList list{key};
        for (const auto& each : definitions) list.items.push_back({each.id, each.name});
        return list;
    }
};

/// A position as a file gave it.
struct NamedPosition {
    SharedPosition position;
    text::Names names;
};

/// A game derives from `TypedModule`, which writes most of this from its rules. Whatever reads throws InputError.
class GameModule {
public:
    explicit GameModule(GameFacts facts) : facts_(std::move(facts)) {}
    GameModule(const GameModule&) = delete;
    GameModule& operator=(const GameModule&) = delete;
    virtual ~GameModule() = default;

    const GameFacts& facts() const { return facts_; }
    std::string_view id() const { return facts_.id; }

    // Content.
    /// Holds `ID/` with the built-in packs, `lang/`, `rules/ID.json` and `lessons/`.
    virtual std::filesystem::path data_folder() const;
    virtual SharedContent open_content(Json definitions, std::string variant) const = 0;
    virtual std::vector<ContentList> lists(const GameContent& /*content*/) const { return {}; }
    /// What can be played but was hardly meant.
    virtual std::vector<Fault> warnings(const GameContent& /*content*/) const { return {}; }
    virtual text::Reference reference(const text::Rulebook& book, const GameContent& content,
                                      const text::Words& words) const;

    // Starting. A game that starts has no names and no bots yet.
    virtual std::vector<OptionSpec> new_game_options() const;
    virtual Session start(const SharedContent& content, const Options& options, std::uint64_t seed,
                          const text::Words& words) const = 0;
    virtual Session start_rematch(const Session& finished, Random& random) const = 0;

    // Saves and results.
    virtual NamedPosition open_position(const SharedContent& content, const Field& position) const = 0;
    /// The set-up as it is to be saved. Where none was `stored`, it is what the opening suggests.
    virtual Json open_setup(const Position& opening, const Field& stored) const = 0;
    /// As much of the game's definitions as its save needs.
    virtual Json saved_definitions(const Session& game) const;
    /// What the result of a finished game tells beyond who won.
    virtual Json record_details(const Session& /*finished*/) const { return {}; }
    virtual void check_record_details(const Field& /*details*/) const {}

    /// What the whole room may be told of the entries from `first` to `last`, in a few lines.
    virtual std::vector<text::LogLine> story_of(const Session& game, std::size_t first, std::size_t last,
                                                const text::Words& words) const;

    /// That entry with all that the seat, or with none the room, has not seen dealt afresh.
    virtual SharedPosition dealt_for_branch(const Session& game, std::size_t entry, std::optional<Seat> seat,
                                            Random& random) const;

    // Bots and lessons.
    virtual std::unique_ptr<Bot> make_bot(sim::Level level, Random random) const = 0;
    /// A hint for the seat that must decide, from what it sees. It counts on no move by the `bots`. This and the next
    /// take a while, and may run on any thread.
    virtual sim::Counsel coach(const Observation& seen, Seat seat, SeatSet bots, const text::Names& names,
                               const text::Words& words) const;
    /// Of the decision that was made from this entry, by what its player knew then.
    virtual std::optional<sim::Slip> judge(const Session& /*game*/, std::size_t /*entry*/,
                                           const text::Words& /*words*/) const {
        return std::nullopt;
    }
    /// The rules that have just come into play and that the tour leaves out. Each is the key of a phrase, and with
    /// `.title` that of its heading. `seen` is the whole room's.
    virtual std::vector<std::string_view> rules_arising(const Observation& /*seen*/) const { return {}; }
    /// Whether one bot of this level thinks for all the seats that have it.
    virtual bool shares_bot(sim::Level /*level*/) const { return false; }
    /// Whether the move that a learner `made` will do for the one that a lesson `asked` for. Which of two like cards
    /// was used does not matter, and nor does the order of the words.
    virtual bool answers(std::string_view made, std::string_view asked) const;

    // Phones.
    /// Null if the game is played only on the big screen. `words` outlives it, and may change its language.
    virtual std::unique_ptr<PhoneTable> make_phone_table(const text::Words& /*words*/,
                                                         const PhoneTable::Submit& /*submit*/) const {
        return nullptr;
    }

    // Commands, which a game may go without.
    virtual std::vector<OptionSpec> simulation_options() const { return {}; }
    /// Prints the report of `gamenight simulate`.
    virtual void simulate(const CommandContext& /*context*/, const Options& /*options*/) const {}
    /// Spends about `seconds` on each figure.
    virtual std::vector<sim::Figure> benchmark(const CommandContext& /*context*/, double /*seconds*/) const {
        return {};
    }

private:
    GameFacts facts_;
};

using Games = std::vector<const GameModule*>;

/// The `game` of a pack, a position, a lesson or a save. Throws InputError, since nothing else can be read without it.
const GameModule& read_game(const Field& document, const Games& games);

/// Reads the game's rulebook. Throws InputError.
text::Reference reference_of(const GameModule& game, const GameContent& content, const text::Words& words);

}  // namespace gamenight::play
