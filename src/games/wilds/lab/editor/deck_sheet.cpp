#include "games/wilds/lab/editor/sheets.hpp"
#include "games/wilds/screens/picker.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/packs.hpp"
#include "text/loose_words.hpp"

namespace gamenight::wilds::screens {
namespace {

class DeckSheet : public WildsSheet {
public:
    using WildsSheet::WildsSheet;

    std::vector<std::string> parts() const override {
        if (is_character()) return {"cards", "ability", "about"};
        return {"cards", "about"};
    }

    void build(Canvas& canvas, Rect area, std::string_view part) override {
        const Rect preview = cut_preview(canvas, area);
        if (part == "about") return draw_about(canvas, area, preview);
        if (part == "ability") return draw_ability(canvas, area, preview);
        const std::vector<std::string> kinds = card_kinds();
        if (std::ranges::count(kinds, card_) == 0) card_ = kinds.empty() ? "" : kinds.front();
        draw_deck(canvas, area.cut_left(420, 28), kinds);
        if (card_.empty()) return;
        draw_card_form(canvas, area);
        draw_skill(canvas, preview, card_);
    }

    std::string take_picture(const std::filesystem::path& file, std::string_view part) override {
        if (part == "ability") {
            edited().subject()["figure"].set(add_picture(edited().design(), file));
        } else if (part == "about") {
            set_art(edited().subject(), file);
        } else if (const auto skill = own_skill(card_)) {
            set_art(*skill, file);
        }
        return std::string(part);
    }

private:
    static constexpr std::size_t cards_a_page = 6;
    static constexpr int largest_deck = max_cards / 2;

    bool is_character() const { return kind_of(edited().design()) == DesignKind::character; }
    JsonCursor cards() const { return edited().subject()["cards"]; }

    static auto names(const std::string& id) {
        return [id](const Json& card) { return text::plain_word(card.text) == id; };
    }
    int copies_of(const std::string& id) const {
        return static_cast<int>(std::ranges::count_if(cards().get().items, names(id)));
    }

    std::vector<std::string> card_kinds() const {
        std::vector<std::string> kinds;
        for (const Json& card : cards().get().items) {
            if (std::ranges::none_of(kinds, names(text::plain_word(card.text))))
                kinds.push_back(text::plain_word(card.text));
        }
        return kinds;
    }

    /// None for a card that a text editor has brought in from another pack.
    std::optional<JsonCursor> own_skill(const std::string& id) const {
        const JsonCursor skills = edited().root()["skills"];
        const auto at = place_of_id(&skills.get(), id);
        return at ? std::optional(skills[*at]) : std::nullopt;
    }

    void draw_skill(Canvas& canvas, const Rect& rect, const std::string& id) const {
        const auto skill = content().skills.find(id);
        draw_item(canvas, rect, skill ? item_of(content().skills[*skill], words()) : Item{id, "", ""});
    }

    void put_in_deck(const std::string& id) {
        page_ = card_kinds().size() / cards_a_page;
        cards().list().emplace_back(id);
        card_ = id;
    }

    void set_copies(int wanted) const {
        std::vector<Json>& deck = cards().list();
        const auto first = std::ranges::find_if(deck, names(card_));
        if (wanted > copies_of(card_)) {
            deck.emplace(first, card_);
        } else {
            deck.erase(first);
        }
    }

    void draw_deck(Canvas& canvas, Rect area, const std::vector<std::string>& kinds) {
        const std::string full =
            std::cmp_less(cards().size(), largest_deck) ? "" : words()("editor.deck-full", {{"n", largest_deck}});
        std::vector<FormOption> skills;
        for (const Skill& skill : content().skills) skills.push_back({skill.id, words()(skill.name)});
        std::ranges::sort(skills, {}, &FormOption::label);
        const Callback add = edited().change([this] {
            const Json blank = Json::object({{"id", "card"}, {"name", words()("editor.new-card")}, {"ap", 2}});
            put_in_deck(add_skill(edited().library(), edited().design(), blank));
        });
        const Callback borrow = form().menu(words()("editor.copy-card"), "", std::move(skills), [this](const auto& id) {
            put_in_deck(copy_skill(edited().library(), edited().design(), id));
        });
        Rect tools = area.cut_bottom(50, 8);
        Rect pages = area.cut_bottom(46, 8);
        const auto [first, last] =
            ui::pager(canvas, pages.cut_right(200), "edit/cards", page_, kinds.size(), cards_a_page, mist);
        canvas.text(pages, words()("editor.deck-size", {{"n", count_of(cards())}}), plain(text_size::body, mist));
        const std::vector<Rect> rows = area.rows(cards_a_page, 10);
        for (std::size_t at = first; at < last; ++at) {
            const std::string& id = kinds[at];
            Rect row = rows[at - first];
            const bool pointed = canvas.control(row, {path("edit/card", at + 1), [this, id] { card_ = id; }});
            if (id == card_ || pointed)
                canvas.panel(row.inset(-4), {.fill = plum, .radius = radius, .border = id == card_ ? parchment : gold});
            canvas.text(row.cut_right(56), "×" + std::to_string(copies_of(id)),
                        strong(text_size::lead, parchment, Align::centre));
            draw_skill(canvas, row.inset(2), id);
        }
        ui::button_row(canvas, tools,
                       {{{"edit/new-card", add, full}, words()("editor.new-card"), "plus", Tone::lit},
                        {{"edit/copy-card", borrow, full}, words()("editor.copy-card"), "copy", Tone::lit}});
    }

