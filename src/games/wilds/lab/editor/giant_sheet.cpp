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
        form().number(canvas, next_field(column), words()("editor.ascent"), giant["costs"]["ascent"],
                      {0, max_amount, 0});
        draw_terrain_choice(canvas, next_field(column), "editor.cover", giant["cover"]);
        if (giant["pursuer"].present())
            draw_terrain_choice(canvas, next_field(column), "editor.pursuer", giant["pursuer"]["terrain"], true);
        const auto stored = content().giants.find(edited().design().id);
        draw_triggers(canvas, form(), area, trigger_,
                      stored ? text::join(describe_rules(content(), content().giants[*stored], words()), " ") : "");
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
        field("editor.idea", giant["idea"], 56, 90);
        field("editor.special-rule", giant["special_rule"], 56, 200);
        field("editor.opening", giant["story"]["opening"], 120, 400);
        field("editor.ending", giant["story"]["ending"], 110, 400);
    }

    MapPainter painter_;
    GridFitter fitter_;
    ThreatForms threats_;
    std::optional<Trigger> trigger_;
};

}  // namespace

std::unique_ptr<DesignSheet> make_giant_sheet(Form& form) {
    return std::make_unique<GiantSheet>(form);
}

}  // namespace gamenight::wilds::screens
