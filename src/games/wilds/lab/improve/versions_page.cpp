#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/lab/improve/parts.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/text/design_facts.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/input_error.hpp"
#include "json/packs.hpp"
#include "shell/editor/edited_design.hpp"
#include "shell/editor/form.hpp"
#include "storage/design_versions.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

DesignFacts facts_in(const Content& content, const storage::Design& design, const Words& words) {
    switch (kind_of(design)) {
        case DesignKind::character:
            return facts_about(content, content.characters[*content.characters.find(design.id)], words);
        case DesignKind::climber_class:
            return facts_about(content, content.classes[*content.classes.find(design.id)], words);
        case DesignKind::giant: return facts_about(content, content.giants[*content.giants.find(design.id)], words);
        case DesignKind::mutation:
            return {
                {words("editor.part.rules"), describe(content.mutations[*content.mutations.find(design.id)], words)}};
        case DesignKind::box: break;
    }
    DesignFacts facts = facts_about_box(content, words);
    for (const Dial& dial : dials_of(content.rules)) facts.push_back({dial.name(words), std::to_string(dial.value)});
    return facts;
}

/// The named versions of a design that is in use, each against what it is now.
class VersionsPage : public LabPage {
public:
    explicit VersionsPage(Workbench& bench) : bench_(bench), bar_(bench) {}

    ui::Tick tick(ui::Time /*now*/) override { return bar_.tick(); }

    void build(Canvas& canvas, Rect area) override {
        const std::vector<storage::Design> designs = designs_in_use();
        if (designs.empty()) return draw_notice(canvas, area, "branch", words()("lab.versions.no-design"));
        follow(designs[chosen_ % designs.size()]);
        bar_.draw(
            canvas, area.cut_top(60, gap), "lab.study.start", [this] { start(); },
            entries_.empty() ? words()("lab.versions.none") : "");
        draw_keeping(canvas, area.cut_top(56, gap), designs.size() > 1);
        if (entries_.empty())
            return draw_notice(canvas, area, "branch", fault_.empty() ? words()("lab.versions.about") : fault_);
        std::vector<PairedRow> rows;
        for (std::size_t at = entries_.size(); at-- > 0;) rows.push_back(row_of(at));
        draw_paired_rows(canvas, area, std::move(rows), page_, words());
    }

private:
    struct Entry {
        storage::DesignVersion version;
        play::SharedContent box;  // null if the reader refuses it now
        std::string note;
    };

    const Words& words() const { return bench_.words(); }

    std::vector<storage::Design> designs_in_use() const {
        std::vector<storage::Design> designs;
        for (const auto& [kind, id] : {std::pair{DesignKind::climber_class, bench_.climber.climber_class},
                                       {DesignKind::character, bench_.climber.character},
                                       {DesignKind::giant, bench_.giant},
                                       {DesignKind::box, bench_.own_box}}) {
            const std::string_view list = word_for(design_kinds, kind);
            if (const play::SharedPack pack = storage::pack_of_design(bench_.app.library(), list, id))
                designs.push_back({list, id, *pack});
        }
        return designs;
    }

    /// Reading every version's content is too slow to do in every build.
    void follow(const storage::Design& design) {
        const bool is_same = read_with_ == bench_.box() && design_.id == design.id;
        if (is_same && language_ == words().language()) return;
        if (!is_same) bar_.clear();
        design_ = design;
        read_with_ = bench_.box();
        language_ = words().language();
        entries_.clear();
        fault_.clear();
        try {
            for (storage::DesignVersion& version : storage::versions_of(design))
                entries_.push_back(entry_for(std::move(version)));
        } catch (const InputError& error) {
            fault_ = first_faults(error.what(), words());
        }
    }

    Entry entry_for(storage::DesignVersion version) const {
        try {
            const play::ContentLibrary then =
                bench_.app.library().with_user_pack({design_.pack.file, version.document});
            const play::SharedContent& box = then.content(Wilds::id, bench_.own_box);
            const std::vector<std::string> lines =
                differences(facts_in(play::content_of<Wilds>(*box), design_, words()),
                            facts_in(bench_.content(), design_, words()), words());
            constexpr std::size_t most_lines = 8;
            std::string note = text::join(
                {lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(std::min(lines.size(), most_lines))}, " ");
            if (lines.size() > most_lines) note += " …";
            if (lines.empty())
                note = words()(version.document == design_.pack.document ? "lab.versions.same" : "lab.versions.other");
            return {std::move(version), box, note};
        } catch (const InputError& error) {
            return {std::move(version), nullptr, error.faults()[0].cause};
        }
    }

