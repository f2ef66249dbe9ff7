#include <cmath>

#include "games/wilds/bots/diagnosis.hpp"
#include "games/wilds/bots/fixture.hpp"
#include "games/wilds/bots/verdict.hpp"
#include "games/wilds/studies.hpp"
#include "json/csv.hpp"
#include "support/catch.hpp"
#include "text/figures.hpp"

namespace gamenight::test {
namespace {

/// A stump that bites harder every round, so that a climb is a short race which the order of the cards decides.
constexpr std::string_view stump_pack = R"({"format": 1, "game": "wilds",
  "rules": {"hand_size": 2, "track_length": 6},
  "skills": [{"id": "one", "name": "One", "ap": 1}, {"id": "two", "name": "Two", "ap": 2},
             {"id": "four", "name": "Four", "ap": 4},
             {"id": "smash", "name": "Smash", "ap": 1, "steps": [{"do": "strike", "n": 5}]},
             {"id": "fidget", "name": "Fidget", "ap": 1, "steps": [{"do": "heal", "n": 1}]},
             {"id": "soap", "name": "Soap", "ap": 0, "steps": [{"do": "cleanse", "n": 1}]},
             {"id": "hum", "name": "Hum", "ap": 1, "steps": [{"do": "manual", "text": "Hum a tune."}]}],
  "characters": [{"id": "bare", "name": "Bare", "cards": ["one"]}],
  "classes": [{"id": "middling", "name": "Middling", "cards": ["one", "one", "two", "two", "four"]},
              {"id": "copy", "name": "Copy", "cards": ["one", "one", "two", "two", "four"]},
              {"id": "mighty", "name": "Mighty", "cards": ["four", "four", "four", "four", "four"]},
              {"id": "planted", "name": "Planted", "cards": ["smash", "fidget", "one", "two", "two"]},
              {"id": "washer", "name": "Washer", "cards": ["soap", "one", "one"]},
              {"id": "hummer", "name": "Hummer", "cards": ["hum", "one", "one"]}],
  "giants": [
    {"id": "stump", "name": "Stump", "map": ["=="], "crystals": [{"at": "a1", "value": 6}],
     "threats": [{"id": "bite", "name": "Bite", "calm": {"steps": [{"do": "blight", "n": 3}]},
                  "enraged": {"steps": [{"do": "blight", "n": 3}]}}]},
    {"id": "pit", "name": "Pit", "map": ["..", "..", "=="], "crystals": [{"at": "a1", "value": 6}],
     "threats": [{"id": "toss", "name": "Toss", "enraged": {},
                  "calm": {"steps": [{"do": "manual", "text": "Shout."}, {"do": "push", "n": 2, "toward": "up"}]}},
                 {"id": "end", "name": "End", "enraged": {"steps": [{"do": "blight", "n": 6}]},
                  "calm": {"steps": [{"do": "blight", "n": 6}]}}]}]})";

const play::SharedContent& stump_box() {
    static const play::SharedContent box =
        content_with(wilds_library().content(Wilds::id), parse_json(stump_pack, "stump"));
    return box;
}

wilds::StudyRequest inquiry_into(std::string_view climber_class, std::string_view giant = "stump") {
    const wilds::Content& content = play::content_of<Wilds>(*stump_box());
    return {stump_box(),
            {{*content.characters.find("bare"), *content.classes.find(climber_class)}},
            {{*content.giants.find(giant)}}};
}

wilds::Study study_of(const wilds::StudyRequest& request, const sim::Batch& batch,
                      sim::Level level = sim::Level::normal) {
    return study(request.content(), {request.courses, [&](std::uint64_t) { return request.party; }, level}, batch);
}

wilds::Study study_of_pairs(const sim::Batch& batch) {
    const std::vector<wilds::Course> courses =
        wilds::courses_of(wilds_content().giants.ids(), {wilds::Difficulty::easy, wilds::Difficulty::hard});
    return study(wilds_content(),
                 {courses, [](std::uint64_t seed) { return party_of(2, seed).climbers; }, sim::Level::random}, batch);
}

std::vector<std::pair<std::string, std::size_t>> causes_in(const wilds::Findings& findings) {
    std::vector<std::pair<std::string, std::size_t>> worded;
    worded.reserve(findings.defeats.size());
    for (const auto& [cause, count] : findings.defeats)
        worded.emplace_back(wilds::outcome_of({.outcome = wilds::Climb::Outcome::lost, .cause = cause},
                                              wilds_library().words(Language::english)),
                            count);
    return worded;
}

}  // namespace

