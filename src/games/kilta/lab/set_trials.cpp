#include "games/kilta/lab/set_trials.hpp"

#include "games/kilta/module.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/play.hpp"
#include "games/kilta/text/deeds.hpp"
#include "games/kilta/text/wording.hpp"
#include "play/match.hpp"
#include "play/typed.hpp"
#include "shell/fitted_text.hpp"
#include "shell/table/table_screen.hpp"
#include "text/figures.hpp"

#include <fmt/format.h>
#include <ranges>

namespace gamenight::kilta::screens {
namespace {

constexpr std::size_t games_in_study = 600;
constexpr std::size_t games_at_a_time = 20;
constexpr TextStyle figure_style = plain(text_size::body, parchment, Align::right);

Setup trial_setup(const Content& content, SetId set) {
    Setup setup{.sets = starter_sets(content, min_players), .first = Seat{}};
    if (std::ranges::count(setup.sets, set) == 0) setup.sets.back() = set;
    return setup;
}

std::string per_game(std::size_t count, std::size_t games, const Words& words) {
    return text::decimal(words, sim::share(count, games), 1);
}

std::string edge_text(const SetStudy::Edge& edge) {
    if (edge.games == 0) return "–";
    const sim::Interval interval = sim::wilson_interval(edge.wins, edge.games);
    return fmt::format("{:.0f} % ± {:.0f}", 100 * sim::share(edge.wins, edge.games),
                       50 * (interval.high - interval.low));
}

/// A name, and figures at the right.
void draw_figures(Canvas& canvas, Rect row, const std::string& name, const std::vector<std::string>& figures,
                  TextStyle style) {
    for (const std::string& figure : figures | std::views::reverse)
        canvas.text(row.cut_right(&figure == &figures.back() ? 210 : 150, 8), figure, style);
    style.align = Align::left;
    draw_elided(canvas, row, name, style);
}

}  // namespace

void SetTrials::draw(Canvas& canvas, Rect area, const std::string& set, const std::string& refusal) {
    const Words& words = app_.words();
    const Content& content = play::content_of<Kilta>(app_.library());
    std::string why_not = refusal;
    if (const auto id = content.sets.find(set); id && why_not.empty()) {
        const Verdict verdict = check_setup(content, trial_setup(content, *id));
        if (verdict) why_not = explain(content, *verdict, words);
    }
    Rect top = area.cut_top(64, gap);
    ui::button(canvas, top.cut_left(400, gap),
               {{.id = "trial/sandbox",
                 .action = [this, set] { open_sandbox(set); },
                 .refusal = why_not,
                 .tip = words("kilta.trial.sandbox-tip")},
                words("kilta.trial.sandbox"),
                "deck",
                Tone::lit});
    ui::button(canvas, top.cut_left(400, 2 * gap),
               playing_.is_running()
                   ? Button{{"trial/stop", [this] { playing_.drop(); }}, words("lab.study.cancel"), "close"}
                   : Button{{"trial/measure", [this, set] { start_study(set); }, why_not},
                            words("kilta.trial.measure"),
                            "bot",
                            Tone::lit});
    canvas.text(area.cut_bottom(90, gap), words("kilta.trial.about"), plain(text_size::body, mist));
    if (study_.games == 0) return;

    std::string status = words("kilta.trial.games", {{"n", static_cast<int>(study_.games)},
                                                     {"m", static_cast<int>(games_in_study)},
                                                     {"turns", per_game(study_.turns, study_.games, words)}});
    if (study_.unfinished > 0)
        status += ' ' + words("kilta.trial.unfinished", {{"n", static_cast<int>(study_.unfinished)}});
    if (study_.stopped > 0) status += ' ' + words("kilta.trial.stopped", {{"n", static_cast<int>(study_.stopped)}});
    if (studied_ != app_.library().content(Kilta::id)) status += ' ' + words("kilta.trial.stale");
    draw_elided(canvas, top, status, plain(text_size::body, parchment));
    if (study_.games >= games_in_study)
        draw_elided(canvas, area.cut_top(44, 8), verdict(), strong(text_size::lead, gold));
    const std::vector<Rect> halves = area.columns(2, 28);
    draw_cards(canvas, halves[0]);
    draw_sets(canvas, halves[1]);
}

void SetTrials::open_sandbox(const std::string& set) {
    const play::SharedContent shared = app_.library().content(Kilta::id);
    const Content& content = play::content_of<Kilta>(*shared);
    const SetId id = content.sets.find(set).value();
    play::Session game = start_with_set_in_hand(shared, trial_setup(content, id), id, app_.random().next_seed());
    for (const Seat seat : {Seat{0}, Seat{1}}) game.seat_config(seat).open_hand = true;
    game.make_sandbox();

    app_.visit(make_kilta_play(app_, app_.save_changes(app_.open_match(std::move(game))), false));
}

void SetTrials::start_study(const std::string& set) {
    studied_ = app_.library().content(Kilta::id);
    set_ = play::content_of<Kilta>(*studied_).sets.find(set).value();
    study_ = {};
    study_on();
}

void SetTrials::study_on() {
    const auto play_more = [content = studied_, set = set_, so_far = study_] {
        SetStudy more = so_far;
        while (more.games < so_far.games + games_at_a_time) more.play(play::content_of<Kilta>(*content), set);
        return more;
    };
    playing_.start(play_more, [this](auto& job) {
        study_ = job.take();
        if (study_.games < games_in_study) study_on();
    });
}

std::string SetTrials::verdict() const {
    const Words& words = app_.words();
    const Content& content = play::content_of<Kilta>(*studied_);
    const int side = study_.sets.at(set_).edge.side();
    std::string said = words(side > 0 ? "kilta.trial.stronger" : side < 0 ? "kilta.trial.weaker" : "kilta.trial.even");
    const auto remark = [&](std::string_view phrase, const auto& is_meant) {
        std::vector<CardId> cards = content.sets[set_].cards;
        std::erase_if(cards, [&](CardId card) { return !is_meant(found_of(card)); });
        if (!cards.empty()) said += ' ' + words(phrase, {{"cards", list_of_cards(content, cards, words)}});
    };
    remark("kilta.trial.strong-cards", [](const SetStudy::OfCard& card) { return card.edge.side() > 0; });
    // What shows as 0.0 a game.
    remark("kilta.trial.unused", [&](const SetStudy::OfCard& card) { return card.used * 20 < study_.games; });
    return said;
}

SetStudy::OfCard SetTrials::found_of(CardId card) const {
    return study_.cards.contains(card) ? study_.cards.at(card) : SetStudy::OfCard();
}

void SetTrials::draw_cards(Canvas& canvas, Rect area) const {
    const Words& words = app_.words();
    const Content& content = play::content_of<Kilta>(*studied_);
    canvas.panel(area, well);
    area = area.inset(20, 10);
    draw_figures(canvas, area.cut_top(44, 4).inset(0, 2), words("editor.part.cards"),
                 {words("kilta.trial.bought"), words("kilta.trial.used"), words("kilta.trial.edge")},
                 strong(text_size::small, mist, Align::right));
    const std::vector<CardId>& cards = content.sets[set_].cards;
    const float pitch = std::clamp(area.h / static_cast<float>(std::max<std::size_t>(cards.size(), 1)), 34.0F, 66.0F);
    for (const CardId card : cards) {
        if (area.h < pitch - 1) break;
        const SetStudy::OfCard found = found_of(card);
        Rect row = area.cut_top(pitch - 4, 4);
        draw_card_picture(canvas, row.cut_left(row.h, 10), content, card);
        draw_figures(canvas, row, words(content.cards[card].name),
                     {per_game(found.bought, study_.games, words), per_game(found.used, study_.games, words),
                      edge_text(found.edge)},
                     figure_style);
    }
}

void SetTrials::draw_sets(Canvas& canvas, Rect area) const {
    const Words& words = app_.words();
    const Content& content = play::content_of<Kilta>(*studied_);
    canvas.panel(area, well);
    area = area.inset(20, 10);
    draw_figures(canvas, area.cut_top(44, 4).inset(0, 2), words("kilta.setup.sets"),
                 {words("kilta.trial.bought"), words("kilta.trial.edge")},
                 strong(text_size::small, mist, Align::right));
    std::vector<std::pair<SetId, SetStudy::OfSet>> sets(study_.sets.begin(), study_.sets.end());
    // With more sets than rows, this one and those that it met most stay.
    constexpr float pitch = 34;
    std::ranges::stable_sort(sets, std::greater(), [](const auto& each) { return each.second.games; });
    sets.resize(std::min(sets.size(), static_cast<std::size_t>(area.h / pitch)));
    std::ranges::stable_sort(sets, std::greater(),
                             [](const auto& each) { return sim::share(each.second.bought, each.second.games); });
    for (const auto& [id, found] : sets) {
        Rect row = area.cut_top(pitch - 2, 2);
        if (id == set_) canvas.panel(row.inset(-8, 0), {.fill = plum, .radius = 6, .border = gold});
        draw_emblem(canvas, row.cut_left(row.h, 10).inset(2), content.sets[id]);
        draw_figures(canvas, row, words(content.sets[id].name),
                     {per_game(found.bought, found.games, words), edge_text(found.edge)}, figure_style);
    }
}

}  // namespace gamenight::kilta::screens
