#include "games/wilds/text/story.hpp"

#include <algorithm>

#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

/// One cause and its effects.
struct Episode {
    Event cause;
    std::optional<Seat> actor;
    std::array<Events, max_seats> effects{};  // by whom they befell
    bool mixes_gaits = false;
};

/// None for an event that is a cause whenever it comes.
std::optional<Seat> befalls(const Event& event) {
    return std::visit(
        []<class Kind>(const Kind& each) -> std::optional<Seat> {
            constexpr bool is_effect = std::same_as<Kind, Moved> || std::same_as<Kind, FallBegan> ||
                                       std::same_as<Kind, Affected> || std::same_as<Kind, Shielded> ||
                                       std::same_as<Kind, Injured> || std::same_as<Kind, Struck> ||
                                       std::same_as<Kind, Defeated>;
            if constexpr (is_effect) return each.seat;
            return std::nullopt;
        },
        event);
}

std::optional<Seat> actor_of(const Event& event) {
    return std::visit(
        [](const auto& each) -> std::optional<Seat> {
            if constexpr (requires { each.seat; }) return each.seat;
            return std::nullopt;
        },
        event);
}

/// Steps of one kind become one, and so do amounts and shields.
void add_effect(Events& effects, const Event& event) {
    for (Event& earlier : effects) {
        auto* moved = std::get_if<Moved>(&earlier);
        auto* affected = std::get_if<Affected>(&earlier);
        const auto* moves = std::get_if<Moved>(&event);
        const auto* affects = std::get_if<Affected>(&event);
        if (moved != nullptr && moves != nullptr && moved->how == moves->how) {
            moved->to = moves->to;
            return;
        }
        const auto* shielded = std::get_if<Shielded>(&earlier);
        const auto* shields = std::get_if<Shielded>(&event);
        if (shielded != nullptr && shields != nullptr && shielded->from == shields->from) return;
        if (affected != nullptr && affects != nullptr && affected->effect == affects->effect) {
            affected->n += affects->n;
            return;
        }
    }
    effects.push_back(event);
}

class Storyteller {
public:
    Storyteller(const Table& table, const text::Names& names, const text::Words& words)
        : table_(table), names_(names), words_(words) {}

    void hear(const Events& move) {
        bool has_cause = false;
        std::vector<Episode> asides;
        for (const Event& event : move) {
            if (std::holds_alternative<TurnBegan>(event)) continue;
            if (has_cause && is_aside(event)) {
                asides.push_back({event, actor_of(event)});
                continue;
            }
            if (!continues(event, has_cause)) {
                if (const auto seat = has_cause ? befalls(event) : std::nullopt) {
                    add_effect(episodes_.back().effects[index(*seat)], event);
                } else {
                    episodes_.push_back({event, actor_of(event)});
                }
            }
            has_cause = true;
        }
        episodes_.insert(episodes_.end(), asides.begin(), asides.end());
    }

    std::vector<text::LogLine> tell() const {
        std::vector<text::LogLine> lines;
        lines.reserve(episodes_.size());
        for (const Episode& episode : episodes_) lines.push_back({sentence_of(episode), episode.actor, true});
        return lines;
    }

private:
    /// What comes after such an event is still the doing of the card or the threat.
    bool is_aside(const Event& event) const {
        if (const auto* changed = std::get_if<BoardChanged>(&event))
            return facts_of(changed->how).purpose == Purpose::cover &&
                   std::holds_alternative<ThreatResolved>(episodes_.back().cause);
        return std::holds_alternative<TokenPlaced>(event) || std::holds_alternative<CrystalFled>(event);
    }

    /// Takes in one more step of a walk or a fall, or one more mending.
    bool continues(const Event& event, bool has_cause) {
        if (episodes_.empty() || episodes_.back().actor != actor_of(event)) return false;
        Episode& latest = episodes_.back();
        auto* went = std::get_if<Moved>(&latest.cause);
        const auto* goes = std::get_if<Moved>(&event);
        if (went != nullptr && goes != nullptr && !went->by_passage && !goes->by_passage &&
            (went->how == goes->how || (is_action(went->how) && is_action(goes->how)))) {
            latest.mixes_gaits = latest.mixes_gaits || went->how != goes->how;
            *went = *goes;
            return true;
        }
        auto* mended = std::get_if<Affected>(&latest.cause);
        const auto* mends = std::get_if<Affected>(&event);
        if (has_cause || mended == nullptr || mends == nullptr || mended->effect != mends->effect) return false;
        mended->n += mends->n;
        return true;
    }

