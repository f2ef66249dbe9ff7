#include "screens/menu.hpp"

#include <fmt/chrono.h>

#include <map>

#include "formats/files.hpp"
#include "formats/input_error.hpp"
#include "screens/kilta/setup.hpp"
#include "screens/names.hpp"
#include "screens/wilds/setup.hpp"

namespace gamenight::screens {
namespace {

class Menu : public Screen {
public:
    explicit Menu(App& app) : app_(app) {}

    void build(Canvas& canvas) override {
        if (!files_) files_ = app_.saves() ? app_.saves()->unfinished() : std::vector<session::SaveFile>();
        canvas.picture(canvas.bounds(), {"title", Fit::cover});
        Rect area = canvas.bounds().centred(1240, 1020);
        canvas.text(area.cut_top(120), "Game Night", title(96, parchment, Align::centre));
        canvas.text(area.cut_top(40, 20), words()("menu.tagline"),
                    {28, parchment_dark, ui::Face::italic, Align::centre});
        ui::button_row(canvas, area.cut_bottom(60, 20).centred(800, 60),
                       {language_button(app_),
                        full_screen_button(app_),
                        {{"quit", [this] { app_.quit(); }}, words()("menu.quit"), "close"}},
                       gap);

        const std::vector<Rect> tiles = area.cut_top(files_->empty() ? 700 : 450, 20).columns(2, 24);
        draw_tile(canvas, tiles[0],
                  {"kilta", "Kilta", "menu.kilta", "kilta/table/village", make_kilta_setup, quick_start_kilta});
        const wilds::Giant& giant = *app_.shelf().content<Wilds>().giants.begin();
        draw_tile(canvas, tiles[1],
                  {"wilds", "Leviathan Wilds", "menu.wilds", path("wilds/giants", giant.id), make_wilds_setup,
                   quick_start_wilds});
        if (!files_->empty()) draw_saves(canvas, area);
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

    /// A save that has been read, or the reason why it cannot be.
    using Contents = std::variant<session::Opened, std::string>;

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
        canvas.text(inside.cut_bottom(58), words()(tile.blurb), plain(23, faint_ink, Align::centre));
        canvas.text(inside.cut_bottom(58, 6), tile.name, title(44, ink, Align::centre));
        canvas.picture(inside, {.name = canvas.art(tile.picture, ""), .fit = Fit::cover, .radius = 8});
    }

    /// Only the saves on the page are read, so that a long list costs nothing.
    const Contents& contents_of(const std::filesystem::path& file) {
        if (const auto known = contents_.find(file); known != contents_.end()) return known->second;
        try {
            return contents_.emplace(file, session::open_document(formats::read_json_file(file), app_.shelf(), words()))
                .first->second;
        } catch (const formats::InputError& error) {
            const std::string_view faults = error.what();
            return contents_.emplace(file, std::string(faults.substr(0, faults.find('\n')))).first->second;
        }
    }

    void draw_saves(Canvas& canvas, const Rect& rect) {
        constexpr std::size_t per_page = 3;
        canvas.panel(rect, raised(dark_panel));
        Rect inside = rect.inset(18, 12);
        Rect header = inside.cut_top(46, 8);
        const auto [first, end] =
            ui::pager(canvas, header.cut_right(200), "saves", page_, files_->size(), per_page, parchment);
        canvas.text(header, words()("menu.resume"), title(32, parchment));
        const std::vector<Rect> rows = inside.rows(per_page, 8);
        for (std::size_t at = first; at < end; ++at)
            draw_save(canvas, rows[at - first], path("resume", at + 1), (*files_)[at]);
    }

    void draw_save(Canvas& canvas, const Rect& rect, const std::string& id, const session::SaveFile& file) {
        const Contents& contents = contents_of(file.path);
        const auto* opened = std::get_if<session::Opened>(&contents);
        const auto resume = [this, opened, save = file.path] { app_.show_game(*opened, save); };
        ui::button(
            canvas, rect,
            {.control = {id, resume, opened != nullptr ? "" : std::get<std::string>(contents)}, .tone = Tone::lit});

        Rect inside = rect.inset(18, 4);
        const std::tm written = fmt::localtime(file.written);
        const std::string date = words()("menu.date", {{"day", written.tm_mday},
                                                       {"month", written.tm_mon + 1},
                                                       {"year", written.tm_year + 1900},
                                                       {"hour", written.tm_hour},
                                                       {"minute", written.tm_min}});
        canvas.text(inside.cut_right(220), date, plain(22, mist, Align::right));
        if (opened == nullptr) return canvas.text(inside, words()("menu.unreadable"), plain(22, mist));
        std::visit(
            [&](const auto& game) {
                const auto view = game.view(std::nullopt);
                canvas.text(inside.cut_right(130), words()("menu.turn", {{"n", view.turn}}), plain(22, mist));
                canvas.text(inside.cut_left(200), game_name(view), title(28, parchment));
                canvas.text(inside, text::join(names_at(view, game.sitters(), words()), ", "), strong(22, parchment));
            },
            opened->session);
    }

    static std::string game_name(const kilta::Table& /*table*/) { return "Kilta"; }
    std::string game_name(const wilds::Table& table) const { return words()(table.giant().name); }

    App& app_;
    std::optional<std::vector<session::SaveFile>> files_;
    std::map<std::filesystem::path, Contents> contents_;
    std::size_t page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_menu(App& app) {
    return std::make_unique<Menu>(app);
}

}  // namespace gamenight::screens
