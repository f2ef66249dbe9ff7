#include "fuzz/readers.hpp"
#include "support/support.hpp"

namespace gamenight::test {

TEST_CASE("the fuzzer's seeds are accepted, and what it once found does no harm", "[fuzz]") {
    for (const auto& [name, reader] : readers) {
        int seeds = 0;
        for (const auto& entry : std::filesystem::directory_iterator(test_file("fuzz/inputs") / name)) {
            INFO(entry.path());
            const std::string refusal = try_input(reader, read_text(entry.path()));
            if (!entry.path().filename().string().starts_with("seed-")) continue;
            // A seed that is refused leads the fuzzer nowhere.
            CHECK(refusal.empty());
            ++seeds;
        }
        CHECK(seeds > 0);
    }
}

}  // namespace gamenight::test
