#include "json/source_text.hpp"

#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include <algorithm>

#include "json/input_error.hpp"

namespace gamenight {
namespace {

[[noreturn]] void refuse_after(std::string_view good_part, const std::string& file, std::string cause) {
    const auto line = static_cast<int>(std::ranges::count(good_part, '\n')) + 1;
    throw InputError(Fault{.file = file, .line = line, .cause = std::move(cause)});
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
    }
    return plain;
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

std::string decode_text(std::string_view bytes, const std::string& file) {
    rapidjson::MemoryStream raw(bytes.data(), bytes.size());
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> in(raw);
    rapidjson::StringBuffer out;
    unsigned unit = in.Peek();
    while (unit != 0 && rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(in, out))
        unit = in.Peek();

    std::string source(out.GetString(), out.GetSize());
    if (source.find('\r') != std::string::npos) source = with_plain_line_ends(source);
    if (unit != 0 && in.GetType() != rapidjson::kUTF8)
        refuse_after(source, file, "the UTF-16 text is broken here; save it as UTF-8");
    if (unit != 0) {
        refuse_after(source, file,
                     fmt::format("the byte 0x{:02X} is not UTF-8, so the file may be in Windows-1252; save it as UTF-8",
                                 unit & 0xFFU));
    }
    if (raw.Tell() < bytes.size())
        refuse_after(source, file, "a zero byte: the file is damaged, or neither UTF-8 nor UTF-16");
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

}  // namespace gamenight
