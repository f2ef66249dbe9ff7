#include "games/kilta/bots/inputs.hpp"

#include <algorithm>

#include "games/kilta/bots/prospect.hpp"

namespace gamenight::kilta::ai {
namespace {

/// A large amount of each feature, in their order. Fitting works best on inputs of about 0 to 1.
constexpr std::array<float, index(Feature::count)> feature_scales{1,  1,  1, 1, 1, 6, 6, 6, 10, 4, 2,
                                                                  16, 12, 8, 1, 1, 6, 6, 2, 4,  3, 3};

/// How many cards of one kin there are of each value.
using ValueCounts = std::array<std::uint8_t, stacks_to_win + 1>;

/// Takes out cards of at most `highest` each that make `total`, the higher the better, if there are any.
bool take_stack(ValueCounts& cards, std::size_t total, std::size_t highest) {
    for (std::size_t value = std::min(total, highest); value > 0; --value) {
        if (cards[value] == 0) continue;
        --cards[value];
        if (value == total || take_stack(cards, total - value, value)) return true;
        ++cards[value];
    }
    return false;
}

/// The amounts of all inputs, while they are being worked out.
class Sheet {
public:
    Sheet(const Surveyor& surveyor, const Prospect& prospect)
        : notes_(surveyor.notes()), table_(surveyor.table()), seat_(surveyor.seat()), prospect_(prospect) {
        amounts_[stack_inputs + static_cast<std::size_t>(prospect.stack - 1)] = 1;
    }

    void set(Measure measure, auto amount, float scale = 1) {
        amounts_[measure_inputs + index(measure)] = static_cast<float>(amount) * (1 / scale);
    }

    void note_features(const Features& features) {
        for (std::size_t at = 0; at < features.size(); ++at) {
            amounts_[feature_inputs + at] = features.data()[at] / feature_scales[at];
        }
    }

    void note_cards(const OpenPile& pile, float chance_in_hand) {
        constexpr float per_card = 0.5F;
        for (const CardId id : pile) {
            for (const Role role : notes_.roles(id)) {
                amounts_[hand_role_inputs + index(role)] += per_card * chance_in_hand;
                amounts_[owned_role_inputs + index(role)] += per_card;
            }
            const CardNotes::Note& card = notes_[id];
            if (card.value <= stacks_to_win) ++owned_[card.kin][card.value];
            owned_value_[card.kin] += card.value;
        }
    }

    void note_next_hand(const Odds& odds, float money) {
        set(Measure::build_chance, odds.of_building);
        if (odds.gap > 0)
            set(id_at<Measure>(index(Measure::gap_1) + static_cast<std::size_t>(std::min(odds.gap - 1, 4))), 1);
        set(Measure::filler_for_sale, odds.cheapest_filler > 0);
        const float to_spend = money - static_cast<float>(prospect_.stack - odds.gap);
        set(Measure::filler_affordable,
            odds.cheapest_filler > 0 && static_cast<float>(odds.cheapest_filler) <= to_spend);
        set(Measure::draws, prospect_.draws, 4);
        set(Measure::reshuffles, prospect_.reshuffles);
        set(Measure::new_junk, prospect_.new_junk, 2);
    }

    void note_later_hands(std::size_t leading_kin) {
        int animals = 0;
        int lead = 0;
        for (const CardId id : prospect_.pool) {
            animals += table_.is_junk(id) ? 0 : notes_[id].value;
            lead += notes_[id].kin == leading_kin && !table_.is_junk(id) ? notes_[id].value : 0;
        }
        const float left = 1 - prospect_.chance_of_each_in_pool();
        set(Measure::deck_left, std::ssize(prospect_.pool) - prospect_.draws, 6);
        set(Measure::animal_value_left, left * static_cast<float>(animals), 10);
        set(Measure::lead_value_left, left * static_cast<float>(lead), 6);
        set(Measure::discards, prospect_.rest.size(), 6);
    }

