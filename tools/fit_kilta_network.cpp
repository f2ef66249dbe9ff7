// Fits the network of Kilta's hard bot, and writes it to the file named: src/games/kilta/bots/network_weights.inc.
//
// In each round hard plays itself with no playouts, now and then at random so that it also meets the results of poor
// moves. Adam then moves the network's forecasts in recent games toward what followed them: TD(λ), with replay.
#include <fmt/format.h>
#include <fmt/os.h>

#include <cmath>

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

constexpr std::uint64_t training_seed = 1;

constexpr int rounds = 80;
constexpr int rounds_by_normal = 4;  // until the network knows enough for its games to end
constexpr int games_a_round = 400;
constexpr int longest_game = 80;
constexpr std::size_t turns_per_blunder = 14;
constexpr Effort quick{.glances = 2, .playouts = 0};

constexpr int steps_a_round = 1200;
constexpr int careers_a_step = 24;
constexpr float lambda = 0.7F;
constexpr float first_rate = 0.003F;
constexpr float last_rate = 0.0001F;
constexpr float weight_decay = 0.02F;

/// With full credit for every blow, the network learns to hoard hostile cards and never to build.
float credit_for(float setback) {
    return std::min(0.6F * setback, 0.5F);
}

/// One player's position: at the start of their turn, or after its last action.
struct Sample {
    Inputs inputs;
    float cost = 0;               // in turns, since the sample before, less the credit for setting the opponent back
    std::optional<float> saving;  // by the techniques of the turn that starts here
    bool won = false;
};

/// One player's samples for as long as they played their best.
using Career = std::vector<Sample>;

/// Plays one game, and adds its careers to a list.
class Recorder {
public:
    Recorder(const State& start, const Network& network, Random& random, std::vector<Career>& careers)
        : state_(start),
          network_(network),
          random_(random),
          careers_(careers),
          notes_(start),

          estimator_(network),
          judge_(start, estimator_) {}

    /// Returns the game's length.
    int play(bool by_normal) {
        while (to_move(state_) && state_.turn <= longest_game) play_turn(by_normal);
        for (Career& career : current_) close(career);
        return state_.turn;
    }

private:
    void play_turn(bool by_normal) {
        const Seat seat = state_.active;
        const Seat rival = state_.opponents()[0];
        Career& career = current_[index(seat)];
        career.push_back({inputs_of(seat, {}, Moment::to_act)});
        const float plain_turns = judge_.best_action(state_).turns;

        std::optional<Inputs> end;
        float setback = 0;
        std::optional<Inputs> blunder;
        while (to_move(state_) && state_.active == seat) {
            const View seen = view(state_, {to_move(state_)});
            const bool may_play = limit_.allows_more(state_);
            Move move =
                by_normal ? normal_move(seen, may_play, random_) : hard_move(seen, may_play, random_, quick, network_);
            limit_.count(move);
            if (move.verb == Verb::buy || move.verb == Verb::build || move.verb == Verb::discard) {
                if (!blunder) end = inputs_of(seat, change_by(state_, move), Moment::to_draw);
                if (blunder || (!by_normal && random_.below(turns_per_blunder) == 0 && !wins(move))) {
                    move = random_.pick(judge_.best_actions(state_, 10)).move;
                    blunder =
                        move.verb == Verb::done ? blunder : inputs_of(seat, change_by(state_, move), Moment::to_draw);
                }
            }
            const bool is_aimed = !targets_of(state_, move).empty();
            if (is_aimed) setback -= judge_.forecast(state_, rival).turns;
            apply(state_, move, nullptr);
            if (is_aimed) setback += judge_.forecast(state_, rival).turns;
        }
        // A technique may have ended the turn.
        const bool won = winner(state_) && !blunder;
        const Sample last{end.value_or(inputs_of(seat, {}, Moment::to_act)), 1 - credit_for(setback), std::nullopt,
                          won};
        if (!by_normal) career.back().saving = plain_turns - (won ? 0 : network_.forecast(last.inputs).turns) + setback;
        career.push_back(last);
        if (!blunder) return;
        close(career);
        career.push_back({*blunder});
    }

    bool wins(const Move& move) const {
        return move.verb == Verb::build && state_.mover().next_stack() == stacks_to_win;
    }

    Inputs inputs_of(Seat seat, const Change& change, Moment moment) const {
        return inputs_for(Surveyor(notes_, state_, seat), change, moment);
    }

    void close(Career& career) {
        if (career.size() > 1) careers_.push_back(career);
        career.clear();
    }

    State state_;
    const Network& network_;
    Random& random_;
    std::vector<Career>& careers_;
    CardNotes notes_;

    NetworkEstimator estimator_;
    Judge judge_;
    kilta::TechniqueLimit limit_;
    std::array<Career, min_players> current_;
};

