#include "games/wilds/lab/editor/design_list.hpp"

#include "games/wilds/screens/book.hpp"
#include "games/wilds/screens/picker.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/editor/form.hpp"

namespace gamenight::wilds::screens {

std::vector<DesignTile> DesignLibrary::entries(Canvas& canvas) const {
    const Words& words = app_.words();
    const Content& content = play::content_of<Wilds>(app_.library());
    std::vector<DesignTile> all;
    const auto add = [&](const auto& definitions, const auto& draw) {
        for (const auto& each : definitions) {
            all.push_back({each.id, words(each.name), [&each, draw](const Rect& rect) { draw(rect, each); },
                           storage::pack_of_design(app_.library(), word_for(design_kinds, kind_), each.id)});
        }
    };
    const auto draw_box = [&canvas](const Rect& rect) { canvas.icon(rect.inset(44).square(), "box", parchment_dark); };
    switch (kind_) {
        case DesignKind::character:
            add(content.characters, [&canvas](const Rect& rect, const Character& each) {
                canvas.picture(rect.inset(12), {portrait_of(canvas, each)});
            });
            break;
        case DesignKind::climber_class:
            add(content.classes, [&canvas](const Rect& rect, const Class& each) {
                canvas.picture(rect.inset(24), {emblem_of(canvas, each)});
            });
            break;
        case DesignKind::giant:
            add(content.giants,
                [&canvas](const Rect& rect, const Giant& each) { draw_giant_picture(canvas, rect, each); });
            break;
        case DesignKind::mutation:
            add(content.mutations, [&canvas, &words](const Rect& rect, const Mutation& each) {
                draw_elided(canvas, rect.inset(10), describe(each, words),
                            plain(text_size::body, parchment, Align::centre));
            });
            break;
        case DesignKind::box:
            all.push_back({"", words("editor.usual-box"), draw_box});
            add(app_.library().variants(Wilds::id),
                [draw_box](const Rect& rect, const play::RulesVariant&) { draw_box(rect); });
            break;
    }
    std::ranges::stable_partition(all, [](const DesignTile& entry) { return entry.design != nullptr; });
    return all;
}

void DesignLibrary::draw(Canvas& canvas, Rect area) {
    constexpr std::size_t across = 5;
    const Words& words = app_.words();
    std::vector<Button> kinds;
    kinds.reserve(design_kinds.size());
    for (const auto& kind : design_kinds) {
        const Callback show = [this, kind] {
            kind_ = kind.value;
            page_ = 0;
        };
        kinds.push_back({.control = {path("edit/kind", kind.word), show},
                         .label = words("editor.kind." + std::string(kind.word)),
                         .tone = chosen_if(kind.value == kind_)});
    }
    Rect header = area.cut_top(60, gap);
    ui::button_row(canvas, header.cut_left(1100, gap), std::move(kinds));
    ui::button(canvas, header.cut_right(300, gap),
               {{"edit/import", [this] { app_.choose_file(FileKinds::documents); }}, words("import.title"), "folder"});
    if (kind_ == DesignKind::giant) {
        ui::button(canvas, header.cut_right(340),
                   {{"edit/new-giant", [this] { start_giant(); }}, words("editor.new-giant"), "plus", Tone::lit});
    }

    const std::vector<DesignTile> all = entries(canvas);
    Rect footer = area.cut_bottom(56, gap);
    const auto [first, last] =
        ui::pager(canvas, footer.cut_right(260, gap), "edit/library", page_, all.size(), 2 * across, mist);
    canvas.text(footer.inset(6, 0), words("editor.about." + std::string(word_for(design_kinds, kind_))),
                plain(text_size::body, mist));
    for (std::size_t at = first; at < last; ++at) {
        const DesignTile& tile = all[at];
        const Callback open = [this, id = tile.id, pack = tile.design] {
            open_({word_for(design_kinds, kind_), id, *pack}, id);
        };
        const Callback copy = [this, id = tile.id,
                               name = name_for_copy(all, tile.id.empty() ? words("editor.my-box") : tile.name)] {
            make([&](const auto& folder) { return copy_design(app_.library(), folder, kind_, id, name); }, id);
        };
        draw_design_tile(canvas, area.rows(2, gap)[(at - first) / across].columns(across, gap)[at % across], tile, open,
                         copy, words);
    }
}

void DesignLibrary::start_giant() {
    kind_ = DesignKind::giant;
    const Words& words = app_.words();
    make(
        [&](const auto& folder) {
            return new_giant(app_.library(), folder, words("editor.new-giant"), words("editor.new-threat"));
        },
        "");
}

void DesignLibrary::make(const std::function<storage::Design(const std::filesystem::path&)>& design,
                         const std::string& former) {
    if (std::optional<storage::Design> made = make_design(app_, design)) open_(std::move(*made), former);
}

}  // namespace gamenight::wilds::screens
