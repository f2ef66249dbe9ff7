#include "shell/menu.hpp"

#include "shell/app_buttons.hpp"
#include "shell/lessons/lessons_page.hpp"
#include "shell/lessons/programme.hpp"
#include "shell/pack_changes.hpp"
#include "shell/saves/results.hpp"
#include "shell/saves/saved_games.hpp"
#include "shell/watch/watch_setup.hpp"

namespace gamenight::shell {
namespace {

/// The row under the games.
std::vector<MenuEntry> menu_entries(const AllScreens& games) {
    std::vector<MenuEntry> entries{
        {"learn", "lesson.learn", "hint", [](App& app) { app.show(make_lessons_page(app)); }}};
    for (const GameScreens* game : games) std::ranges::copy(game->menu_entries(), std::back_inserter(entries));
    entries.push_back({"watch", "watch.title", "eye", [](App& app) { app.show(make_watch_setup(app)); }});
    entries.push_back({"saves", "saves.title", "replay", [](App& app) { app.show(make_saves_page(app)); }});
    entries.push_back({"results", "results.title", "crown", [](App& app) { app.show(make_results_page(app)); }});
    return entries;
}

class Menu : public Screen {
public:
    explicit Menu(App& app) : app_(app) {}

    void build(Canvas& canvas) override {
        if (!saves_) saves_.emplace(app_, SavedGames::Kind::unfinished);
        canvas.picture(canvas.bounds(), {"title", Fit::cover});
        Rect area = canvas.bounds().centred(1320, 1040);
        canvas.text(area.cut_top(112), "Game Night", title(text_size::poster, parchment, Align::centre));
        canvas.text(area.cut_top(44, gap), words()("menu.tagline"),
                    {text_size::heading, parchment_dark, ui::Face::italic, Align::centre});
        const Rect bar = area.cut_bottom(56, gap);
        const Rect entries = area.cut_bottom(124, gap);
        const std::optional<Rect> latest = saves_->size() > 0 ? std::optional(area.cut_bottom(150, gap)) : std::nullopt;

        const std::vector<Rect> tiles = area.columns(app_.games().size(), gap);
        for (std::size_t at = 0; at < tiles.size(); ++at) draw_tile(canvas, tiles[at], *app_.games()[at]);

        if (latest) draw_latest_save(canvas, *latest);
        draw_entries(canvas, entries);
        add_programme_keys(canvas, app_);
        canvas.shortcut("key/programme", ui::keys::function(5), [this] { app_.visit(make_programme(app_)); });
        ui::button_row(canvas, bar,
                       {rules_button(app_),
                        {{"open", [this] { app_.choose_file(FileKinds::documents); }}, words()("files.open"), "folder"},
                        settings_button(app_),
                        keys_button(app_),
                        language_button(app_),
                        {{"quit", [this] { app_.quit(); }}, words()("menu.quit"), "close"}});
    }

private:
    const Words& words() const { return app_.words(); }

    void draw_tile(Canvas& canvas, const Rect& rect, const GameScreens& game) {
        canvas.panel(rect, raised(light_panel));
        Rect inside = rect.inset(12);
        ui::button_row(canvas, inside.cut_bottom(66, 10),
                       {{{.id = path(game.id(), "quick"),
                          .action = [this, &game] { game.quick_start(app_); },
                          .tip = words()("menu." + game.id() + "-quick")},
                         words()("setup.quick-start")},
                        {{path(game.id(), "new"), [this, &game] { app_.show(game.make_setup(app_)); }},
                         words()("menu.new-game"),
                         "play",
                         Tone::primary}});
        canvas.text(inside.cut_bottom(canvas.text_scale() > 1 ? 110 : 60), words()("menu." + game.id()),
                    plain(text_size::body, faint_ink, Align::centre));
        canvas.text(inside.cut_bottom(58, 6), game.name(), title(text_size::headline, ink, Align::centre));
        canvas.picture(
            inside,
            {.name = canvas.art(game.cover(*app_.library().content(game.id())), ""), .fit = Fit::cover, .radius = 8});
        Rect corner = inside.inset(10).cut_bottom(56);
        std::vector<Button> buttons = game.cover_buttons(app_);
        if (auto packs = pack_changes_button(app_, game.module().id()))
            buttons.insert(buttons.begin(), std::move(*packs));
        ui::buttons_at_right(canvas, corner, std::move(buttons), corner.w);
    }

    void draw_latest_save(Canvas& canvas, const Rect& rect) {
        canvas.panel(rect, raised(dark_panel));
        Rect inside = rect.inset(12);
        const Rect button = inside.cut_right(310, 20);
        saves_->draw(canvas, inside, 0);
        ui::button(canvas, button.centred(button.w, 66), saves_->resume_button(0));
    }

    void draw_entries(Canvas& canvas, const Rect& area) {
        const std::vector<MenuEntry> entries = menu_entries(app_.games());
        const std::vector<Rect> places = area.columns(entries.size(), gap);
        for (std::size_t at = 0; at < places.size(); ++at) {
            const MenuEntry& entry = entries[at];
            ui::button(canvas, places[at],
                       {.control = {std::string(entry.id), [this, open = entry.open] { open(app_); }}});
            Rect inside = places[at].inset(8, 10);
            canvas.icon(inside.cut_top(46).square(), entry.icon, parchment);
            canvas.text(inside, words()(entry.phrase), title(text_size::lead, parchment, Align::centre));
        }
    }

    App& app_;
    std::optional<SavedGames> saves_;  // listed at the first build, when the app has its folder
};

}  // namespace

std::unique_ptr<Screen> make_menu(App& app) {
    return std::make_unique<Menu>(app);
}

}  // namespace gamenight::shell
