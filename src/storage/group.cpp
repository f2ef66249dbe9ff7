#include "storage/group.hpp"

#include <ranges>
#include <set>

#include "json/files.hpp"
#include "platform/files.hpp"
#include "platform/folder_lock.hpp"
#include "storage/standings.hpp"

namespace gamenight::storage {

namespace {

Group read_group(const Json& document) {
    Faults faults;
    const Field root(document, faults);
    check_format(root);
    root.only({"format", "players", "seats", "setups"});
    Group group{.seats = play::read_seats(root["seats"])};
    for (const Field& player : root["players"].items()) {
        player.only({"name", "look"});
        group.players.push_back({player["name"].text(), play::read_look(player["look"].required())});
    }
    for (const auto& [game, setup] : root["setups"].members()) group.setups[game] = setup.json();
    faults.raise();
    return group;
}

Json write_group(const Group& group) {
    const auto write_player = [](const KeptPlayer& player) {
        return Json::object({{"name", player.name}, {"look", write_look(player.look)}});
    };
    Json setups = Json::object();
    for (const auto& [game, setup] : group.setups) setups[game] = setup;
    return Json::object({{"format", current_format},
                         {"players", Json::list_of(group.players, write_player)},
                         {"seats", write_seats(group.seats)},
                         {"setups", setups}});
}

/// A seat with no name goes by its number, or by something in its game, such as a character.
std::set<std::string> names_given_by_games(const play::ContentLibrary& library) {
    std::set<std::string> names;
    for (int seat = 1; seat <= static_cast<int>(max_seats); ++seat)
        names.insert(library.words(Language::english)("seat.numbered", {{"n", seat}}));
    for (const play::GameModule* game : library.games()) {
        for (const play::ContentList& list : game->lists(*library.content(game->id()))) {
            for (const play::ContentList::Item& item : list.items) names.insert({item.name.english, item.name.finnish});
        }
    }
    return names;
}

}  // namespace

const KeptPlayer* Group::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(players, [&](const KeptPlayer& each) { return play::is_same_name(each.name, name); });
    return found == players.end() ? nullptr : &*found;
}

Json Group::setup_of(std::string_view game) const {
    const auto found = setups.find(game);
    return found == setups.end() ? Json() : found->second;
}

void Group::forget(std::string_view name) {
    std::erase_if(players, [&](const KeptPlayer& each) { return play::is_same_name(each.name, name); });
    for (play::SeatConfig& seat : seats) {
        if (play::is_same_name(seat.name, name)) seat.name.clear();
    }
}

void Group::set_look(std::string_view name, play::Look look) {
    for (KeptPlayer& player : players) {
        if (play::is_same_name(player.name, name)) player.look = look;
    }
}

void Group::sit_down(play::SeatConfigs table) {
    for (play::SeatConfig& seat : table | std::views::reverse) {
        const std::optional<play::Look> look = std::exchange(seat.look, std::nullopt);
        if (seat.bot || seat.name.empty() || !look) continue;
        forget(seat.name);
        players.insert(players.begin(), {seat.name, *look});
    }
    seats = std::move(table);
}

play::Look Group::spare_look(std::vector<play::Look> also_taken) const {
    for (const KeptPlayer& player : players) also_taken.push_back(player.look);
    return look_apart({}, also_taken);
}

Group group_in(const GameRecords& games, const play::ContentLibrary& library) {
    const std::set<std::string> given = names_given_by_games(library);
    Group group;
    for (const Career& career : careers_in(games, library.words(Language::english))) {
        if (!given.contains(career.name)) group.players.push_back({career.name, group.spare_look()});
    }
    return group;
}

std::optional<Damage> GroupFile::read() {
    if (std::error_code unknown; !exists(file_, unknown)) return std::nullopt;
    return read_or_set_aside(file_, [this] { group_ = read_group(read_json_file(file_)); });
}

std::optional<Damage> GroupFile::change(const std::function<void(Group&)>& make) {
    make(group_);
    if (file_.empty()) return std::nullopt;
    const platform::FolderLock lock(file_.parent_path());
    std::optional<Damage> damage;
    if (exists(file_)) {
        damage = read();
        if (!damage) make(group_);
    }
    platform::write_file(file_, print_json(write_group(group_)));
    return damage;
}

}  // namespace gamenight::storage