/// Gradient descent on the squared error, by Adam with weight decay.
class Learner {
public:
    explicit Learner(Random& random) {
        for (Network::Row& row : network_.rows) {
            for (float& weight : row) weight = (static_cast<float>(random.below(2001)) - 1000) / 8000;
        }
    }

    const Network& network() const { return network_; }

    /// Works back from the last sample, whose forecast stands for all that came after it.
    void study(const Career& career) {
        float ahead = 0;
        for (std::size_t at = career.size(); at-- > 0;) {
            const Sample& sample = career[at];
            const Network::Row hidden = network_.hidden(sample.inputs.signals);
            const Forecast forecast = network_.forecast(hidden, sample.inputs.stacks_built);
            if (at + 1 == career.size()) {
                ahead = sample.cost + (sample.won ? 0 : forecast.turns);
                continue;
            }
            add_gradient(sample.inputs, hidden,
                         {forecast.turns - ahead, forecast.saving - sample.saving.value_or(forecast.saving)});
            ahead = sample.cost + lambda * ahead + (1 - lambda) * forecast.turns;
        }
    }

    void step(float rate) {
        for (std::size_t row = 0; row < Network::row_count; ++row) {
            for (std::size_t unit = 0; unit < Network::width; ++unit) {
                const float slope = std::exchange(slopes_.rows[row][unit], 0.0F);
                float& mean = means_.rows[row][unit];
                float& square = squares_.rows[row][unit];
                // The tiny terms keep unused weights clear of denormal numbers, which are slow.
                mean += 0.1F * (slope + 1e-12F - mean);
                square += 0.005F * (slope * slope + 1e-4F - square);
                float& weight = network_.rows[row][unit];
                weight -= rate * (mean / std::sqrt(square) + weight_decay * weight);
            }
        }
    }

private:
    void add_gradient(const Inputs& inputs, const Network::Row& hidden, Forecast error) {
        Network::Row blame{};
        const auto through = [&](std::size_t row, float amount) {
            for (std::size_t unit = 0; unit < Network::width; ++unit) {
                slopes_.rows[row][unit] += amount * hidden[unit];
                blame[unit] += hidden[unit] > 0 ? amount * network_.rows[row][unit] : 0;
            }
        };
        through(Network::turns_rows + inputs.stacks_built, error.turns);
        through(Network::saving_rows + inputs.stacks_built, error.saving);
        for (const Signal signal : inputs.signals) {
            const float amount = static_cast<float>(signal.strength) / Signal::unit;
            Network::Row& slopes = slopes_.rows[signal.input];
            for (std::size_t unit = 0; unit < Network::width; ++unit) slopes[unit] += amount * blame[unit];
        }
    }

    Network network_;
    Network slopes_;
    Network means_;
    Network squares_;
};

void write(const Network& network, const char* path) {
    auto file = fmt::output_file(path);
    file.print("// Written by tools/fit_kilta_network.cpp: a line for each of Network::rows, in grains.\n");
    file.print("constexpr std::array<std::size_t, {}> fitted_shape{{{}}};\n", Network::shape.size(),
               fmt::join(Network::shape, ", "));
    file.print("constexpr auto grains = std::to_array<std::int16_t>({{\n");
    for (const Network::Row& row : network.rows) {
        for (const float weight : row) file.print("{},", std::lround(weight / Network::grain));
        file.print("\n");
    }
    file.print("}});\n");
}

void fit(const Content& content, const char* path) {
    Random random(training_seed);
    Learner learner(random);
    std::vector<Career> careers;
    for (int round = 0; round < rounds; ++round) {
        int turns = 0;
        for (int game = 0; game < games_a_round; ++game) {
            const State start = game_to_learn_from(content, random);
            turns += Recorder(start, learner.network(), random, careers).play(round < rounds_by_normal);
        }
        const float left = 1 - static_cast<float>(round + 1) / rounds;
        for (int step = 0; step < steps_a_round; ++step) {
            // The oldest games were played too poorly to learn from.
            for (int studied = 0; studied < careers_a_step; ++studied) {
                learner.study(careers[careers.size() - 1 - random.below(careers.size() * 2 / 3)]);
            }
            learner.step(last_rate + (first_rate - last_rate) * left * left);
        }
        write(learner.network(), path);
        fmt::print(stderr, "round {} of {}: {:.1f} turns a game\n", round + 1, rounds, 1.0 * turns / games_a_round);
    }
}

}  // namespace
}  // namespace gamenight::kilta::ai

int main(int count, char** arguments) try {
    if (count != 2) throw std::invalid_argument("usage: fit_kilta_network FILE");
    const gamenight::play::ContentLibrary library(gamenight::app::all_games());
    gamenight::kilta::ai::fit(gamenight::play::content_of<gamenight::Kilta>(library), arguments[1]);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
