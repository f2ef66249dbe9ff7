#pragma once

#include <string_view>

namespace gamenight::cli {

/// One result of a benchmark.
struct Figure {
    std::string_view id;  // its key in JSON; `bench.` and the id is the key of its label
    double value = 0;
    int places = 0;
};

}  // namespace gamenight::cli