    void draw_card_form(Canvas& canvas, Rect area) {
        Rect top = area.cut_top(56, 10);
        const Callback remove = edited().change([this] {
            std::erase_if(cards().list(), names(card_));
            if (const auto skill = own_skill(card_)) skill->erase();
        });
        ui::button(
            canvas, top.cut_right(190, gap),
            {{.id = "edit/remove-card", .action = remove, .is_deliberate = true}, words()("editor.remove"), "trash"});
        const std::optional<JsonCursor> skill = own_skill(card_);
        if (!skill) return draw_adoption(canvas, top);
        form().name(canvas, top, *skill);
        std::vector<Rect> halves = next_field(area).columns(2, 40);
        form().number(canvas, halves[0], words()("editor.points"), (*skill)["ap"], {0, max_amount});
        const int copies = copies_of(card_);
        form().stepper(canvas, halves[1], "edit/copies", words()("editor.copies"), copies,
                       {1, copies + largest_deck - count_of(cards())}, [this](int wanted) { set_copies(wanted); });
        halves = next_field(area).columns(2, 40);
        draw_protection(canvas, halves[0], (*skill)["protects"], "damage");
        draw_protection(canvas, halves[1], (*skill)["protects"], "grip");
        draw_steps(canvas, form(), area, (*skill)["steps"], StepOwner::climber);
    }

    void draw_adoption(Canvas& canvas, const Rect& rect) {
        const Callback adopt = edited().change([this] {
            const std::string copy = copy_skill(edited().library(), edited().design(), card_);
            std::ranges::replace_if(cards().list(), names(card_), Json(copy));
            card_ = copy;
        });
        ui::button(
            canvas, rect,
            {{"edit/adopt", content().skills.find(card_) ? adopt : Callback()}, words()("editor.adopt"), "copy"});
    }

    void draw_protection(Canvas& canvas, const Rect& row, const JsonCursor& icons, const std::string& harm) const {
        form().toggle(canvas, row, path(icons.id(), harm), words()("editor.protects-" + harm),
                      std::ranges::any_of(icons.get().items, names(harm)), [icons, harm] {
                          if (std::erase_if(icons.list(), names(harm)) == 0) icons.list().emplace_back(harm);
                      });
    }

    void draw_ability(Canvas& canvas, Rect area, const Rect& preview) const {
        area = area.centred(940, area.h);
        const JsonCursor ability = edited().subject()["ability"];
        form().toggle(canvas, next_field(area), ability.id(), words()("editor.has-ability"), ability.present(),
                      [ability, name = words()("wilds.kind.ability")] {
                          if (ability.present()) return ability.erase();
                          ability.set(Json::object({{"name", name}, {"once_a", "round"}}));
                      });
        if (!ability.present()) return;
        form().name(canvas, area.cut_top(56, 10), ability);
        std::vector<FormOption> periods;
        periods.reserve(period_words.size());
        for (const auto& period : period_words)
            periods.push_back({std::string(period.word), words()("editor.once-a." + std::string(period.word))});
        const JsonCursor once_a = ability["once_a"];
        form().choice(canvas, next_field(area), once_a.id(), words()("editor.once-a"), once_a.word(), periods,
                      [once_a](const std::string& word) { once_a.set(word); });
        draw_steps(canvas, form(), area, ability["steps"], StepOwner::climber);
        const auto character = content().characters.find(edited().design().id);
        if (character && content().characters[*character].ability)
            draw_item(canvas, preview, ability_item(content().characters[*character], words()));
    }

    void draw_about(Canvas& canvas, Rect area, Rect preview) const {
        constexpr int longest_description = 70;
        area = area.centred(940, area.h);
        const JsonCursor subject = edited().subject();
        form().heading(canvas, area, "editor.description");
        form().text(canvas, area.cut_top(120, 20), "editor.description", subject["text"], longest_description);
        if (!is_character()) draw_terrain_choice(canvas, next_field(area), "editor.token", subject["token"]);
        const Rect picture = preview.cut_top(340, gap).inset(20);
        if (const auto character = content().characters.find(edited().design().id); character && is_character()) {
            canvas.picture(picture, {portrait_of(canvas, content().characters[*character])});
        } else if (const auto climber_class = content().classes.find(edited().design().id)) {
            canvas.picture(picture, {emblem_of(canvas, content().classes[*climber_class])});
        }
        draw_elided(canvas, preview.cut_top(60, 8), form().text_at(subject["name"]),
                    title(text_size::headline, parchment, Align::centre));
        draw_elided(canvas, preview, form().text_at(subject["text"]),
                    {text_size::lead, mist, ui::Face::italic, Align::centre, true});
    }

    std::string card_;
    std::size_t page_ = 0;
};

}  // namespace

std::unique_ptr<DesignSheet> make_deck_sheet(Form& form) {
    return std::make_unique<DeckSheet>(form);
}

}  // namespace gamenight::wilds::screens