TEST_CASE("The number of threads does not change a study", "[study][threads]") {
    const wilds::Study alone = study_of_pairs({.games = 30, .seed = 3, .threads = 1});
    const wilds::Study shared = study_of_pairs({.games = 30, .seed = 3, .threads = 4});
    const wilds::Findings all = alone.findings();
    CHECK(all.lengths == shared.findings().lengths);
    CHECK(all.turns == shared.findings().turns);
    CHECK(all.cards == shared.findings().cards);
    CHECK(all.heat == shared.findings().heat);
    CHECK(causes_in(all) == causes_in(shared.findings()));
    CHECK(std::ranges::equal(alone.runs, shared.runs, {}, &wilds::Run::seed, &wilds::Run::seed));

    std::size_t accounted = all.team.wins + all.lengths.unfinished;
    for (const wilds::Defeats& each : all.defeats) accounted += each.count;
    CHECK(accounted == 30);
    CHECK(alone.findings({.difficulty = wilds::Difficulty::hard}).lengths.games == 15);
}

TEST_CASE("A study counts cards, heat and causes, and lists the manual steps that it skipped", "[study]") {
    const wilds::StudyRequest request = inquiry_into("hummer", "pit");
    const wilds::Findings all = study_of(request, {.games = 20, .seed = 1}).findings();
    // Toss comes first in the climbs of two turns, and End defeats in every one.
    const std::size_t tossed = all.turns.at(2).lost;
    REQUIRE(tossed + all.turns.at(1).lost == 20);
    CHECK(causes_in(all) == std::vector<std::pair<std::string, std::size_t>>{{"Threat: End", 20}});

    wilds::Heat ground;
    wilds::Heat top;
    for (const auto& [space, heat] : all.heat.at(request.courses[0].giant)) {
        if (space.row != 1) (space.row == 0 ? ground : top) += heat;
    }
    CHECK(top == wilds::Heat{.went = tossed, .fell = tossed});
    CHECK(ground.defeated == 20);
    CHECK(ground.fell == 0);

    wilds::CardUse cards;
    for (const auto& each : all.cards) cards += each.second;
    CHECK(cards.points == 20 + tossed);
    CHECK(cards.skill + cards.unused >= 20);

    REQUIRE(all.skipped.size() == 2);
    CHECK(all.skipped[0].step.owner->english == "Hum");
    CHECK(all.skipped[0].count == all.cards.at(*play::content_of<Wilds>(*stump_box()).skills.find("hum")).skill);
    CHECK(all.skipped[1].step.text->english == "Shout.");
    CHECK(all.skipped[1].count == tossed);
}

TEST_CASE("Any run of a study plays again as it went", "[study]") {
    for (const wilds::Run& run : study_of_pairs({.games = 6, .seed = 5, .threads = 2}).runs) {
        const auto game = wilds::replay_of(wilds_library().content(Wilds::id), run.setup, run.seed, sim::Level::random);
        CHECK(game.is_over());
        CHECK(game.turn() == run.climb.turns);
        CHECK(game.history().now() == static_cast<std::size_t>(run.climb.moves));
    }
}

TEST_CASE("A stopped study begins no further climb", "[study][threads]") {
    static std::stop_source stop;  // g++ 12 takes a local one for uninitialised
    const wilds::StudyRequest request = inquiry_into("mighty");
    int begun = 0;
    const auto party = [&](std::uint64_t) {
        if (++begun == 3) stop.request_stop();
        return request.party;
    };
    CHECK(
        study(play::content_of<Wilds>(*stump_box()), {request.courses, party}, {.games = 50, .stop = stop.get_token()})
            .runs.size() == 3);
}

TEST_CASE("The comparison finds a clearly stronger deck stronger", "[study]") {
    const sim::Batch batch{.games = 60, .seed = 1, .threads = 2};
    const wilds::Study mighty = study_of(inquiry_into("mighty"), batch);
    const wilds::Study middling = study_of(inquiry_into("middling"), batch);
    const text::Words words = wilds_library().words(Language::english);
    CHECK(wilds::pairs_of(mighty, middling).interval().low > 0);
    CHECK(wilds::verdict_on(wilds::pairs_of(mighty, middling), "Mighty", "Middling", words)
              .starts_with("Mighty is stronger"));
    CHECK(wilds::verdict_on(wilds::pairs_of(middling, mighty), "Middling", "Mighty", words)
              .starts_with("Mighty is stronger"));
}

