#include "session/records.hpp"

#include <fmt/format.h>

#include <ranges>

#include "formats/files.hpp"
#include "session/folder_lock.hpp"
#include "session/requests.hpp"
#include "text/wilds_notation.hpp"

namespace gamenight::session {
namespace {

using formats::Field;
using formats::Json;

constexpr std::int64_t end_of_year_9999 = 253'402'214'400;

template <Game G>
GameRecord common_record(const Session<G>& game, const text::Names& names, std::time_t ended) {
    GameRecord record{game.id(), ended, game.turn()};
    for (std::size_t at = 0; at < names.size(); ++at)
        record.players.push_back({names[at], game.sitters()[at].bot.has_value()});
    return record;
}

GameRecord read_record(const Field& field) {
    field.only({"id", "ended", "turns", "players", "climb"});
    GameRecord record{field["id"].text(), field["ended"].big_integer(0, end_of_year_9999),
                      field["turns"].integer(1, INT32_MAX)};
    for (const Field& player : field["players"].required().items(max_seats)) {
        player.only({"name", "bot", "won"});
        record.players.push_back({player["name"].text(), player["bot"].flag(), player["won"].flag()});
    }
    if (const Field climb = field["climb"]; climb.present()) {
        climb.only({"giant", "difficulty", "crystals_left"});
        record.climb = {climb["giant"].text(), climb["difficulty"].one_of(text::wilds_difficulties),
                        climb["crystals_left"].integer(0, INT32_MAX)};
    }
    return record;
}

Json write_record(const GameRecord& record) {
    const auto write_player = [](const PlayerRecord& player) {
        return Json::object({{"name", player.name}, {"bot", player.bot}, {"won", player.won}});
    };
    Json written = Json::object({{"id", record.id},
                                 {"ended", record.ended},
                                 {"turns", record.turns},
                                 {"players", Json::list_of(record.players, write_player)}});
    if (const auto& climb = record.climb) {
        written["climb"] = Json::object({{"giant", climb->giant},
                                         {"difficulty", word_for(text::wilds_difficulties, climb->difficulty)},
                                         {"crystals_left", climb->crystals_left}});
    }
    return written;
}

}  // namespace

bool GameRecord::was_won_by(std::string_view name) const {
    return std::ranges::any_of(players,
                               [&](const PlayerRecord& each) { return each.won && !each.bot && each.name == name; });
}

text::Names GameRecord::names() const {
    text::Names all;
    for (const PlayerRecord& player : players) all.push_back(player.name);
    return all;
}

GameRecord record_of(const Session<Kilta>& game, const text::Names& names, std::time_t ended) {
    GameRecord record = common_record(game, names, ended);
    record.players[index(*winner(game.state()))].won = true;
    return record;
}

GameRecord record_of(const Session<Wilds>& game, const text::Names& names, std::time_t ended) {
    const wilds::Table& table = game.state();
    GameRecord record = common_record(game, names, ended);
    for (PlayerRecord& player : record.players) player.won = table.phase == wilds::Phase::won;
    record.climb = {table.giant().id, rematch(game.opening()).difficulty, static_cast<int>(table.crystals.size())};
    return record;
}

std::string new_game_id() {
    return fmt::format("{:014x}", fresh_seed());
}

void Records::read() {
    if (std::error_code unknown; !exists(file_, unknown)) return;
    const Json document = formats::read_json_file(file_);
    formats::Faults faults;
    const Field root(document, faults);
    check_format(root);
    root.only({"format", "games"});
    std::vector<GameRecord> games;
    for (const Field& game : root["games"].items()) games.push_back(read_record(game));
    faults.raise();
    games_ = std::move(games);
    for (const GameRecord& game : unstored_) keep(game);
}

void Records::keep(GameRecord game) {
    std::erase_if(games_, [&](const GameRecord& each) { return each.id == game.id; });
    games_.push_back(std::move(game));
}

void Records::add(GameRecord game) {
    keep(game);
    if (file_.empty()) return;
    unstored_.push_back(std::move(game));
    const FolderLock lock(file_.parent_path());
    read();
    formats::write_file(file_, print_json(Json::object({{"format", formats::current_format},
                                                        {"games", Json::list_of(games_, write_record)}})));
    unstored_.clear();
}

std::vector<Career> Records::careers() const {
    std::vector<Career> all;
    for (const GameRecord& game : games_ | std::views::reverse) {
        for (const PlayerRecord& player : game.players) {
            if (player.bot) continue;
            auto career = std::ranges::find(all, player.name, &Career::name);
            if (career == all.end()) career = all.insert(career, {player.name});
            // One person may play several seats under one name.
            if (!career->games.empty() && career->games.back().id == game.id) continue;
            Score& score = game.climb ? career->wilds : career->kilta;
            ++score.played;
            if (game.was_won_by(player.name)) ++score.won;
            career->games.push_back(game);
        }
    }
    return all;
}

const GameRecord* Records::best_climb(std::string_view giant, wilds::Difficulty difficulty) const {
    const auto rank = [](const GameRecord& game) {
        return std::pair(!game.was_won(), game.was_won() ? game.turns : game.climb->crystals_left);
    };
    const GameRecord* best = nullptr;
    for (const GameRecord& game : games_) {
        if (!game.climb || game.climb->giant != giant || game.climb->difficulty != difficulty) continue;
        if (std::ranges::all_of(game.players, &PlayerRecord::bot)) continue;
        if (best == nullptr || rank(game) < rank(*best)) best = &game;
    }
    return best;
}

}  // namespace gamenight::session
