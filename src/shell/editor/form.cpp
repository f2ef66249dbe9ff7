#include "shell/editor/form.hpp"

#include "shell/dialog.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::shell {
namespace {

constexpr TextStyle field_label = strong(text_size::body, parchment);

}  // namespace

void draw_named_button(Canvas& canvas, const Rect& rect, Button button) {
    std::string name = std::exchange(button.label, {});
    const Colour colour = button.tone == Tone::chosen ? ink : parchment;
    ui::button(canvas, rect, std::move(button));
    draw_elided(canvas, rect.inset(14, 4), std::move(name), strong(text_size::body, colour));
}

std::string Form::text_at(const JsonCursor& cursor) const {
    Faults ignored;
    return words()(Field(cursor.get(), ignored).localised_or_empty());
}

void Form::heading(Canvas& canvas, Rect& area, std::string_view phrase) const {
    canvas.text(area.cut_top(42, 2), words()(phrase), title(text_size::heading, parchment));
    canvas.panel(area.cut_top(2, 10), {.fill = edge});
}

void Form::stepper(Canvas& canvas, Rect row, const std::string& id, std::string_view label, int value,
                   const NumberRange& range, const std::function<void(int)>& set) const {
    Rect dial = row.cut_right(2 * row.h + 72, 8);
    canvas.text(row, label, field_label);
    canvas.panel(dial, well);
    const auto turn = [&](std::string_view way, int by) {
        const int next = std::clamp(value + by, range.lowest, range.highest);
        return Control{path(id, way), edited_.change([set, next] { set(next); }),
                       next == value ? words()("editor.limit", {{"n", range.lowest}, {"m", range.highest}}) : ""};
    };
    ui::button(canvas, dial.cut_left(row.h), {.control = turn("less", -range.stride), .icon = "minus"});
    ui::button(canvas, dial.cut_right(row.h), {.control = turn("more", range.stride), .icon = "plus"});
    canvas.text(dial, std::to_string(value), strong(text_size::lead, parchment, Align::centre));
}

void Form::number(Canvas& canvas, const Rect& row, std::string_view label, const JsonCursor& cursor,
                  const NumberRange& range) const {
    stepper(canvas, row, cursor.id(), label, cursor.number_or(range.usual.value_or(range.lowest)), range,
            [cursor, usual = range.usual](int value) { value == usual ? cursor.erase() : cursor.set(value); });
}

void Form::toggle(Canvas& canvas, Rect row, const std::string& id, std::string_view label, bool is_on,
                  const Callback& flip) const {
    const bool pointed = canvas.control(row, {id, edited_.change(flip)});
    const Rect box = row.cut_left(38, 12).square();
    canvas.panel(box, {.fill = is_on ? parchment : well.fill, .radius = 8, .border = pointed ? gold : mist});
    if (is_on) canvas.icon(box.inset(6), "check", ink);
    canvas.text(row, label, field_label);
}

void Form::flag(Canvas& canvas, const Rect& row, std::string_view label, const JsonCursor& cursor) const {
    const bool is_on = cursor.number_or(0) != 0;
    toggle(canvas, row, cursor.id(), label, is_on, [cursor, is_on] { is_on ? cursor.erase() : cursor.set(true); });
}

void Form::text(Canvas& canvas, const Rect& rect, std::string_view phrase, const JsonCursor& cursor, int most_letters) {
    std::string& typed = typed_[cursor.id()] = text_at(cursor);
    const bool is_translated = cursor["en"].present() && cursor["fi"].present();
    const JsonCursor target = is_translated ? cursor[words().language() == Language::finnish ? "fi" : "en"] : cursor;
    // The old name's cases would be wrong for the new one.
    const auto write = [cursor, target, is_finnish = words().language() == Language::finnish](const std::string& text) {
        target.set(text);
        if (is_finnish && cursor["fi_cases"].present()) cursor["fi_cases"].erase();
    };
    const Callback store = [this, write, &typed] {
        write(typed);
        edited_.touch();
    };
    ui::text_field(canvas, rect, {cursor.id(), typed, words()(phrase), most_letters, store, 40});
    if (cleared_ == cursor.id()) canvas.focus(std::exchange(cleared_, {}));
    if (typed.empty()) return;
    const Rect corner = rect.inset(14, 8).cut_right(34).cut_top(std::min(rect.h - 16, 42.0F));
    const Control clear{.id = path(cursor.id(), "clear"),
                        .action = edited_.change([this, write, id = cursor.id()] {
                            write("");
                            cleared_ = id;
                        }),
                        .tip = words()("editor.clear")};
    const bool pointed = canvas.control(corner, clear);
    canvas.icon(corner.centred(22, 22), "close", pointed ? gold : mist);
}

