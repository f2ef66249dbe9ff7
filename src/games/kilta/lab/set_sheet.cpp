#include "games/kilta/lab/set_sheet.hpp"

#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/lab/block_form.hpp"
#include "games/kilta/lab/piece_forms.hpp"
#include "games/kilta/lab/set_designs.hpp"
#include "games/kilta/lab/set_trials.hpp"
#include "games/kilta/rules/game.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/block_words.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "play/typed.hpp"
#include "shell/fitted_text.hpp"

#include <fmt/format.h>

#include <ranges>

namespace gamenight::kilta::screens {
namespace {

constexpr auto set_colours = std::to_array<std::uint32_t>(
    {0x8a4b2d, 0xb03a2e, 0xa8407e, 0x6750a4, 0x3b4a6b, 0x2f6fb8, 0x1d827e, 0x4c8c30, 0x96760a, 0x5d5d66});

class SetSheet : public DesignSheet {
public:
    SetSheet(App& app, Form& form) : DesignSheet(form), card_blocks_(form), set_blocks_(form), trials_(app) {}

    std::vector<std::string> parts() const override { return {"cards", "effects", "set", "pieces", "trial"}; }

    void build(Canvas& canvas, Rect area, std::string_view part) override {
        const JsonCursor set = edited().subject();
        if (part == "trial")
            return trials_.draw(canvas, area, edited().design().id,
                                edited().faults().empty() ? "" : words()("share.has-fault"));
        if (part == "set") return draw_set(canvas, area, set);
        if (part == "pieces") {
            const std::vector<Rect> halves = area.columns(2, 36);
            draw_counter_forms(canvas, form(), halves[0], set);
            return draw_dice_forms(canvas, form(), halves[1], set);
        }
        form().roster(canvas, area.cut_left(290, 24), cards(), form().chosen_in(cards()),
                      [this] { return new_card(edited().design(), words()("editor.new-card"), 3); });
        const JsonCursor card = chosen_card();
        if (!card.present()) return;
        const Rect preview = cut_preview(canvas, area);
        const std::optional<CardId> stored = content().cards.find(card["id"].word());
        if (stored)
            draw_large_card(canvas, preview.centred(large_card_width(canvas), preview.h), content(), *stored, words());
        if (part == "cards") return draw_card_form(canvas, area, card);

        if (stored)
            draw_wording(canvas, area.cut_bottom(132, 10), worded(content(), content().cards[*stored], words()),
                         card["text"], card["summary"]);
        card_blocks_.draw(canvas, area, card, true, content());
    }

    std::string take_picture(const std::filesystem::path& file, std::string_view part) override {
        const bool is_for_card = part == "cards" || part == "effects";
        set_art(is_for_card ? chosen_card() : edited().subject(), file);
        return is_for_card ? std::string(part) : "set";
    }

    bool step_back(std::string_view part) override {
        return part == "effects" ? card_blocks_.step_out() : part == "set" && set_blocks_.step_out();
    }

private:
    std::string label_of(const std::string& key) const override {
        return label_of_any_key(key, words()).value_or(DesignSheet::label_of(key));
    }

    /// As of the last version that was stored.
    const Content& content() const { return play::content_of<Kilta>(edited().library()); }
    JsonCursor cards() const { return edited().root()["cards"]; }
    JsonCursor chosen_card() const { return cards()[form().chosen_in(cards())]; }

    void draw_card_form(Canvas& canvas, Rect area, const JsonCursor& card) {
        form().remove_button(canvas, area.cut_bottom(50, 8).cut_right(190), card);
        form().name(canvas, next_field(area), card);
        form().number(canvas, next_field(area), words()("kilta.form.value"), card["value"], {1, highest_card_value});
        if (card["value"].number_or(1) > 1) {
            form().number(canvas, next_field(area), words()("kilta.form.count"), card["count"],
                          {1, highest_card_value, 1});
        } else {
            canvas.text(next_field(area), words()("kilta.form.starting-card"), plain(text_size::body, mist));
        }

        form().text(canvas, next_field(area), "kilta.form.summary", card["summary"], 40);
        form().text(canvas, area.cut_top(150, 8), "kilta.form.own-text", card["text"], longest_rules_text);
        form().text(canvas, area.cut_top(90, 8), "kilta.form.flavour", card["flavour"], 80);
    }

