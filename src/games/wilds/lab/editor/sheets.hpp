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
};

/// Of a character or a class.
std::unique_ptr<DesignSheet> make_deck_sheet(Form& form);
std::unique_ptr<DesignSheet> make_giant_sheet(Form& form);
std::unique_ptr<DesignSheet> make_box_sheet(Form& form);

}  // namespace gamenight::wilds::screens
