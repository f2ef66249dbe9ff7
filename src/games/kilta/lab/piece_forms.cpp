#include "games/kilta/lab/piece_forms.hpp"

#include "games/kilta/lab/block_form.hpp"
#include "games/kilta/text/block_words.hpp"

namespace gamenight::kilta::screens {
namespace {

/// Draws the list at the left of `area`, and returns the piece that is chosen.
JsonCursor draw_pieces(Canvas& canvas, Form& form, Rect& area, const JsonCursor& list, const std::string& kind,
                       const Json& usual) {
    form.heading(canvas, area, "kilta.form." + kind + ".heading");
    std::size_t& chosen = form.chosen_in(list);
    form.roster(canvas, area.cut_left(250, 20), list, chosen,
                [list, kind, usual, name = form.words()("kilta.form." + kind + ".new")] {
                    Json made = usual;
                    made["id"] =
                        fresh_id(kind, [&](const std::string& id) { return place_of_id(&list.get(), id).has_value(); });
                    made["name"] = name;
                    return made;
                });
    JsonCursor piece = list[chosen];
    if (!piece.present()) {
        canvas.text(area.cut_top(220), form.words()("kilta.form." + kind + ".about"), plain(text_size::body, mist));
        return piece;
    }
    form.remove_button(canvas, area.cut_bottom(50, 8).cut_right(190), piece);
    form.name(canvas, next_field(area), piece);
    return piece;
}

void draw_face(Canvas& canvas, Form& form, const Rect& rect, const JsonCursor& face) {
    std::vector<FormOption> options;
    for (int pips = 0; pips <= 9; ++pips) options.push_back({std::to_string(pips), std::to_string(pips)});
    for (const std::string& word : words_for(Written::target)) {
        if (value_of(place_words, word)) options.push_back({word, form_label("word", word, form.words())});
    }
    const Json& json = face.get();
    const std::string word = json.kind == Json::Kind::integer  ? std::to_string(json.number)
                             : json.kind == Json::Kind::object ? face["word"].word()
                                                               : face.word();
    const auto known = std::ranges::find(options, word, &FormOption::word);
    const Form::Choose choose = [face](const std::string& chosen) {
        face.set(value_of(place_words, chosen) ? Json(chosen) : Json(chosen[0] - '0'));
    };
    draw_named_button(canvas, rect,
                      {{face.id(), form.menu(form.words()("kilta.form.faces"), word, options, choose)},
                       known != options.end() ? known->label : word});
}

}  // namespace

void draw_counter_forms(Canvas& canvas, Form& form, Rect area, const JsonCursor& set) {
    const JsonCursor counter = draw_pieces(canvas, form, area, set["counters"], "counter", Json::object({{"max", 9}}));
    if (!counter.present()) return;
    constexpr int bound = 99;
    // Its labels say how many values it has.
    if (!counter["labels"].present()) {
        form.number(canvas, next_field(area), form_label("key", "min", form.words()), counter["min"],
                    {-bound, bound - 1, 0});
        form.number(canvas, next_field(area), form_label("key", "max", form.words()), counter["max"],
                    {1 - bound, bound, bound});
    }
    form.number(canvas, next_field(area), form_label("counter", "start", form.words()), counter["start"],
                {-bound, bound, 0});
    for (const char* key : {"money", "shared", "wraps"})
        form.flag(canvas, next_field(area), form_label("counter", key, form.words()), counter[key]);
    const JsonCursor labels = counter["labels"];
    const auto resize = [counter, labels](int count) {
        const auto size = static_cast<std::size_t>(count == 1 ? (labels.present() ? 0 : 2) : count);
        while (labels.size() < size) {
            const std::string name = std::to_string(labels.size() + 1);
            labels.list().emplace_back(name);
        }
        size == 0 ? labels.erase() : labels.list().resize(size);
        counter["max"].erase();
    };
    constexpr int most_labels = 6;
    form.stepper(canvas, next_field(area), labels.id(), form_label("counter", "labels", form.words()),
                 static_cast<int>(labels.size()), {0, most_labels}, resize);
    Rect row;
    for (std::size_t at = 0; at < labels.size() && (at % 2 == 1 || area.h >= 50); ++at) {
        if (at % 2 == 0) row = next_field(area);
        form.text(canvas, row.columns(2, 8)[at % 2], "editor.name", labels[at], 24);
    }
}

void draw_dice_forms(Canvas& canvas, Form& form, Rect area, const JsonCursor& set) {
    const JsonCursor die =
        draw_pieces(canvas, form, area, set["dice"], "die", parse_json(R"({"faces": [1, 2, 3, 4, 5, 6]})", ""));
    if (!die.present()) return;
    constexpr std::size_t across = 3;
    const JsonCursor faces = die["faces"];
    form.stepper(canvas, next_field(area), faces.id(), form.words()("kilta.form.faces"), static_cast<int>(faces.size()),
                 {2, 20}, [faces](int count) { faces.list().resize(static_cast<std::size_t>(count), 1); });
    Rect row;
    for (std::size_t at = 0; at < faces.size(); ++at) {
        if (at % across == 0) row = next_field(area);
        draw_face(canvas, form, row.columns(across, 8)[at % across], faces[at]);
    }
}

}  // namespace gamenight::kilta::screens
