#include "games/wilds/formats/box.hpp"
#include "games/wilds/lab/editor/sheets.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/packs.hpp"

namespace gamenight::wilds::screens {
namespace {

class BoxSheet : public WildsSheet {
public:
    using WildsSheet::WildsSheet;

    std::vector<std::string> parts() const override { return {"rules", "mushrooms", "injuries"}; }

    void build(Canvas& canvas, Rect area, std::string_view part) override {
        if (part == "rules") return draw_rules(canvas, area);
        const Rect preview = cut_preview(canvas, area);
        const JsonCursor list = edited().subject()[part];
        const bool is_mushroom = part == "mushrooms";
        if (!list.present()) return draw_list_adoption(canvas, area, list, part);
        form().roster(canvas, area.cut_left(380, 28), list, chosen_in(part),
                      [this, list, is_mushroom] { return blank_card(list, is_mushroom ? "mushroom" : "injury"); });
        const JsonCursor card = list[chosen_in(part)];
        if (!card.present()) return;
        Rect top = area.cut_top(56, 10);
        form().remove_button(canvas, top.cut_right(190, gap), card);
        form().name(canvas, top, card);
        form().number(canvas, next_field(area).columns(2, 40)[0], words()("editor.copies"), card["count"],
                      {is_mushroom ? 1 : 0, max_amount, 1});
        if (is_mushroom) {
            draw_steps(canvas, form(), area, card["steps"], StepOwner::climber);
            draw_preview(canvas, preview, content().mushrooms, card);
        } else {
            draw_burden_form(canvas, form(), area, card);
            draw_preview(canvas, preview, content().injuries, card);
        }
    }

    std::string take_picture(const std::filesystem::path& file, std::string_view part) override {
        if (part != "rules") set_art(edited().subject()[part][chosen_in(part)], file);
        return std::string(part);
    }

private:
    std::size_t& chosen_in(std::string_view part) { return part == "mushrooms" ? mushroom_ : injury_; }

    /// What the box has by saying nothing.
    const Json& inherited(std::string_view key) const {
        return *edited().library().content(Wilds::id, edited().design().id)->definitions.find(key);
    }

    Json blank_card(const JsonCursor& list, const std::string& kind) const {
        const std::string id = fresh_id(edited().design().id + '-' + kind, [&](const std::string& each) {
            return place_of_id(&list.get(), each).has_value();
        });
        return Json::object({{"id", id}, {"name", words()("wilds.kind." + kind)}});
    }

    void draw_preview(Canvas& canvas, const Rect& rect, const auto& catalogue, const JsonCursor& card) const {
        if (const auto id = catalogue.find(card["id"].word()))
            draw_item(canvas, rect, item_of(catalogue[*id], words()));
    }

    void draw_list_adoption(Canvas& canvas, const Rect& area, const JsonCursor& list, std::string_view part) const {
        const Callback adopt = edited().change([this, list, key = std::string(part)] { list.set(inherited(key)); });
        ui::button(canvas, area.centred(480, 64), {{"edit/adopt", adopt}, words()("editor.adopt"), "copy"});
    }

    void draw_rules(Canvas& canvas, const Rect& area) const {
        const JsonCursor rules = edited().subject()["rules"];
        std::vector<Rect> columns = area.inset(8, 0).columns(3, 56);
        form().heading(canvas, columns[0], "editor.numbers");
        for (const RuleNumber& rule : rule_numbers) {
            const JsonCursor cursor = rules[rule.key];
            form().stepper(canvas, next_field(columns[0]), cursor.id(), words()("editor.rule." + std::string(rule.key)),
                           cursor.number_or(content().rules.*rule.member), {rule.lowest, rule.highest},
                           [cursor](int value) { cursor.set(value); });
        }
        canvas.text(columns[0], words()("editor.box-about"), plain(text_size::body, mist));

        // These two are replaced whole, so a change to one number starts from all of them.
        const auto whole = [&](std::string_view key) {
            return rules[key].present() ? rules[key].get() : *inherited("rules").find(key);
        };
        const Json track = whole("rage_track");
        draw_rage_track(canvas, columns[1], rules["rage_track"], track);
        form().heading(canvas, columns[2], "editor.starting-rage");
        const Json starts = whole("difficulties");
        for (const auto& level : difficulty_words) {
            const JsonCursor cursor = rules["difficulties"][level.word];
            form().stepper(canvas, next_field(columns[2]), cursor.id(), difficulty_name(level.value, words()),
                           static_cast<int>(starts.find(level.word)->number) + 1, {1, count_of(track.items)},
                           [rules, cursor, starts](int step) {
                               rules["difficulties"].set(starts);
                               cursor.set(step - 1);
                           });
        }
    }

    void draw_rage_track(Canvas& canvas, Rect area, const JsonCursor& cursor, const Json& track) const {
        form().heading(canvas, area, "editor.rage-track");
        form().stepper(canvas, next_field(area), cursor.id(), words()("editor.rage-length"), count_of(track.items),
                       {1, longest_rage_track}, [cursor, track](int length) {
                           cursor.set(track);
                           cursor.list().resize(static_cast<std::size_t>(length), track.items.back());
                       });
        canvas.text(area.cut_top(64, 8), words()("editor.rage-about"), plain(text_size::body, mist));
        constexpr std::size_t rows = longest_rage_track / 2;
        std::vector<Rect> halves = area.columns(2, 36);
        for (std::size_t at = 0; at < track.items.size(); ++at) {
            form().stepper(canvas, next_field(halves[at / rows]), cursor[at].id(), std::to_string(at + 1) + '.',
                           static_cast<int>(track.items[at].number), {0, max_threats},
                           [cursor, track, at](int enraged) {
                               cursor.set(track);
                               cursor[at].set(enraged);
                           });
        }
    }

    std::size_t mushroom_ = 0;
    std::size_t injury_ = 0;
};

}  // namespace

void draw_burden_form(Canvas& canvas, Form& form, const Rect& area, const JsonCursor& owner) {
    std::vector<Rect> halves = area.columns(2, 40);
    form.heading(canvas, halves[0], "editor.extra-cost");
    for (std::size_t action = 0; action < action_count; ++action) {
        const std::string verb(word_for(verb_words, id_at<Verb>(action)));
        form.number(canvas, next_field(halves[0]), form.words()("wilds.action." + verb), owner["extra_cost"][verb],
                    {0, max_amount, 0});
    }
    form.heading(canvas, halves[1], "editor.hindrances");
    for (const std::string key : {"fewer_ap", "fewer_cards", "fewer_mushrooms"})
        form.number(canvas, next_field(halves[1]), form.words()("editor.injury." + key), owner[key],
                    {0, max_amount, 0});
    form.flag(canvas, next_field(halves[1]), form.words()("editor.blocks-focus"), owner["blocks_focus"]);
}

std::unique_ptr<DesignSheet> make_box_sheet(Form& form) {
    return std::make_unique<BoxSheet>(form);
}

}  // namespace gamenight::wilds::screens
