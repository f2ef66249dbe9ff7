#pragma once

#include <string>
#include <vector>

#include "platform/file_system.hpp"

namespace gamenight::test {

/// What a shell reports of a killed program.
inline constexpr int killed_status = 137;

enum class Mishap : std::uint8_t {
    one_fails,
    all_fail,  // that call and every later one
    killed,    // in the middle of that call
};

/// The real file system, on which any one call can be made to go wrong.
class FaultyDisk final : public platform::FileSystem {
public:
    /// From now on, the call with this number, from 0, meets the mishap.
    void break_at(std::size_t call, Mishap mishap);
    /// Returns the names of the calls since `break_at`.
    std::vector<std::string> mend();

    tl::expected<platform::File, std::error_code> open(const std::filesystem::path& path,
                                                       platform::Access access) override;
    std::error_code write(const platform::File& file, std::string_view bytes) override;
    std::error_code sync(const platform::File& file) override;
    std::error_code close(platform::File file) override;
    std::error_code link(const std::filesystem::path& existing, const std::filesystem::path& second_name) override;
    std::error_code rename(const std::filesystem::path& from, const std::filesystem::path& to) override;
    std::error_code try_lock(const platform::File& file) override;

private:
    /// Notes a call, and says whether it is to fail.
    bool strikes(const char* name);
    std::error_code fail() const;

    std::size_t call_ = SIZE_MAX;
    Mishap mishap_ = Mishap::one_fails;
    std::vector<std::string> calls_;
};

}  // namespace gamenight::test
