// The linker sends the program's calls to the file system through here, so that any one of them can go wrong.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gamenight::test {

enum class Mishap : std::uint8_t {
    one_fails,
    all_fail,  // that call and every later one
    killed,    // in the middle of that call
};

/// While it lasts, the call with this number, from 0, meets the mishap.
class FaultyDisk {
public:
    FaultyDisk(std::size_t call, Mishap mishap);
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;
    ~FaultyDisk();

    /// Notes a call, and says whether it is to fail.
    bool strikes(const char* name);

    /// Ends a call that is to fail.
    void fail() const;

    const std::vector<std::string>& calls() const { return calls_; }

private:
    std::size_t call_;
    Mishap mishap_;
    std::vector<std::string> calls_;
};

}  // namespace gamenight::test
