// The texts and the art that ship with the program.
#include <set>

#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "json/phrasebook.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

std::vector<std::filesystem::path> files_under(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test_file("../" + folder))) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
}

/// Every stretch of text between `open` and the next `close`.
Strings enclosed(const std::string& source, char open, char close) {
    Strings found;
    for (std::size_t start = source.find(open); start != std::string::npos;) {
        const std::size_t end = source.find(close, start + 1);
        if (end == std::string::npos) break;
        found.push_back(source.substr(start + 1, end - start - 1));
        start = source.find(open, open == close ? end : end + 1);
    }
    return found;
}

/// By name: languages may format a gap differently, as in `{day:02}`.
std::set<std::string> gaps_in(const std::string& phrase) {
    std::set<std::string> names;
    for (const std::string& gap : enclosed(phrase, '{', '}')) names.insert(gap.substr(0, gap.find(':')));
    return names;
}

/// Whether a literal is dotted like a key, starts like some key, and is no file's name.
bool looks_like_key(const std::string& literal) {
    const std::size_t dot = literal.find('.');
    if (dot == std::string::npos ||
        literal.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") != std::string::npos) {
        return false;
    }
    for (const char* extension : {".json", ".svg", ".png"}) {
        if (literal.ends_with(extension)) return false;
    }
    const auto next = phrasebook().lower_bound(literal.substr(0, dot + 1));
    return next != phrasebook().end() && next->first.starts_with(literal.substr(0, dot + 1));
}

/// A literal that ends in a dot or a hyphen is the start of several keys.
bool is_known_key(const std::string& literal) {
    const auto next = phrasebook().lower_bound(literal);
    if (next == phrasebook().end()) return false;
    return literal.ends_with('.') || literal.ends_with('-') ? next->first.starts_with(literal) : next->first == literal;
}

bool is_among(const std::string& word, std::string_view list) {
    return list.find(' ' + word + ' ') != std::string_view::npos;
}

/// Finds what SDL_image's SVG loader would silently ignore or spoil.
class SvgInspector {
public:
    static std::string fault_in(const std::string& svg) {
        SvgInspector inspector;
        for (const std::string& tag : enclosed(svg, '<', '>')) {
            if (std::string fault = inspector.fault_in_tag(tag); !fault.empty()) return fault;
        }
        return {};
    }

private:
    std::string fault_in_tag(const std::string& tag) {
        if (tag.starts_with('!') || tag.starts_with('?')) return {};
        if (tag.starts_with('/')) {
            faded_.pop_back();
            return {};
        }
        std::string element = tag.substr(0, tag.find_first_of(" \n/"));
        if (!is_among(element,
                      " svg g defs path rect circle ellipse line polygon polyline linearGradient "
                      "radialGradient stop ")) {
            return element;
        }
        std::map<std::string, std::string> attributes;
        for (std::size_t at = tag.find("=\""); at != std::string::npos; at = tag.find("=\"", at + 2)) {
            const std::size_t start = tag.find_last_of(" \n", at) + 1;
            attributes[tag.substr(start, at - start)] = tag.substr(at + 2, tag.find('"', at + 2) - at - 2);
        }
        for (const auto& [name, value] : attributes) {
            if (!is_allowed(name, value)) return name;
        }
        if (element.ends_with("Gradient")) {
            gradients_.insert("url(#" + attributes["id"] + ")");
            if (attributes["gradientUnits"] != "userSpaceOnUse" && !all_in_percent(attributes)) return "coordinates";
        }
        if (attributes.contains("fill-opacity") && attributes["fill"].starts_with("url")) return "fill-opacity";
        if (attributes.contains("opacity") && faded_.back()) return "nested opacity";
        if (!tag.ends_with('/')) faded_.push_back(faded_.back() || attributes.contains("opacity"));
        return {};
    }

    bool is_allowed(const std::string& name, const std::string& value) const {
        if (is_among(name, " fill stroke stop-color ")) {
            const bool is_hex = value.starts_with('#') && (value.size() == 4 || value.size() == 7);
            return is_hex || value == "none" || gradients_.contains(value);
        }
        return is_among(name,
                        " xmlns viewBox id width height x y x1 y1 x2 y2 cx cy r rx ry d points transform opacity "
                        "fill-rule fill-opacity stroke-width stroke-opacity stroke-linecap stroke-linejoin "
                        "stroke-dasharray gradientUnits gradientTransform offset stop-opacity class display ");
    }

    static bool all_in_percent(const std::map<std::string, std::string>& attributes) {
        return std::ranges::all_of(attributes, [](const auto& attribute) {
            const auto& [name, value] = attribute;
            return !is_among(name, " x1 y1 x2 y2 cx cy r ") || value == "0" || value.ends_with('%');
        });
    }

    std::set<std::string> gradients_;
    std::vector<bool> faded_{false};  // for each open element, whether it or one around it has an opacity
};

}  // namespace

TEST_CASE("a phrase has the same gaps in both languages", "[texts]") {
    for (const auto& [key, phrase] : phrasebook()) {
        INFO(key);
        const std::set<std::string> gaps = gaps_in(phrase.other.english);
        CHECK(gaps_in(phrase.other.finnish) == gaps);
        // A singular may spell out its number, and is chosen by it.
        for (const Language language : {Language::english, Language::finnish}) {
            if (phrase.one.in(language) == phrase.other.in(language)) continue;
            std::set<std::string> singular = gaps_in(phrase.one.in(language));
            std::set<std::string> plural = gaps;
            singular.erase("n");
            plural.erase("n");
            CHECK(singular == plural);
        }
    }
}

