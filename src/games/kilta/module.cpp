#include "games/kilta/module.hpp"

#include "games/kilta/bots/bot.hpp"
#include "games/kilta/bots/coach.hpp"
#include "games/kilta/commands/commands.hpp"
#include "games/kilta/formats/formats.hpp"
#include "games/kilta/phone/table.hpp"
#include "games/kilta/rules/redeal.hpp"
#include "games/kilta/text/deeds.hpp"
#include "games/kilta/text/edits.hpp"
#include "games/kilta/text/guide.hpp"
#include "games/kilta/text/notation.hpp"
#include "games/kilta/text/reference.hpp"
#include "games/kilta/text/wording.hpp"
#include "play/typed_module.hpp"

namespace gamenight::kilta {

namespace {

class Module final : public play::TypedModule<Kilta, Bot> {
public:
    Module()
        : TypedModule({.id = Kilta::id,
                       .name = "Kilta",
                       .fewest_seats = min_players,
                       .has_secrets = true,
                       .packs = {.keys = {"sets", "cards"},
                                 .art = {{"sets", "art", "kilta/glyphs"}, {"cards", "art", "kilta/cards"}},
                                 .links = {{"cards", "sets", "set", true, "box"}},
                                 .mentions = {{"sets", "set"},
                                              {"sets", "goes_with"},
                                              {"sets", "only"},
                                              {"cards", "card"},
                                              {"cards", "only"}}},
                       .has_review = true}) {}

    std::vector<play::ContentList> lists(const play::GameContent& loaded) const override {
        const Content& content = play::content_of<Kilta>(loaded);
        play::ContentList sets{"sets"};
        for (const SetId set : content.animal_sets())
            sets.items.push_back({content.sets[set].id, content.sets[set].name});
        return {sets, play::ContentList::of("cards", content.cards)};
    }

    std::vector<Fault> warnings(const play::GameContent& content) const override {
        return warnings_about(content.definitions, play::content_of<Kilta>(content));
    }

    text::Reference reference(const text::Rulebook& book, const play::GameContent& content,
                              const text::Words& words) const override {
        return make_reference(book, play::content_of<Kilta>(content), words);
    }

    std::vector<play::OptionSpec> new_game_options() const override {
        std::vector<play::OptionSpec> options = GameModule::new_game_options();
        std::ranges::copy(set_options(), std::back_inserter(options));
        return options;
    }

    std::unique_ptr<play::PhoneTable> make_phone_table(const text::Words& words,
                                                       const play::PhoneTable::Submit& submit) const override {
        return kilta::make_phone_table(words, submit);
    }

    std::vector<text::LogLine> story_of(const play::Session& game, std::size_t first, std::size_t last,
                                        const text::Words& words) const override {
        const play::SharedObservation seen = game.observe(std::nullopt, first, last);
        std::vector<text::LogLine> lines;
        for (const Deed& deed : deeds_in(play::content_of<Kilta>(*game.content()), play::seen_as<Kilta>(*seen).events,
                                         game.names(words), words)) {
            if (!deed.is_routine) lines.push_back(deed.line);
        }
        return lines;
    }

    sim::Counsel coach(const play::Observation& seen, Seat /*seat*/, SeatSet /*bots*/, const text::Names& names,
                       const text::Words& words) const override {
        return counsel_for(play::seen_as<Kilta>(seen).view, names, words);
    }

    std::optional<sim::Slip> judge(const play::Session& game, std::size_t entry,
                                   const text::Words& words) const override {
        const play::Entry& made = game.history()[entry + 1];
        const View view = play::view_after<Kilta>(game, entry, made.mover);
        const auto move = read_move(view, made.move);
        return move ? slip_in(view, *move, game.names(words), words) : std::nullopt;
    }

    std::vector<std::string_view> rules_arising(const play::Observation& seen) const override {
        return rules_arising_in(play::seen_as<Kilta>(seen).view, play::seen_as<Kilta>(seen).events);
    }

    play::SharedPosition dealt_for_branch(const play::Session& game, std::size_t entry, std::optional<Seat> seat,
                                          Random& random) const override {
        const State dealt = redeal(play::state_of<Kilta>(*game.history()[entry].position), game.viewer(seat),
                                   play::seen_as<Kilta>(*game.observe(seat, 0, entry)).events, random);
        return std::make_shared<play::AdaptedPosition<Kilta>>(game.content(), dealt);
    }

    bool answers(std::string_view made, std::string_view asked) const override { return will_do_for(made, asked); }

    std::vector<play::OptionSpec> simulation_options() const override { return simulate_command_options(); }
    void simulate(const play::CommandContext& context, const play::Options& options) const override {
        simulate_command(context, options);
    }
    std::vector<sim::Figure> benchmark(const play::CommandContext& context, double seconds) const override {
        return bench_command(context, seconds);
    }

private:
    Setup choose_setup(const Content& content, const play::Options& options, std::uint64_t seed,
                       const text::Words& words) const override {
        return setup_for(content, request_in(options, options.count(play::players_option)), seed, words);
    }

    play::Pause pause_before(const View& /*view*/, const Move& move, SeatSet /*people*/) const override {
        return {play::Time(move.verb == Verb::choose ? 700 : 1300)};
    }
};

}  // namespace

const play::GameModule& game_module() {
    static const Module module;
    return module;
}

std::vector<play::OptionSpec> set_options() {
    using Kind = play::OptionSpec::Kind;
    return {{"sets", "One more than the players; random if not given", Kind::words},
            {"with", "Sets that the random ones must include", Kind::words},
            {"boxes", "Which boxes random sets come from; base if not given", Kind::words, false, {"base", "all"}}};
}

Request request_in(const play::Options& options, std::size_t players) {
    return {players, options.words("sets"), options.words("with"),
            std::ranges::count(options.words("boxes"), "all") > 0 ? Boxes::all : Boxes::base};
}

Setup setup_for(const Content& content, const Request& request, std::uint64_t seed, const text::Words& words) {
    Setup setup{.players = request.players};
    for (const std::string& id : request.sets) setup.sets.push_back(play::known_id(content.sets, "set", id));
    Random random(seed, play::setup_stream);
    std::vector<SetId> wanted;
    wanted.reserve(request.with.size());
    for (const std::string& id : request.with) wanted.push_back(play::known_id(content.sets, "set", id));
    if (!wanted.empty() && !request.sets.empty()) throw InputError("give --sets or --with, not both");
    if (request.sets.empty()) setup.sets = random_sets(content, request.players, random, request.boxes, wanted);
    if (const Verdict refusal = check_setup(content, setup)) throw InputError(explain(content, *refusal, words));
    return setup;
}

play::Session start_game(const play::SharedContent& content, const Setup& setup, std::uint64_t seed) {
    return Module::start_with(content, setup, seed);
}

play::Session start_with_set_in_hand(const play::SharedContent& content, const Setup& setup, SetId set,
                                     std::uint64_t seed) {
    const Content& own = play::content_of<Kilta>(*content);
    State state = new_game(own, setup, seed);
    Hand& hand = state.mover().hand;
    hand.clear();
    for (const CardId card : own.sets[set].cards) {
        if (!hand.full()) hand.push_back({.id = card, .known_to = SeatSet(state.active), .guise = state.printed(card)});
    }
    return {content, std::make_shared<play::AdaptedPosition<Kilta>>(content, state), write_setup(own, setup)};
}

}  // namespace gamenight::kilta
