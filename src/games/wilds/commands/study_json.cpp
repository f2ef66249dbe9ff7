#include "games/wilds/commands/study_report.hpp"
#include "games/wilds/text/notation.hpp"

#include "games/wilds/bots/diagnosis.hpp"
#include "sim/advice.hpp"
#include "sim/timed_batch.hpp"

namespace gamenight::wilds {
namespace {

Json course_json(const Content& content, const Course& course) {
    return Json::object(
        {{"giant", content.giants[course.giant].id}, {"difficulty", word_for(difficulty_words, course.difficulty)}});
}

Json heat_json(const Content& content, const Findings& all) {
    Json rows = Json::list();
    for (const auto& [giant, map] : all.heat) {
        for (const auto& [space, heat] : map) {
            Json row = Json::object({{"giant", content.giants[giant].id}, {"space", spell(space)}});
            for (const auto& [word, kind] : heat_kinds) row[word] = heat.*kind;
            rows.items.push_back(std::move(row));
        }
    }
    return rows;
}

Json run_json(const StudyReport& report, const Run& run) {
    Json row = course_json(report.content, run.course());
    row["run"] = run.game + 1;
    row["seed"] = run.seed;
    row["won"] = run.won() ? 1 : 0;
    row["turns"] = run.climb.turns;
    row["cause"] = run.climb.outcome == Climb::Outcome::lost ? explain(run.climb.cause, report.words) : Json();
    return row;
}

Json comparison_json(const sim::Pairs& pairs) {
    return Json::object({{"games", pairs.count()},
                         {"both_won", pairs.both},
                         {"only_own_won", pairs.only_own},
                         {"only_rival_won", pairs.only_rival},
                         {"difference", Json::fraction(pairs.difference())},
                         {"ci95", interval_json(pairs.interval())},
                         {"p", Json::fraction(pairs.p_value())},
                         {"more_than_chance", pairs.differ()}});
}

/// The plain members of an object, with an interval as two.
Json csv_row(const std::string& section, const Json& object) {
    Json row = Json::object({{"section", section}});
    for (std::size_t at = 0; at < object.keys.size(); ++at) {
        const Json& value = object.items[at];
        if (object.keys[at].ends_with("ci95")) {
            row[object.keys[at] + "_low"] = value.items[0];
            row[object.keys[at] + "_high"] = value.items[1];
        } else if (value.kind != Json::Kind::list && value.kind != Json::Kind::object) {
            row[object.keys[at]] = value;
        }
    }
    return row;
}

}  // namespace

void add_details(Json& json, const StudyReport& report) {
    const Findings all = report.study.findings();
    const text::Words& words = report.words;
    json["won"] = all.team.wins;
    json["win_rate"] = Json::fraction(all.win_rate());
    json["ci95"] = interval_json(all.interval());
    json["courses"] = Json::list_of(report.study.courses, [&](const auto& each) {
        const Findings& found = each.second;
        Json row = course_json(report.content, each.first);
        row["games"] = found.lengths.games;
        row["won"] = found.team.wins;
        row["win_rate"] = Json::fraction(found.win_rate());
        row["ci95"] = interval_json(found.interval());
        row["mean_turns"] = Json::fraction(found.lengths.mean_turns());
        return row;
    });
    json["defeats"] = Json::list_of(all.defeats, [&](const Defeats& each) {
        return Json::object({{"cause", explain(each.cause, words)}, {"games", each.count}});
    });
    json["turns"] = Json::list_of(all.turns, [](const auto& each) {
        return Json::object({{"turns", each.first}, {"won", each.second.won}, {"lost", each.second.lost}});
    });
    json["cards"] = Json::list_of(all.cards, [&](const auto& each) {
        const Skill& card = report.content.skills[each.first];
        Json row = Json::object({{"card", card.id},
                                 {"name", words(card.name)},
                                 {"points", each.second.points},
                                 {"skill", each.second.skill},
                                 {"unused", each.second.unused}});
        if (const auto worth = report.worths.find(each.first); worth != report.worths.end()) {
            row["worth"] = Json::fraction(worth->second.difference());
            row["worth_ci95"] = interval_json(worth->second.interval());
        }
        return row;
    });
    json["heat"] = heat_json(report.content, all);
    json["skipped"] = Json::list_of(all.skipped, [&](const Skipped& each) {
        return Json::object(
            {{"name", words(*each.step.owner)}, {"text", words(*each.step.text)}, {"times", each.count}});
    });
    json["harm"] = Json::list_of(all.harm, [&](const SourceHarm& each) {
        return Json::object(
            {{"source", explain(each.source, words)}, {"damage", each.count.damage}, {"blight", each.count.blight}});
    });
    json["harm_by_turn"] = Json::list_of(all.harm_by_turn, [](const auto& each) {
        return Json::object({{"turn", each.first}, {"damage", each.second.damage}, {"blight", each.second.blight}});
    });
    json["diagnosis"] = Json::list_of(diagnose(report.content, report.study.runs_in(), words), [](const Remark& each) {
        return Json::object({{"text", each.text}, {"games", each.games.size()}});
    });
    if (report.lists_runs)
        json["runs"] = Json::list_of(report.study.runs, [&](const Run& run) { return run_json(report, run); });
    if (report.rival != nullptr) json["comparison"] = comparison_json(pairs_of(report.study, *report.rival));
}

Json as_rows(const Json& report) {
    Json rows = Json::list();
    rows.items.push_back(csv_row("total", report));
    for (std::size_t at = 0; at < report.keys.size(); ++at) {
        const Json& member = report.items[at];
        if (member.kind == Json::Kind::object) rows.items.push_back(csv_row(report.keys[at], member));
        for (const Json& item : member.items) {
            if (item.kind == Json::Kind::object) rows.items.push_back(csv_row(report.keys[at], item));
        }
    }
    return rows;
}

}  // namespace gamenight::wilds
