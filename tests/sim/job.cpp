#include "sim/job.hpp"

#include "support/catch.hpp"

namespace gamenight::test {

TEST_CASE("a job gives its result, or throws what its work threw", "[jobs][threads]") {
    sim::Job<int> sum([](const sim::JobContext& context) {
        context.progress = 3;
        return 7;
    });
    CHECK(sum.take() == 7);
    CHECK(sum.progress() == 3);

    sim::Job<int> failure([](const sim::JobContext& /*context*/) -> int { throw std::range_error("no"); });
    CHECK_THROWS_AS(failure.take(), std::range_error);
}

TEST_CASE("giving a job up does not wait for its work, which then stops at its next chance", "[jobs][threads]") {
    struct Signals {
        std::promise<void> started;
        std::promise<void> may_go_on;
        std::promise<bool> was_interrupted;
    };
    const auto signals = std::make_shared<Signals>();
    {
        const sim::Job<int> job([signals, gate = signals->may_go_on.get_future().share()](const sim::JobContext&) {
            signals->started.set_value();
            gate.wait();
            try {
                sim::interruption_point();
                signals->was_interrupted.set_value(false);
            } catch (const sim::Interrupted&) {
                signals->was_interrupted.set_value(true);
            }
            return 0;
        });
        signals->started.get_future().wait();
    }
    std::future<bool> was_interrupted = signals->was_interrupted.get_future();
    signals->may_go_on.set_value();
    CHECK(was_interrupted.get());
    CHECK_NOTHROW(sim::interruption_point());
}

}  // namespace gamenight::test
