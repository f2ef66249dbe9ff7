#include "play/save_writer.hpp"

#include "json/field.hpp"
#include "play/game_module.hpp"

#include <system_error>

namespace gamenight::play {
namespace {

std::size_t values_in(const Json& json) {
    std::size_t count = 1;
    for (const Json& item : json.items) count += values_in(item);
    return count;
}

/// A position takes a hundred times the room of a move, so far into a game only some turns have one.
bool is_worth_a_position(std::size_t nth_turn) {
    constexpr std::size_t in_any_real_game = 200;
    constexpr std::size_t spacing = 100;
    return nth_turn < in_any_real_game || nth_turn % spacing == 0;
}

}  // namespace

auto SaveWriter::print(const Json& json) -> Printed {
    return {print_json(json, JsonLayout::compact), values_in(json)};
}

/// Play can pass a limit of the format, and the moves from an earlier position lead there all the same.
bool SaveWriter::reads_back(const Session& game, const Entry& entry) {
    const auto [known, is_new] = reads_back_.try_emplace(entry.serial);
    if (is_new) {
        const Json written = entry.position->to_json(names_);
        Faults faults;
        known->second = Faults().collect([&] { game.module().open_position(game.content(), {written, faults}); });
    }
    return known->second;
}

auto SaveWriter::stretches_of(const Session& game) -> std::vector<Stretch> {
    const History& history = game.history();
    const std::size_t latest_turn = history.start_of_turn(history.now());
    std::size_t nth_turn = 0;
    std::vector<Stretch> stretches;
    for (std::size_t at = 0; at <= history.now(); ++at) {
        const Entry& entry = history[at];
        // The move that begins a turn is the last of the turn before.
        if (entry.mover) {
            stretches.back().last_entry = at;
            stretches.back().last_serial = entry.serial;
        }
        const bool wants_position = entry.begins_turn && (is_worth_a_position(nth_turn++) || at == latest_turn);
        if (at == 0 || entry.is_from_save || (wants_position && reads_back(game, entry)))
            stretches.push_back({at, at, entry.serial});
        if (entry.taken_back_to) stretches.back().agreed_undos.push_back(at - stretches.back().first_entry);
        for (const SeatNote note : entry.seat_notes)
            stretches.back().seat_notes.emplace_back(at - stretches.back().first_entry, note);
    }
    return stretches;
}

auto SaveWriter::print(const Session& game, const Stretch& stretch) const -> Printed {
    const History& history = game.history();
    const Position& start = stretch.first_entry == 0 ? game.opening() : *history[stretch.first_entry].position;
    Json written = Json::object({{"position", start.to_json(names_)}, {"moves", Json::list()}});
    for (std::size_t at = stretch.first_entry + 1; at <= stretch.last_entry; ++at)
        written["moves"].items.emplace_back(history[at].move);
    if (!stretch.agreed_undos.empty()) written["agreed_undos"] = Json::list_of(stretch.agreed_undos, std::identity());
    if (!stretch.seat_notes.empty()) {
        written["seat_notes"] = Json::list_of(stretch.seat_notes, [](const auto& each) {
            const auto& [after, note] = each;
            return Json::object(
                {{"after", after}, {"seat", number(note.seat)}, {"what", word_for(seat_note_words, note.kind)}});
        });
    }
    return print(written);
}

std::string SaveWriter::text_of(const Session& game) {
    if (definitions_.text.empty()) definitions_ = print(game.module().saved_definitions(game));
    if (std::exchange(names_, game.given_names()) != game.given_names()) printed_.clear();

    Json head = Json::object({{"format", current_format}, {"game", game.module().id()}});
    if (!game.id().empty()) head["id"] = game.id();
    if (game.is_sandbox()) head["sandbox"] = true;
    if (game.is_branch()) head["branch"] = true;
    if (game.is_guided()) head["guided"] = true;
    if (!game.content()->variant.empty()) head["box"] = game.content()->variant;
    head["setup"] = game.setup();
    head["seats"] = write_seats(game.seats());
    auto [save, values] = print(head);
    save.pop_back();  // the closing brace
    save.append(R"(,"definitions":)").append(definitions_.text).append(R"(,"turns":[)");
    values += definitions_.values + 1;

    const std::vector<Stretch> stretches = stretches_of(game);
    printed_.resize(stretches.size());
    for (std::size_t at = 0; at < stretches.size(); ++at) {
        auto& [stretch, printed] = printed_[at];
        if (printed.text.empty() || stretch != stretches[at])
            printed_[at] = {stretches[at], print(game, stretches[at])};
        save.append(at == 0 ? "" : ",").append(printed.text);
        values += printed.values;
    }
    save.append("]}");
    if (values > max_values || save.size() > max_file_megabytes << 20U)
        throw std::system_error(make_error_code(std::errc::file_too_large), "the save could not be read back");
    return std::move(save);
}

}  // namespace gamenight::play
