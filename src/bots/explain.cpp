#include "bots/explain.hpp"

namespace gamenight::bots {

std::string explain(const Reason& reason, const text::Words& words) {
    if (reason.what == nullptr) return words(reason.phrase, {{"n", reason.n}});
    return words(reason.phrase, {{"what", words(*reason.what)}, {"n", reason.n}});
}

}  // namespace gamenight::bots
