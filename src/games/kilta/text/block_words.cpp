#include "games/kilta/text/block_words.hpp"

namespace gamenight::kilta {

std::vector<std::string> words_for(Written written) {
    const auto with = [](std::vector<std::string> words, std::initializer_list<std::string_view> more) {
        words.insert(words.end(), more.begin(), more.end());
        return words;
    };
    switch (written) {
        case Written::source: return with(words_of(place_words), {newest_stack_word, this_word});
        case Written::target: {
            std::vector<std::string> words = with(words_of(place_words), {newest_stack_word});
            std::erase(words, "waiting");
            return words;
        }
        case Written::deck: return {"deck", "market-deck", "aside"};
        case Written::who: return words_of(who_words);
        case Written::actor: return words_of(actor_words);
        case Written::range: return {"all"};
        case Written::pick: return with(words_of(pick_words), {this_word});
        case Written::end: return words_of(end_words);
        case Written::filter: return with(words_of(kind_words), {this_word});
        case Written::card_kind: return words_of(kind_words);
        case Written::set_id:
        case Written::card_id: return {std::string(this_word)};
        case Written::condition: return {"did"};
        case Written::quantity: return words_of(quantity_words);
        case Written::permission: return words_of(permission_words);
        case Written::ban: return words_of(ban_words);
        case Written::purpose: return words_of(purpose_words);
        case Written::naming: return words_of(naming_words);
        case Written::occasion: return words_of(occasion_words);
        case Written::post: return words_of(post_words);
        case Written::copy_source: return words_of(copy_source_words);
        default: return {};
    }
}

bool takes_name(Written written, NameFacts::Kind kind) {
    using enum NameFacts::Kind;
    switch (written) {
        case Written::source: return kind == cards || kind == roll;
        case Written::target: return kind == roll;
        case Written::who: return kind == player;
        case Written::range:
        case Written::amount: return kind == number || kind == roll;
        case Written::set_id: return kind == set || kind == cards;
        case Written::card_id: return kind == card || kind == cards;
        default: return false;
    }
}

}  // namespace gamenight::kilta
