#include "ui/fonts.hpp"

#include <SDL_ttf.h>

#include <array>
#include <filesystem>

#include <map>

#include <unordered_map>
#include <utility>

#include "core/ids.hpp"
#include "platform/paths.hpp"
#include "text/letters.hpp"

namespace gamenight::ui {
namespace {

constexpr std::size_t face_count = 4;

/// By Face.
constexpr std::array<std::string_view, face_count> font_files{"Lato-Regular.ttf", "Lato-Bold.ttf", "Lato-Italic.ttf",
                                                              "Vollkorn-Bold.ttf"};

/// Text is measured once, at this size, and scaled, so that a layout is the same in any window.
constexpr int measuring_size = 100;
constexpr float smallest_text = 16;

/// How much of the text must stay on one line. A path may break after a slash, and a last word as short as "5." is
/// not left alone.
std::size_t word_length(std::string_view text) {
    constexpr std::size_t orphan = 3;
    const std::size_t end = std::min(text.find_first_of(" \n/"), text.size());
    if (end == text.size() || text[end] == '\n') return end;
    if (text[end] == '/') return end + 1;
    return text.size() - end <= orphan ? text.size() : end;
}

}  // namespace

class Fonts::Library {
public:
    Library() {
        if (TTF_Init() != 0) fail_with_sdl_error("start the font library");
    }

    ~Library() {
        open_.clear();
        TTF_Quit();
    }

    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    TTF_Font* font(Face face, int pixel_size) {
        constexpr std::size_t most_open = 100;
        if (open_.size() > most_open) open_.clear();
        auto& font = open_[{face, pixel_size}];
        if (!font) {
            const std::string file = platform::to_utf8(folder_ / font_files[index(face)]);
            // From a file, the library would seek and read for every letter.
            FontFile& read = files_[index(face)];
            if (!read.bytes) read.bytes.reset(SDL_LoadFile(file.c_str(), &read.size));
            if (!read.bytes) fail_with_sdl_error("open " + file);
            font.reset(
                TTF_OpenFontRW(SDL_RWFromConstMem(read.bytes.get(), static_cast<int>(read.size)), 1, pixel_size));
            if (!font) fail_with_sdl_error("open " + file);
            // Letters placed between pixels take many times as long to draw, and only small ones look better for it.
            constexpr int smallest_unhinted = 20;
            TTF_SetFontHinting(font.get(),
                               pixel_size < smallest_unhinted ? TTF_HINTING_LIGHT_SUBPIXEL : TTF_HINTING_NONE);
        }
        return font.get();
    }

    bool has(Face face, char32_t letter) {
        return letter == '\n' || TTF_GlyphIsProvided32(font(face, measuring_size), letter) != 0;
    }

    /// Vollkorn's digits are old-style and it has fewer letters, so some titles are set in Lato.
    Face face_for(std::string_view text, Face wanted) {
        if (wanted != Face::title) return wanted;
        const auto suits = [&](char32_t each) { return each < 0x80 ? each < '0' || each > '9' : has(wanted, each); };
        return std::ranges::all_of(text::code_points(text), suits) ? wanted : Face::bold;
    }

    struct Printable {
        std::string text;
        char32_t missing = 0;
    };

    /// With a question mark for each letter that the font would draw as a box.
    Printable printable(std::string_view text, Face face) {
        std::u32string letters = text::code_points(text);
        char32_t missing = 0;
        std::erase_if(letters, text::is_invisible);
        for (char32_t& letter : letters) {
            if (letter < ' ' && letter != '\n') letter = ' ';
            if (letter > '~' && !has(face, letter)) missing = std::exchange(letter, '?');
        }
        return {text::to_utf8(letters), missing};
    }

    /// As a multiple of the text's size. It is summed word by word, since words recur and sentences do not.
    float width(std::string_view text, Face face) {
        float total = 0;
        while (!text.empty()) {
            const std::size_t end = std::min(text.find(' '), text.size() - 1) + 1;
            const auto [entry, is_new] = widths_[index(face)].emplace(text.substr(0, end), 0);
            if (is_new)
                TTF_SizeUTF8(font(face, measuring_size), printable(entry->first, face).text.c_str(), &entry->second,
                             nullptr);
            total += static_cast<float>(entry->second);
            text.remove_prefix(end);
        }
        return total / measuring_size;
    }

    std::unordered_map<std::string, Label> fitted;

private:
    struct CloseFont {
        void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
    };

    struct FontFile {
        std::unique_ptr<void, decltype(&SDL_free)> bytes{nullptr, SDL_free};
        std::size_t size = 0;
    };

