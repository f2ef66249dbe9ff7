#include "games/wilds/formats/giant.hpp"
#include "games/wilds/lab/editor/giant_parts.hpp"
#include "games/wilds/lab/editor/sheets.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "ui/picture_file.hpp"

namespace gamenight::wilds::screens {
namespace {

class GiantSheet : public WildsSheet {
public:
    explicit GiantSheet(Form& form) : WildsSheet(form), painter_(form), fitter_(form), threats_(form) {}

    std::vector<std::string> parts() const override { return {"map", "picture", "threats", "rules", "story"}; }
    std::string about_printing() const override { return words()("share.print.giant"); }

    void build(Canvas& canvas, Rect area, std::string_view part) override {
        const Content sketched = sketch();
        const Table table = bare_table(sketched, {});
        if (part == "map") painter_.draw(canvas, area, table);
        if (part == "picture") fitter_.draw(canvas, area, table);
        if (part == "threats") threats_.draw(canvas, area, table);
        if (part == "rules") draw_rules(canvas, area);
        if (part == "story") draw_story(canvas, area, table);
    }

    std::string take_picture(const std::filesystem::path& file, std::string_view part) override {
        const auto picture = ui::PictureFile::read(file);
        if (!picture) return std::string(part);
        const Json scene = GridFitter::scene_for(picture->aspect(), *sketch().giants.begin());
        set_art(edited().subject(), file);
        edited().subject()["scene"].set(scene);
        return "picture";
    }

private:
    /// The design's giant alone, so that the map can be painted through a state that the reader refuses.
    Content sketch() const {
        Content sketched{.rules = content().rules, .terrain = content().terrain};
        Giant giant;
        giant.id = edited().design().id;
        Faults ignored;
        read_giant({edited().subject().get(), ignored}, sketched, giant);
        sketched.giants.add(std::move(giant));
        return sketched;
    }

    void draw_rules(Canvas& canvas, Rect area) {
        const JsonCursor giant = edited().subject();
        Rect column = area.cut_left(460, 40);
        form().heading(canvas, column, "editor.costs");
        for (const auto& cost : cost_words) {
            form().number(canvas, next_field(column), words()("wilds.action." + std::string(cost.word)),
                          giant["costs"][cost.word],
                          {.lowest = 1, .highest = max_amount, .usual = content().rules.*cost.value});
        }
        draw_cover_choice(canvas, column.cut_top(50, 24), giant["cover"]);
        form().heading(canvas, column, "editor.triggers");
        for (const auto& trigger : trigger_words) {
            const std::size_t steps = giant[trigger.word].size();
            ui::button(canvas, next_field(column),
                       {.control = {giant[trigger.word].id(), [this, trigger] { trigger_ = trigger.value; }},
                        .label = words()("editor.trigger." + std::string(trigger.word)) +
                                 (steps > 0 ? " · " + std::to_string(steps) : ""),
                        .tone = chosen_if(trigger.value == trigger_)});
        }
        const Rect summary = area.cut_right(440, 28);
        draw_steps(canvas, form(), area, giant[word_for(trigger_words, trigger_)], owner_of(trigger_));
        const auto stored = content().giants.find(edited().design().id);
        if (!stored) return;
        canvas.panel(summary, light_panel);
        draw_elided(canvas, summary.inset(24),
                    text::join(describe_rules(content(), content().giants[*stored], words()), "\n"),
                    {.size = text_size::lead, .colour = ink, .from_top = true});
    }

    void draw_cover_choice(Canvas& canvas, const Rect& row, const JsonCursor& cover) const {
        std::vector<FormOption> covers{{"", words()("editor.no-cover")}};
        for (const Terrain& terrain : content().terrain) {
            if (!terrain.air) covers.push_back({terrain.id, words()(terrain.name)});
        }
        form().choice(canvas, row, cover.id(), words()("editor.cover"), cover.word(), covers,
                      [cover](const std::string& id) { id.empty() ? cover.erase() : cover.set(id); });
    }

    void draw_story(Canvas& canvas, Rect area, const Table& table) const {
        const JsonCursor giant = edited().subject();
        draw_giant(canvas, area.cut_right(800, 28), table);
        const auto field = [&](std::string_view phrase, const JsonCursor& cursor, float height, int most_letters) {
            form().heading(canvas, area, phrase);
            form().text(canvas, area.cut_top(height, 8), phrase, cursor, most_letters);
        };
        form().number(canvas, area.cut_bottom(50).cut_left(460), words()("editor.complexity"), giant["complexity"],
                      {0, max_complexity, 0});
        field("editor.epithet", giant["epithet"], 56, 40);
        field("editor.special-rule", giant["special_rule"], 90, 200);
        field("editor.opening", giant["story"]["opening"], 150, 400);
        field("editor.ending", giant["story"]["ending"], 150, 400);
    }

    MapPainter painter_;
    GridFitter fitter_;
    ThreatForms threats_;
    Trigger trigger_ = Trigger::round_end;
};

}  // namespace

std::unique_ptr<DesignSheet> make_giant_sheet(Form& form) {
    return std::make_unique<GiantSheet>(form);
}

}  // namespace gamenight::wilds::screens