    /// What the blocks say. A text of one's own does not follow them, so there is a way to drop it.
    void draw_wording(Canvas& canvas, Rect rect, const std::string& wording, const JsonCursor& own,
                      const JsonCursor& summary) {
        canvas.panel(rect, well);
        rect = rect.inset(14, 8);
        if (!form().text_at(own).empty()) {
            const Callback drop = edited().change([own, summary] {
                own.erase();
                summary.erase();
            });
            ui::button(canvas, rect.cut_right(230, gap).centred(230, 56),
                       {{.id = "edit/use-wording", .action = drop, .tip = words()("kilta.form.use-wording-tip")},
                        words()("kilta.form.use-wording"),
                        "",
                        Tone::lit});
        }
        draw_elided(canvas, rect, wording, plain(text_size::body, parchment));
    }

    void draw_colours(Canvas& canvas, Rect row, const JsonCursor& colour) {
        canvas.text(row.cut_left(row.w * 0.3F, 8), words()("kilta.form.colour"), strong(text_size::body, parchment));
        const std::vector<Rect> places = row.columns(set_colours.size(), 6);
        for (std::size_t at = 0; at < places.size(); ++at) {
            const std::string written = fmt::format("#{:06x}", set_colours[at]);
            const bool is_pointed = canvas.control(
                places[at], {path(colour.id(), at + 1), edited().change([colour, written] { colour.set(written); })});
            canvas.panel(places[at], {.fill = rgb(set_colours[at]), .radius = 8, .border = is_pointed ? gold : edge});
            if (colour.word() == written) canvas.icon(places[at].centred(26, 26), "check", ui::white);
        }
    }

    void draw_set(Canvas& canvas, Rect area, const JsonCursor& set) {
        const std::optional<SetId> stored = content().sets.find(edited().design().id);
        Rect left = area.cut_left(area.w * 0.42F, 36);
        form().text(canvas, left.cut_top(100, 8), "editor.description", set["text"], 90);
        form().text(canvas, next_field(left), "kilta.form.box", set["box"], 24);
        std::vector<FormOption> audiences;
        for (const std::string& word : words_of(audience_words))
            audiences.push_back({word, form_label("audience", word, words())});
        form().choice(canvas, next_field(left), set["audience"].id(), words()("kilta.form.audience"),
                      set["audience"].present() ? set["audience"].word() : "everyone", audiences,
                      [set](const std::string& word) { set["audience"].set(word); });
        draw_colours(canvas, next_field(left), set["colour"]);
        form().text(canvas, left.cut_top(150, 12), "kilta.form.own-rule", set["rule"], longest_rules_text);
        Rect emblem = left.cut_top(std::min(left.h, 120.0F));
        if (stored) draw_emblem(canvas, emblem.cut_left(emblem.h, 24), content().sets[*stored]);
        form().picture_button(canvas, emblem.centred(emblem.w, 56));

        if (stored && set["abilities"].size() > 0) {
            SetDefinition unworded = content().sets[*stored];
            unworded.rule = {};
            draw_wording(canvas, area.cut_bottom(170, 10), rule_of(content(), unworded, words()), set["rule"],
                         set["rule"]);
        }
        set_blocks_.draw(canvas, area, set, false, content());
    }

    BlockForm card_blocks_;
    BlockForm set_blocks_;
    SetTrials trials_;
};

}  // namespace

std::unique_ptr<DesignSheet> make_set_sheet(App& app, Form& form) {
    return std::make_unique<SetSheet>(app, form);
}

}  // namespace gamenight::kilta::screens
