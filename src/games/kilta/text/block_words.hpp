// How the card language is spelled.
#pragma once

#include "games/kilta/rules/block_facts.hpp"
#include "games/kilta/rules/content.hpp"
#include "text/spellings.hpp"

#include <string>
#include <vector>

namespace gamenight::kilta {

inline constexpr auto place_words = std::to_array<text::Spelling<Zone>>({{"hand", Zone::hand},
                                                                         {"deck", Zone::deck},
                                                                         {"discard", Zone::discard},
                                                                         {"stall", Zone::stall},
                                                                         {"market", Zone::market},
                                                                         {"market-deck", Zone::market_deck},
                                                                         {"bin", Zone::bin},
                                                                         {"junk-pile", Zone::junk_pile},
                                                                         {"aside", Zone::aside},
                                                                         {"reserve", Zone::reserve},
                                                                         {"waiting", Zone::waiting}});
inline constexpr std::string_view newest_stack_word = "newest-stack";
inline constexpr std::string_view this_word = "this";
inline constexpr auto who_words = std::to_array<text::Spelling<Who::Kind>>({{"you", Who::Kind::you},
                                                                            {"opponent", Who::Kind::opponent},
                                                                            {"opponents", Who::Kind::opponents},
                                                                            {"anyone", Who::Kind::anyone},
                                                                            {"each-opponent", Who::Kind::each_opponent},
                                                                            {"everyone", Who::Kind::everyone},
                                                                            {"next", Who::Kind::next},
                                                                            {"previous", Who::Kind::previous},
                                                                            {"active", Who::Kind::active},
                                                                            {"owner", Who::Kind::owner}});
inline constexpr auto actor_words = std::to_array<text::Spelling<Cue::Actor>>(
    {{"you", Cue::Actor::you}, {"opponent", Cue::Actor::opponent}, {"anyone", Cue::Actor::anyone}});
inline constexpr auto pick_words = std::to_array<text::Spelling<Picking>>(
    {{"chosen", Picking::chosen}, {"top", Picking::top}, {"bottom", Picking::bottom}, {"random", Picking::random}});
inline constexpr auto end_words = std::to_array<text::Spelling<Destination::End>>(
    {{"top", Destination::End::top}, {"bottom", Destination::End::bottom}, {"shuffled", Destination::End::shuffled}});
inline constexpr auto kind_words = std::to_array<text::Spelling<CardKind>>({{"junk", CardKind::junk},
                                                                            {"animal", CardKind::animal},
                                                                            {"technique", CardKind::technique},
                                                                            {"passive", CardKind::passive}});
inline constexpr auto measure_words = std::to_array<text::Spelling<Measure>>({{"count", Measure::count},
                                                                              {"value", Measure::value},
                                                                              {"highest", Measure::highest},
                                                                              {"lowest", Measure::lowest},
                                                                              {"sets", Measure::sets},
                                                                              {"stacks", Measure::stacks},
                                                                              {"players", Measure::players},
                                                                              {"counter", Measure::counter},
                                                                              {"number", Measure::number}});
inline constexpr auto quantity_words =
    std::to_array<text::Spelling<Quantity>>({{"value", Quantity::value},
                                             {"price", Quantity::price},
                                             {"stack-total", Quantity::stack_total},
                                             {"hand-size", Quantity::hand_size},
                                             {"refill", Quantity::refill},
                                             {"stacks-to-win", Quantity::winning_stacks}});
inline constexpr auto permission_words =
    std::to_array<text::Spelling<Quantity>>({{"mixed-sets", Quantity::mixed_sets},
                                             {"junk-in-stack", Quantity::junk_in_stack},
                                             {"recall", Quantity::recall},
                                             {"build-again", Quantity::build_again},
                                             {"overpay", Quantity::overpay},
                                             {"buy-from-bin", Quantity::buy_from_bin},
                                             {"throw-junk", Quantity::throw_junk}});
inline constexpr auto ban_words = std::to_array<text::Spelling<Quantity>>({{"buying", Quantity::no_buying},
                                                                           {"building", Quantity::no_building},
                                                                           {"playing", Quantity::no_playing},
                                                                           {"restocking", Quantity::no_restocking},
                                                                           {"harm", Quantity::no_harm}});
inline constexpr auto operation_words = std::to_array<text::Spelling<Operation>>({{"add", Operation::add},
                                                                                  {"times", Operation::times},
                                                                                  {"set", Operation::set},
                                                                                  {"stretch", Operation::stretch},
                                                                                  {"between", Operation::between}});
inline constexpr auto purpose_words =
    std::to_array<text::Spelling<Purpose>>({{"paying", Purpose::paying}, {"building", Purpose::building}});
inline constexpr auto naming_words = std::to_array<text::Spelling<Naming>>(
    {{"number", Naming::number}, {"set", Naming::set}, {"card", Naming::card}, {"player", Naming::player}});
inline constexpr auto occasion_words =
    std::to_array<text::Spelling<Occasion>>({{"turn-start", Occasion::turn_start},
                                             {"before-refill", Occasion::before_refill},
                                             {"after-refill", Occasion::after_refill},
                                             {"turn-end", Occasion::turn_end},
                                             {"purchase", Occasion::purchase},
                                             {"build", Occasion::build},
                                             {"technique", Occasion::technique},
                                             {"inventory", Occasion::inventory},
                                             {"bought", Occasion::bought},
                                             {"paid-with", Occasion::paid_with},
                                             {"built-with", Occasion::built_with},
                                             {"thrown", Occasion::thrown}});
inline constexpr auto post_words = std::to_array<text::Spelling<Post>>({{"hand", Post::hand},
                                                                        {"discard", Post::discard},
                                                                        {"stall", Post::stall},
                                                                        {"newest-stack", Post::newest_stack},
                                                                        {"waiting", Post::waiting},
                                                                        {"market", Post::market},
                                                                        {"bin", Post::bin},
                                                                        {"game", Post::game}});
inline constexpr auto copy_source_words =
    std::to_array<text::Spelling<CopySource>>({{"newest-stack", CopySource::newest_stack},
                                               {"opponent-discards", CopySource::opponent_discards},
                                               {"bin", CopySource::bin},
                                               {"market", CopySource::market},
                                               {"hand", CopySource::hand}});
inline constexpr auto audience_words = std::to_array<text::Spelling<Audience>>(
    {{"beginners", Audience::beginners}, {"everyone", Audience::everyone}, {"experienced", Audience::experienced}});

/// The words of the language that can stand for such a value, besides what a pack or a card has named.
std::vector<std::string> words_for(Written written);
/// Whether a name of this kind can stand for it.
bool takes_name(Written written, NameFacts::Kind kind);

}  // namespace gamenight::kilta
