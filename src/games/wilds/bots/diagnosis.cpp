#include "games/wilds/bots/diagnosis.hpp"

#include <algorithm>

#include "text/figures.hpp"

namespace gamenight::wilds {

namespace {

// What is worth a remark.
constexpr double few_climbs = 0.05;
constexpr double slow_percent = 40;
constexpr double many_slips = 1;
constexpr double much_own_harm = 0.15;
constexpr double much_worse = 0.15;

Runs runs_where(const Runs& runs, const auto& holds) {
    Runs kept;
    std::ranges::copy_if(runs, std::back_inserter(kept), [&](const Run* run) { return holds(*run); });
    return kept;
}

Runs ended_as(const Runs& runs, Climb::Outcome outcome) {
    return runs_where(runs, [&](const Run& run) { return run.climb.outcome == outcome; });
}

Remark remark_on(const Runs& runs, std::string text) {
    Remark remark{std::move(text), {}};
    for (const Run* run : runs) remark.games.push_back(run->game);
    return remark;
}

double mean_of(const Runs& runs, int Ordeal::*figure) {
    double sum = 0;
    for (const Run* run : runs) sum += run->ordeal.*figure;
    return sum / static_cast<double>(runs.size());
}

/// When the middle half of them ended.
std::string usual_turns(Runs runs, const text::Words& words) {
    std::ranges::sort(runs, {}, [](const Run* run) { return run->climb.turns; });
    const int first = runs[runs.size() / 4]->climb.turns;
    const int last = runs[runs.size() * 3 / 4]->climb.turns;
    return words(first == last ? "study.on-turn" : "study.on-turns", {{"first", first}, {"last", last}});
}

bool party_has(const Content& content, const Setup& setup, const auto& is_wanted) {
    return std::ranges::any_of(setup.climbers, [&](Role role) {
        const Character& character = content.characters[role.character];
        const auto has_it = [&](SkillId card) { return std::ranges::any_of(content.skills[card].steps, is_wanted); };
        return std::ranges::any_of(character.cards, has_it) ||
               std::ranges::any_of(content.classes[role.climber_class].cards, has_it) ||
               (character.ability && std::ranges::any_of(character.ability->steps, is_wanted));
    });
}

class Doctor {
public:
    Doctor(const Content& content, const Runs& runs, const text::Words& words)
        : content_(content), words_(words), all_(runs), lost_(ended_as(runs, Climb::Outcome::lost)) {
        for (const Run* run : lost_) add_harm(harm_, run->ordeal.harm);
    }

    std::vector<Remark> diagnose() {
        const Runs unfinished = ended_as(all_, Climb::Outcome::unfinished);
        if (sim::share(unfinished.size(), all_.size()) >= few_climbs)
            note(unfinished, words_("study.diagnosis.unfinished", {{"n", max_climb_turns}}));
        if (sim::share(lost_.size(), all_.size()) >= few_climbs) {
            note_killer();
            note_pace();
            note_grip();
            note_worst_giant();
        } else if (remarks_.empty()) {
            const Runs won = ended_as(all_, Climb::Outcome::won);
            note(won, words_("study.diagnosis.wins", {{"turns", usual_turns(won, words_)}}));
        }
        return remarks_;
    }

private:
    void note(const Runs& runs, std::string text) { remarks_.push_back(remark_on(runs, std::move(text))); }

    void note_killer() {
        const auto is_blighted = [](const Run& run) {
            return run.ordeal.on_track.blight >= run.ordeal.on_track.damage;
        };
        const bool is_blight = 2 * runs_where(lost_, is_blighted).size() > lost_.size();
        const Runs victims = runs_where(lost_, [&](const Run& run) { return is_blighted(run) == is_blight; });
        const auto is_remedy = [&](const Step& step) {
            return is_blight ? step.effect == Effect::cleanse : step.effect == Effect::heal || step.from.damage;
        };
        const bool has_remedy =
            std::ranges::any_of(victims, [&](const Run* run) { return party_has(content_, run->setup, is_remedy); });
        const std::string phrase = is_blight ? "study.diagnosis.blight" : "study.diagnosis.damage";
        note(victims, words_(has_remedy ? phrase : phrase + "-helpless", {{"turns", usual_turns(victims, words_)}}));
        note_sources(is_blight ? &Harm::blight : &Harm::damage, phrase + "-source");
    }

