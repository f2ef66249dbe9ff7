// The parts of a study's report. Each fills `area`, and keeps its place in `page` if it is a long list.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "games/wilds/studies.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

/// Lists the replays behind a figure: those of the runs that the test accepts.
using ShowRuns = std::function<void(std::string heading, const std::function<bool(const Run&)>& is_shown)>;

void draw_turns(Canvas& canvas, Rect area, const Findings& findings, const ShowRuns& show, const Words& words);
void draw_harm_by_turn(Canvas& canvas, Rect area, const Findings& findings, const ShowRuns& show, const Words& words);
void draw_harm_by_source(Canvas& canvas, Rect area, const Findings& findings, std::size_t& page, const ShowRuns& show,
                         const Words& words);
void draw_card_use(Canvas& canvas, Rect area, const Content& content, const Findings& findings, std::size_t& page,
                   const Words& words);
void draw_heat(Canvas& canvas, const Rect& area, const Content& content, GiantId giant, const HeatMap& map,
               std::size_t Heat::*kind, const Words& words);
void draw_skipped(Canvas& canvas, Rect area, const Findings& findings, std::size_t& page, const Words& words);

struct ListLine {
    Rect rect;
    std::size_t at;
};

/// Draws a pager at the bottom of `area` if `count` lines of about this height need one. Returns those on the page.
std::vector<ListLine> lines_on_page(Canvas& canvas, Rect area, const std::string& id, std::size_t count, float height,
                                    std::size_t& page);

/// The run's number, giant and difficulty.
std::string name_of(const Run& run, const Content& content, const Words& words);

/// Tells how the run ended, and opens it as a replay.
void draw_run_button(Canvas& canvas, const Rect& rect, std::string id, App& app, const StudyRequest& request,
                     const Run& run, bool with_cause);

}  // namespace gamenight::wilds::screens
