#include "screens/menu.hpp"

#include "screens/kilta/setup.hpp"
#include "screens/lab/lab.hpp"
#include "screens/lessons/lessons_page.hpp"
#include "screens/saves/results.hpp"
#include "screens/saves/saved_games.hpp"
#include "screens/watch/watch_setup.hpp"
#include "screens/wilds/setup.hpp"

namespace gamenight::screens {
namespace {

struct MenuEntry {
    std::string_view id;
    std::string_view phrase;
    std::string_view icon;
    void (*open)(App&);
};

/// The row under the two games.
constexpr auto menu_entries = std::to_array<MenuEntry>({
    {"learn", "lesson.learn", "hint", [](App& app) { app.show(make_lessons_page(app)); }},
    {"lab", "lab.title", "flask", [](App& app) { app.show(make_lab(app)); }},
    {"watch", "watch.title", "eye", [](App& app) { app.show(make_watch_setup(app)); }},
    {"saves", "saves.title", "replay", [](App& app) { app.show(make_saves_page(app)); }},
    {"results", "results.title", "crown", [](App& app) { app.show(make_results_page(app)); }},
});

class Menu : public Screen {
public:
    explicit Menu(App& app) : app_(app) {}

    void build(Canvas& canvas) override {
        if (!saves_) saves_.emplace(app_, SavedGames::Kind::unfinished);
        canvas.picture(canvas.bounds(), {"title", Fit::cover});
        Rect area = canvas.bounds().centred(1320, 1040);
        canvas.text(area.cut_top(112), "Game Night", title(96, parchment, Align::centre));
        canvas.text(area.cut_top(44, gap), words()("menu.tagline"),
                    {28, parchment_dark, ui::Face::italic, Align::centre});
        const Rect bar = area.cut_bottom(56, gap).inset(130, 0);
        const Rect entries = area.cut_bottom(124, gap);
        const std::optional<Rect> latest = saves_->size() > 0 ? std::optional(area.cut_bottom(150, gap)) : std::nullopt;

        const std::vector<Rect> tiles = area.columns(2, gap);
        draw_tile(canvas, tiles[0],
                  {"kilta",
                   "Kilta",
                   "menu.kilta",
                   "kilta/table/village",
                   make_kilta_setup,
                   quick_start_kilta,
                   {sandbox_button()}});
        const wilds::Giant& giant = *app_.library().content<Wilds>().giants.begin();
        draw_tile(canvas, tiles[1],
                  {"wilds", "Leviathan Wilds", "menu.wilds", path("wilds/giants", giant.id), make_wilds_setup,
                   quick_start_wilds});

        if (latest) draw_latest_save(canvas, *latest);
        draw_entries(canvas, entries);
        ui::button_row(canvas, bar,
                       {rules_button(app_),
                        settings_button(app_),
                        keys_button(app_),
                        language_button(app_),
                        {{"quit", [this] { app_.quit(); }}, words()("menu.quit"), "close"}});
    }

private:
    struct Tile {
        std::string id;
        std::string_view name;
        std::string_view blurb;
        std::string picture;
        std::unique_ptr<Screen> (*make_setup)(App&);
        void (*quick_start)(App&);
        std::vector<Button> extras{};  // they lie on the picture
    };

    const Words& words() const { return app_.words(); }

    Button sandbox_button() {
        return {{.id = "kilta/sandbox",
                 .action = [this] { app_.show(make_kilta_sandbox_setup(app_)); },
                 .tip = words()("sandbox.tip")},
                words()("sandbox.title"),
                "deck"};
    }

    void draw_tile(Canvas& canvas, const Rect& rect, const Tile& tile) {
        canvas.panel(rect, raised(light_panel));
        Rect inside = rect.inset(12);
        ui::button_row(canvas, inside.cut_bottom(66, 10),
                       {{{.id = path(tile.id, "quick"),
                          .action = [this, tile] { tile.quick_start(app_); },
                          .tip = words()(std::string(tile.blurb) + "-quick")},
                         words()("setup.quick-start")},
                        {{path(tile.id, "new"), [this, tile] { app_.show(tile.make_setup(app_)); }},
                         words()("menu.new-game"),
                         "play",
                         Tone::primary}});
        canvas.text(inside.cut_bottom(canvas.text_scale() > 1 ? 110 : 60), words()(tile.blurb),
                    plain(23, faint_ink, Align::centre));
        canvas.text(inside.cut_bottom(58, 6), tile.name, title(44, ink, Align::centre));
        canvas.picture(inside, {.name = canvas.art(tile.picture, ""), .fit = Fit::cover, .radius = 8});
        Rect corner = inside.inset(10).cut_bottom(56);
        ui::buttons_at_right(canvas, corner, tile.extras, corner.w);
    }

    void draw_latest_save(Canvas& canvas, const Rect& rect) {
        canvas.panel(rect, raised(dark_panel));
        Rect inside = rect.inset(12);
        const Rect button = inside.cut_right(310, 20);
        saves_->draw(canvas, inside, 0);
        ui::button(canvas, button.centred(button.w, 66), saves_->resume_button(0));
    }

    void draw_entries(Canvas& canvas, const Rect& area) {
        const std::vector<Rect> places = area.columns(menu_entries.size(), gap);
        for (std::size_t at = 0; at < places.size(); ++at) {
            const MenuEntry& entry = menu_entries[at];
            ui::button(canvas, places[at],
                       {.control = {std::string(entry.id), [this, open = entry.open] { open(app_); }}});
            Rect inside = places[at].inset(8, 10);
            canvas.icon(inside.cut_top(46).square(), entry.icon, parchment);
            canvas.text(inside, words()(entry.phrase), title(27, parchment, Align::centre));
        }
    }

    App& app_;
    std::optional<SavedGames> saves_;  // listed at the first build, when the app has its folder
};

}  // namespace

std::unique_ptr<Screen> make_menu(App& app) {
    return std::make_unique<Menu>(app);
}

}  // namespace gamenight::screens
