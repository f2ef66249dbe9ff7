// Fits the weights of Kilta's normal bot, and prints the rows of src/games/kilta/bots/weights.cpp.
//
// In each round the normal bot plays itself, now and then at random so that it also meets the results of poor moves.
// Least squares then fits the features after each turn to the turns that the player went on to need: TD(λ), in batches.
#include <fmt/format.h>

#include "app/games.hpp"
#include "games/kilta/bots/bot.hpp"
#include "games/kilta/bots/judge.hpp"
#include "games/kilta/bots/levels.hpp"
#include "games/kilta/module.hpp"
#include "games/kilta/rules/rules.hpp"
#include "kilta_training.hpp"
#include "play/content_library.hpp"

namespace gamenight::kilta::ai {
namespace {

constexpr std::size_t feature_count = index(Feature::count);
constexpr std::array<std::string_view, feature_count> feature_names{
    "always",        "ready",          "chance",          "for_sale",    "progress", "lead_set_draws",
    "side_value",    "money",          "kept_cards",      "kept_jokers", "value",    "best_set_value",
    "value_lacking", "has_next_stack", "has_stack_after", "animals",     "junk",     "mean_value",
    "bonus_actions", "fetchers",       "builders",        "shifters"};

constexpr std::uint64_t training_seed = 1;
constexpr int rounds = 14;
constexpr int games_a_round = 400;  // more by as many in each round
constexpr int longest_game = 120;
constexpr std::size_t turns_per_blunder = 12;
constexpr double lambda = 0.6;
constexpr double memory = 0.4;  // what the earlier rounds still count for

/// The normal equations of one stack's weights.
class Regression {
public:
    void add(const Features& features, double turns) {
        for (std::size_t row = 0; row < feature_count; ++row) {
            const double x = features.at(row);
            for (std::size_t column = 0; column < feature_count; ++column)
                sums_[row][column] += x * features.at(column);
            sums_[row][feature_count] += x * turns;
        }
    }

    void fade() {
        for (auto& row : sums_) {
            for (double& sum : row) sum *= memory;
        }
    }

    /// By Gauss–Jordan elimination. A little ridge holds features that are rare or alike near their `old` weights.
    Features solve(const Features& old) const {
        constexpr double ridge = 5;
        auto rows = sums_;
        for (std::size_t at = 0; at < feature_count; ++at) {
            rows[at][at] += ridge;
            rows[at][feature_count] += ridge * old.at(at);
        }
        for (std::size_t pivot = 0; pivot < feature_count; ++pivot) {
            for (std::size_t row = 0; row < feature_count; ++row) {
                const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (std::size_t at = 0; at <= feature_count; ++at) rows[row][at] -= factor * rows[pivot][at];
            }
        }
        Features weights{};
        for (std::size_t at = 0; at < feature_count; ++at) {
            weights.at(at) = static_cast<float>(rows[at][feature_count] / rows[at][at]);
        }
        return weights;
    }

private:
    std::array<std::array<double, feature_count + 1>, feature_count> sums_{};
};

/// The end of one player's action.
struct Sample {
    int round = 0;        // of the table
    std::size_t row = 0;  // of the weights; past the last for the win
    Features features{};
    double best_turns = 0;  // after the best action, by the weights so far
    bool blundered = false;
};

class Trainer {
public:
    explicit Trainer(const Content& content) : content_(content) {
        // Enough of a start for games to end: two turns a stack, and cards are good.
        for (std::size_t row = 0; row < stacks_to_win; ++row) {
            weights_[row][Feature::always] = 6 + 2 * static_cast<float>(stacks_to_win - row);
            weights_[row][Feature::ready] = -1;
            weights_[row][Feature::chance] = -0.8F;
            weights_[row][Feature::value] = -0.15F;
        }
    }

    /// Returns the mean length of its games.
    double play_round(int games) {
        for (Regression& regression : regressions_) regression.fade();
        double turns = 0;
        for (int game = 0; game < games; ++game) turns += play_game();
        for (std::size_t row = 0; row < stacks_to_win; ++row) weights_[row] = regressions_[row].solve(weights_[row]);
        return turns / games;
    }

    void print() const {
        for (std::size_t at = 0; at < feature_count; ++at) {
            std::vector<std::string> row;
            for (const Features& weights : weights_) row.push_back(fmt::format("{:6.3f}F", weights.at(at)));
            fmt::print("        {{{}}},  // {}\n", fmt::join(row, ", "), feature_names[at]);
        }
    }

private:
    int play_game() {
        State state = game_to_learn_from(content_, random_);
        const CardNotes notes(state);
        const WeightedSum estimator(weights_);
        const Judge judge(state, estimator);
        kilta::TechniqueLimit limit;
        std::array<std::vector<Sample>, min_players> samples;
        for (auto seat = to_move(state); seat && state.turn <= longest_game; seat = to_move(state)) {
            Move move = normal_move(view(state, {seat}), limit.allows_more(state), random_, weights_);
            if (move.verb == Verb::buy || move.verb == Verb::build || move.verb == Verb::discard) {
                const bool blunders = random_.below(turns_per_blunder) == 0;
                if (blunders) move = random_.pick(judge.best_actions(state, 16)).move;
                const std::size_t row = state.mover().stall.size() + (move.verb == Verb::build ? 1 : 0);
                samples[index(*seat)].push_back({(state.turn - 1) / 2, row,
                                                 Surveyor(notes, state, *seat).after(change_by(state, move)),
                                                 judge.best_action(state).turns, blunders});
            }
            limit.count(move);
            apply(state, move, nullptr);
        }
        for (const std::vector<Sample>& career : samples) learn_from(career);
        return state.turn;
    }

    /// Works back from the last turn. What follows a blunder says nothing about the turns before it.
    void learn_from(const std::vector<Sample>& career) {
        double turns = 0;
        for (std::size_t at = career.size(); at-- > 1;) {
            const Sample& next = career[at];
            const Sample& sample = career[at - 1];
            const double trust = next.blundered || at + 1 == career.size() ? 0 : lambda;
            turns = next.round - sample.round + trust * turns + (1 - trust) * next.best_turns;
            if (next.round > sample.round) regressions_[sample.row].add(sample.features, turns);
        }
    }

    const Content& content_;
    Random random_{training_seed};
    Weights weights_{};
    std::array<Regression, stacks_to_win> regressions_{};
};

}  // namespace
}  // namespace gamenight::kilta::ai

int main() {
    using namespace gamenight::kilta::ai;
    const gamenight::play::ContentLibrary library(gamenight::app::all_games());
    Trainer trainer(gamenight::play::content_of<gamenight::Kilta>(library));
    for (int round = 1; round <= rounds; ++round) {
        fmt::print(stderr, "round {}: {:.1f} turns a game\n", round, trainer.play_round(games_a_round + 50 * round));
    }
    trainer.print();
}
