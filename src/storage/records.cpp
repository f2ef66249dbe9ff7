#include "storage/records.hpp"

#include <fmt/format.h>

#include <ranges>

#include "json/files.hpp"
#include "platform/files.hpp"
#include "platform/folder_lock.hpp"
#include "platform/system.hpp"

namespace gamenight::storage {

namespace {

constexpr std::int64_t end_of_year_9999 = 253'402'214'400;

/// A result that names no game is known by the key of its details, or by having none.
const play::GameModule& game_of(const Field& record, const play::Games& known) {
    if (record["game"].present()) return read_game(record, known);
    const play::GameModule* without_details = nullptr;
    for (const play::GameModule* game : known) {
        const std::string_view key = game->facts().record_key;
        if (!key.empty() && record[key].present()) return *game;
        if (key.empty() && without_details == nullptr) without_details = game;
    }
    return without_details != nullptr ? *without_details : read_game(record, known);
}

GameRecord read_record(const Field& field, const play::Games& known) {
    const play::GameModule& game = game_of(field, known);
    const std::string_view details = game.facts().record_key;
    std::vector<std::string_view> keys{"id", "game", "ended", "turns", "players"};
    if (!details.empty()) keys.push_back(details);
    field.only(keys);
    GameRecord record{field["id"].text(), &game, field["ended"].big_integer(0, end_of_year_9999),
                      field["turns"].integer(1, INT32_MAX)};
    for (const Field& player : field["players"].required().items(max_seats)) {
        player.only({"name", "bot", "won"});
        record.players.push_back({player["name"].text(), player["bot"].flag(), player["won"].flag()});
    }
    if (!details.empty()) {
        game.check_record_details(field[details]);
        record.details = field[details].json();
    }
    return record;
}

Json write_record(const GameRecord& record) {
    const auto write_player = [](const PlayerRecord& player) {
        return Json::object({{"name", player.name}, {"bot", player.bot}, {"won", player.won}});
    };
    Json written = Json::object({{"id", record.id},
                                 {"game", record.game->id()},
                                 {"ended", record.ended},
                                 {"turns", record.turns},
                                 {"players", Json::list_of(record.players, write_player)}});
    if (const std::string_view key = record.game->facts().record_key; !key.empty()) written[key] = record.details;
    return written;
}

GameRecords with_added(GameRecords games, const GameRecords& added) {
    for (const GameRecord& game : added) {
        std::erase_if(games, [&](const GameRecord& each) { return each.id == game.id; });
        games.push_back(game);
    }
    return games;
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

GameRecord record_of(const play::Session& game, const text::Names& names, std::time_t ended) {
    GameRecord record{game.id(), &game.module(), ended, game.turn(), {}, game.module().record_details(game)};
    for (std::size_t at = 0; at < names.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        record.players.push_back({names[at], game.is_bot(seat), game.position().winning_seats().contains(seat)});
    }
    return record;
}

std::string new_game_id() {
    return fmt::format("{:014x}", platform::fresh_seed());
}

std::vector<Career> careers_in(const GameRecords& games) {
    std::vector<Career> all;
    for (const GameRecord& game : games | std::views::reverse) {
        for (const PlayerRecord& player : game.players) {
            if (player.bot) continue;
            auto career = std::ranges::find(all, player.name, &Career::name);
            if (career == all.end()) career = all.insert(career, {player.name});
            // One person may play several seats under one name.
            if (!career->games.empty() && career->games.back().id == game.id) continue;
            Score& score = career->scores[game.game->id()];
            ++score.played;
            if (game.was_won_by(player.name)) ++score.won;
            career->games.push_back(game);
        }
    }
    return all;
}

GameRecords Records::read_file() const {
    if (std::error_code unknown; !exists(file_, unknown)) return *games();
    const Json document = read_json_file(file_);
    Faults faults;
    const Field root(document, faults);
    check_format(root);
    root.only({"format", "games"});
    GameRecords stored;
    for (const Field& game : root["games"].items()) stored.push_back(read_record(game, known_));
    faults.raise();
    return with_added(std::move(stored), unstored_);
}

void Records::read() {
    const std::scoped_lock lock(writing_);
    publish(read_file());
}

void Records::add(const GameRecord& game) {
    const std::scoped_lock lock(writing_);
    publish(with_added(*games(), {game}));
    if (file_.empty()) return;
    unstored_.push_back(game);
    const platform::FolderLock folder_lock(file_.parent_path());
    publish(read_file());
    platform::write_file(
        file_,
        print_json(Json::object({{"format", current_format}, {"games", Json::list_of(*games(), write_record)}})));
    unstored_.clear();
}

std::shared_ptr<const GameRecords> Records::games() const {
    const std::scoped_lock lock(publishing_);
    return games_;
}

void Records::publish(GameRecords games) {
    const std::scoped_lock lock(publishing_);
    games_ = std::make_shared<const GameRecords>(std::move(games));
}

}  // namespace gamenight::storage