TEST_CASE("A deck and its copy, on independent seeds, are called different in at most 10 of 100 comparisons",
          "[study]") {
#ifdef NDEBUG
    constexpr std::size_t games = 200;
#else
    constexpr std::size_t games = 24;
#endif
    int called_different = 0;
    std::size_t differing_pairs = 0;
    for (std::uint64_t comparison = 0; comparison < 100; ++comparison) {
        const sim::Pairs pairs = wilds::pairs_of(study_of(inquiry_into("middling"), {games, 2 * comparison}),
                                                 study_of(inquiry_into("copy"), {games, 2 * comparison + 1}));
        called_different += pairs.differ() ? 1 : 0;
        differing_pairs += pairs.only_own + pairs.only_rival;
    }
    CHECK(called_different <= 10);
    // With a deck that always won or always lost, no test could be fooled.
    CHECK(sim::share(differing_pairs, 100 * games) > 0.35);
}

TEST_CASE("The paired test matches the binomial distribution", "[study]") {
    const auto p_of = [](std::size_t own, std::size_t rival) { return sim::Pairs{50, own, rival, 50}.p_value(); };
    CHECK(p_of(0, 0) == 1);
    CHECK(std::abs(p_of(6, 0) - 2.0 / 64) < 1e-12);
    CHECK(std::abs(p_of(2, 10) - 2.0 * (1 + 12 + 66) / 4096) < 1e-12);
    CHECK(std::abs(p_of(1050, 950) - 0.0268) < 1e-4);
    CHECK_FALSE(sim::Pairs{.only_own = 5}.differ());
}

