#pragma once

#include <map>

#include "shell/app.hpp"

namespace gamenight::shell {

/// The unfinished games or the finished ones, the latest first. A save is read in the background when it is first
/// drawn, so that a long list or a long game costs nothing.
class SavedGames {
public:
    enum class Kind : std::uint8_t { unfinished, finished };

    SavedGames(App& app, Kind kind);

    Kind kind() const { return kind_; }

    std::size_t size() const { return files_.size(); }
    const storage::SaveFile& file(std::size_t at) const { return files_[at]; }

    /// The picture, and beside it the game, the turn, the names and the date.
    void draw(Canvas& canvas, Rect area, std::size_t at);

    /// For a save that cannot be opened, their refusals say why.
    Button resume_button(std::size_t at);
    Button replay_button(std::size_t at);

    /// The game and its players, or else the file's name.
    std::string describe(std::size_t at);

    void remove(std::size_t at);

    /// The ending of a game that an undo has brought back shows hands that are in play again, so the table is asked.
    void ask_about_secrets(Canvas& canvas);
    bool close_question() { return std::exchange(open_anyway_, nullptr) != nullptr; }

    /// Lets go of the saves that have been read, except those in this range.
    void keep_only(std::size_t first, std::size_t end);

private:
    /// A save that is being read, has been read, or cannot be for this reason.
    using Contents = std::variant<std::monostate, play::Opened, std::string>;

    void list();
    bool is_under_way_again(std::size_t at) const;
    const Contents& contents_of(std::size_t at);
    void read(const std::filesystem::path& file);
    Control opening_control(std::string_view id, std::size_t at, const std::function<void(const play::Opened&)>& open);

    App& app_;
    Kind kind_;
    std::vector<storage::SaveFile> files_;
    std::vector<storage::SaveFile> under_way_;  // beside the finished ones
    Callback open_anyway_;
    std::map<std::filesystem::path, Contents> contents_;
    BackgroundTask reading_{app_.background()};
};

std::unique_ptr<Screen> make_saves_page(App& app);

}  // namespace gamenight::shell
