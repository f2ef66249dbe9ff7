#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/lab/improve/parts.hpp"
#include "json/packs.hpp"
#include "shell/editor/edited_design.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The definition that a tweak belongs to.
struct TweakOwner {
    DesignKind kind;
    std::string id;
    std::string name;
    std::optional<std::size_t> card{};  // its place in the owner's deck, which a copy keeps
};

TweakOwner owner_of_tweak(const Workbench& bench, const Tweak& tweak) {
    const Content& content = bench.content();
    const Words& words = bench.words();
    if (tweak.list == "rules") return {DesignKind::box, bench.own_box, words("editor.my-box")};
    if (tweak.list == "giants")
        return {DesignKind::giant, tweak.id, words(content.giants[*content.giants.find(tweak.id)].name)};
    const auto place_in = [&](const std::vector<SkillId>& deck) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(deck, tweak.id, [&](SkillId card) { return content.skills[card].id; });
        if (tweak.list != "skills" || found == deck.end()) return std::nullopt;
        return static_cast<std::size_t>(found - deck.begin());
    };
    const Role role = role_in(content, bench.climber);
    const Class& climber_class = content.classes[role.climber_class];
    if (const auto place = place_in(climber_class.cards))
        return {DesignKind::climber_class, climber_class.id, words(climber_class.name), place};
    const Character& character = content.characters[role.character];
    return {DesignKind::character, character.id, words(character.name), place_in(character.cards)};
}

/// A deck that was written by hand may borrow a card, and then gets its own copy.
Json& own_card(EditedDesign& edited, std::size_t place) {
    std::string id = edited.subject()["cards"][place].word();
    if (!place_of_id(&edited.root()["skills"].get(), id)) {
        const std::string borrowed = std::exchange(id, copy_skill(edited.library(), edited.design(), id));
        for (std::size_t at = 0; at < edited.subject()["cards"].size(); ++at) {
            if (edited.subject()["cards"][at].word() == borrowed) edited.subject()["cards"][at].set(id);
        }
    }
    const JsonCursor skills = edited.root()["skills"];
    return skills[*place_of_id(&skills.get(), id)].make();
}

void store_tweak(Workbench& bench, const Tweak& tweak) {
    App& app = bench.app;
    const Words& words = bench.words();
    const TweakOwner owner = owner_of_tweak(bench, tweak);
    const std::string_view list = word_for(design_kinds, owner.kind);
    const play::SharedPack pack = storage::pack_of_design(app.library(), list, owner.id);
    if (!app.pack_folder()) return app.warn(words("editor.no-folder"));
    if (pack && storage::has_draft(*pack)) return app.warn(words("lab.improve.has-draft", {{"name", owner.name}}));
    const std::string name = pack ? owner.name : words("lab.improve.copy", {{"name", owner.name}});
    storage::Design design = pack ? storage::Design{list, owner.id, *pack}
                                  : copy_design(app.library(), *app.pack_folder(), owner.kind, owner.id, name);
    bench.choose(design, owner.id);
    EditedDesign edited(app, std::move(design));
    edited.change([&] {
        tweak.change(owner.card              ? own_card(edited, *owner.card)
                     : tweak.list == "rules" ? edited.subject()["rules"].make()
                                             : edited.subject().make());
    })();
    edited.finish_change();
    if (!edited.faults().empty()) return app.warn(words("editor.not-stored", {{"cause", edited.faults()[0].cause}}));
    app.inform(words(pack ? "lab.improve.applied" : "lab.improve.applied-to-copy", {{"name", name}}));
}

}  // namespace

Button apply_button(Workbench& bench, StudyBar& bar, std::string id, Tweak tweak) {
    const Words& words = bench.words();
    const Callback apply = [&bench, &bar, tweak = std::move(tweak)] {
        try {
            store_tweak(bench, tweak);
            bar.clear();
        } catch (const std::system_error& error) {
            bench.app.warn(bench.words()("editor.unwritten", {{"cause", error.what()}}));
        }
    };
    // The rows change places while the figures grow.
    const std::string refusal = bar.is_running()       ? words("lab.improve.running")
                                : bar.is_out_of_date() ? words("lab.study.out-of-date")
                                                       : "";
    return {{std::move(id), apply, refusal}, words("lab.improve.apply"), "check", Tone::lit};
}

}  // namespace gamenight::wilds::screens
