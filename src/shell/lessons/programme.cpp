#include "shell/lessons/programme.hpp"

#include "shell/app_buttons.hpp"
#include "shell/lessons/lesson_list.hpp"
#include "shell/page.hpp"
#include "shell/watch/watch.hpp"

namespace gamenight::shell {

namespace {

class Programme : public Screen {
public:
    explicit Programme(App& app) : app_(app) {
        for (const GameScreens* game : app.games()) {
            for (const ListedLesson& lesson : lessons_of(app, game->module())) {
                items_.push_back({game, path("programme", lesson.cover.id), app.words()(lesson.cover.name),
                                  [&app, file = lesson.file] { open_listed_lesson(app, file); }});
            }
            const auto watch = [&app, game] {
                const WatchChoices all = game->watch_choices(*app.library().content(game->id()), app.words());
                start_watching(app, *game, all.choices.front(),
                               std::max<std::size_t>(2, game->module().facts().fewest_seats), sim::Level::normal);
            };
            items_.push_back({game, path("programme/watch", game->id()), app.words()("watch.title"), watch});
        }
    }

    void back() override { app_.go_back(); }

    void build(Canvas& canvas) override {
        constexpr std::size_t rows = 8;
        const auto own_sizes = canvas.plain_text();
        auto [body, footer] = draw_page(canvas, app_, app_.words()("programme.title"));
        canvas.text(footer, app_.words()("programme.about"), plain(text_size::heading, parchment, Align::centre));
        std::size_t& chosen = app_.programme_row();
        chosen %= items_.size();
        const std::vector<Rect> columns = body.columns((items_.size() + rows - 1) / rows, gap);
        for (std::size_t at = 0; at < items_.size(); ++at) {
            Rect place = columns[at / rows].rows(rows, 10)[at % rows];
            const bool is_chosen = at == chosen;
            canvas.panel(place, is_chosen ? raised(light_panel) : dark_panel);
            if (canvas.control(place, {items_[at].id, [this, at] { present(at); }}) || is_chosen)
                ui::light_up(canvas, place, radius, is_chosen);
            place = place.inset(18, 6);
            canvas.text(place.cut_top(32), items_[at].game->name(),
                        plain(text_size::lead, is_chosen ? faint_ink : mist));
            canvas.text(place, items_[at].name, strong(text_size::large, is_chosen ? ink : parchment));
        }
        canvas.shortcut("programme/key/next", ui::keys::page_down, [&chosen] { ++chosen; });
        canvas.shortcut("programme/key/back", ui::keys::page_up, [this, &chosen] { chosen += items_.size() - 1; });
        canvas.shortcut("programme/key/start", ui::keys::function(5), [this, chosen] { present(chosen); });
    }

private:
    struct Item {
        const GameScreens* game;
        std::string id;
        std::string name;
        Callback start;
    };

    void present(std::size_t at) {
        app_.programme_row() = at;
        if (!app_.settings().presenter) television_button(app_).control.action();
        items_[at].start();
    }

    App& app_;
    std::vector<Item> items_;
};

}  // namespace

std::unique_ptr<Screen> make_programme(App& app) {
    return std::make_unique<Programme>(app);
}

void add_programme_keys(Canvas& canvas, App& app) {
    for (const ui::Key key : {ui::keys::page_up, ui::keys::page_down})
        canvas.shortcut(path("key/programme", ui::name_of(key)), key, [&app] { app.visit(make_programme(app)); });
}

}  // namespace gamenight::shell
