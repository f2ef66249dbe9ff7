#include "games/wilds/lab/editor/sheets.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

class MutationForm : public WildsSheet {
public:
    using WildsSheet::WildsSheet;

    std::vector<std::string> parts() const override { return {"rules", "burdens"}; }

    void build(Canvas& canvas, Rect area, std::string_view part) override {
        const auto stored = content().mutations.find(edited().design().id);
        if (part == "rules")
            return draw_triggers(canvas, form(), area, trigger_,
                                 stored ? describe(content().mutations[*stored], words()) : "");
        area = area.centred(1300, area.h);
        form().text(canvas, area.cut_top(56, 20), "editor.description", edited().subject()["text"], 90);
        draw_burden_form(canvas, form(), area, edited().subject());
    }

    /// A mutation has no picture.
    std::string take_picture(const std::filesystem::path& /*file*/, std::string_view part) override {
        return std::string(part);
    }

private:
    std::optional<Trigger> trigger_;
};

}  // namespace

std::unique_ptr<DesignSheet> make_mutation_sheet(Form& form) {
    return std::make_unique<MutationForm>(form);
}

}  // namespace gamenight::wilds::screens
