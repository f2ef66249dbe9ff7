#include "games/kilta/bots/estimator.hpp"

#include <numeric>

namespace gamenight::kilta::ai {

Forecast WeightedSum::forecast(const Surveyor& surveyor, const Change& change, Moment moment) const {
    const Features features = surveyor.survey(change, moment);
    const int stack = next_stack_after(surveyor.table().player(surveyor.seat()), change);
    const Features& weights = weights_[static_cast<std::size_t>(stack - 1)];
    // Unlike std::transform_reduce this adds in a fixed order, and a seed must give the same game everywhere.
    return {std::inner_product(features.begin(), features.end(), weights.begin(), 0.0F)};
}

}  // namespace gamenight::kilta::ai
