#include "search/terms.hpp"

#include <libstemmer.h>
#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <span>
#include <sstream>

#include "text/letters.hpp"
#include "text/loose_words.hpp"

namespace gamenight::search {

namespace {

constexpr std::string_view english_fillers =
    " a about actually allowed also am an and any are as at be but by can could did do does for from get go happen "
    "happens has have how i if in is it its just may me mean means my need of on or our s should so still t that the "
    "their them then there they this to us want was we what when which why will with work works would you your ";
constexpr std::string_view finnish_fillers =
    " ei en et että he hän ja jos joka jota kanssa ko kuin kuinka kun me mikä miksi minun minulla minä miten mitä "
    "mulla "
    "mun mutta myös mä ne niin nyt olen oleva olla on onko ovat pitää pitääkö saa saan saako saanko se sen sitten sitä "
    "tai tapahtuu tarkoittaa tehdä toimii tämä vai vielä voi voiko voin voinko voit ";

/// The first of each is the rulebooks' word.
constexpr auto english_synonyms = std::to_array<std::string_view>({"buy purchase bought buying shop",
                                                                   "pay paid spend spent",
                                                                   "price cost costs expensive",
                                                                   "opponent rival enemy",
                                                                   "value worth",
                                                                   "win won victory winner",
                                                                   "lose lost",
                                                                   "start begin first",
                                                                   "shuffle reshuffle",
                                                                   "draw drew drawn",
                                                                   "junk trash rubbish garbage",
                                                                   "colour color",
                                                                   "fall fell fallen drop",
                                                                   "defeated dies dying dead death killed",
                                                                   "damage wound wounds hurt",
                                                                   "giant leviathan monster boss",
                                                                   "climber teammate ally friend partner",
                                                                   "heal cure recover",
                                                                   "break broke broken destroy smash",
                                                                   "threat danger"});
constexpr auto finnish_synonyms =
    std::to_array<std::string_view>({"vaara uhka uhan uhat uhkaa uhkakortti uhkakortin vaarakortti vaarakortin",
                                     "menehtyy kuolee kuolen kuollut kuolema uupuu menehtyä menehtyminen",
                                     "jättiläinen jätti leviathan hirviö",
                                     "vastustaja vastapelaaja kilpailija",
                                     "toveri kaveri ystävä joukkuetoveri",
                                     "roju roska romu rojua roskaa",
                                     "käsi käden kädessä kädestä käteen kättä",
                                     "ote otteen otetta otteeni",
                                     "pakka pakan pakassa pakasta pakkani",
                                     "putoaa putoan pudota putoaminen tipun tippuu tippua pudotus",
                                     "lepo levätä lepää levon lepäämään lepääminen",
                                     "hyppy hypätä hyppää hypyn hyppääminen",
                                     "liito liitää liidä liidon liitäminen",
                                     "loikka loikata loikkaa loikan",
                                     "taito taidon taidot taitoa",
                                     "kiipeä kiivetä kiipeän kiipeäminen",
                                     "sieni sienen sientä sienet sieniä sienillä",
                                     "turmelus turmeluksen turmelusta",
                                     "keskittyminen keskityn keskitytään keskittyä",
                                     "vahinko vahingon vahinkoa",
                                     "kortti kortin korttia kortteja kortit",
                                     "hinta hinnan hintaa"});

bool is_part_of_word(char32_t letter) {
    constexpr char32_t first_accented = 0xC0;
    constexpr char32_t first_punctuation = 0x2000;
    constexpr char32_t after_punctuation = 0x2300;
    if (letter >= first_accented) return letter < first_punctuation || letter >= after_punctuation;
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

std::vector<std::string> words_in(std::string_view text) {
    std::u32string letters = text::code_points(text::fold_case(text));
    for (std::size_t at = 0; (at = letters.find('+')) != std::u32string::npos;) letters.replace(at, 1, U" plus ");

    std::ranges::replace_if(letters, std::not_fn(is_part_of_word), ' ');
    std::istringstream stream(text::to_utf8(letters));
    return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

TermCutter::TermCutter(Language language)
    : language_(language),
      stemmer_(sb_stemmer_new(language == Language::finnish ? "finnish" : "english", "UTF_8"), sb_stemmer_delete) {
    if (!stemmer_) throw std::bad_alloc();
    using Groups = std::span<const std::string_view>;
    for (const std::string_view group :
         language == Language::finnish ? Groups(finnish_synonyms) : Groups(english_synonyms)) {
        const std::vector<std::string> words = words_in(group);
        for (const std::string& word : words) synonyms_[stem_of(word)] = stem_of(words.front());
    }
}

std::string TermCutter::stem_of(const std::string& word) const {
    const sb_symbol* stem =
        sb_stemmer_stem(stemmer_.get(), reinterpret_cast<const sb_symbol*>(word.data()), static_cast<int>(word.size()));
    if (stem == nullptr) throw std::bad_alloc();
    return {stem, stem + sb_stemmer_length(stemmer_.get())};
}

std::vector<Term> TermCutter::terms_in(std::string_view text) const {
    const std::string_view fillers = language_ == Language::finnish ? finnish_fillers : english_fillers;
    std::vector<Term> terms;
    for (const std::string& word : words_in(text)) {
        if (fillers.find(' ' + word + ' ') != std::string_view::npos) continue;
        const std::string stem = stem_of(word);
        const auto synonym = synonyms_.find(stem);
        terms.push_back({synonym != synonyms_.end() ? synonym->second : stem, text::code_points(word)});
    }
    return terms;
}

double likeness(const Term& asked, const Term& written) {
    constexpr std::size_t least_shared = 4;
    if (asked.stem == written.stem) return 1;
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(asked.letters, written.letters).in1 - asked.letters.begin());
    if (shared < std::min(least_shared, std::max<std::size_t>(3, asked.letters.size()))) return 0;
    return 0.9 * static_cast<double>(shared) /
           static_cast<double>(std::max(asked.letters.size(), written.letters.size()));
}

}  // namespace gamenight::search
