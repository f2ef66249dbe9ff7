#include "storage/standings.hpp"

#include <ranges>

namespace gamenight::storage {

namespace {

void translate_numbered_seats(GameRecord& game, const text::Words& words) {
    for (std::size_t at = 0; at < game.players.size(); ++at) {
        const auto numbered = [&](const text::Words& in) {
            return in("seat.numbered", {{"n", number(id_at<Seat>(at))}});
        };
        for (const auto& language : text::languages) {
            if (game.players[at].name == numbered(words.in(language.value))) game.players[at].name = numbered(words);
        }
    }
}

/// It is added if there is none yet.
template <class Entry>
Entry& entry_named(std::vector<Entry>& entries, std::string Entry::*own_name, const std::string& name) {
    const auto found =
        std::ranges::find_if(entries, [&](const Entry& each) { return play::is_same_name(each.*own_name, name); });
    return found != entries.end() ? *found : entries.emplace_back(Entry{name});
}

}  // namespace

Score Career::total() const {
    Score sum;
    for (const auto& [game, score] : scores) sum = {sum.played + score.played, sum.won + score.won};
    return sum;
}

std::vector<Career> careers_in(GameRecords games, const text::Words& words) {
    std::vector<Career> all;
    for (GameRecord& game : games | std::views::reverse) {
        translate_numbered_seats(game, words);
        for (const std::string& name : game.people()) {
            Career& career = entry_named(all, &Career::name, name);
            career.games.push_back(game);
            if (!game.counts()) continue;
            Score& score = career.scores[game.game->id()];
            ++score.played;
            if (game.was_won_by(name)) ++score.won;
        }
    }
    return all;
}

std::vector<Rivalry> rivalries_of(const Career& career) {
    std::vector<Rivalry> all;
    for (const GameRecord& game : career.games) {
        const bool has_won = game.was_won_by(career.name);
        for (const std::string& name : game.people()) {
            if (!game.counts() || game.was_won_by(name) == has_won) continue;
            Rivalry& rivalry = entry_named(all, &Rivalry::rival, name);
            ++(has_won ? rivalry.won : rivalry.lost);
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const Rivalry& each) { return each.won + each.lost; });
    return all;
}

GameRecords latest_evening(const GameRecords& games) {
    constexpr std::time_t longest_break = std::time_t{6} * 60 * 60;
    GameRecords evening;
    for (const GameRecord& game : games | std::views::reverse) {
        if (game.people().empty()) continue;
        if (!evening.empty() && evening.back().ended - game.ended > longest_break) break;
        evening.push_back(game);
    }
    std::ranges::reverse(evening);
    return evening;
}

GameRecords wins_of_team(const GameRecords& games, const play::GameModule& game, const text::Names& team) {
    GameRecords wins;
    for (const GameRecord& each : games) {
        const auto has_won = [&](const std::string& name) { return each.was_won_by(name); };
        if (each.game == &game && each.counts() && std::ranges::all_of(team, has_won)) wins.push_back(each);
    }
    return wins;
}

}  // namespace gamenight::storage
