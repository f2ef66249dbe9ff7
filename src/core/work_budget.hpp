#pragma once

#include <cstdint>

namespace gamenight {

/// How much more a search may do. It counts work and not time, so a seed gives the same game on any machine.
class WorkBudget {
public:
    /// With no limit.
    WorkBudget() = default;
    explicit WorkBudget(std::int64_t units) : left_(units) {}

    /// Returns false once more has been spent than there was.
    bool spend(std::int64_t units = 1) { return (left_ -= units) >= 0; }
    bool is_spent() const { return left_ < 0; }
    std::int64_t left() const { return left_; }

private:
    std::int64_t left_ = INT64_MAX;
};

}  // namespace gamenight
