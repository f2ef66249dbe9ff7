#include "games/wilds/lab/pages.hpp"
#include "games/wilds/lab/test_climb.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The deck and the giant side by side, and the way to the table.
class ClimbPage : public LabPage {
public:
    explicit ClimbPage(Workbench& bench) : bench_(bench) {}

    void build(Canvas& canvas, Rect area) override {
        const Words& words = bench_.words();
        canvas.panel(area, dark_panel);
        area = area.inset(16);
        Rect bar = area.cut_bottom(80, gap);
        const std::string refusal = bench_.refusal();
        ui::button(canvas, bar.cut_right(380, 24).inset(0, 4),
                   {{"climb/start", [this] { start(); }, refusal}, words("lab.climb.start"), "play", Tone::primary});
        canvas.text(bar.inset(6, 0), refusal.empty() ? words("lab.climb.about") : refusal,
                    plain(text_size::body, refusal.empty() ? mist : pale_warning));
        draw_deck(canvas, area.cut_left(area.w * 0.46F, gap));
        const Table table = bare_table(bench_.content(), bench_.giant_id());
        draw_giant(canvas, area.cut_top(std::min(area.w * 0.86F, area.h - 170), 8), table);
        canvas.panel(area, well);
        canvas.text(area.inset(16, 6), text::join(describe_rules(bench_.content(), table.giant(), words), " "),
                    plain(text_size::body, parchment_dark, Align::centre));
    }

private:
    void start() {
        const Setup setup{bench_.giant_id(), bench_.party(bench_.content(), bench_.climber), bench_.difficulty,
                          known_among(bench_.content().mutations, bench_.mutations)};
        std::vector<play::SeatConfig> seats(setup.climbers.size());
        // Only the hard bot plays its cards in another climber's turn.
        if (bench_.company == Company::bot) seats.back().bot = sim::Level::hard;
        play::Session game = start_game(bench_.box(), setup, *bench_.seed_number());
        game.set_seats(std::move(seats));
        game.make_sandbox();
        bench_.app.visit(make_test_climb(bench_.app, bench_.app.save_changes(bench_.app.open_match(std::move(game)))));
    }

    void draw_deck(Canvas& canvas, const Rect& area) {
        const Content& content = bench_.content();
        const Role role = role_in(content, bench_.climber);
        const Character& character = content.characters[role.character];
        std::vector<Item> items;
        if (character.ability) items.push_back(ability_item(character, bench_.words()));
        for (const auto* cards : {&character.cards, &content.classes[role.climber_class].cards}) {
            for (const SkillId card : *cards) items.push_back(item_of(content.skills[card], bench_.words()));
        }
        const std::size_t across = items.size() > 16 ? 3 : 2;
        const std::vector<Rect> rows = area.rows(std::max<std::size_t>(6, (items.size() + across - 1) / across), 8);
        for (std::size_t at = 0; at < items.size(); ++at)
            draw_item(canvas, rows[at / across].columns(across, 8)[at % across], items[at]);
    }

    Workbench& bench_;
};

}  // namespace

std::unique_ptr<LabPage> make_climb_page(Workbench& bench) {
    return std::make_unique<ClimbPage>(bench);
}

}  // namespace gamenight::wilds::screens
