#include "games/wilds/module.hpp"

#include <fmt/format.h>

#include "games/wilds/bots/bot.hpp"
#include "games/wilds/bots/coach.hpp"
#include "games/wilds/commands/commands.hpp"
#include "games/wilds/formats/formats.hpp"
#include "games/wilds/phone/table.hpp"
#include "games/wilds/rules/routes.hpp"
#include "games/wilds/text/edits.hpp"
#include "games/wilds/text/guide.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/reference.hpp"
#include "games/wilds/text/story.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/position_parts.hpp"
#include "play/branch.hpp"
#include "play/typed_module.hpp"

namespace gamenight::wilds {

namespace {

PackLayout pack_layout() {
    return {
        .keys = {"rules", "terrain", "skills", "characters", "classes", "mushrooms", "injuries", "giants", "mutations"},
        .art = {{"terrain", "art", "wilds/terrain"},
                {"skills", "art", "wilds/skills"},
                {"characters", "art", "wilds/portraits"},
                {"characters", "figure", "wilds/figures"},
                {"classes", "art", "wilds/classes"},
                {"mushrooms", "art", "wilds/mushrooms"},
                {"injuries", "art", "wilds/injuries"},
                {"giants", "art", "wilds/giants", max_poses},
                {"threats", "art", "wilds/threats"}},
        .variant_keys = {"rules", "mushrooms", "injuries"},
        .links = {{"skills", "characters", "cards"}, {"skills", "classes", "cards"}}};
}

std::vector<std::string> ids_in(const Field& list) {
    std::vector<std::string> ids;
    for (const Field& id : list.items()) ids.push_back(id.text());
    return ids;
}

ClimbRecord read_climb(const Field& climb) {
    climb.only({"giant", "difficulty", "crystals_left", "box", "mutations", "journey", "baggage", "party"});
    ClimbRecord record{climb["giant"].text(),
                       climb["difficulty"].one_of(difficulty_words),
                       climb["crystals_left"].integer(0, INT32_MAX),
                       climb["box"].text_or_empty(),
                       ids_in(climb["mutations"]),
                       read_journey_mark(climb["journey"])};
    for (const Field& member : climb["party"].items(max_seats)) {
        member.only({"character", "class", "bot"});
        record.party.push_back({member["character"].text(), member["class"].text()});
        if (member["bot"].present()) record.party.back().bot = member["bot"].one_of(sim::levels);
    }
    for (const auto& [character, carried] : climb["baggage"].members()) {
        carried.only({"mushrooms", "injuries"});
        record.baggage[character] = {ids_in(carried["mushrooms"]), ids_in(carried["injuries"])};
    }
    return record;
}

Json write_party(const Table& table, const play::SeatConfigs& seats) {
    Json party = Json::list();
    for (const Climber& climber : table.climbers) {
        const play::SeatConfig& seat = seats[party.items.size()];
        party.items.push_back(Json::object({{"character", table.content->characters[climber.character].id},
                                            {"class", table.content->classes[climber.climber_class].id}}));
        if (seat.bot && !seat.stands_in) party.items.back()["bot"] = word_for(sim::levels, *seat.bot);
    }
    return party;
}

/// The mushrooms that a won climb left over, and each climber's latest injury.
Json baggage_after(const Table& table) {
    const Content& content = *table.content;
    Json all = Json::object();
    for (const Climber& climber : table.climbers) {
        Json& own = all[content.characters[climber.character].id] = Json::object();
        if (table.phase == Phase::won && !climber.mushrooms.empty())
            own["mushrooms"] = write_ids(content.mushrooms, climber.mushrooms);
        if (!climber.injuries.empty())
            own["injuries"] = write_ids(content.injuries, std::array{climber.injuries.back()});
    }
    return all;
}

class Module final : public play::TypedModule<Wilds, Bot> {
public:
    Module()
        : TypedModule({.id = Wilds::id,
                       .name = "Leviathan Wilds",
                       .packs = pack_layout(),
                       .record_key = "climb",
                       .has_review = true}) {}

    std::vector<play::ContentList> lists(const play::GameContent& loaded) const override {
        using List = play::ContentList;
        const Content& content = play::content_of<Wilds>(loaded);
        return {List::of("giants", content.giants),       List::of("characters", content.characters),
                List::of("classes", content.classes),     List::of("skills", content.skills),
                List::of("mushrooms", content.mushrooms), List::of("injuries", content.injuries),
                List::of("mutations", content.mutations)};
    }

    std::vector<Fault> warnings(const play::GameContent& content) const override {
        return warnings_about(content.definitions, play::content_of<Wilds>(content));
    }

    text::Reference reference(const text::Rulebook& book, const play::GameContent& content,
                              const text::Words& words) const override {
        return make_reference(book, play::content_of<Wilds>(content), words);
    }

    std::vector<play::OptionSpec> new_game_options() const override {
        using Kind = play::OptionSpec::Kind;
        return {{"giant", "The giant's id", Kind::word, true},
                {"climbers", "CHARACTER:CLASS,...; one random climber if not given", Kind::words},
                {"difficulty", "easy, normal, hard or expert; normal if not given"},
                mutations_option()};
    }

    /// The other giants would be most of the file, and not even a rematch needs them.
    Json saved_definitions(const play::Session& game) const override {
        Json definitions = game.content()->definitions;
        const std::string& own = play::state_of<Wilds>(game.opening()).giant().id;
        std::erase_if(definitions["giants"].items, [&](const Json& giant) { return giant.find("id")->text != own; });
        return definitions;
    }

