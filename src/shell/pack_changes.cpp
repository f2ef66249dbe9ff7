#include "shell/pack_changes.hpp"

#include <algorithm>
#include <map>

#include "platform/paths.hpp"
#include "shell/app.hpp"
#include "shell/message.hpp"
#include "shell/page.hpp"

namespace gamenight::shell {
namespace {

using OverlapKind = play::Overlap::Kind;

struct PackChanges {
    std::filesystem::path file;
    std::map<OverlapKind, std::vector<std::string>> names{};

    bool has_switch() const { return names.contains(OverlapKind::replaces) || names.contains(OverlapKind::adds); }
};

/// Those with a switch come first.
std::vector<PackChanges> changes_by_pack(const App& app, std::string_view game) {
    std::vector<PackChanges> packs;
    for (const play::Overlap& overlap : app.library().overlaps(game)) {
        if (packs.empty() || packs.back().file != overlap.pack) packs.push_back({overlap.pack});
        packs.back().names[overlap.kind].push_back(app.words()(overlap.name));
    }
    std::ranges::stable_partition(packs, &PackChanges::has_switch);
    return packs;
}

const char* phrase_for(OverlapKind kind) {
    switch (kind) {
        case OverlapKind::replaces: return "packs.replaces";
        case OverlapKind::adds: return "packs.adds";
        case OverlapKind::clashes: break;
    }
    return "packs.clashes";
}

std::string naming(std::string_view phrase, std::vector<std::string> names, const Words& words) {
    constexpr std::size_t most_named = 6;
    const int count = count_of(names);
    names.resize(std::min(names.size(), most_named));
    const std::string line = words(phrase, {{"names", text::join(names, ", ")}});
    return count > count_of(names) ? line + ' ' + words("packs.more", {{"n", count - count_of(names)}}) : line;
}

/// What is chosen in set-up, and not the cards that come with it.
std::vector<play::ContentList> choices_in(const play::ContentLibrary& library, const play::GameModule& game) {
    std::vector<play::ContentList> lists = game.lists(*library.content(game.id()));
    std::erase_if(lists, [&](const play::ContentList& list) {
        return std::ranges::count(game.facts().packs.links, list.key, &PackLink::parts) > 0;
    });
    lists.push_back(play::ContentList::of(variants_key, library.variants(game.id())));
    return lists;
}

class PackChangesPage : public Screen {
public:
    PackChangesPage(App& app, std::string_view game) : app_(app), game_(game) {}

    void back() override { app_.go_back(); }

    void build(Canvas& canvas) override {
        constexpr std::size_t per_page = 4;
        auto [body, footer] = draw_page(canvas, app_, words()("packs.title"));
        const std::vector<PackChanges> packs = changes_by_pack(app_, game_);
        const auto [first, last] =
            ui::pager(canvas, footer.cut_right(260, gap), "packs", page_, packs.size(), per_page, parchment);
        canvas.text(footer, words()("packs.about"), plain(text_size::body, parchment, Align::centre));
        for (std::size_t at = first; at < last; ++at)
            draw_pack(canvas, body.rows(per_page, gap)[at - first], packs[at], at);
    }

private:
    const Words& words() const { return app_.words(); }

    void draw_pack(Canvas& canvas, Rect row, const PackChanges& pack, std::size_t at) {
        canvas.panel(row, dark_panel);
        row = row.inset(24, 14);
        const bool is_on = app_.library().is_switched_on(pack.file);
        if (pack.has_switch()) {
            ui::button(canvas, row.cut_right(320, gap).centred(320, 66),
                       {{path("packs/switch", at + 1), [this, file = pack.file, is_on] { flip(file, !is_on); }},
                        words()(is_on ? "packs.on" : "packs.off"),
                        is_on ? "check" : "",
                        chosen_if(is_on)});
        }
        const std::string name = platform::to_utf8(pack.file.parent_path().filename() / pack.file.filename());
        canvas.text(row.cut_top(44, 4), name, strong(text_size::heading, parchment));
        for (const auto& [kind, names] : pack.names) {
            const std::string line = naming(phrase_for(kind), names, words());
            canvas.text(row.cut_top(40), line,
                        plain(text_size::lead, is_on || kind == OverlapKind::clashes ? parchment : mist.faded(0.6F)));
        }
    }

    void flip(const std::filesystem::path& pack, bool is_on) {
        try {
            app_.change_library(app_.library().with_switch(pack, is_on));
        } catch (const InputError& error) {
            app_.warn(words()("packs.needed", {{"cause", first_faults(error.what(), words())}}));
        }
    }

    App& app_;
    std::string_view game_;
    std::size_t page_ = 0;
};

}  // namespace

std::optional<Button> pack_changes_button(App& app, std::string_view game) {
    const std::vector<play::Overlap>& overlaps = app.library().overlaps(game);
    if (overlaps.empty()) return std::nullopt;
    const auto in_force = static_cast<int>(std::ranges::count_if(overlaps, [&](const play::Overlap& each) {
        return each.kind != OverlapKind::clashes && app.library().is_switched_on(each.pack);
    }));
    return Button{{.id = path(game, "packs"),
                   .action = [&app, game] { app.visit(std::make_unique<PackChangesPage>(app, game)); },
                   .tip = app.words()("packs.tip")},
                  app.words()(in_force > 0 ? "packs.in-force" : "packs.none-in-force", {{"n", in_force}}),
                  "box",
                  chosen_if(in_force > 0)};
}

std::string whats_new(const play::ContentLibrary& before, const play::ContentLibrary& after, const Words& words) {
    std::vector<std::string> names;
    for (const play::GameModule* game : after.games()) {
        const std::vector<play::ContentList> known = choices_in(before, *game);
        const std::vector<play::ContentList> lists = choices_in(after, *game);
        for (std::size_t at = 0; at < lists.size(); ++at) {
            for (const play::ContentList::Item& item : lists[at].items) {
                if (std::ranges::count(known[at].items, item.id, &play::ContentList::Item::id) == 0)
                    names.push_back(words(item.name));
            }
        }
    }
    return names.empty() ? "" : naming("packs.brings", names, words);
}

}  // namespace gamenight::shell
