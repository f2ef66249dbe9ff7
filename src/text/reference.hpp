// All that a player can look up about one game: its rulebook, and an article made for each card in the content.
#pragma once

#include <variant>

#include "core/game.hpp"
#include "kilta/content.hpp"
#include "text/rulebook.hpp"
#include "text/words.hpp"
#include "wilds/content.hpp"

namespace gamenight::text {

enum class Chapter : std::uint8_t { rules, cards, giants, signs };

struct Article {
    struct Paragraph {
        std::string text;
        bool ours = false;
    };

    /// The path of a picture, or a card that is shown as itself.
    using Figure = std::variant<std::string, kilta::CardId, wilds::SkillId>;

    Chapter chapter{};
    std::string id;  // such as `card/acorn`
    std::string title;
    std::string kind{};
    Figure figure{};
    std::vector<Paragraph> paragraphs{};
    std::vector<std::string> explains{};
};

using Reference = std::vector<Article>;

Reference make_reference(const Rulebook& book, const kilta::Content& content, const Words& words);
Reference make_reference(const Rulebook& book, const wilds::Content& content, const Words& words);

/// The articles that have every word of the query, in any letter case. Those that have them in the title come first.
std::vector<const Article*> search(const Reference& reference, std::string_view query);

/// Null if no article explains that refusal.
const Article* article_on(const Reference& reference, RuleId rule);

}  // namespace gamenight::text
