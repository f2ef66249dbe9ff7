// Debian 12's libstdc++ and libzip call these two functions of glibc 2.36. With our own, the download runs on 2.35 too.
#include <sys/random.h>

#include <cstdint>
#include <cstdlib>

extern "C" void arc4random_buf(void* bytes, std::size_t size) noexcept {
    if (getrandom(bytes, size, 0) != static_cast<ssize_t>(size)) std::abort();
}

extern "C" std::uint32_t arc4random() noexcept {
    std::uint32_t bits = 0;
    arc4random_buf(&bits, sizeof bits);
    return bits;
}
