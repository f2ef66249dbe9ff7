#include "games/wilds/composer/recap.hpp"

#include <algorithm>

#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

/// Up to the first thing that a player chose.
std::span<const Event> work_of_threat(std::span<const Event> from_threat) {
    const auto is_chosen = Overloaded{[](const Affected& event) { return event.effect == Effect::draw; },
                                      [](const SkillPlayed&) { return true; },
                                      [](const AbilityUsed&) { return true; },
                                      [](const MushroomEaten&) { return true; },
                                      [](const TurnBegan&) { return true; },
                                      [](const auto&) { return false; }};
    return {from_threat.begin(),
            std::ranges::find_if(from_threat, [&](const Event& event) { return std::visit(is_chosen, event); })};
}

std::optional<Seat> victim_of(const Event& event) {
    using Victim = std::optional<Seat>;
    return std::visit(Overloaded{[](const Affected& each) { return Victim(each.seat); },
                                 [](const Shielded& each) { return Victim(each.seat); },
                                 [](const Injured& each) { return Victim(each.seat); },
                                 [](const Moved& each) {
                                     return each.how == Travel::push || each.how == Travel::fall ? Victim(each.seat)
                                                                                                 : std::nullopt;
                                 },
                                 [](const auto&) { return Victim(); }},
                      event);
}

std::string harm_in(const Event& event, const TableView& table) {
    if (const auto* affected = std::get_if<Affected>(&event))
        return summarise({affected->effect, affected->n}, table.words);
    if (const auto* injured = std::get_if<Injured>(&event))
        return table.words(table.content().injuries[injured->injury].name);
    if (const auto* moved = std::get_if<Moved>(&event))
        return table.words(moved->how == Travel::fall ? "wilds.recap.fell" : "wilds.recap.pushed");
    return table.words("wilds.recap.protected");
}

std::string describe_work(const TableView& table, std::span<const Event> work) {
    const std::string threat =
        table.words(table.view.giant().threats[std::get<ThreatResolved>(work.front()).threat.id].name);
    std::vector<std::string> victims;
    for (std::size_t at = 0; at < table.view.seat_count(); ++at) {
        std::vector<std::string> harms;
        for (const Event& event : work) {
            if (victim_of(event) == id_at<Seat>(at) && std::ranges::count(harms, harm_in(event, table)) == 0)
                harms.push_back(harm_in(event, table));
        }
        if (!harms.empty()) victims.push_back(table.names[at] + ' ' + text::join(harms, ", "));
    }
    return table.words(victims.empty() ? "wilds.recap.missed" : "wilds.recap.hit",
                       {{"what", threat}, {"harm", text::join(victims, "; ")}});
}

}  // namespace

SeatSet victims_in(std::span<const Event> from_threat) {
    SeatSet victims;
    for (const Event& event : work_of_threat(from_threat)) {
        if (std::holds_alternative<Triggered>(event)) break;
        if (const auto seat = victim_of(event)) victims.add(*seat);
    }
    return victims;
}

std::string recap_of(const TableView& table, std::span<const Event> turn) {
    std::vector<std::string> sentences;
    std::optional<Seat> mover;
    const auto in_log = [&](const Event& event) {
        return narrate(table.view, {&event, 1}, table.names, table.words).front().text;
    };
    for (std::size_t at = 0; at < turn.size(); ++at) {
        const Event& event = turn[at];
        if (const auto* activated = std::get_if<Activated>(&event)) mover = activated->seat;
        if (std::holds_alternative<ThreatResolved>(event))
            sentences.insert(sentences.begin(), describe_work(table, work_of_threat(turn.subspan(at))));
        const auto* played = std::get_if<SkillPlayed>(&event);
        const auto* used = std::get_if<AbilityUsed>(&event);
        const auto* affected = std::get_if<Affected>(&event);
        const bool is_help =
            mover && ((played != nullptr && played->seat != mover) || (used != nullptr && used->seat != mover));
        if (is_help || std::holds_alternative<Defeated>(event) ||
            (affected != nullptr && affected->effect == Effect::draw))
            sentences.push_back(in_log(event));
    }
    return text::join(sentences, " ");
}

}  // namespace gamenight::wilds
