#pragma once

#include "play/game_module.hpp"
#include "play/rules_adapter.hpp"

namespace gamenight::play {

/// The part of a module that follows from a game's rules, notation, formats and bot. sim/advice.hpp gives the shape of
/// a `GameBot`.
template <Game G, class GameBot>
class TypedModule : public GameModule {
public:
    using GameModule::GameModule;

    SharedContent open_content(Json definitions, std::string variant) const final {
        auto opened = std::make_shared<TypedContent<G>>();
        opened->game = this;
        opened->definitions = std::move(definitions);
        opened->variant = std::move(variant);
        read_content(opened->definitions, opened->content);
        return opened;
    }

    Session start(const SharedContent& content, const Options& options, std::uint64_t seed,
                  const text::Words& words) const final {
        return start_with(content, choose_setup(content_of<G>(*content), options, seed, words), seed);
    }

    Session start_rematch(const Session& finished, Random& random) const final {
        const auto setup = rematch(setup_of(finished), state_of<G>(finished.position()), random);
        return start_with(finished.content(), setup, random.next_seed());
    }

    NamedPosition open_position(const SharedContent& content, const Field& position) const final {
        auto [state, names] = read_position(content_of<G>(*content), position);
        return {std::make_shared<AdaptedPosition<G>>(content, state), std::move(names)};
    }

    Json open_setup(const Position& opening, const Field& stored) const final {
        const typename G::State& state = state_of<G>(opening);
        return write_setup(*state.content, read_setup(state, stored));
    }

    std::unique_ptr<Bot> make_bot(sim::Level level, Random random) const final {
        return std::make_unique<AdaptedBot>(*this, level, random);
    }

    static Session start_with(const SharedContent& content, const typename G::Setup& setup, std::uint64_t seed) {
        const typename G::Content& own = content_of<G>(*content);
        return {content, std::make_shared<AdaptedPosition<G>>(content, new_game(own, setup, seed)),
                write_setup(own, setup)};
    }

    static typename G::Setup setup_of(const Session& game) {
        Faults none;
        return read_setup(state_of<G>(game.opening()), {game.setup(), none});
    }

protected:
    /// The set-up that the `new_game_options` and `players_option` ask for. Throws InputError.
    virtual typename G::Setup choose_setup(const typename G::Content& content, const Options& options,
                                           std::uint64_t seed, const text::Words& words) const = 0;

    /// Before a bot's move. It is called on the bot's thread.
    virtual Pause pause_before(const typename G::View& /*view*/, const typename G::Move& /*move*/,
                               SeatSet /*people*/) const {
        return {};
    }

private:
    class AdaptedBot final : public Bot {
    public:
        AdaptedBot(const TypedModule& module, sim::Level level, Random random) : module_(module), bot_(level, random) {}

        std::optional<BotMove> think(const Observation& seen, Seat seat, SeatSet people) override {
            const typename G::View& table = seen_as<G>(seen).view;
            const auto advice = to_move(table) == seat ? bot_.decide(table, seat) : bot_.interject(table, seat);
            if (!advice) return std::nullopt;
            return BotMove{spell(table, advice->move), advice->reason,
                           module_.pause_before(table, advice->move, people)};
        }

    private:
        const TypedModule& module_;
        GameBot bot_;
    };
};

}  // namespace gamenight::play
