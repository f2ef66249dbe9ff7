#include "support/screens/layout_check.hpp"

#include <fmt/format.h>

#include <set>
#include <span>

#include "ui/focus.hpp"

namespace gamenight::test {
namespace {

struct InkedLine {
    ui::Rect rect;
    std::size_t node;
    std::string_view text;
};

/// From the top of its capitals to its baseline, or to its tails if it has any.
ui::Rect ink_of_line(const std::string& line, const ui::Node& node, float baseline, ui::Fonts& fonts) {
    const ui::TextStyle& style = std::get<ui::Label>(node.look).style;
    const float width = fonts.width_of(line, style);
    const float share = style.align == ui::Align::left ? 0 : style.align == ui::Align::centre ? 0.5F : 1;
    const float above = style.size * 0.72F;
    const float below = line.find_first_of("gjpqy(),") == std::string::npos ? 0 : style.size * 0.18F;
    const ui::Rect ink{node.rect.x + (node.rect.w - width) * share, baseline - above, width, above + below};
    return node.clip ? ink.shared_with(*node.clip) : ink;
}

}  // namespace

std::vector<std::string> layout_faults(const ui::Nodes& nodes, const ui::Rect& window, ui::Fonts& fonts) {
    std::vector<std::string> faults;
    std::vector<InkedLine> lines;
    const std::size_t first_live = ui::first_live_node(nodes, window);
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const auto* label = std::get_if<ui::Label>(&nodes[at].look);
        if (label == nullptr) continue;
        if (label->clipped) faults.push_back(fmt::format("\"{}\" is clipped", fmt::join(label->lines, " ")));
        float baseline = first_baseline(*label, nodes[at].rect);
        for (const std::string& line : label->lines) {
            const ui::Rect ink = ink_of_line(line, nodes[at], baseline, fonts);
            baseline += label->style.size * ui::line_spacing;
            if (ink.area() <= 0) continue;
            if (!window.inset(-1).encloses(ink)) faults.push_back(fmt::format("\"{}\" is outside the window", line));
            lines.push_back({ink, at, line});
        }
    }
    std::ranges::sort(lines, {}, [](const InkedLine& line) { return line.rect.y; });
    for (auto one = lines.begin(); one != lines.end(); ++one) {
        for (auto other = one + 1; other != lines.end() && other->rect.y < one->rect.bottom(); ++other) {
            const ui::Rect both = one->rect.shared_with(other->rect);
            const auto [under, over] = std::minmax(one->node, other->node);
            if (both.w <= 1 || both.h <= 1 || under == over || (under < first_live && over > first_live)) continue;
            if (std::ranges::none_of(std::span(nodes).subspan(under),
                                     [&](const auto& node) { return node.hides(both); }))
                faults.push_back(fmt::format("\"{}\" overlaps \"{}\"", one->text, other->text));
        }
    }
    // The driver finds a control by its id, so the second of two would have no tip and take no click.
    std::set<std::string_view> ids;
    for (const ui::Node& node : nodes) {
        const ui::Control* control = node.control();
        if (control != nullptr && !ids.insert(control->id).second && (control->action || !control->tip.empty()))
            faults.push_back(fmt::format("two controls are called {}", control->id));
    }
    return faults;
}

}  // namespace gamenight::test
