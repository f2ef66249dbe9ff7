#pragma once

#include <stdexcept>

namespace gamenight::formats {

/// Input that cannot be used. Each line of the message names a file, a place in it and a cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace gamenight::formats
