#include "games/wilds/lab/choices.hpp"

#include "games/wilds/best_climb.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/screens/box_choice.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

void LabChoices::draw(Canvas& canvas, Rect area) {
    follow_book();
    canvas.panel(area, dark_panel);
    area = area.inset(16, 12);
    const auto heading = [&](std::string_view phrase) {
        canvas.text(area.cut_top(40, 4), bench_.words()(phrase), title(text_size::heading, parchment));
    };
    heading("lab.climber");
    draw_climber(canvas, area.cut_top(108, 12), "lab/climber", bench_.climber);
    heading("lab.partner");
    draw_company(canvas, area.cut_top(bench_.company == Company::alone ? 52 : 148, 12));
    heading("wilds.setup.giant");
    draw_seed(canvas, area.cut_bottom(56, gap));
    if (const play::ContentLibrary& library = bench_.app.library(); !library.variants(Wilds::id).empty())
        draw_box_choice(canvas, area.cut_bottom(52, gap), library, bench_.own_box, box_page_, bench_.words());
    ui::button(canvas, area.cut_bottom(48, 8), mutations_.button(bench_.content(), bench_.mutations, bench_.words()));
    draw_difficulty(canvas, area.cut_bottom(104, 8));
    draw_giant_choice(canvas, area);
}

void LabChoices::draw_climber(Canvas& canvas, const Rect& rect, const std::string& id, ClimberIds& climber) {
    ui::button(canvas, rect,
               {.control = {.id = id,
                            .action = [this, &climber] { picking_ = &climber; },
                            .tip = bench_.words()("lab.choose-tip")},
                .tone = Tone::lit});
    Rect inside = rect.inset(12, 8);
    canvas.icon(inside.cut_right(28, 6).square(), "deck", parchment);
    draw_climber_badge(canvas, inside, bench_.content(), role_in(bench_.content(), climber), bench_.words());
}

void LabChoices::draw_company(Canvas& canvas, Rect area) {
    constexpr auto companies = std::to_array<text::Spelling<Company>>(
        {{"alone", Company::alone}, {"person", Company::person}, {"bot", Company::bot}});
    std::vector<Button> buttons;
    buttons.reserve(companies.size());
    for (const auto& each : companies) {
        buttons.push_back({.control = {path("lab/company", each.word), [this, each] { bench_.company = each.value; }},
                           .label = bench_.words()("lab.company." + std::string(each.word)),
                           .tone = chosen_if(bench_.company == each.value)});
    }
    ui::button_row(canvas, area.cut_top(52, 8), std::move(buttons), 8);
    if (bench_.company != Company::alone) draw_climber(canvas, area, "lab/partner", bench_.partner);
}

void LabChoices::draw_giant_choice(Canvas& canvas, Rect area) {
    const auto& giants = bench_.content().giants;
    const GiantId giant = bench_.giant_id();
    const auto turn = [&](std::size_t steps) {
        return [this, id = giants[id_at<GiantId>((index(giant) + steps) % giants.size())].id] { bench_.giant = id; };
    };
    Rect row = area.cut_bottom(52, 8);
    draw_giant_picture(canvas, area, giants[giant]);
    const Control book{
        .id = "lab/book", .action = [this, giant] { book_open_at_ = giant; }, .tip = bench_.words()("wilds.book")};
    if (canvas.control(area, book)) ui::light_up(canvas, area, 10, false);
    ui::button(canvas, row.cut_left(52, 6),
               {.control = {"lab/giant/previous", turn(giants.size() - 1)}, .icon = "left"});
    ui::button(canvas, row.cut_right(52, 6), {.control = {"lab/giant/next", turn(1)}, .icon = "right"});
    draw_name(canvas, row, bench_.words()(giants[giant].name), title(text_size::heading, parchment, Align::centre));
}

void LabChoices::draw_difficulty(Canvas& canvas, const Rect& area) {
    for (const auto& level : difficulty_words) {
        const std::size_t at = index(level.value);
        ui::button(canvas, area.rows(2, 8)[at / 2].columns(2, 8)[at % 2],
                   {.control = {path("lab/difficulty", level.word), [this, level] { bench_.difficulty = level.value; }},
                    .label = difficulty_name(level.value, bench_.words()),
                    .tone = chosen_if(bench_.difficulty == level.value)});
    }
}

void LabChoices::draw_seed(Canvas& canvas, Rect row) {
    const Words& words = bench_.words();
    ui::button(
        canvas, row.cut_right(56, 8),
        {.control = {.id = "lab/new-seed", .action = [this] { bench_.draw_new_seed(); }, .tip = words("lab.new-seed")},
         .icon = "die"});
    canvas.text(row.cut_left(124, 8), words("lab.seed"),
                strong(text_size::body, bench_.seed_number() ? parchment : loss_red));
    ui::text_field(canvas, row, {"lab/seed", bench_.seed});
}

void LabChoices::follow_book() {
    if (!book_open_at_) return;
    if (index(*book_open_at_) >= bench_.content().giants.size()) book_open_at_ = bench_.giant_id();
    bench_.giant = bench_.content().giants[*book_open_at_].id;
}

void LabChoices::draw_overlay(Canvas& canvas) {
    const Callback close = [this] { step_back(); };
    const Content& content = bench_.content();
    if (book_open_at_)
        book_.draw(canvas, bench_.app, content, *book_open_at_, giants_freed_by(bench_.app.records(), {}), close);
    mutations_.draw(canvas, content, bench_.mutations, bench_.words());
    if (picking_ == nullptr) return;
    const auto change = [this](Role role) { *picking_ = ids_of(bench_.content(), role); };
    picker_.draw(canvas, content, {role_in(content, *picking_), change}, bench_.words(), close);
}

bool LabChoices::step_back() {
    follow_book();
    return mutations_.close() || std::exchange(book_open_at_, std::nullopt) ||
           std::exchange(picking_, nullptr) != nullptr;
}

}  // namespace gamenight::wilds::screens
