#include "play/save_writer.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {
namespace {

Json write_seat(const SeatConfig& seat) {
    Json written = Json::object({{"name", seat.name},
                                 {"open_hand", seat.open_hand},
                                 {"bot", seat.bot ? Json(word_for(sim::levels, *seat.bot)) : Json()}});
    if (seat.stands_in) written["stands_in"] = true;
    return written;
}

std::string compact(const Json& json) {
    return print_json(json, JsonLayout::compact);
}

}  // namespace

auto SaveWriter::turns_of(const History& history) -> std::vector<Turn> {
    std::vector<Turn> turns;
    for (std::size_t at = 0; at <= history.now(); ++at) {
        const Entry& entry = history[at];
        // The move that begins a turn is the last of the turn before.
        if (entry.mover) {
            turns.back().last_entry = at;
            turns.back().last_serial = entry.serial;
        }
        if (entry.begins_turn) turns.push_back({at, at, entry.serial});
        if (entry.taken_back_to) turns.back().agreed_undos.push_back(at - turns.back().first_entry);
        for (std::size_t seat = 0; seat < max_seats; ++seat) {
            if (entry.hands_opened.contains(id_at<Seat>(seat)))
                turns.back().opened_hands.emplace_back(at - turns.back().first_entry, id_at<Seat>(seat));
        }
    }
    return turns;
}

std::string SaveWriter::print(const Session& game, const Turn& turn) const {
    const History& history = game.history();
    const Position& start = turn.first_entry == 0 ? game.opening() : *history[turn.first_entry].position;
    Json written = Json::object({{"position", start.to_json(names_)}, {"moves", Json::list()}});
    for (std::size_t at = turn.first_entry + 1; at <= turn.last_entry; ++at)
        written["moves"].items.emplace_back(history[at].move);
    if (!turn.agreed_undos.empty()) written["agreed_undos"] = Json::list_of(turn.agreed_undos, std::identity());
    if (!turn.opened_hands.empty()) {
        written["opened_hands"] = Json::list_of(turn.opened_hands, [](const auto& opened) {
            return Json::object({{"after", opened.first}, {"seat", number(opened.second)}});
        });
    }
    return compact(written);
}

std::string SaveWriter::text_of(const Session& game) {
    if (definitions_.empty()) definitions_ = compact(game.module().saved_definitions(game));
    if (std::exchange(names_, game.given_names()) != game.given_names()) printed_.clear();

    Json head = Json::object({{"format", current_format}, {"game", game.module().id()}});
    if (!game.id().empty()) head["id"] = game.id();
    if (game.is_sandbox()) head["sandbox"] = true;
    if (game.is_branch()) head["branch"] = true;
    if (!game.content()->variant.empty()) head["box"] = game.content()->variant;
    head["setup"] = game.setup();
    head["seats"] = Json::list_of(game.seats(), write_seat);
    std::string save = compact(head);
    save.pop_back();  // the closing brace
    save.append(R"(,"definitions":)").append(definitions_).append(R"(,"turns":[)");

    const std::vector<Turn> turns = turns_of(game.history());
    printed_.resize(turns.size());
    for (std::size_t at = 0; at < turns.size(); ++at) {
        auto& [turn, printed] = printed_[at];
        if (printed.empty() || turn != turns[at]) printed_[at] = {turns[at], print(game, turns[at])};
        save.append(at == 0 ? "" : ",").append(printed);
    }
    return save.append("]}");
}

}  // namespace gamenight::play
