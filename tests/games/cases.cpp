// Runs tests/cases/*.jsonl. A line is {"name", "position", "moves", "expect"}, and the keys of "expect" are look_up's.
#include <fstream>

#include "support/support.hpp"

namespace gamenight::test {
namespace {

/// The order of an object's members means nothing.
bool same_json(const Json& a, const Json& b) {
    if (a.kind != b.kind || a.number != b.number || a.text != b.text || a.items.size() != b.items.size()) return false;
    for (std::size_t at = 0; at < a.items.size(); ++at) {
        const Json* other = a.kind == Json::Kind::object ? b.find(a.keys[at]) : &b.items[at];
        if (other == nullptr || !same_json(a.items[at], *other)) return false;
    }
    return true;
}

void run_case(Json written) {
    INFO(written["name"].text);
    const Json position = written["position"];
    const Json script = Json::object({{"position", position}, {"moves", written["moves"]}});
    const play::Opened opened = play::open_document(script, library(), english());
    const Json report = report_of(opened.session, opened.rejection);

    Json& expected = written["expect"];
    if (expected.find("refused") == nullptr) expected["refused"] = Json();
    for (std::size_t at = 0; at < expected.keys.size(); ++at) {
        const std::string& key = expected.keys[at];
        const Json wanted = key[0] == '~' ? sorted(expected.items[at]) : expected.items[at];
        const Json found = look_up(report, key);
        INFO(key << ": expected " << compact(wanted) << ", got " << compact(found));
        CHECK(same_json(wanted, found));
    }
}

}  // namespace

TEST_CASE("every rule case gives the result that it expects", "[cases]") {
    std::ifstream file(test_file(GENERATE("cases/kilta.jsonl", "cases/wilds.jsonl")));
    int count = 0;
    for (std::string line; std::getline(file, line); ++count) run_case(json(line));
    CHECK(count > 0);
}

}  // namespace gamenight::test
