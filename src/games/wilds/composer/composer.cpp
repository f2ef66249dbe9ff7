#include "games/wilds/composer/composer.hpp"

#include <algorithm>

#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

void WildsComposer::refresh() {
    targets_ = aimed_ ? next_arguments(table_.view, *aimed_) : std::vector<Argument>();
    previews_.update(table_.view, board_verb());
}

std::optional<Verb> WildsComposer::board_verb() const {
    if (aimed_ || sizes_strike_ || !risky_.empty() || !passing_.empty() || table_.bot_moves()) return std::nullopt;
    for (const Verb verb : {Verb::start, Verb::fall, travel_}) {
        if (!check_moment(table_.view, table_.mover(), verb)) return verb;
    }
    return std::nullopt;
}

const Route& WildsComposer::preferred(const Routes& ways) const {
    return goes_safely_ && ways.safest ? *ways.safest : ways.cheapest;
}

void WildsComposer::choose_travel(Verb verb) {
    travel_ = verb;
    advanced_ = true;
}

void WildsComposer::size_strike() {
    sizes_strike_ = advanced_ = true;
}

void WildsComposer::toggle_discard(std::uint8_t card) {
    const auto rank = static_cast<std::size_t>(std::ranges::find(discards_, card) - discards_.begin());
    if (rank == discards_.size()) return discards_.push_back(card);
    discards_.take(rank);
}

void WildsComposer::advance(Move move) {
    advanced_ = true;
    risky_.clear();
    passing_.clear();
    while (is_anytime(move.verb) && check(table_.view, move)) {
        const std::vector<Argument> next = next_arguments(table_.view, move);
        if (next.size() != 1 || !std::holds_alternative<Seat>(next[0])) {
            aimed_ = move;
            return;
        }
        move.arguments.push_back(next[0]);
    }
    attempt({move});
}

void WildsComposer::attempt(std::vector<Move> moves) {
    advanced_ = warning_of(table_, moves).empty();
    if (advanced_) return submit_(moves);
    risky_ = std::move(moves);
    aimed_.reset();
    advanced_ = true;
}

void WildsComposer::follow(const Route& route) {
    if (table_.is_taught || mushrooms_passed(table_, route.moves).empty()) return attempt(route.moves);
    passing_ = route.moves;
    advanced_ = true;
}

void WildsComposer::pass_mushrooms(bool picks_them) {
    const std::vector<Move> route = std::exchange(passing_, {});
    attempt(picks_them ? with_mushrooms_picked(table_.view, route) : route);
}

bool WildsComposer::aim(const Move& move) {
    aimed_.reset();
    risky_.clear();
    passing_.clear();
    if (offer("", move).enabled() && check(table_.view, move)) aimed_ = move;
    return aimed_.has_value();
}

void WildsComposer::finish_turn() {
    const TurnEnding ending = ending_of_turn(table_.view);
    if (!ending.draws || table_.view.is_last_turn() || std::ranges::any_of(previews_.forecast(), &Toll::defeated))
        return attempt({ending.moves.front()});
    advanced_ = true;
    submit_(ending.moves);
}

void WildsComposer::agree_to_risk() {
    advanced_ = true;
    submit_(std::exchange(risky_, {}));
}

Offer WildsComposer::offer(std::string id, const Move& move) {
    if (!table_.locked.empty()) return {.id = std::move(id), .take = [] {}, .refusal = table_.locked};
    if (table_.bots.contains(move.seat))
        return {.id = std::move(id), .take = [] {}, .refusal = table_.words("wilds.bots-climber")};
    return judged({std::move(id), [this, move] { advance(move); }},
                  is_anytime(move.verb) ? check_draft(table_.view, move) : check(table_.view, move), table_);
}

Offer WildsComposer::offer(std::string id, const Move& move, std::string label, Emphasis emphasis, std::string note) {
    Offer button = offer(std::move(id), move);
    if (!check(table_.view, move)) {
        std::vector<std::string> lines{warning_of(table_, {&move, 1}), forecast_for_moved(table_, move)};
        if (!lines.front().empty()) button.icon = "warning";
        std::erase(lines, "");
        button.tip = text::join(lines, "\n");
    }
    button.label = std::move(label);
    button.emphasis = emphasis;
    button.note = std::move(note);
    return button;
}

bool WildsComposer::step_back() {
    return !std::exchange(risky_, {}).empty() || !std::exchange(passing_, {}).empty() ||
           std::exchange(aimed_, std::nullopt) || std::exchange(sizes_strike_, false) ||
           std::exchange(travel_, Verb::climb) != Verb::climb;
}

void WildsComposer::clear() {
    travel_ = Verb::climb;
    sizes_strike_ = false;
    aimed_.reset();
    risky_.clear();
    discards_.clear();
    passing_.clear();
}

Offer judged(Offer offer, const Verdict& verdict, const TableView& table) {
    if (verdict) {
        offer.refusal = explain(table.content(), *verdict, table.words);
        offer.rule = verdict->rule;
    }
    return offer;
}

}  // namespace gamenight::wilds