    Json record_details(const play::Session& finished) const override {
        const Table& table = play::state_of<Wilds>(finished.position());
        Json climb = Json::object({{"giant", table.giant().id},
                                   {"difficulty", word_for(difficulty_words, setup_of(finished).difficulty)},
                                   {"crystals_left", table.crystals.size()}});
        if (const std::string& box = finished.content()->variant; !box.empty()) climb["box"] = box;
        if (!table.mutations.empty()) climb["mutations"] = write_ids(table.content->mutations, table.mutations);
        if (const std::optional<JourneyMark> mark = setup_of(finished).journey) {
            climb["journey"] = write_journey_mark(*mark);
            climb["baggage"] = baggage_after(table);
            climb["party"] = write_party(table, finished.seats());
        }
        return climb;
    }

    void check_record_details(const Field& details) const override { read_climb(details); }

    std::vector<text::LogLine> story_of(const play::Session& game, std::size_t first, std::size_t last,
                                        const text::Words& words) const override {
        return tell_story(play::view_after<Wilds>(game, last, std::nullopt), events_by_move(game, first, last),
                          game.names(words), words);
    }

    sim::Counsel coach(const play::Observation& seen, Seat /*seat*/, SeatSet bots, const text::Names& names,
                       const text::Words& words) const override {
        return counsel_for(play::seen_as<Wilds>(seen).view, bots, names, words);
    }

    /// A whole turn is one decision.
    std::optional<sim::Slip> judge(const play::Session& game, std::size_t entry,
                                   const text::Words& words) const override {
        const auto is_activating = [&](std::size_t at) {
            return play::view_after<Wilds>(game, at, std::nullopt).phase == Phase::activating;
        };
        if (!is_activating(entry) || (entry > 0 && !game.history()[entry].begins_turn && is_activating(entry - 1)))
            return std::nullopt;
        std::vector<std::string> moves;
        for (std::size_t at = entry + 1; at <= game.now(); ++at) {
            moves.push_back(game.history()[at].move);
            if (game.history()[at].begins_turn) break;
        }
        const play::SeatConfigs seats = play::seats_for_next_game(game);
        return slip_in(play::view_after<Wilds>(game, entry, std::nullopt), moves,
                       has_person(seats) ? bots_among(seats) : SeatSet(), game.names(words), words);
    }

    std::vector<std::string_view> rules_arising(const play::Observation& seen) const override {
        return rules_arising_in(play::seen_as<Wilds>(seen).view, play::seen_as<Wilds>(seen).events);
    }

    /// Hard climbers plan for the whole party.
    bool shares_bot(sim::Level level) const override { return level == sim::Level::hard; }

    std::unique_ptr<play::PhoneTable> make_phone_table(const text::Words& words,
                                                       const play::PhoneTable::Submit& submit) const override {
        return wilds::make_phone_table(words, submit);
    }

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
        return setup_for(content, Request::from(options, 1), seed, words);
    }

    play::Pause pause_before(const View& view, const Move& move, SeatSet people) const override {
        // Help for another climber must come before that player's next click.
        if (move.seat != to_move(view)) return {play::Time(0)};
        // People get time to reach for a card before the threat hits them.
        const auto is_in_danger = [&](Seat seat) {
            return people.contains(seat) && !lines_hitting(view, seat).empty();
        };
        const bool is_notice = move.verb == Verb::end && std::ranges::any_of(view.survivors(), is_in_danger);
        return {play::Time(is_notice ? 4000 : 800), is_notice};
    }
};

}  // namespace

const play::GameModule& game_module() {
    static const Module module;
    return module;
}

Request Request::from(const play::Options& options, std::size_t usual_climbers) {
    return {options.word("giant"), options.words("climbers"), options.word("difficulty", "normal"),
            options.count(play::players_option, usual_climbers), options.words("mutations")};
}

play::OptionSpec mutations_option() {
    return {"mutations", "Mutations' ids with commas between", play::OptionSpec::Kind::words};
}

Setup setup_for(const Content& content, const Request& request, std::uint64_t seed, const text::Words& words) {
    const auto difficulty = value_of(difficulty_words, text::plain_word(request.difficulty));
    if (!difficulty) play::refuse_unknown("difficulty", request.difficulty, words_of(difficulty_words));
    Setup setup{.giant = play::known_id(content.giants, "giant", request.giant), .difficulty = *difficulty};
    for (std::string_view character : request.climbers) {
        const auto climber_class = text::split_off(character, ':');
        if (!climber_class) throw InputError(fmt::format("\"{}\" is not a climber; write CHARACTER:CLASS", character));
        setup.climbers.push_back({play::known_id(content.characters, "character", character),
                                  play::known_id(content.classes, "class", *climber_class)});
    }
    for (const std::string& id : request.mutations)
        setup.mutations.push_back(play::known_id(content.mutations, "mutation", id));
    Random random(seed, play::setup_stream);
    if (request.climbers.empty()) setup.climbers = random_roles(content, request.random_climbers, random);
    if (const Verdict refusal = check_setup(content, setup)) throw InputError(explain(content, *refusal, words));
    return setup;
}

play::Session start_game(const play::SharedContent& content, const Setup& setup, std::uint64_t seed) {
    return Module::start_with(content, setup, seed);
}

Setup setup_of(const play::Session& game) {
    return Module::setup_of(game);
}

ClimbRecord climb_in(const Json& details) {
    Faults none;
    return read_climb({details, none});
}

std::vector<Events> events_by_move(const play::Session& game, std::size_t first, std::size_t last) {
    std::vector<Events> moves;
    for (std::size_t entry = first; entry <= last; ++entry)
        moves.push_back(play::seen_as<Wilds>(*game.observe(std::nullopt, entry, entry)).events);
    return moves;
}

}  // namespace gamenight::wilds
