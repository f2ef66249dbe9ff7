#include "formats/source_text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "formats/input_error.hpp"

namespace gamenight::formats {
namespace {

[[noreturn]] void refuse_after(std::string_view good_part, const std::string& file, std::string cause) {
    const auto line = static_cast<int>(std::ranges::count(good_part, '\n')) + 1;
    throw InputError(Fault{.file = file, .line = line, .cause = std::move(cause)});
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        units.push_back(static_cast<char16_t>(high << 8U | low));
    }
    const std::string cause = "the UTF-16 text is broken here; save it as UTF-8";
    std::string decoded;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded));
    } catch (const utf8::exception&) {
        refuse_after(decoded, file, cause);
    }
    if (bytes.size() % 2 != 0) refuse_after(decoded, file, cause);
    return decoded;
}

/// Where the text or the comment that starts at `at` ends, or `at` if neither starts there.
std::size_t end_of_quotation(std::string_view source, std::size_t at) {
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("//")) return std::min(source.find('\n', at), source.size());
    if (rest.starts_with("/*")) return std::min(source.find("*/", at + 2), source.size()) + 1;
    if (!rest.starts_with('"')) return at;
    for (++at; at < source.size() && source[at] != '"'; ++at) {
        if (source[at] == '\\') ++at;
    }
    return at;
}

}  // namespace

std::string decode(std::string_view bytes, const std::string& file) {
    // JSON starts with an ASCII letter, so without a byte-order mark a zero byte gives UTF-16 away.
    const bool has_pair = bytes.size() >= 2;
    const bool is_big = bytes.starts_with("\xFE\xFF") || (has_pair && bytes[0] == 0 && bytes[1] != 0);
    const bool is_little = bytes.starts_with("\xFF\xFE") || (has_pair && bytes[0] != 0 && bytes[1] == 0);
    const std::string written = is_big || is_little ? from_utf16(bytes, is_big, file) : std::string(bytes);

    std::string source;
    source.reserve(written.size());
    for (std::size_t at = 0; at < written.size(); ++at) {
        if (written[at] != '\r' || written[at + 1] != '\n') source += written[at] == '\r' ? '\n' : written[at];
    }
    // The parser would take a zero for the end, and ignore the rest.
    if (const std::size_t zero = source.find('\0'); zero != std::string::npos) {
        refuse_after(source.substr(0, zero), file, "a zero byte: the file is damaged, or neither UTF-8 nor UTF-16");
    }
    if (const auto bad = utf8::find_invalid(source.begin(), source.end()); bad != source.end()) {
        refuse_after({source.begin(), bad}, file,
                     fmt::format("the byte 0x{:02X} is not UTF-8, so the file may be in Windows-1252; save it as UTF-8",
                                 static_cast<unsigned char>(*bad)));
    }
    return source;
}

void blank_trailing_commas(std::string& source) {
    char latest = ',';
    std::size_t comma = std::string::npos;  // one after a value, with nothing after it yet
    for (std::size_t at = 0; at < source.size(); ++at) {
        const char letter = source[at];
        if (letter == '"' || letter == '/') at = end_of_quotation(source, at);
        if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '/') continue;
        if ((letter == ']' || letter == '}') && comma != std::string::npos) source[comma] = ' ';
        const bool follows_value = latest != ',' && latest != '[' && latest != '{';
        comma = letter == ',' && follows_value ? at : std::string::npos;
        latest = letter;
    }
}

}  // namespace gamenight::formats
