#pragma once

#include <string>

namespace gamenight::ui {

/// A shortcut. Signs such as `+` and `?` are matched as they are typed, so they work on any keyboard's layout.
struct Key {
    int code = 0;  // a lower-case letter, a digit, a sign, or one of `keys`
    bool ctrl = false;
    bool shift = false;

    explicit operator bool() const { return code != 0; }
    bool is_sign() const;
    bool is_arrow() const;
    bool operator==(const Key&) const = default;
};

constexpr Key ctrl(Key key) {
    key.ctrl = true;
    return key;
}

constexpr Key shift(Key key) {
    key.shift = true;
    return key;
}

/// 1 to 9 for the first nine of something, and then none.
constexpr Key digit_key(std::size_t at) {
    return {at < 9 ? '1' + static_cast<int>(at) : 0};
}

/// As it is printed on the keyboard, such as `Ctrl+Z`.
std::string name_of(Key key);

/// The codes are SDL's.
namespace keys {

inline constexpr int unprintable = 1 << 30;

inline constexpr Key backspace{'\b'};
inline constexpr Key tab{'\t'};
inline constexpr Key enter{'\r'};
inline constexpr Key escape{27};
inline constexpr Key space{' '};
inline constexpr Key del{127};
inline constexpr Key home{unprintable | 74};
inline constexpr Key page_up{unprintable | 75};
inline constexpr Key end{unprintable | 77};
inline constexpr Key page_down{unprintable | 78};
inline constexpr Key right{unprintable | 79};
inline constexpr Key left{unprintable | 80};
inline constexpr Key down{unprintable | 81};
inline constexpr Key up{unprintable | 82};

/// F1 to F12.
constexpr Key function(int number) {
    return {unprintable | (57 + number)};
}

}  // namespace keys
}  // namespace gamenight::ui
