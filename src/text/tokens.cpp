#include "text/tokens.hpp"

#include <algorithm>
#include <charconv>

#include "text/loose_words.hpp"

namespace gamenight::text {

Misreading misread(RuleId rule, std::string_view word) {
    return {rule, {std::string(word), std::string(word)}};
}

std::string explain(const Misreading& misreading, const Words& words) {
    return words(misreading.rule, {{"word", words(misreading.word)}});
}

Tokens::Tokens(std::string_view move) {
    const auto is_link = [](char letter) { return letter == '=' || letter == '#' || letter == '@'; };
    bool after_blank = false;
    while (!move.empty()) {
        const std::size_t blank = leading_blank(move);
        const char letter = move.front();
        move.remove_prefix(std::max<std::size_t>(blank, 1));
        if (blank == 0) {
            if (words_.empty() || (after_blank && !is_link(letter) && !is_link(words_.back().back())))
                words_.emplace_back();
            words_.back() += letter;
        }
        after_blank = blank > 0;
    }
    for (std::string& word : words_) word = fold_case(word);
}

std::string_view Tokens::take() {
    if (empty()) throw misread("unreadable.cut-short", "");
    return words_[next_++];
}

std::string_view Tokens::take_name(const std::function<bool(std::string_view)>& is_known) {
    constexpr std::size_t most_words = 6;
    std::string name;
    for (std::size_t last = next_; last < std::min(words_.size(), next_ + most_words); ++last) {
        const std::string& word = words_[last];
        const std::size_t link = std::min(word.find_first_of("=#@"), word.size());
        name.append(last == next_ ? "" : "-").append(plain_word(std::string_view(word).substr(0, link)));
        if (is_known(name)) {
            words_[last].replace(0, link, name);
            next_ = last;
            break;
        }
        if (link < word.size()) break;
    }
    return take();
}

bool Tokens::take_if(std::string_view word) {
    if (peek() != word) return false;
    take();
    return true;
}

std::optional<Seat> Tokens::take_seat() {
    const std::string_view word = peek();
    const auto number = word.starts_with('p') ? small_number(word.substr(1)) : std::nullopt;
    if (!number) return std::nullopt;
    if (*number < 1 || *number > static_cast<int>(max_seats)) throw misread("unreadable.not-a-seat", word);
    take();
    return static_cast<Seat>(*number - 1);
}

int Tokens::take_number() {
    const std::string_view word = take();
    const auto number = small_number(word);
    if (!number) throw misread("unreadable.not-a-number", word);
    return *number;
}

void Tokens::expect_end() const {
    if (!empty()) throw misread("unreadable.extra-word", peek());
}

std::optional<int> small_number(std::string_view word) {
    std::uint8_t number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

std::string spell(Seat seat) {
    return 'p' + std::to_string(number(seat));
}

std::optional<std::string_view> split_off(std::string_view& word, char separator) {
    const std::size_t at = word.find(separator);
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view rest = word.substr(at + 1);
    word = word.substr(0, at);
    return rest;
}

Ranked read_ranked(std::string_view word) {
    const auto rank = split_off(word, '#');
    if (rank && !small_number(*rank)) throw misread("unreadable.not-a-number", *rank);
    return {word, rank ? small_number(*rank) : std::nullopt};
}

std::optional<std::size_t> Likes::find(std::optional<int> rank) const {
    if (rank) {
        const auto count = static_cast<std::size_t>(*rank);
        return count >= 1 && count <= places.size() ? std::optional(places[count - 1]) : std::nullopt;
    }
    for (const std::size_t place : places) {
        if (std::ranges::count(named, place) == 0) return place;
    }
    return std::nullopt;
}

std::string Likes::rank_suffix(std::size_t place) const {
    if (find(std::nullopt) == place) return {};
    return '#' + std::to_string(std::ranges::find(places, place) - places.begin() + 1);
}

}  // namespace gamenight::text
