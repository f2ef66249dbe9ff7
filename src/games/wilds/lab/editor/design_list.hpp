#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"
#include "shell/editor/design_editor.hpp"
#include "storage/designs.hpp"

namespace gamenight::wilds::screens {

/// Everything that can be copied or edited, by kind.
class DesignLibrary {
public:
    /// Gets the design, and the id of what it was when it was opened: its original, or itself.
    using Open = std::function<void(storage::Design, const std::string& former)>;

    DesignLibrary(App& app, Open open) : app_(app), open_(std::move(open)) {}

    void draw(Canvas& canvas, Rect area);

    /// Opens a new giant, or says why it cannot.
    void start_giant();

private:
    std::vector<DesignTile> entries(Canvas& canvas) const;

    void make(const std::function<storage::Design(const std::filesystem::path&)>& design, const std::string& former);

    App& app_;
    Open open_;
    DesignKind kind_ = DesignKind::climber_class;
    std::size_t page_ = 0;
};

}  // namespace gamenight::wilds::screens
