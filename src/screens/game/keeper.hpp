#pragma once

#include "screens/app.hpp"
#include "session/save_writer.hpp"

namespace gamenight::screens {

/// Keeps one game in its save and its result in the records, and tells the players when it cannot.
template <Game G>
class Keeper {
public:
    /// Without a `save`, the game gets a new one when it is first kept.
    Keeper(App& app, std::filesystem::path save) : app_(app), save_(std::move(save)) {}

    /// If something else has taken the save's place, the game gets a new save and a new id.
    void keep(session::Session<G>& game);

    bool is_saving() const { return !has_failed_ && app_.saves(); }
    const std::filesystem::path& save() const { return save_; }

private:
    /// Returns what went wrong, if anything did.
    std::optional<std::string> store(const session::Session<G>& game);

    App& app_;
    std::filesystem::path save_;
    session::SaveWriter<G> writer_;
    bool has_failed_ = false;
};

extern template class Keeper<Kilta>;
extern template class Keeper<Wilds>;

/// These give a game an id and a save of its own, and show it.
template <Game G>
void start_game(App& app, session::Session<G> game);
template <Game G>
void start_game(App& app, const session::SharedContent<G>& box, const typename G::Setup& setup,
                std::vector<session::SeatConfig> sitters);

}  // namespace gamenight::screens
