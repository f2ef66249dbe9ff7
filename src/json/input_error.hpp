#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace gamenight {

/// One thing wrong with a file.
struct Fault {
    std::string file{};
    int line = 0;        // 0 if it is the whole file
    std::string path{};  // such as `skills[vault].ap`
    std::string cause{};

    /// `file:line: path: cause`, without what is unknown, on one line.
    std::string message() const;

    bool operator==(const Fault&) const = default;
};

/// Input that cannot be used. The message has a line for each fault.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : InputError(Fault{.cause = cause}) {}
    explicit InputError(const Fault& fault) : InputError(std::vector{fault}) {}
    explicit InputError(std::vector<Fault> faults);

    /// At least one.
    const std::vector<Fault>& faults() const { return faults_; }

private:
    std::vector<Fault> faults_;
};

/// A file that a later version wrote. It is not damaged, so it must be neither mended nor replaced.
class NewerFormat : public InputError {
public:
    using InputError::InputError;
};

}  // namespace gamenight
