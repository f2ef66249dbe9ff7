// All that the shell knows of a game's screens. docs/adding-a-game.md walks through it.
#pragma once

#include "play/content_library.hpp"
#include "play/match.hpp"
#include "shell/common.hpp"
#include "shell/table/chart.hpp"
#include "storage/records.hpp"

namespace gamenight::shell {

class App;
class TableScreen;

/// A button in the row under the games on the main menu.
struct MenuEntry {
    std::string_view id;
    std::string_view phrase;
    std::string_view icon;
    void (*open)(App&);
};

/// The games that bots can be watched playing, such as one on each map.
struct WatchChoices {
    struct Choice {
        std::string name;
        std::string picture;
        play::Options options{};
        /// For what depends on the number of seats.
        std::function<void(play::Options&, std::size_t seats)> fit_to_seats{};
    };

    std::string pager_id;
    std::vector<Choice> choices;
};

/// A line of the results.
struct ResultCaption {
    std::string game;
    std::string defeat{};  // how it was lost; empty to name the winner
};

/// Such as the maps that have been beaten.
struct Trophies {
    struct Trophy {
        std::string name;
        ui::Picture picture;
    };
    std::string heading;
    std::vector<Trophy> won{};
};

class GameScreens {
public:
    explicit GameScreens(const play::GameModule& module) : module_(module) {}
    GameScreens(const GameScreens&) = delete;
    GameScreens& operator=(const GameScreens&) = delete;
    virtual ~GameScreens() = default;

    const play::GameModule& module() const { return module_; }
    std::string id() const { return std::string(module_.id()); }
    std::string name() const { return std::string(module_.facts().name); }

    // Playing.
    virtual std::unique_ptr<Screen> make_setup(App& app) const = 0;
    virtual void quick_start(App& app) const = 0;
    /// For the people who have just finished a game. If that was of this kind, the set-up starts as its `variation`.
    virtual std::unique_ptr<Screen> make_next_setup(App& app, const play::Session& finished) const;
    /// With the choices that suit people who have never played.
    virtual std::unique_ptr<Screen> make_first_setup(App& app) const { return make_setup(app); }
    /// What that changes, such as "With other cards".
    virtual std::string variation(const Words& words) const { return words("again.same-game"); }
    /// For a game that is part of something longer. It takes the place of the ending's ways to play again.
    virtual std::optional<Button> way_on(App& /*app*/, const play::Session& /*finished*/) const { return std::nullopt; }
    /// `behind_curtain` is for a game that has secrets, when nobody has taken the screen yet.
    virtual std::unique_ptr<TableScreen> make_table(App& app, play::Match& match, bool behind_curtain) const = 0;
    /// The screen for a game that stands alone: its table, unless it needs more.
    virtual std::unique_ptr<Screen> make_play(App& app, play::Match& match, bool behind_curtain) const;

    // The main menu.
    /// The name of a picture that stands for the game.
    virtual std::string cover(const play::GameContent& /*content*/) const { return "title"; }
    /// They lie on the game's cover.
    virtual std::vector<Button> cover_buttons(App& /*app*/) const { return {}; }
    virtual std::vector<MenuEntry> menu_entries() const { return {}; }
    virtual WatchChoices watch_choices(const play::GameContent& content, const Words& words) const;

    // Summaries of a game.
    virtual std::string title_of(const play::Session& /*game*/, const Words& /*words*/) const { return name(); }
    /// A small picture, for choosing among saves. It shows no secret.
    virtual void draw_thumbnail(Canvas& canvas, const Rect& rect, const play::Session& game) const;
    /// For the ending, as is the next.
    virtual std::vector<Plot> plots_of(const play::Session& /*game*/) const { return {}; }
    /// A few sentences on what is worth remembering.
    virtual std::vector<text::LogLine> tale_of(const play::Session& /*game*/, const Words& /*words*/) const {
        return {};
    }
    /// What a team has to show for these wins, if the game has such things.
    virtual std::optional<Trophies> trophies_of(const storage::GameRecords& /*wins*/,
                                                const play::GameContent& /*content*/, const Words& /*words*/) const {
        return std::nullopt;
    }
    virtual ResultCaption caption_of(const storage::GameRecord& /*record*/, const play::GameContent& /*content*/,
                                     const Words& /*words*/) const {
        return {name()};
    }

    /// For an article of the reference whose figure is a card.
    virtual void draw_card(Canvas& /*canvas*/, const Rect& /*rect*/, const play::GameContent& /*content*/,
                           std::string_view /*card*/, const Words& /*words*/) const {}

    // The window's benchmark.
    /// A new game with every seat taken.
    virtual play::Session full_game(const play::ContentLibrary& library, std::uint64_t seed, const Words& words) const;
    /// The table that is slowest to draw.
    virtual play::Session crowded_game(const play::ContentLibrary& library, std::uint64_t seed,
                                       const Words& words) const {
        return full_game(library, seed, words);
    }
    /// As many packs as a keen table gathers, with all that `largest_game` needs.
    virtual std::vector<Json> many_packs() const { return {}; }
    /// With the largest hands and board that there may be.
    virtual play::Session largest_game(const play::ContentLibrary& library, std::uint64_t seed,
                                       const Words& words) const {
        return crowded_game(library, seed, words);
    }

private:
    const play::GameModule& module_;
};

using AllScreens = std::vector<const GameScreens*>;

}  // namespace gamenight::shell
