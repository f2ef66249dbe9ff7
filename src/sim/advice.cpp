#include "sim/advice.hpp"

namespace gamenight::sim {

std::string explain(const Reason& reason, const text::Words& words) {
    if (reason.what == nullptr) return words(reason.phrase, {{"n", reason.n}});
    return words(reason.phrase, {{"what", words(*reason.what)}, {"n", reason.n}});
}

}  // namespace gamenight::sim
