#include "games/kilta/lab/workshop.hpp"

#include "games/kilta/lab/printout.hpp"
#include "games/kilta/lab/set_designs.hpp"
#include "games/kilta/lab/set_sheet.hpp"
#include "games/kilta/rules/game.hpp"
#include "games/kilta/screens/cards.hpp"
#include "play/typed.hpp"
#include "shell/app_buttons.hpp"

namespace gamenight::kilta::screens {
namespace {

class Workshop : public Screen {
public:
    explicit Workshop(App& app) : app_(app) {}

    void build(Canvas& canvas) override {
        canvas.picture(canvas.bounds(), {"kilta/table/village", Fit::cover, rgb(0x6f6878)});
        Rect area = table_area(canvas).inset(16);
        draw_header(canvas, area.cut_top(84, gap));
        canvas.panel(area, dark_panel);
        is_open() ? editor_->build(canvas, area.inset(16)) : draw_sets(canvas, area.inset(16));
    }

    /// It holds its set by id, so it can stay open when the library changes.
    play::SharedContent content_in_play() const override { return app_.library().content(Kilta::id); }
    void back() override { is_open() ? editor_->step_back() : app_.go_back(); }
    ui::Tick tick(ui::Time now) override { return is_open() ? editor_->tick(now) : ui::Tick(); }
    bool take_dropped(const std::filesystem::path& file) override {
        return is_open() && take_as_picture(app_, file, [&] { editor_->take_picture(file); });
    }

private:
    const Words& words() const { return app_.words(); }

    bool is_open() {
        if (editor_ && editor_->is_closed()) editor_.reset();
        return editor_.has_value();
    }

    void open(std::optional<storage::Design> design) {
        if (!design) return;
        editor_.emplace(
            app_, std::move(*design), [this](Form& form) { return make_set_sheet(app_, form); },
            [this](const storage::Design& printed, bool saves_ink) {
                return printout_of(content_in_play(), printed.id, saves_ink, words());
            });
    }

    void draw_header(Canvas& canvas, Rect rect) {
        canvas.panel(rect, dark_panel);
        rect = rect.inset(12);
        const Callback leave = [this] {
            if (!is_open() || editor_->lets_go()) app_.go_back();
        };
        ui::button(canvas, rect.cut_left(60, gap),
                   {.control = {.id = "back", .action = leave, .tip = words()("game.leave")}, .icon = "left"});
        ui::button(canvas, rect.cut_right(170, 2 * gap), language_button(app_));
        if (!is_open()) {
            const Callback start = [this, name = name_for_copy(tiles(canvas), words()("kilta.workshop.new-set"))] {
                open(make_design(app_, [&](const auto& folder) {
                    return new_set(app_.library(), folder, name, words()("kilta.workshop.card"));
                }));
            };
            ui::button(canvas, rect.cut_right(300, gap),
                       {{"edit/import", [this] { app_.choose_file(FileKinds::documents); }},
                        words()("import.title"),
                        "folder"});
            ui::button(canvas, rect.cut_right(300, gap),
                       {{"edit/new-set", start}, words()("kilta.workshop.new-set"), "plus", Tone::lit});
        }
        canvas.text(rect, "Kilta · " + words()("kilta.workshop.title"), title(text_size::headline, parchment));
    }

    /// The user's own come first.
    std::vector<DesignTile> tiles(Canvas& canvas) const {
        const Content& content = play::content_of<Kilta>(app_.library());
        std::vector<DesignTile> all;
        for (const SetId id : content.animal_sets()) {
            const SetDefinition& set = content.sets[id];
            const auto draw = [&canvas, &content, &set](const Rect& rect) {
                const std::span cards = std::span(set.cards).first(std::min<std::size_t>(set.cards.size(), 6));
                const std::vector<Rect> rows = rect.inset(4).rows(2, 4);
                for (std::size_t at = 0; at < cards.size(); ++at)
                    draw_mini_card(canvas, rows[at / 3].columns(3, 4)[at % 3], content, cards[at]);
            };
            all.push_back(
                {set.id, words()(set.name), draw, storage::pack_of_design(app_.library(), design_list, set.id)});
        }
        std::ranges::stable_partition(all, [](const DesignTile& tile) { return tile.design != nullptr; });
        return all;
    }

    void draw_sets(Canvas& canvas, Rect area) {
        constexpr std::size_t across = 6;
        const std::vector<DesignTile> all = tiles(canvas);
        Rect footer = area.cut_bottom(56, gap);
        const auto [first, end] =
            ui::pager(canvas, footer.cut_right(260, gap), "edit/library", page_, all.size(), 2 * across, mist);
        canvas.text(footer.inset(6, 0), words()("kilta.workshop.about"), plain(text_size::body, mist));
        for (std::size_t at = first; at < end; ++at) {
            const DesignTile& tile = all[at];
            const Callback edit = [this, id = tile.id, pack = tile.design] {
                open(storage::Design{design_list, id, *pack});
            };
            const Callback copy = [this, id = tile.id, name = name_for_copy(all, tile.name)] {
                open(make_design(app_, [&](const auto& folder) { return copy_set(app_.library(), folder, id, name); }));
            };
            draw_design_tile(canvas, area.rows(2, gap)[(at - first) / across].columns(across, gap)[at % across], tile,
                             edit, copy, words());
        }
    }

    App& app_;
    std::optional<DesignEditor> editor_;
    std::size_t page_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_workshop(App& app) {
    return std::make_unique<Workshop>(app);
}

}  // namespace gamenight::kilta::screens
