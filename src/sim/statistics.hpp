#pragma once

#include <cstddef>
#include <vector>

namespace gamenight::sim {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for a rate. Unlike the usual one it stays honest near 0 and 1.
Interval wilson_interval(std::size_t successes, std::size_t trials);

/// 0 if there is no whole.
inline double share(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// Games played in pairs, by who won in each. Only the pairs that ended differently tell the two apart.
struct Pairs {
    std::size_t both = 0;
    std::size_t only_own = 0;
    std::size_t only_rival = 0;
    std::size_t neither = 0;

    void add(bool own_won, bool rival_won) {
        ++(own_won ? (rival_won ? both : only_own) : (rival_won ? only_rival : neither));
    }
    std::size_t count() const { return both + only_own + only_rival + neither; }

    /// The own win rate less the rival's.
    double difference() const { return share(only_own, count()) - share(only_rival, count()); }

    /// Agresti and Min's 95% interval for it, with a correction for continuity. It reaches to 0 unless the test passes.
    Interval interval() const;

    /// McNemar's exact test, two-sided: how often equals would split the differing pairs at least this unevenly.
    double p_value() const;

    /// Whether the interval leaves out 0, so that a verdict can never disagree with it.
    bool differ() const;
};

struct Timings {
    std::size_t count = 0;
    double mean = 0;
    double median = 0;
    double percentile_95 = 0;
};

/// Percentiles are by nearest rank.
Timings summarise(std::vector<double> seconds);

}  // namespace gamenight::sim