    void note_sources(std::size_t Harm::*kind, const std::string& phrase) {
        Harm sum;
        for (const SourceHarm& each : harm_) sum += each.count;
        if (sum.*kind == 0) return;
        // By kind first, since each giant has threats of its own and all have crystals.
        std::map<std::string_view, std::size_t> by_kind;
        for (const SourceHarm& each : harm_) by_kind[each.source.phrase] += each.count.*kind;
        const auto largest = std::ranges::max_element(by_kind, {}, [](const auto& each) { return each.second; });
        const auto worst = std::ranges::max_element(harm_, {}, [&](const SourceHarm& each) {
            return each.source.phrase == largest->first ? each.count.*kind : 0;
        });
        note_source(phrase, *worst, sim::share(largest->second, sum.*kind));
        const auto own = std::ranges::find_if(harm_, is_own_doing, &SourceHarm::source);
        if (own == harm_.end() || is_own_doing(worst->source)) return;
        if (const double share = sim::share(own->count.total(), sum.total()); share >= much_own_harm)
            note_source("study.diagnosis.own-harm", *own, share);
    }

    void note_source(const std::string& phrase, const SourceHarm& harm, double share) {
        const std::string kind =
            "study.source." + std::string(harm.source.phrase.substr(harm.source.phrase.rfind('.') + 1));
        const std::string source =
            words_(kind, {{"what", harm.source.what != nullptr ? words_(*harm.source.what) : ""}});
        note(runs_where(lost_, [&](const Run& run) { return harm_from(run.ordeal.harm, harm.source) != Harm{}; }),
             words_(phrase, {{"source", source}, {"rate", text::percent(words_, share, 0)}}));
    }

    void note_pace() {
        const double standing = mean_of(lost_, &Ordeal::percent_standing);
        if (standing < slow_percent) return;
        note(runs_where(lost_, [](const Run& run) { return run.ordeal.percent_standing >= slow_percent; }),
             words_("study.diagnosis.slow", {{"rate", text::decimal(words_, standing, 0)}}));
    }

    void note_grip() {
        const double slips = mean_of(lost_, &Ordeal::slips);
        if (slips < many_slips) return;
        note(runs_where(lost_, [](const Run& run) { return run.ordeal.slips > 0; }),
             words_("study.diagnosis.grip", {{"times", text::decimal(words_, slips, 1)}}));
    }

    void note_worst_giant() {
        std::map<GiantId, std::pair<std::size_t, std::size_t>> losses;  // and climbs
        for (const Run* run : all_) ++losses[run->setup.giant].second;
        for (const Run* run : lost_) ++losses[run->setup.giant].first;
        const auto surely_lost = [](const auto& each) {
            return sim::wilson_interval(each.second.first, each.second.second).low;
        };
        const auto worst = std::ranges::max_element(losses, {}, surely_lost);
        const double share = sim::share(worst->second.first, worst->second.second);
        const double usual = sim::share(lost_.size(), all_.size());
        if (share < usual + much_worse || surely_lost(*worst) <= usual) return;
        note(runs_where(lost_, [&](const Run& run) { return run.setup.giant == worst->first; }),
             words_("study.diagnosis.giant",
                    {{"name", words_(content_.giants[worst->first].name)}, {"rate", text::percent(words_, share, 0)}}));
    }

    const Content& content_;
    const text::Words& words_;
    const Runs& all_;
    Runs lost_;
    HarmBySource harm_;  // in the lost climbs
    std::vector<Remark> remarks_;
};

}  // namespace

std::vector<Remark> diagnose(const Content& content, const Runs& runs, const text::Words& words) {
    return runs.empty() ? std::vector<Remark>{} : Doctor(content, runs, words).diagnose();
}

}  // namespace gamenight::wilds