void Form::name(Canvas& canvas, const Rect& rect, const JsonCursor& owner) {
    constexpr int longest_name = 24;
    text(canvas, rect, "editor.name", owner["name"], longest_name);
}

void Form::choice(Canvas& canvas, Rect row, const std::string& id, const std::string& label, const std::string& chosen,
                  const std::vector<FormOption>& options, const Choose& choose) {
    canvas.text(row.cut_left(row.w * 0.3F, 8), label, field_label);
    ui::button(canvas, row, {{id, menu(label, chosen, options, choose)}});
    row = row.inset(14, 4);
    canvas.icon(row.cut_right(22, 8).square(), "down", mist);
    const auto option = std::ranges::find(options, chosen, &FormOption::word);
    draw_elided(canvas, row, option == options.end() ? chosen : option->label, field_label);
}

Callback Form::menu(std::string heading, std::string chosen, std::vector<FormOption> options, Choose choose) {
    return [this, opened = OpenMenu{std::move(heading), std::move(chosen), std::move(options), std::move(choose)}] {
        menu_ = opened;
    };
}

void Form::draw_menu(Canvas& canvas) {
    if (!menu_) return;
    constexpr std::size_t most_rows = 9;
    const std::size_t count = menu_->options.size();
    const std::size_t across = std::clamp<std::size_t>((count + most_rows - 1) / most_rows, 1, 4);
    const std::size_t down = std::min(most_rows, (count + across - 1) / across);
    const Callback close = [this] { close_menu(); };
    Rect area = draw_dialog(canvas, "menu", menu_->heading, 220 + 380 * static_cast<float>(across),
                            224 + 64 * static_cast<float>(down), close);
    Rect footer = area.cut_bottom(60, 22);
    Button cancel = close_button("menu", close, words());
    cancel.tone = Tone::plain;
    ui::button(canvas, footer.cut_right(220), std::move(cancel));
    const auto [first, last] = ui::pager(canvas, footer.cut_left(260), "menu", menu_->page, count, across * down, mist);
    for (std::size_t at = first; at < last; ++at) {
        const FormOption& option = menu_->options[at];
        const bool is_chosen = option.word == menu_->chosen;
        const Callback pick = edited_.change([this, choose = menu_->choose, word = option.word] {
            close_menu();
            choose(word);
        });
        draw_named_button(
            canvas, area.columns(across, 10)[(at - first) / down].rows(down, 8)[(at - first) % down],
            {{.id = path("menu/option", option.word), .action = pick, .tip = option.about, .preferred = is_chosen},
             option.label,
             "",
             chosen_if(is_chosen)});
    }
}

void Form::roster(Canvas& canvas, Rect area, const JsonCursor& list, std::size_t& chosen,
                  const std::function<Json()>& make) {
    const auto rows = static_cast<std::size_t>(area.h / 58) - 2;
    std::size_t& page = pages_[list.id()];
    const Callback add = edited_.change([list, make, rows, &chosen, &page] {
        chosen = list.size();
        page = chosen / rows;
        Json made = make();
        list.list().push_back(std::move(made));
    });
    ui::button(canvas, area.cut_bottom(50, 8),
               {{path(list.id(), "add"), add}, words()("editor.add"), "plus", Tone::lit});
    const auto [first, last] = ui::pager(canvas, area.cut_bottom(50), list.id(), page, list.size(), rows, mist);
    chosen = std::min(chosen, std::max<std::size_t>(list.size(), 1) - 1);
    for (std::size_t at = first; at < last; ++at) {
        draw_named_button(
            canvas, next_field(area),
            {{list[at].id(), [&chosen, at] { chosen = at; }}, text_at(list[at]["name"]), "", chosen_if(at == chosen)});
    }
}

void Form::remove_button(Canvas& canvas, const Rect& rect, const JsonCursor& cursor) const {
    ui::button(canvas, rect,
               {{.id = path(cursor.id(), "remove"),
                 .action = edited_.change([cursor] { cursor.erase(); }),
                 .is_deliberate = true},
                words()("editor.remove"),
                "trash"});
}

void Form::picture_button(Canvas& canvas, const Rect& rect) const {
    ui::button(canvas, rect,
               {{.id = "edit/choose-picture",
                 .action = [this] { edited_.choose_picture(); },
                 .tip = words()("editor.drop-art")},
                words()("files.picture"),
                "picture"});
}

}  // namespace gamenight::shell