    /// Needs the cards noted first.
    void note_stacks_to_come() {
        const auto next = static_cast<std::size_t>(prospect_.stack);
        std::size_t uncovered = 0;
        std::size_t value_uncovered = 0;
        for (std::size_t stack = next; stack <= stacks_to_win; ++stack) {
            bool covered = false;
            for (std::size_t kin = 1; kin < notes_.kins_in_play() && !covered; ++kin) {
                if (owned_value_[kin] >= stack) covered = take_stack(owned_[kin], stack, stack);
            }
            if (stack <= next + 1) set(stack == next ? Measure::covers_next : Measure::covers_second, covered);
            uncovered += covered ? 0 : 1;
            value_uncovered += covered ? 0 : stack;
        }
        set(Measure::stacks_uncovered, uncovered, 4);
        set(Measure::value_uncovered, value_uncovered, 20);
        std::size_t best = 0;
        std::size_t second = 0;
        for (std::size_t kin = 1; kin < notes_.kins_in_play(); ++kin) {
            second = std::max(second, std::min(best, owned_value_[kin]));
            best = std::max(best, owned_value_[kin]);
        }
        set(Measure::second_set_value, second, 8);
    }

    void note_table(std::size_t leading_kin, CardId gained) {
        const auto best_in = [&](const Stack& stack) {
            int best = 0;
            for (const CardId id : stack) best = std::max<int>(best, notes_[id].value);
            return best;
        };
        set(Measure::best_in_newest_stack, best_in(prospect_.newest_stack), 4);
        int rivals = 0;
        for (const Player& other : table_.players) {
            if (&other == &table_.player(seat_)) continue;
            for (const Stack& stack : other.stall) rivals = std::max(rivals, best_in(stack));
        }
        set(Measure::best_in_rival_stalls, rivals, 4);
        int market = 0;
        int lead = 0;
        for (const CardId id : table_.market) {
            if (id == gained) {
                gained = no_card;
                continue;
            }
            market += notes_[id].value;
            lead += notes_[id].kin == leading_kin ? notes_[id].value : 0;
        }
        set(Measure::market_value, market, 16);
        set(Measure::lead_value_for_sale, lead, 8);
    }

    void list_in(FixedVector<Signal, input_count>& signals) const {
        std::array<std::uint8_t, padded_count> strengths{};
        for (std::size_t at = 0; at < padded_count; ++at) {
            const auto strength = static_cast<int>(amounts_[at] * Signal::unit);
            strengths[at] = static_cast<std::uint8_t>(std::clamp(strength, 0, UINT8_MAX));
        }
        // Writing every one and keeping some avoids a branch that cannot be predicted.
        signals.append(input_count, {});
        Signal* next = signals.begin();
        for (std::size_t at = 0; at < input_count; ++at) {
            *next = {static_cast<std::uint8_t>(at), strengths[at]};
            next += strengths[at] != 0 ? 1 : 0;
        }
        signals.shorten_to(static_cast<std::size_t>(next - signals.begin()));
    }

private:
    static constexpr std::size_t padded_count = (input_count + 15) / 16 * 16;  // so that loops vectorise

    const CardNotes& notes_;
    const Table& table_;
    Seat seat_;
    const Prospect& prospect_;
    std::array<float, padded_count> amounts_{};
    std::array<ValueCounts, CardNotes::kins> owned_{};
    std::array<std::size_t, CardNotes::kins> owned_value_{};
};

}  // namespace

Inputs inputs_for(const Surveyor& surveyor, const Change& change, Moment moment) {
    const Features features = surveyor.survey(change, moment);
    const Prospect prospect(surveyor.table(), surveyor.seat(), change, moment);
    const Odds odds = odds_of(prospect, surveyor.notes(), surveyor.table(), surveyor.seat());

    Sheet sheet(surveyor, prospect);
    sheet.set(Measure::to_act, moment == Moment::to_act);
    sheet.note_features(features);
    sheet.note_cards(prospect.sure, 1);
    sheet.note_cards(prospect.pool, prospect.chance_of_each_in_pool());
    sheet.note_cards(prospect.rest, 0);
    sheet.note_next_hand(odds, features[Feature::money]);
    sheet.note_later_hands(odds.leading_kin);
    sheet.note_stacks_to_come();
    sheet.note_table(odds.leading_kin, change.gained);

    Inputs inputs;
    inputs.stacks_built = static_cast<std::size_t>(prospect.stack - 1);
    sheet.list_in(inputs.signals);
    return inputs;
}

}  // namespace gamenight::kilta::ai