    void start() {
        std::vector trials{bench_.trial()};
        for (const Entry& entry : entries_) trials.push_back({bench_.climber, [box = entry.box] { return box; }});
        Conditions conditions = bench_.conditions();
        if (kind_of(design_) == DesignKind::giant) conditions.giants = {design_.id};
        bar_.start(std::move(trials), conditions);
    }

    /// An action that changes the versions, after which they are read again.
    Callback storing(Callback change) {
        return [this, change = std::move(change)] {
            try {
                change();
            } catch (const std::runtime_error& error) {
                bench_.app.warn(words()("editor.unwritten", {{"cause", error.what()}}));
            }
            read_with_.reset();
        };
    }

    void draw_keeping(Canvas& canvas, Rect row, bool has_others) {
        const Json* list = design_.pack.document.find(design_.list);
        Faults ignored;
        const std::string design =
            words()(Field(list->items[*place_of_id(list, design_.id)], ignored)["name"].localised());
        const Rect name = row.cut_left(420, gap);
        if (has_others) {
            draw_named_button(canvas, name, {{"versions/design", [this] { ++chosen_; }}, design, "right"});
        } else {
            draw_elided(canvas, name, design, title(text_size::heading, parchment));
        }
        const std::string usual = words()("lab.versions.usual-name", {{"n", count_of(entries_) + 1}});
        const Callback keep = storing(
            [this, usual] { storage::keep_version(design_, name_.empty() ? usual : std::exchange(name_, {})); });
        ui::button(canvas, row.cut_right(320, 2 * gap),
                   {{"versions/keep", keep}, words()("lab.versions.keep"), "plus", Tone::lit});
        ui::text_field(
            canvas, row,
            {.id = "versions/name", .text = name_, .placeholder = usual, .most_letters = 40, .entered = keep});
    }

    /// What the design is now is kept first, unless some version has it.
    void restore(const storage::DesignVersion& version) {
        if (std::ranges::none_of(entries_,
                                 [this](const Entry& each) { return each.version.document == design_.pack.document; }))
            storage::keep_version(design_, words()("lab.versions.before", {{"name", version.name}}));
        bench_.choose(design_, design_.id);
        EditedDesign edited(bench_.app, design_);
        edited.change([&] { edited.root().set(version.document); })();
        edited.finish_change();
        if (!edited.faults().empty())
            bench_.app.warn(words()("editor.not-stored", {{"cause", edited.faults()[0].cause}}));
    }

    PairedRow row_of(std::size_t at) {
        const Entry& entry = entries_[at];
        PairedRow row{path("version", at + 1), entry.version.name, entry.note};
        const std::vector<Report>& reports = bar_.reports();
        if (const auto report = std::ranges::find(reports, at + 1, &Report::trial); report != reports.end()) {
            row.pairs = pairs_of(report->study, reports[0].study);
            row.name +=
                " · " + words()("lab.versions.won",
                                {{"rate", text::percent(words(), win_rate_of(report->study.runs_in()).rate, 0)}});
        }
        const bool differs = entry.box && entry.version.document != design_.pack.document;
        const std::string refusal = storage::has_draft(design_.pack) ? words()("lab.versions.has-draft") : "";
        row.buttons.push_back(
            {{path(row.id, "restore"),
              differs ? storing([this, version = entry.version] { restore(version); }) : Callback(), refusal},
             words()("lab.versions.restore"),
             "undo"});
        return row;
    }

    Workbench& bench_;
    StudyBar bar_;
    std::size_t chosen_ = 0;
    std::size_t page_ = 0;
    std::string name_;  // as typed
    storage::Design design_;
    play::SharedContent read_with_;
    Language language_{};
    std::vector<Entry> entries_;
    std::string fault_;
};

}  // namespace

std::unique_ptr<LabPage> make_versions_page(Workbench& bench) {
    return std::make_unique<VersionsPage>(bench);
}

}  // namespace gamenight::wilds::screens
