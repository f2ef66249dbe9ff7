#include "fuzz/readers.hpp"

#include <algorithm>
#include <numeric>

#include "support/phone_room.hpp"
#include "support/support.hpp"
#include "text/tokens.hpp"

namespace gamenight::test {
namespace {

const text::Words& fuzz_words() {
    static const text::Words words = library().words(Language::finnish);
    return words;
}

void demand(bool holds, const std::string& otherwise) {
    if (!holds) throw std::logic_error(otherwise);
}

void play_at_random(play::Session& game, int moves) {
    for (; moves > 0 && !game.is_over(); --moves) {
        const std::vector<std::string> legal = game.position().legal_moves(40);
        demand(!legal.empty(), "the game goes on, but no move is legal");
        const std::string& move = legal[Random(game.history().now()).below(legal.size())];
        demand(!game.play(move), "a listed move is refused: " + move);
    }
}

/// Whatever can be played must be saved so that it opens again as it was.
void save_and_reopen(const play::Session& game) {
    try {
        const Json save = parse_json(play::SaveWriter().text_of(game), "the new save");
        const play::Opened opened = play::open_document(save, library(), fuzz_words());
        demand(!opened.rejection, "a saved move is refused");
        demand(written(opened.session) == written(game), "the save opens at another position");
    } catch (const InputError& error) {
        // A game may start at the last turn that a file can count, and then go past it.
        const bool is_past_counting = error.faults()[0].cause.find(std::to_string(max_turn)) != std::string::npos;
        demand(is_past_counting, error.what());
    }
}

void play_on(play::Session game, int moves, bool reopens) {
    play_at_random(game, moves);
    const text::Names names(game.seats().size(), "{name}");
    game.observe(game.to_move(), game.history().start_of_latest(100), game.now())->log(names, fuzz_words());
    if (reopens) save_and_reopen(game);
}

play::Session deal_from(const play::SharedContent& content, std::uint64_t seed) {
    play::Options options;
    if (content->game->id() == Kilta::id) {
        options[play::players_option] =
            std::size_t{play::content_of<Kilta>(*content).animal_sets().size() > 4 ? 2 + seed % 3 : 2};
    } else {
        const auto& giants = play::content_of<Wilds>(*content).giants;
        options["giant"] = giants.size() == 0 ? "" : giants[id_at<wilds::GiantId>(seed % giants.size())].id;
        options[play::players_option] = std::size_t{1 + seed % 3};
    }
    return content->game->start(content, options, seed, fuzz_words());
}

std::string try_moves(std::string_view id, std::uint64_t seed, std::optional<std::string_view> lines) {
    play::Session game = deal_from(library().content(id), seed);
    std::string first_refusal;
    for (int count = 0; lines && count < 100; ++count) {
        std::string_view move = *lines;
        lines = text::split_off(move, '\n');
        const std::size_t before = game.history().now();
        if (move.empty()) {
            play_at_random(game, 1);
        } else if (const auto refusal = game.play(move)) {
            demand(game.history().now() == before, "a refused move changed the game");
            if (first_refusal.empty()) first_refusal = refusal->explain(fuzz_words());
        } else {
            const std::string spelt = game.history().current().move;
            game.go_to(before);
            demand(!game.play(spelt) && game.history().current().move == spelt, "not read back: " + spelt);
        }
    }
    return first_refusal;
}

std::string try_moves(std::string_view input) {
    const auto lines = text::split_off(input, '\n');
    const auto seed = std::accumulate(input.begin(), input.end(), 0U,
                                      [](unsigned sum, unsigned char letter) { return sum + letter; });
    return try_moves(input.starts_with('k') ? Kilta::id : Wilds::id, seed, lines);
}

std::string try_phones(std::string_view input) {
    std::optional<std::string_view> lines = text::split_off(input, '\n');
    PhoneRoom room(deal_from(library().content(input.starts_with('k') ? Kilta::id : Wilds::id), input.size()));
    const PhoneRoom::Line stranger = room.connect(Json::object());
    for (std::size_t count = 0; lines && count < 100; ++count) {
        std::string_view message = *lines;
        lines = text::split_off(message, '\n');
        if (message.empty()) continue;
        if (message[0] >= '0' && message[0] <= '9') {
            const PhoneRoom::Line line = index(room.game().to_move().value_or(p1)) + 1;
            const Strings ids = phones::open_offers(room.page(line));
            room.tap(line, ids[std::accumulate(message.begin(), message.end(), std::size_t{0}) % ids.size()]);
            continue;
        }
        // From a phone at a seat, from one that has not joined, and as the first on a line of its own.
        room.send(1, std::string(message));
        room.send(stranger, std::string(message));
        room.send(stranger + 1 + count, std::string(message));
        demand(!room.game().is_edited(), "a phone has edited the table");
    }
    return room.closed.contains(1) ? "the connection was closed" : "";
}

void try_pack(std::string_view input) {
    Json pack = parse_json(input, "pack");
    Faults faults;
    const play::GameModule& game = play::read_game({pack, faults}, library().games());
    take_art(pack, GAMENIGHT_TESTS_DIR "/saves", game.facts().packs, faults);
    Json definitions;
    merge_pack(definitions, pack, game.facts().packs, faults);
    faults.raise();
    const play::SharedContent content = game.open_content(std::move(definitions), "");
    game.warnings(*content);
    // This words every card and giant.
    game.reference({}, *content, fuzz_words());
    play_on(deal_from(content, input.size()), 30, true);
}

}  // namespace

std::string try_input(Reader reader, std::string_view input) {
    fuzz_words();
    try {
        if (reader == Reader::move) return try_moves(input);
        if (reader == Reader::phone) return try_phones(input);
        if (reader == Reader::pack) {
            try_pack(input);
            return {};
        }
        play::Opened opened = play::open_document(parse_json(input, "game"), library(), fuzz_words());
        // A script's save carries all the built-in content, which is slow to read.
        const bool reopens = reader == Reader::save || input.size() % 32 == 0;
        play_on(std::move(opened.session), 6, reopens);
        return opened.rejection ? opened.rejection->reason : "";
    } catch (const InputError& error) {
        demand(*error.what() != '\0', "an input is refused with no cause");
        return error.what();
    }
}

}  // namespace gamenight::test
