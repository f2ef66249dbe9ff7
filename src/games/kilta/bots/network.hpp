// Hard's estimate of a player's prospects: a neural network with one hidden layer.
#pragma once

#include <span>

#include "games/kilta/bots/inputs.hpp"

namespace gamenight::kilta::ai {

struct Forecast {
    float turns = 0;   // still needed to win, less a part of those that the player's techniques will cost the others
    float saving = 0;  // for a player about to act: how many of them this turn's techniques and passives will save
};

struct Network {
    static constexpr std::size_t width = 48;
    using Row = std::array<float, width>;

    // The first rows lead from each input to the hidden units. The others lead on from those, one for each next stack.
    static constexpr std::size_t turns_rows = input_count;
    static constexpr std::size_t saving_rows = turns_rows + stacks_to_win;
    static constexpr std::size_t row_count = saving_rows + stacks_to_win;

    /// Where each group of rows begins, and how many rows and columns there are. Weights fit only the shape that they
    /// were fitted for.
    static constexpr std::array shape{feature_inputs, measure_inputs, hand_role_inputs, owned_role_inputs, input_count,
                                      row_count,      width};

    /// Stored weights are whole numbers of this.
    static constexpr float grain = 1.0F / 256;

    std::array<Row, row_count> rows{};

    Row hidden(std::span<const Signal> signals) const;
    Forecast forecast(const Row& hidden, std::size_t stacks_built) const;
    Forecast forecast(const Inputs& inputs) const { return forecast(hidden(inputs.signals), inputs.stacks_built); }
};

/// From self-play, by tools/fit_kilta_network.cpp.
const Network& fitted_network();

}  // namespace gamenight::kilta::ai
