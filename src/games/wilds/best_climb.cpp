#include "games/wilds/best_climb.hpp"

namespace gamenight::wilds {

std::optional<storage::GameRecord> best_climb(const storage::Records& records, std::string_view giant,
                                              Difficulty difficulty) {
    const auto rank = [](const storage::GameRecord& game) {
        return std::pair(!game.was_won(), game.was_won() ? game.turns : climb_in(game.details).crystals_left);
    };
    const std::shared_ptr<const storage::GameRecords> games = records.games();
    const storage::GameRecord* best = nullptr;
    for (const storage::GameRecord& game : *games) {
        // The book asks about every giant in each build, so most results are passed over unread.
        if (game.game != &game_module() || game.details.find("giant")->text != giant) continue;
        const ClimbRecord climb = climb_in(game.details);
        if (climb.difficulty != difficulty || !climb.box.empty() || !game.counts()) continue;
        if (std::ranges::all_of(game.players, &storage::PlayerRecord::bot)) continue;
        if (best == nullptr || rank(game) < rank(*best)) best = &game;
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

std::set<std::string> giants_freed_by(const storage::Records& records, const text::Names& team) {
    std::set<std::string> freed;
    const std::shared_ptr<const storage::GameRecords> games = records.games();
    for (const storage::GameRecord& game : *games) {
        if (game.game != &game_module() || !game.was_won() || !game.counts() || game.people().empty() ||
            game.details.find("box") != nullptr)
            continue;
        if (std::ranges::all_of(team, [&](const std::string& name) { return game.was_won_by(name); }))
            freed.insert(game.details.find("giant")->text);
    }
    return freed;
}

}  // namespace gamenight::wilds
