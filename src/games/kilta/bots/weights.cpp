#include "games/kilta/bots/weights.hpp"

namespace gamenight::kilta::ai {

const Weights& fitted_weights() {
    // clang-format off
    constexpr std::array<std::array<float, stacks_to_win>, index(Feature::count)> by_feature{{
        {17.571F, 13.904F, 11.543F,  9.515F,  7.308F,  5.697F,  4.217F,  2.327F},  // always
        {-0.228F, -0.386F, -0.154F, -0.260F, -0.086F, -0.167F, -0.386F, -1.008F},  // ready
        {-0.283F, -0.351F, -0.165F, -0.145F, -0.034F, -0.255F, -0.533F, -0.770F},  // chance
        { 0.016F, -0.016F, -0.013F, -0.125F,  0.036F, -0.073F, -0.168F, -0.305F},  // for_sale
        { 0.000F,  0.005F,  0.010F, -0.013F, -0.008F,  0.017F,  0.019F, -0.020F},  // progress
        {-0.005F, -0.011F,  0.004F,  0.005F,  0.004F, -0.000F,  0.006F, -0.046F},  // lead_set_draws
        {-0.112F, -0.044F, -0.016F,  0.006F,  0.010F,  0.023F,  0.012F,  0.017F},  // side_value
        { 0.006F, -0.005F, -0.023F, -0.066F, -0.079F, -0.073F, -0.073F, -0.045F},  // money
        { 0.029F,  0.059F,  0.032F,  0.028F,  0.011F, -0.014F,  0.003F, -0.014F},  // kept_cards
        { 0.008F,  0.074F,  0.026F,  0.074F,  0.066F,  0.008F,  0.016F,  0.008F},  // kept_jokers
        {-0.093F, -0.164F, -0.197F, -0.214F, -0.195F, -0.147F, -0.048F, -0.018F},  // value
        { 0.015F,  0.001F, -0.015F, -0.011F, -0.015F, -0.020F, -0.016F, -0.005F},  // best_set_value
        { 0.038F,  0.071F,  0.100F,  0.133F,  0.169F,  0.106F,  0.118F,  0.166F},  // value_lacking
        {-0.889F,  0.245F, -0.056F, -0.112F, -0.064F, -0.030F, -0.032F, -0.368F},  // has_next_stack
        { 0.192F, -0.137F, -0.166F, -0.190F, -0.125F,  0.040F, -0.115F,  0.000F},  // has_stack_after
        {-0.174F,  0.073F,  0.119F,  0.138F,  0.103F,  0.030F, -0.054F,  0.015F},  // animals
        { 0.518F,  0.515F,  0.521F,  0.491F,  0.445F,  0.375F,  0.205F,  0.094F},  // junk
        { 0.336F,  0.742F,  1.022F,  1.306F,  1.293F,  1.047F,  0.407F,  0.278F},  // mean_value
        {-0.320F, -0.292F, -0.136F, -0.038F,  0.028F,  0.028F,  0.065F,  0.036F},  // bonus_actions
        {-0.252F, -0.220F, -0.202F, -0.131F, -0.099F, -0.056F, -0.035F, -0.024F},  // fetchers
        {-0.565F, -0.563F, -0.331F, -0.201F, -0.143F, -0.159F, -0.147F, -0.097F},  // builders
        {-0.300F, -0.428F, -0.314F, -0.261F, -0.169F, -0.146F, -0.085F, -0.090F},  // shifters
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