TEST_CASE("Text in CSV stays text", "[study]") {
    const auto cell = [](const Json& value) {
        const std::string table = print_csv(Json::list_of(std::array{0}, [&](int) {
            return Json::object({{"a", value}});
        }));
        return table.substr(2, table.size() - 3);
    };
    for (const std::string text : {"=1+1", "+1", "-1", "@a", "\t=1", " =1", "1-2", "007", "＝1"})
        CHECK(cell(text) == "\"'" + text + '"');
    CHECK(cell("Äly, \"iso\"") == R"("Äly, ""iso""")");
    CHECK(cell(-3) == "-3");
    CHECK(cell(1234567890123456) == "\"'1234567890123456\"");
}

TEST_CASE("Harm is counted by source and by turn, damage and blight apart", "[study]") {
    const wilds::Findings all = study_of(inquiry_into("hummer"), {.games = 10, .seed = 1}).findings();
    REQUIRE(all.team.wins == 0);
    REQUIRE(all.harm.size() == 2);
    CHECK(explain(all.harm[0].source, english()) == "Enraged threat: Bite");
    CHECK(explain(all.harm[1].source, english()) == "Threat: Bite");
    const wilds::Harm ten_bites{.blight = 30};
    CHECK((all.harm[0].count == ten_bites && all.harm[1].count == ten_bites));
    CHECK(all.harm_by_turn == std::map<int, wilds::Harm>{{1, ten_bites}, {2, ten_bites}});
}

TEST_CASE("A planted strong card comes first in worth, and a useless one is worth nothing", "[study]") {
    const sim::Batch batch{.games = 80, .seed = 1, .threads = 2};
    const wilds::Study own = study_of(inquiry_into("planted"), batch);
    const auto worth = [&](std::string_view card) {
        return worth_of_card(*stump_box(), own, *play::content_of<Wilds>(*stump_box()).skills.find(card),
                             sim::Level::normal, batch);
    };
    CHECK(worth("smash").interval().low > 0.2);
    CHECK_FALSE(worth("fidget").differ());
    CHECK(worth("two").difference() == 0);
    CHECK(worth("four").count() == 0);
}

TEST_CASE("The diagnosis names a planted weakness, and the climbs that show it", "[study]") {
    const auto diagnosis = [](std::string_view climber_class) {
        const wilds::Study own = study_of(inquiry_into(climber_class), {.games = 20, .seed = 1});
        return diagnose(play::content_of<Wilds>(*stump_box()), own.runs_in(), english());
    };
    const std::vector<wilds::Remark> remarks = diagnosis("hummer");
    CHECK(remarks.at(0).text == "Loses to blight on turn 2, and has no card that removes it.");
    CHECK(remarks.at(0).games.size() == 20);
    CHECK_THAT(remarks.at(1).text, contains("Bite"));
    CHECK_THAT(remarks.at(2).text, Catch::Matchers::StartsWith("Is too slow"));
    CHECK_THAT(diagnosis("washer").at(0).text, contains("comes faster than it is removed"));
    CHECK_THAT(diagnosis("mighty").at(0).text, Catch::Matchers::StartsWith("Wins nearly every climb"));
}

TEST_CASE("An experiment's rounds add up to the study that one batch gives", "[study][threads]") {
    const auto refused = []() -> play::SharedContent { throw InputError("no such content"); };
    wilds::Experiment experiment(
        {{{"bare", "middling"}, refused}, {{"bare", "middling"}, stump_box}},
        {.giants = {"stump", "gone"}, .difficulties = {wilds::Difficulty::normal}, .games = 70, .seed = 4});
    std::vector<wilds::Report> reports;
    while (!experiment.is_over()) {
        experiment.collect(reports);
        std::this_thread::yield();
    }
    REQUIRE(reports.size() == 1);
    CHECK(reports[0].trial == 1);
    const wilds::Study whole = study_of(inquiry_into("middling"), {.games = 70, .seed = 4});
    CHECK(std::ranges::equal(reports[0].study.runs, whole.runs, {}, &wilds::Run::seed, &wilds::Run::seed));
    CHECK(reports[0].study.findings().turns == whole.findings().turns);
}

TEST_CASE("Every number that can be swept changes that number and no other", "[study]") {
    const play::GameContent& box = *wilds_library().content(Wilds::id);
    const auto dials_in = [](const wilds::Content& content) {
        std::vector<wilds::Dial> all = dials_of(content, wilds::Role{});
        for (const auto& more : {dials_of(content.giants[*content.giants.find("vipunen")]), dials_of(content.rules)})
            all.insert(all.end(), more.begin(), more.end());
        return all;
    };
    const std::vector<wilds::Dial> dials = dials_in(wilds_content());
    for (std::size_t at = 0; at < dials.size(); ++at) {
        const int by = dials[at].value > 1 ? -1 : 1;
        const play::SharedContent changed = tweaked(box, dials[at].set_to(dials[at].value + by));
        std::vector<wilds::Dial> after = dials_in(play::content_of<Wilds>(*changed));
        after.at(at).value -= by;
        CHECK(std::ranges::equal(dials, after, {}, &wilds::Dial::value, &wilds::Dial::value));
    }
}

TEST_CASE("A verdict never disagrees with its interval", "[study]") {
    CHECK_FALSE(sim::Pairs{3, 11, 3, 3}.differ());
    int disagreeing = 0;
    for (std::size_t own = 0; own <= 20; ++own) {
        for (std::size_t rival = 0; own + rival <= 20; ++rival) {
            const sim::Pairs pairs{20 - own - rival, own, rival};
            const bool holds_zero = pairs.interval().low <= 0 && pairs.interval().high >= 0;
            disagreeing += pairs.differ() == holds_zero || (pairs.differ() && pairs.p_value() >= 0.05) ? 1 : 0;
        }
    }
    CHECK(disagreeing == 0);
}

TEST_CASE("A half is rounded up, however the share was computed", "[study]") {
    for (std::size_t wins = 1; wins < 200; wins += 2)
        CHECK(text::percent(english(), sim::share(wins, 200), 0) == std::to_string((wins + 1) / 2));
}

TEST_CASE("A spreadsheet's file is marked as UTF-8, and has the signs of its language", "[study]") {
    Json rows = Json::list();
    rows.items.push_back(Json::object({{"name", "Härkä, 1.5; iso"}, {"rate", Json::fraction(1.5)}}));
    CHECK(print_spreadsheet(rows, Language::english) == "\uFEFFname,rate\n\"Härkä, 1.5; iso\",1.5\n");
    CHECK(print_spreadsheet(rows, Language::finnish) == "\uFEFFname;rate\n\"Härkä, 1.5; iso\";1,5\n");
}

TEST_CASE("Cards that pay for each other for ever get a warning, and those that cost something do not", "[study]") {
    const auto warnings_for = [](const std::string& first, const std::string& second) {
        const Json pack = json(
            R"({"format": 1, "game": "wilds", "classes": [{"id": "c", "name": "C", "cards": ["a", "b"]}], "skills": [
            {"id": "a", "name": "A", "ap": 1, "steps": [)" +
            first + R"(]}, {"id": "b", "name": "B", "ap": 1, "steps": [)" + second + "]}]}");
        const std::vector<Fault> warnings = wilds_library().with_given_pack({"loop.json", pack}).warnings();
        return warnings.empty() ? "" : warnings[0].path + ": " + warnings[0].cause;
    };
    const std::string rhythm = R"({"do": "regain-grip", "n": 1}, {"do": "draw", "n": 1})";
    CHECK_THAT(warnings_for(rhythm, ""), Catch::Matchers::StartsWith(R"(classes[c].cards: a free loop: "A" can)"));
    CHECK_THAT(warnings_for(R"({"do": "draw", "n": 2})", R"({"do": "regain-grip", "n": 2})"),
               contains(R"("A" with "B")"));
    CHECK(warnings_for(rhythm + R"(, {"do": "blight", "n": 1})", "").empty());
    CHECK(warnings_for(R"({"do": "draw", "n": 1})", R"({"do": "regain-grip", "n": 2})").empty());
}

}  // namespace gamenight::test
