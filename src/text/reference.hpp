// All that a player can look up about one game: its rulebook, and whatever articles it makes from its content.
#pragma once

#include "core/game.hpp"
#include "text/rulebook.hpp"
#include "text/words.hpp"

namespace gamenight::text {

// A chapter goes by the end of its label's key. A game may add chapters, which are listed before the last two.
inline constexpr std::string_view rules_chapter = "rules";
inline constexpr std::string_view cards_chapter = "cards";
inline constexpr std::string_view signs_chapter = "signs";
inline constexpr std::string_view aid_chapter = "aid";

struct Article {
    struct Paragraph {
        std::string text;
        bool ours = false;
        std::string asks{};
    };
    struct Figure {
        enum class Kind : std::uint8_t { sign, painting, card };
        std::string name;  // of a picture, or the id of a card that is shown as itself
        Kind kind = Kind::sign;
        std::string stand_in{};  // if there is no picture of that name
    };

    std::string_view chapter;
    std::string id;  // such as `card/acorn`
    std::string title;
    std::string kind{};
    Figure figure{};
    std::vector<Paragraph> paragraphs{};
    std::vector<std::string> explains{};
};

using Reference = std::vector<Article>;

std::vector<Article::Paragraph> in_words(const std::vector<RuleParagraph>& paragraphs, const Words& words);

/// The rules, the signs and the aid.
Reference rulebook_articles(const Rulebook& book, const Words& words);

std::vector<std::string_view> chapters_of(const Reference& reference);

/// Null if no article explains that refusal.
const Article* article_on(const Reference& reference, RuleId rule);

}  // namespace gamenight::text
