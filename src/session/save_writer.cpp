#include "session/save_writer.hpp"

#include "formats/position.hpp"

namespace gamenight::session {
namespace {

using formats::Json;

Json write_sitter(const SeatConfig& sitter) {
    return Json::object({{"name", sitter.name},
                         {"open_hand", sitter.open_hand},
                         {"bot", sitter.bot ? Json(word_for(bots::levels, *sitter.bot)) : Json()}});
}

std::string compact(const Json& json) {
    return print_json(json, formats::Layout::compact);
}

const Json& definitions_for(const Session<Kilta>& game) {
    return game.box()->definitions;
}

/// The other giants would be most of the file, and not even a rematch needs them.
Json definitions_for(const Session<Wilds>& game) {
    Json definitions = game.box()->definitions;
    std::erase_if(definitions["giants"].items,
                  [&](const Json& giant) { return giant.find("id")->text != game.state().giant().id; });
    return definitions;
}

}  // namespace

template <Game G>
auto SaveWriter<G>::turns_of(const History<G>& history) -> std::vector<Turn> {
    std::vector<Turn> turns;
    for (std::size_t at = 0; at <= history.now(); ++at) {
        const Entry<G>& entry = history[at];
        // The move that begins a turn is the last of the turn before.
        if (entry.mover) {
            turns.back().last_entry = at;
            turns.back().last_serial = entry.serial;
        }
        if (entry.begins_turn) turns.push_back({at, at, entry.serial});
        if (entry.taken_back_to) turns.back().agreed_undos.push_back(at - turns.back().first_entry);
    }
    return turns;
}

template <Game G>
std::string SaveWriter<G>::print(const Session<G>& game, const Turn& turn) const {
    const History<G>& history = game.history();
    const auto& start = turn.first_entry == 0 ? game.opening() : history[turn.first_entry].state;
    Json written = Json::object({{"position", formats::write_position(start, names_)}, {"moves", Json::list()}});
    for (std::size_t at = turn.first_entry + 1; at <= turn.last_entry; ++at)
        written["moves"].items.emplace_back(history[at].move);
    if (!turn.agreed_undos.empty()) written["agreed_undos"] = Json::list_of(turn.agreed_undos, std::identity());
    return compact(written);
}

template <Game G>
std::string SaveWriter<G>::text_of(const Session<G>& game) {
    if (definitions_.empty()) definitions_ = compact(definitions_for(game));
    if (std::exchange(names_, game.given_names()) != game.given_names()) printed_.clear();

    Json head = Json::object({{"format", formats::current_format}, {"game", G::id}});
    if (!game.id().empty()) head["id"] = game.id();
    if (game.is_sandbox()) head["sandbox"] = true;
    head["seats"] = Json::list_of(game.sitters(), write_sitter);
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

template class SaveWriter<Kilta>;
template class SaveWriter<Wilds>;

}  // namespace gamenight::session
