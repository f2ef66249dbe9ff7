#include "screens/menu.hpp"

#include "screens/kilta/setup.hpp"
#include "screens/results.hpp"
#include "screens/saved_games.hpp"
#include "screens/wilds/setup.hpp"

namespace gamenight::screens {
namespace {

class Menu : public Screen {
public:
    explicit Menu(App& app) : app_(app) {}

    void build(Canvas& canvas) override {
        if (!saves_) saves_.emplace(app_);
        canvas.picture(canvas.bounds(), {"title", Fit::cover});
        Rect area = canvas.bounds().centred(1320, 1040);
        canvas.text(area.cut_top(112), "Game Night", title(96, parchment, Align::centre));
        canvas.text(area.cut_top(44, gap), words()("menu.tagline"),
                    {28, parchment_dark, ui::Face::italic, Align::centre});
        const Rect bar = area.cut_bottom(86, gap);
        if (saves_->size() > 0) draw_latest_save(canvas, area.cut_bottom(180, gap));

        const std::vector<Rect> tiles = area.columns(2, gap);
        draw_tile(canvas, tiles[0],
                  {"kilta", "Kilta", "menu.kilta", "kilta/table/village", make_kilta_setup, quick_start_kilta});
        const wilds::Giant& giant = *app_.shelf().content<Wilds>().giants.begin();
        draw_tile(canvas, tiles[1],
                  {"wilds", "Leviathan Wilds", "menu.wilds", path("wilds/giants", giant.id), make_wilds_setup,
                   quick_start_wilds});

        canvas.panel(bar, raised(dark_panel));
        ui::button_row(
            canvas, bar.inset(12),
            {{{"results", [this] { app_.show(make_results_page(app_)); }}, words()("results.title"), "crown"},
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
    };

    const Words& words() const { return app_.words(); }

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
    }

    void draw_latest_save(Canvas& canvas, const Rect& rect) {
        canvas.panel(rect, raised(dark_panel));
        Rect inside = rect.inset(12);
        const std::vector<Rect> buttons = inside.cut_right(310, 20).rows(2, 10);
        saves_->draw(canvas, inside, 0);
        ui::button(canvas, buttons[0], saves_->resume_button(0));
        ui::button(canvas, buttons[1],
                   {{"saves", [this] { app_.show(make_saves_page(app_)); }},
                    words()("saves.all", {{"n", count_of(*saves_)}}),
                    "book"});
    }

    App& app_;
    std::optional<SavedGames> saves_;  // listed at the first build, when the app has its folder
};

}  // namespace

std::unique_ptr<Screen> make_menu(App& app) {
    return std::make_unique<Menu>(app);
}

}  // namespace gamenight::screens