TEST_CASE("plurals follow the number", "[texts]") {
    const text::Words finnish = english().in(Language::finnish);
    CHECK(finnish("wilds.brief.draw", {{"n", 1}}) == "1 kortti");
    CHECK(finnish("wilds.brief.draw", {{"n", 2}}) == "2 korttia");
    CHECK(english()("wilds.brief.draw", {{"n", 0}}) == "0 cards");
}

TEST_CASE("every phrase that the source names exists, and every refusal's gaps are filled", "[texts]") {
    int keys = 0;
    for (const auto& file : files_under("src")) {
        for (const std::string& literal : enclosed(read_text(file), '"', '"')) {
            if (!looks_like_key(literal)) continue;
            ++keys;
            INFO(file.filename() << " names " << literal);
            CHECK(is_known_key(literal));
        }
    }
    CHECK(keys > 150);
    for (const auto& [key, phrase] : phrasebook()) {
        INFO(key);
        if (key.starts_with("kilta.refused."))
            CHECK_NOTHROW(english()(key, {{"card", ""}, {"set", ""}, {"n", 2}, {"m", 2}}));
        if (key.starts_with("wilds.refused.")) CHECK_NOTHROW(english()(key, {{"n", 2}, {"m", 2}}));
    }
}

TEST_CASE("each cause that the editors translate is worded so by a reader", "[texts]") {
    std::string source;
    for (const auto& file : files_under("src")) source += read_text(file);
    std::erase(source, '\\');
    int causes = 0;
    for (const auto& [key, phrase] : phrasebook()) {
        if (!key.starts_with("cause.")) continue;
        ++causes;
        INFO(key);
        CHECK(source.find(phrase.other.english) != std::string::npos);
    }
    CHECK(causes > 0);
}

TEST_CASE("every step of Wilds can be described for every target", "[texts]") {
    const text::Words words = english().in(GENERATE(Language::english, Language::finnish));
    std::set<std::string> sentences;
    std::size_t steps = 0;
    const auto say = [&](const wilds::Step& step) {
        ++steps;
        sentences.insert(wilds::describe(step, words, "Water"));
    };
    for (const auto& [word, effect] : wilds::effect_words) {
        CHECK_FALSE(wilds::summarise({.effect = effect, .n = 1}, words).empty());
        if (effect == wilds::Effect::manual) continue;  // it has no target, and its own words
        for (const auto& who : wilds::who_words) {
            const bool is_own = who.value == wilds::Who::self;
            const bool is_only_own = changes_board(effect) || facts_of(effect).targets == wilds::Targets::self;
            const bool is_never_own = effect == wilds::Effect::pull || effect == wilds::Effect::join;
            if (is_own ? is_never_own : is_only_own) continue;
            say({.effect = effect, .n = 2, .who = who.value});
            if (changes_board(effect)) continue;
            for (const auto& condition : wilds::condition_words)
                say({.effect = effect, .n = 2, .who = who.value, .condition = condition.value});
        }
    }
    CHECK(sentences.size() == steps);
}

TEST_CASE("the art uses only what SDL draws", "[art]") {
    int pictures = 0;
    for (const auto& file : files_under("assets")) {
        if (file.extension() != ".svg") continue;
        ++pictures;
        const std::string fault = SvgInspector::fault_in(read_text(file));
        INFO(file << ": " << fault);
        CHECK(fault.empty());
    }
    CHECK(pictures > 100);
}

TEST_CASE("the check of the art finds each thing that SDL spoils", "[art]") {
    CHECK(SvgInspector::fault_in("<svg><clipPath/></svg>") == "clipPath");
    CHECK(SvgInspector::fault_in(R"(<g filter="x"/>)") == "filter");
    CHECK(SvgInspector::fault_in(R"(<g fill="#11223344"/>)") == "fill");
    CHECK(SvgInspector::fault_in(R"svg(<g stroke="rgba(0,0,0,.5)"/>)svg") == "stroke");
    CHECK(SvgInspector::fault_in(R"svg(<g fill="url(#a)"/><linearGradient id="a"/>)svg") == "fill");
    CHECK(SvgInspector::fault_in(R"(<linearGradient id="a" x2="1"/>)") == "coordinates");
    CHECK(SvgInspector::fault_in(R"svg(<linearGradient id="a"/><g fill="url(#a)" fill-opacity=".5"/>)svg") ==
          "fill-opacity");
    CHECK(SvgInspector::fault_in(R"(<g opacity=".5"><g><path opacity=".5"/></g></g>)") == "nested opacity");
}

TEST_CASE("Finnish inflects a built-in name, and puts a noun before any other", "[texts]") {
    const text::Words finnish = library().words(Language::finnish);
    const auto bought = [&](const Localised& card) {
        return finnish("kilta.log.bought", {{"name", "Aino"}, {"card", card}, {"n", 8}});
    };
    const auto& cards = play::content_of<Kilta>(library()).cards;
    CHECK(bought(cards[*cards.find("spyglass")].name) == "Aino osti Kaukoputken (hinta 8).");
    CHECK(bought(cards[*cards.find("cookies")].name) == "Aino osti Keksit (hinta 8).");
    CHECK(bought({"Lighthouse", "Majakka"}) == "Aino osti kortin Majakka (hinta 8).");

    const play::ContentLibrary built_in = library_with({});
    const auto check_all = [](const auto& catalogue) {
        for (const auto& each : catalogue) {
            INFO(each.id);
            CHECK(each.name.finnish_cases.size() == case_count);
        }
    };
    check_all(play::content_of<Kilta>(built_in).cards);
    check_all(play::content_of<Wilds>(built_in).skills);
    check_all(play::content_of<Wilds>(built_in).mushrooms);
}

}  // namespace gamenight::test