    std::filesystem::path folder_ = platform::font_folder();
    std::array<FontFile, face_count> files_;
    std::map<std::pair<Face, int>, std::unique_ptr<TTF_Font, CloseFont>> open_;
    std::array<std::unordered_map<std::string, int>, face_count> widths_;
};

Fonts::Fonts() : library_(std::make_unique<Library>()) {}
Fonts::~Fonts() = default;

float first_baseline(const Label& label, const Rect& rect) {
    const float pitch = label.style.size * line_spacing;
    const float block = pitch * static_cast<float>(label.lines.size());
    // Capitals, not the font's own box, are what look centred.
    constexpr float half_capital = 0.35F;
    return (label.style.from_top ? rect.y : rect.centre().y - block / 2) + pitch / 2 + label.style.size * half_capital;
}

float Fonts::width_of(std::string_view text, const TextStyle& style) {
    return library_->width(text, library_->face_for(text, style.face)) * style.size;
}

std::vector<std::string> Fonts::wrap(std::string_view text, const TextStyle& style, float width) {
    std::vector<std::string> lines;
    for (const std::string& line : wrap_between_words(text, style, width)) {
        lines.emplace_back();
        if (width_of(line, style) <= width) {
            lines.back() = line;
            continue;
        }
        for (std::string_view rest = line; !rest.empty();) {
            const std::string letter(rest.substr(0, first_letter_length(rest)));
            if (!lines.back().empty() && width_of(lines.back() + letter, style) > width) lines.emplace_back();
            lines.back() += letter;
            rest.remove_prefix(letter.size());
        }
    }
    return lines;
}

std::vector<std::string> Fonts::wrap_between_words(std::string_view text, const TextStyle& style, float width) {
    std::vector<std::string> lines(1);
    std::string gap;
    while (!text.empty()) {
        const std::string word(text.substr(0, word_length(text)));
        const std::string joined = gap + word;
        if (!lines.back().empty() && width_of(lines.back() + joined, style) > width) {
            lines.push_back(word);
        } else {
            lines.back() += joined;
        }
        text.remove_prefix(word.size());
        gap = text.starts_with(' ') ? " " : "";
        if (text.starts_with('\n')) lines.emplace_back();
        if (text.starts_with('\n') || text.starts_with(' ')) text.remove_prefix(1);
    }
    return lines;
}

Label Fonts::fit(std::string_view text, TextStyle style, float width, float height, TextSizing sizing) {
    // A screen is built again at every touch, nearly always with the same texts.
    constexpr std::size_t most_remembered = 4000;
    auto& fitted = library_->fitted;
    if (fitted.size() > most_remembered) fitted.clear();
    const std::array box{style.size, static_cast<float>(style.face), width, height, sizing.enlargement, sizing.least};
    std::string key(text);
    key.append(reinterpret_cast<const char*>(box.data()), sizeof box);
    const auto [entry, is_new] = fitted.try_emplace(std::move(key));
    if (is_new) {
        style.face = library_->face_for(text, style.face);
        const auto [shown, missing] = library_->printable(text, style.face);
        entry->second = shrink(shown, style, width, height, sizing);
        entry->second.missing = missing;
    }
    style.size = entry->second.style.size;
    style.face = entry->second.style.face;
    return {style, entry->second.lines, entry->second.clipped, entry->second.missing};
}

Label Fonts::shrink(std::string_view text, TextStyle style, float width, float height, TextSizing sizing) {
    const float plain_size = std::max(style.size, sizing.least);
    const float smallest = std::min(plain_size, std::max({smallest_text, sizing.least, plain_size * 0.6F}));
    // A single line may stand out of a low box at its own size, but does not grow out of it.
    style.size = std::max(plain_size, std::min(plain_size * sizing.enlargement, height / 1.1F));
    const auto too_wide = [&](const std::string& line) { return width_of(line, style) > width; };
    std::vector<std::string> lines;
    std::size_t room = 0;
    while (true) {
        lines = wrap_between_words(text, style, width);
        room = std::max<std::size_t>(
            1, static_cast<std::size_t>(std::max(0.0F, height) / (style.size * line_spacing) + 0.05F));
        if (lines.size() <= room && std::ranges::none_of(lines, too_wide)) return {style, lines};
        const float next = style.size > plain_size ? std::max(plain_size, style.size - 1) : style.size - 1;
        if (next < smallest) break;
        style.size = next;
    }
    // Only a word as long as the longest names is broken. Any other has too small a box, and is marked as clipped.
    constexpr std::ptrdiff_t shortest_broken = 18;
    const auto fits_or_may_break = [&](const std::string& line) {
        return !too_wide(line) || letters_in(line) >= shortest_broken;
    };
    if (std::vector<std::string> broken = wrap(text, style, width);
        broken.size() <= room && std::ranges::all_of(lines, fits_or_may_break))
        return {style, std::move(broken)};
    if (lines.size() > room) {
        lines[room - 1] += ' ' + lines[room];
        lines.resize(room);
    }
    for (std::string& line : lines) {
        constexpr std::size_t longest_line = 400;
        if (!too_wide(line)) continue;
        line.resize(std::min(line.size(), longest_line));
        while (!line.empty() && too_wide(line + "…")) drop_last_letter(line);
        line += "…";
    }
    return {style, lines, true};
}

Fonts::Line Fonts::render(const std::string& text, Face face, int pixel_size) {
    TTF_Font* font = library_->font(face, pixel_size);
    // Text with no width, such as a lone combining mark, has no pixels.
    return {Owned<SDL_Surface>(TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255})), TTF_FontAscent(font)};
}

Rect ink_of(const Label& label, const Rect& rect, Fonts& fonts) {
    float width = 0;
    for (const std::string& line : label.lines) width = std::max(width, fonts.width_of(line, label.style));
    const float height = label.style.size * line_spacing * static_cast<float>(label.lines.size());
    const float share = label.style.align == Align::left ? 0 : label.style.align == Align::centre ? 0.5F : 1;
    return {rect.x + (rect.w - width) * share, label.style.from_top ? rect.y : rect.centre().y - height / 2, width,
            height};
}

}  // namespace gamenight::ui
