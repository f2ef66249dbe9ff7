// The two ways to tell how many more turns a player needs: normal's weighted sum, and hard's network.
#pragma once

#include "games/kilta/bots/network.hpp"
#include "games/kilta/bots/weights.hpp"

namespace gamenight::kilta::ai {

class Estimator {
public:
    virtual ~Estimator() = default;

    virtual Forecast forecast(const Surveyor& surveyor, const Change& change, Moment moment) const = 0;
};

/// It foresees no saving by techniques.
class WeightedSum final : public Estimator {
public:
    explicit WeightedSum(const Weights& weights) : weights_(weights) {}

    Forecast forecast(const Surveyor& surveyor, const Change& change, Moment moment) const override;

private:
    const Weights& weights_;
};

class NetworkEstimator final : public Estimator {
public:
    explicit NetworkEstimator(const Network& network) : network_(network) {}

    Forecast forecast(const Surveyor& surveyor, const Change& change, Moment moment) const override {
        return network_.forecast(inputs_for(surveyor, change, moment));
    }

private:
    const Network& network_;
};

}  // namespace gamenight::kilta::ai
