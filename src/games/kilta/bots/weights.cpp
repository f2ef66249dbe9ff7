#include "games/kilta/bots/weights.hpp"

namespace gamenight::kilta::ai {

const Weights& fitted_weights() {
    // clang-format off
    constexpr std::array<std::array<float, stacks_to_win>, index(Feature::count)> by_feature{{
        {18.956F, 14.538F, 12.745F, 11.671F,  9.693F,  7.338F,  4.520F,  2.540F},  // always
        {-0.239F, -0.613F, -0.117F, -0.310F,  0.151F, -0.250F, -0.277F, -0.966F},  // ready
        {-0.286F, -0.662F, -0.072F, -0.252F,  0.079F, -0.421F, -0.357F, -0.871F},  // chance
        { 0.109F,  0.037F,  0.075F, -0.143F,  0.029F, -0.118F, -0.138F, -0.304F},  // for_sale
        { 0.000F, -0.061F, -0.035F, -0.023F,  0.003F,  0.020F,  0.028F, -0.012F},  // progress
        {-0.034F, -0.007F,  0.002F,  0.006F,  0.012F,  0.000F, -0.002F, -0.024F},  // lead_set_draws
        {-0.187F, -0.030F, -0.015F,  0.011F,  0.002F,  0.004F,  0.022F,  0.003F},  // side_value
        { 0.009F,  0.005F, -0.013F, -0.057F, -0.089F, -0.059F, -0.094F, -0.053F},  // money
        { 0.007F,  0.043F,  0.009F, -0.005F, -0.011F, -0.011F, -0.008F, -0.006F},  // kept_cards
        {-0.050F,  0.008F,  0.003F, -0.010F,  0.046F, -0.008F,  0.012F,  0.007F},  // kept_jokers
        {-0.123F, -0.199F, -0.234F, -0.228F, -0.186F, -0.142F, -0.030F,  0.008F},  // value
        { 0.098F,  0.052F,  0.009F,  0.000F, -0.009F, -0.015F, -0.011F, -0.010F},  // best_set_value
        { 0.000F,  0.128F,  0.069F,  0.111F,  0.147F,  0.135F,  0.143F,  0.182F},  // value_lacking
        {-2.108F,  0.437F, -0.151F, -0.089F, -0.007F, -0.074F, -0.031F, -0.346F},  // has_next_stack
        { 0.264F, -0.115F, -0.220F, -0.002F, -0.081F, -0.098F, -0.140F,  0.000F},  // has_stack_after
        { 0.409F,  0.341F,  0.447F,  0.440F,  0.291F,  0.217F,  0.084F,  0.051F},  // animals
        { 0.551F,  0.537F,  0.523F,  0.450F,  0.410F,  0.345F,  0.226F,  0.103F},  // junk
        {-0.097F,  0.677F,  0.814F,  0.778F,  0.706F,  0.595F,  0.319F,  0.148F},  // mean_value
        {-0.468F, -0.239F, -0.215F, -0.253F, -0.130F, -0.068F, -0.043F, -0.006F},  // bonus_actions
        {-0.399F, -0.331F, -0.202F, -0.108F, -0.140F, -0.122F, -0.124F, -0.060F},  // fetchers
        {-1.130F, -0.867F, -0.688F, -0.641F, -0.535F, -0.471F, -0.315F, -0.148F},  // builders
        {-0.555F, -0.522F, -0.521F, -0.496F, -0.414F, -0.337F, -0.238F, -0.194F},  // shifters
    }};
    // clang-format on
    static const Weights weights = [&] {
        Weights by_stack{};
        for (std::size_t feature = 0; feature < by_feature.size(); ++feature) {
            for (std::size_t stack = 0; stack < stacks_to_win; ++stack) {
                by_stack[stack][id_at<Feature>(feature)] = by_feature[feature][stack];
            }
        }
        return by_stack;
    }();
    return weights;
}

}  // namespace gamenight::kilta::ai
