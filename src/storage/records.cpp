#include "storage/records.hpp"

#include <fmt/format.h>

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
    std::vector<std::string_view> keys{"id", "game", "ended", "turns", "players", "branch", "save"};
    if (!details.empty()) keys.push_back(details);
    field.only(keys);
    GameRecord record{field["id"].text(), &game, field["ended"].big_integer(0, end_of_year_9999),
                      field["turns"].integer(1, INT32_MAX)};
    for (const Field& player : field["players"].required().items(max_seats)) {
        player.only({"name", "bot", "won", "stands_in"});
        record.players.push_back(
            {player["name"].text(), player["bot"].flag(), player["won"].flag(), player["stands_in"].flag()});
    }
    record.is_branch = field["branch"].flag();
    record.save = field["save"].text_or_empty();
    if (!details.empty()) {
        game.check_record_details(field[details]);
        record.details = field[details].json();
    }
    return record;
}

Json write_record(const GameRecord& record) {
    const auto write_player = [](const PlayerRecord& player) {
        Json written = Json::object({{"name", player.name}, {"bot", player.bot}, {"won", player.won}});
        if (player.stands_in) written["stands_in"] = true;
        return written;
    };
    Json written = Json::object({{"id", record.id},
                                 {"game", record.game->id()},
                                 {"ended", record.ended},
                                 {"turns", record.turns},
                                 {"players", Json::list_of(record.players, write_player)}});
    if (record.is_branch) written["branch"] = true;
    if (!record.save.empty()) written["save"] = record.save;
    if (const std::string_view key = record.game->facts().record_key; !key.empty()) written[key] = record.details;
    return written;
}

GameRecords with_added(GameRecords games, const GameRecords& added) {
    for (GameRecord game : added) {
        const auto is_same = [&](const GameRecord& each) {
            return each.id == game.id && (each.save.empty() || each.save == game.save);
        };
        const auto earlier = std::ranges::find_if(games, is_same);
        // Of the copies of one save, the first to be finished counts.
        const bool is_copy =
            earlier != games.end() ? earlier->is_branch : std::ranges::count(games, game.id, &GameRecord::id) > 0;
        game.is_branch = game.is_branch || is_copy;
        // Or a loss could be wiped out by undoing it and changing the seats.
        if (earlier != games.end() && earlier->counts() && !game.counts()) continue;
        std::erase_if(games, is_same);
        games.push_back(std::move(game));
    }
    return games;
}

}  // namespace

bool GameRecord::was_won_by(std::string_view name) const {
    return std::ranges::any_of(players, [&](const PlayerRecord& each) {
        return each.won && each.is_person() && play::is_same_name(each.name, name);
    });
}

text::Names GameRecord::names() const {
    text::Names all;
    for (const PlayerRecord& player : players) all.push_back(player.name);
    return all;
}

text::Names GameRecord::people() const {
    text::Names all;
    for (const PlayerRecord& player : players) {
        // An older result may have two seats of one name.
        const auto is_them = [&](const std::string& name) { return play::is_same_name(name, player.name); };
        if (player.is_person() && std::ranges::none_of(all, is_them)) all.push_back(player.name);
    }
    return all;
}

GameRecord record_of(const play::Session& game, const text::Names& names, std::time_t ended) {
    GameRecord record{game.id(),       &game.module(), ended, game.turn(), {}, game.module().record_details(game),
                      game.is_branch()};
    const SeatSet left_to_bots = game.left_to_bots();
    for (std::size_t at = 0; at < names.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        record.players.push_back({names[at], game.is_bot(seat), game.position().winning_seats().contains(seat),
                                  left_to_bots.contains(seat)});
    }
    return record;
}

std::string new_game_id() {
    return fmt::format("{:014x}", platform::fresh_seed());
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

std::optional<Damage> Records::refresh() {
    const auto read = [this] { publish(read_file()); };
    std::optional<Damage> damage = read_or_set_aside(file_, read);
    // As with a save, the version before takes the place of a damaged one.
    if (std::error_code no_spare; damage && games()->empty() && copy_file(spare_of(file_), file_, no_spare))
        read_or_set_aside(file_, read);
    return damage;
}

std::optional<Damage> Records::read() {
    const std::scoped_lock lock(writing_);
    return refresh();
}

std::optional<Damage> Records::add(const GameRecord& game) {
    const std::scoped_lock lock(writing_);
    publish(with_added(*games(), {game}));
    if (file_.empty()) return std::nullopt;
    unstored_.push_back(game);
    const platform::FolderLock folder_lock(file_.parent_path());
    std::optional<Damage> damage = refresh();
    platform::write_file(
        file_, print_json(Json::object({{"format", current_format}, {"games", Json::list_of(*games(), write_record)}})),
        spare_of(file_));
    unstored_.clear();
    return damage;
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