    std::string heading_of(const Episode& episode) const {
        const std::string name = episode.actor ? names_[index(*episode.actor)] : "";
        if (episode.mixes_gaits)
            return words_("wilds.story.went", {{"name", name}, {"space", label(std::get<Moved>(episode.cause).to)}});
        if (const auto* threat = std::get_if<ThreatResolved>(&episode.cause))
            return words_(table_.giant().threats[threat->threat.id].name) + '.';
        if (const auto* activated = std::get_if<Activated>(&episode.cause); activated != nullptr && activated->card)
            return words_(
                "wilds.story.activated",
                {{"name", name}, {"what", table_.content->skills[*activated->card].name}, {"n", activated->ap}});
        return narrate(table_, {&episode.cause, 1}, names_, words_).front().text;
    }

    std::string brief_of(const Event& effect) const {
        const auto at = [this](const std::string& phrase, Space space, int n = 0) {
            return words_("wilds.story." + phrase, {{"space", label(space)}, {"n", n}});
        };
        return std::visit(
            Overloaded{
                [&](const Moved& e) {
                    return at(e.how == Travel::fall ? "fell" : e.how == Travel::leap ? "leapt" : "carried", e.to);
                },
                [&](const Struck& e) { return at(e.left == 0 ? "broke" : "struck", e.at, e.left); },
                [&](const Affected& e) {
                    if (e.effect == Effect::heal) return words_("wilds.story.healed", {{"n", e.n}});
                    return e.effect == Effect::protect ? words_("wilds.story.protected")
                                                       : summarise({e.effect, e.n}, words_);
                },
                [&](const Shielded& e) {
                    return words_(e.from == Effect::damage ? "wilds.story.no-damage" : "wilds.story.no-grip-loss");
                },
                [&](const Injured& e) {
                    return words_("wilds.story.injured", {{"what", table_.content->injuries[e.injury].name}});
                },
                [&](const Defeated&) { return words_("wilds.story.defeated"); },
                [&](const auto&) { return words_("wilds.story.falling"); }},
            effect);
    }

    std::string sentence_of(const Episode& episode) const {
        std::vector<std::string> parts;
        for (std::size_t at = 0; at < table_.seat_count(); ++at) {
            std::vector<std::string> briefs;
            Events effects = episode.effects[at];
            // Or a shield would seem to stop all that is listed after it.
            std::ranges::stable_partition(effects, [](const Event& e) { return !std::holds_alternative<Shielded>(e); });
            for (const Event& effect : effects) briefs.push_back(brief_of(effect));

            if (briefs.empty()) continue;
            // The actor's own come first, and need no name.
            if (episode.actor == id_at<Seat>(at)) {
                parts.insert(parts.begin(), text::join(briefs, ", "));
            } else {
                parts.push_back(names_[at] + ' ' + text::join(briefs, ", "));
            }
        }
        std::string heading = heading_of(episode);
        if (parts.empty() && !std::holds_alternative<ThreatResolved>(episode.cause)) return heading;
        heading.pop_back();
        if (parts.empty()) return words_("wilds.story.missed", {{"what", heading}});
        return heading + ": " + text::join(parts, "; ") + '.';
    }

    const Table& table_;
    const text::Names& names_;
    const text::Words& words_;
    std::vector<Episode> episodes_;
};

}  // namespace

std::vector<text::LogLine> tell_story(const Table& table, std::span<const Events> moves, const text::Names& names,
                                      const text::Words& words) {
    Storyteller teller(table, names, words);
    for (const Events& move : moves) teller.hear(move);
    return teller.tell();
}

}  // namespace gamenight::wilds
