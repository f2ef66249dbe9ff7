#pragma once

#include <cstddef>
#include <vector>

namespace gamenight::bots {

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for a rate. Unlike the usual one it stays honest near 0 and 1.
Interval wilson_interval(std::size_t successes, std::size_t trials);

struct Timings {
    std::size_t count = 0;
    double mean = 0;
    double median = 0;
    double percentile_95 = 0;
};

/// Percentiles are by nearest rank.
Timings summarise(std::vector<double> seconds);

/// The CPU time that this thread has used, which other work on the machine does not inflate.
double thread_seconds();

}  // namespace gamenight::bots
