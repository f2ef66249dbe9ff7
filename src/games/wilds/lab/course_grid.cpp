#include "games/wilds/lab/course_grid.hpp"

#include "games/wilds/lab/parts.hpp"
#include "games/wilds/screens/giant_picture.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {
namespace {

/// The values that a part of the courses takes, or none if it is always the same.
template <class Value>
std::vector<std::optional<Value>> spread_of(const StudyRequest& request, Value Course::*part) {
    std::vector<std::optional<Value>> values;
    for (const Course& course : request.courses) {
        if (std::ranges::count(values, course.*part) == 0) values.emplace_back(course.*part);
    }
    if (values.size() == 1) values.clear();
    return values;
}

std::string giant_label(std::optional<GiantId> giant, const StudyRequest& request, const Words& words) {
    if (spread_of(request, &Course::giant).empty()) giant = request.courses[0].giant;
    return giant ? words(request.content().giants[*giant].name) : words("lab.study.every-giant");
}

std::string difficulty_label(std::optional<Difficulty> difficulty, const StudyRequest& request, const Words& words,
                             std::string_view every) {
    if (spread_of(request, &Course::difficulty).empty()) difficulty = request.courses[0].difficulty;
    return difficulty ? difficulty_name(*difficulty, words) : words(every);
}

}  // namespace

std::string name_of(const Slice& slice, const StudyRequest& request, const Words& words) {
    return giant_label(slice.giant, request, words) + " · " +
           difficulty_label(slice.difficulty, request, words, "lab.study.every-difficulty");
}

void CourseGrid::draw(Canvas& canvas, Rect area, const StudyRequest& request, const Words& words,
                      const std::function<std::optional<RateCell>(const Slice&)>& cell_of) {
    constexpr std::size_t a_page = 8;
    constexpr float names = 176;
    auto columns = spread_of(request, &Course::difficulty);
    columns.emplace_back();
    const auto giants = spread_of(request, &Course::giant);
    Rect header = area.cut_top(40, 4);
    const auto [first, last] =
        ui::pager(canvas, header.cut_left(names, 6), "courses/page", page_, giants.size(), a_page, parchment);
    const std::vector<Rect> heads = header.columns(columns.size(), 5);
    for (std::size_t at = 0; at < columns.size(); ++at)
        draw_name(canvas, heads[at], difficulty_label(columns[at], request, words, "lab.study.all"),
                  strong(text_size::body, mist, Align::centre));

    const std::vector<Rect> rows = area.rows(a_page + 1, 5);
    if (giants.empty()) {
        area.cut_top(rows[0].h, gap);
        draw_giant(canvas, area, bare_table(request.content(), request.courses[0].giant));
    }
    for (std::size_t at = first; at <= last; ++at) {
        const std::optional<GiantId> giant = at < last ? giants[at] : std::nullopt;
        Rect row = rows[at - first];
        draw_name(canvas, row.cut_left(names, 6), giant_label(giant, request, words),
                  title(text_size::lead, giant ? parchment_dark : parchment));
        const std::string id = path("course", giant ? request.content().giants[*giant].id : "all");
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const Slice slice{giant, columns[column]};
            const Rect place{heads[column].x, row.y, heads[column].w, row.h};
            canvas.panel(place, {.fill = well.fill, .radius = 8});
            if (const std::optional<RateCell> cell = cell_of(slice)) {
                const std::string_view level = slice.difficulty ? word_for(difficulty_words, *slice.difficulty) : "all";
                draw_rate_cell(canvas, place, {path(id, level), [this, slice] { slice_ = slice; }}, *cell,
                               slice == slice_);
            }
        }
    }
}

}  // namespace gamenight::wilds::screens
