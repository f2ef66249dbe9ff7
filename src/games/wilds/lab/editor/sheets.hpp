#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/lab/editor/step_form.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/editor/design_editor.hpp"

namespace gamenight::wilds::screens {

class WildsSheet : public DesignSheet {
public:
    using DesignSheet::DesignSheet;

protected:
    /// As of the last version that was stored.
    const Content& content() const {
        const storage::Design& design = edited().design();
        return play::content_of<Wilds>(
            *edited().library().content(Wilds::id, kind_of(design) == DesignKind::box ? design.id : ""));
    }

    void draw_terrain_choice(Canvas& canvas, const Rect& row, std::string_view phrase, const JsonCursor& chosen,
                             bool must_have_steps = false) const {
        std::vector<FormOption> options;
        if (!must_have_steps) options.push_back({"", words()("editor.no-cover")});
        for (const Terrain& terrain : content().terrain) {
            if (!must_have_steps || !terrain.on_enter.empty()) options.push_back({terrain.id, words()(terrain.name)});
        }
        form().choice(canvas, row, chosen.id(), words()(phrase), chosen.word(), options,
                      [chosen](const std::string& id) { id.empty() ? chosen.erase() : chosen.set(id); });
    }
};

/// Of a character or a class.
std::unique_ptr<DesignSheet> make_deck_sheet(Form& form);
std::unique_ptr<DesignSheet> make_giant_sheet(Form& form);
std::unique_ptr<DesignSheet> make_box_sheet(Form& form);
std::unique_ptr<DesignSheet> make_mutation_sheet(Form& form);

/// Of an injury or a mutation.
void draw_burden_form(Canvas& canvas, Form& form, const Rect& area, const JsonCursor& owner);

}  // namespace gamenight::wilds::screens
