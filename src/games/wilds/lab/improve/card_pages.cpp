#include "games/wilds/lab/improve/parts.hpp"
#include "games/wilds/lab/parts.hpp"
#include "games/wilds/text/wording.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

/// Changes to cards or to the climb, each against the climber as it is, from the best down.
class CardTrialsPage : public LabPage {
public:
    CardTrialsPage(Workbench& bench, std::string phrases) : bench_(bench), bar_(bench), phrases_(std::move(phrases)) {}

    ui::Tick tick(ui::Time /*now*/) override { return bar_.tick(); }

    void build(Canvas& canvas, Rect area) override {
        const Words& words = bench_.words();
        const Callback start = [this] { bar_.start(trials(), bench_.conditions()); };
        bar_.draw(canvas, area.cut_top(60, gap), "lab.study.start", start);
        if (bar_.reports().size() < 2) return draw_notice(canvas, area, "flask", words(phrases_ + "about"));
        std::vector<PairedRow> rows;
        for (const Report& report : std::span(bar_.reports()).subspan(1)) rows.push_back(row_of(report));
        std::ranges::stable_sort(rows, std::greater{}, [](const PairedRow& row) { return row.pairs->difference(); });
        const sim::Pairs& best = *rows[0].pairs;
        const std::string finding =
            words(phrases_ + (best.interval().low > 0 ? "best" : "none"),
                  {{"name", rows[0].name}, {"points", text::percent(words, best.difference(), 0)}});
        draw_conclusion(canvas, area.cut_top(64, 10),
                        bar_.is_running()       ? words("lab.improve.so-far")
                        : bar_.is_out_of_date() ? words("lab.improve.out-of-date")
                                                : finding);

        draw_paired_rows(canvas, area, std::move(rows), page_, words);
    }

protected:
    Workbench& bench() const { return bench_; }
    StudyBar& bar() { return bar_; }
    const Study& plain_study() const { return bar_.reports()[0].study; }
    std::vector<SkillId> cards() const {
        return distinct_cards(bench_.content(), role_in(bench_.content(), bench_.climber));
    }

private:
    virtual std::vector<Trial> trials() = 0;
    virtual PairedRow row_of(const Report& report) = 0;

    Workbench& bench_;
    StudyBar bar_;
    std::string phrases_;
    std::size_t page_ = 0;
};

class WorthPage : public CardTrialsPage {
public:
    explicit WorthPage(Workbench& bench) : CardTrialsPage(bench, "lab.worth.") {}

private:
    std::vector<Trial> trials() override {
        std::vector<Trial> all{bench().trial()};
        tried_.clear();
        for (const SkillId id : cards()) {
            const Skill& card = bench().content().skills[id];
            all.push_back(bench().trial({}, without_skill(card)));
            tried_.push_back(card);
        }
        return all;
    }

    PairedRow row_of(const Report& report) override {
        const Skill& card = tried_[report.trial - 1];
        return {path("worth", card.id), bench().words()(card.name), describe(card.steps, bench().words()),
                pairs_of(plain_study(), report.study)};
    }

    std::vector<Skill> tried_;
};

class HelpPage : public CardTrialsPage {
public:
    explicit HelpPage(Workbench& bench) : CardTrialsPage(bench, "lab.help.") {}

private:
    std::vector<Trial> trials() override {
        std::vector<Trial> all{bench().trial()};
        const std::vector<SkillId> deck = cards();
        additions_ = deck.empty() ? std::vector<Addition>{}
                                  : additions_to(bench().content().skills[*std::ranges::max_element(
                                        deck, {}, [this](SkillId card) { return copies_of(card); })]);
        for (const auto& [name, tweak] : additions_) all.push_back(bench().trial(name, tweak));
        return all;
    }

    std::ptrdiff_t copies_of(SkillId card) const {
        const Content& content = bench().content();
        return std::ranges::count(content.classes[role_in(content, bench().climber).climber_class].cards, card);
    }

    PairedRow row_of(const Report& report) override {
        const std::string id = path("help", report.trial);
        return {.id = id,
                .name = bar().name_of(report),
                .pairs = pairs_of(report.study, plain_study()),
                .buttons = {apply_button(bench(), bar(), path(id, "apply"), additions_[report.trial - 1].tweak)}};
    }

    std::vector<Addition> additions_;
};

/// How many points of the win rate each mutation takes.
class MutationsPage : public CardTrialsPage {
public:
    explicit MutationsPage(Workbench& bench) : CardTrialsPage(bench, "lab.mutations.") {}

private:
    std::vector<Trial> trials() override {
        std::vector<Trial> all{bench().trial()};
        all[0].mutations.emplace();
        tried_.assign(bench().content().mutations.begin(), bench().content().mutations.end());
        for (const Mutation& mutation : tried_) all.emplace_back(bench().trial()).mutations = std::vector{mutation.id};
        return all;
    }

    PairedRow row_of(const Report& report) override {
        const Mutation& mutation = tried_[report.trial - 1];
        return {path("mutations", mutation.id), bench().words()(mutation.name), describe(mutation, bench().words()),
                pairs_of(plain_study(), report.study)};
    }

    std::vector<Mutation> tried_;
};

}  // namespace

std::unique_ptr<LabPage> make_mutations_page(Workbench& bench) {
    return std::make_unique<MutationsPage>(bench);
}

std::unique_ptr<LabPage> make_worth_page(Workbench& bench) {
    return std::make_unique<WorthPage>(bench);
}

std::unique_ptr<LabPage> make_help_page(Workbench& bench) {
    return std::make_unique<HelpPage>(bench);
}

}  // namespace gamenight::wilds::screens
