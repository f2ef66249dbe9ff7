#include "games/wilds/lab/editor/step_form.hpp"

#include "games/wilds/text/notation.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr int longest_step_text = 160;

std::string step_word_label(std::string_view key, std::string_view word, const Words& words) {
    return words("editor.step." + std::string(key) + '.' + std::string(word.empty() ? "none" : word));
}

void draw_step_field(Canvas& canvas, Form& form, Rect& area, const JsonCursor& step, const StepField& field,
                     StepOwner owner) {
    using Kind = StepField::Kind;
    const JsonCursor cursor = step[field.key];
    const std::string phrase = "editor.step." + std::string(field.key);
    if (field.kind == Kind::text) return form.text(canvas, area.cut_top(190, 8), phrase, cursor, longest_step_text);
    if (field.kind == Kind::number)
        return form.number(canvas, next_field(area), form.words()(phrase), cursor, {field.lowest, field.highest});

    std::vector<FormOption> options;
    if (field.is_optional) options.push_back({"", step_word_label(field.key, "", form.words())});
    for (const std::string_view word : field.words)
        options.push_back({std::string(word), step_word_label(field.key, word, form.words())});
    form.choice(canvas, next_field(area), cursor.id(), form.words()(phrase),
                cursor.present() ? cursor.word() : std::string(field.usual), options,
                [step, cursor, owner](const std::string& word) {
                    word.empty() ? cursor.erase() : cursor.set(word);
                    complete_step(step.make(), owner);
                });
}

}  // namespace

void draw_steps(Canvas& canvas, Form& form, Rect area, const JsonCursor& list, StepOwner owner) {
    form.heading(canvas, area, "editor.steps");
    std::size_t& chosen = form.chosen_in(list);
    const std::size_t count = list.size();
    chosen = std::min(chosen, std::max<std::size_t>(count, 1) - 1);
    Rect column = area.cut_left(area.w * 0.36F, 24);
    for (std::size_t at = 0; at < count; ++at) {
        draw_named_button(
            canvas, next_field(column),
            {.control = {list[at].id(), [&chosen, at] { chosen = at; }},
             .label = std::to_string(at + 1) + ". " + step_word_label("do", list[at]["do"].word(), form.words()),
             .tone = chosen_if(at == chosen)});
    }
    if (count < max_steps) {
        std::vector<FormOption> verbs;
        const std::vector<StepField> fields = fields_of(Json::object(), owner);
        for (const std::string_view word : fields.front().words)
            verbs.push_back({std::string(word), step_word_label("do", word, form.words())});
        const Form::Choose add = [list, owner, &chosen](const std::string& word) {
            chosen = list.size();
            complete_step(list.list().emplace_back(Json::object({{"do", word}})), owner);
        };
        const std::string label = form.words()("editor.add-step");
        ui::button(canvas, next_field(column),
                   {{path(list.id(), "add"), form.menu(label, "", std::move(verbs), add)}, label, "plus", Tone::lit});
    }
    if (count == 0) return;

    const JsonCursor step = list[chosen];
    for (const StepField& field : fields_of(step.get(), owner)) draw_step_field(canvas, form, area, step, field, owner);
    Rect tools = next_field(area).moved(0, 6);
    form.remove_button(canvas, tools.cut_right(190, 8), step);
    const auto move_button = [&](const std::string& way, std::size_t to) {
        const Callback swap = form.edited().change([list, to, &chosen] {
            std::swap(list.list()[chosen], list.list()[to]);
            chosen = to;
        });
        ui::button(canvas, tools.cut_right(60, 8),
                   {.control = {.id = path(list.id(), way),
                                .action = to < count ? swap : Callback(),
                                .tip = form.words()("editor.move-" + way)},
                    .icon = way});
    };
    move_button("down", chosen + 1);
    move_button("up", chosen - 1);
}

void draw_triggers(Canvas& canvas, Form& form, Rect area, std::optional<Trigger>& opened,
                   const std::string& rules_text) {
    const JsonCursor owner = form.edited().subject();
    for (const auto& [word, trigger] : trigger_words) {
        if (!opened && owner[word].size() > 0) opened = trigger;
    }
    if (!opened) opened = Trigger::round_end;
    Trigger& chosen = *opened;
    Rect column = area.cut_left(340, 28);
    form.heading(canvas, column, "editor.triggers");
    for (const auto& trigger : trigger_words) {
        const std::size_t steps = owner[trigger.word].size();
        ui::button(canvas, next_field(column),
                   {.control = {owner[trigger.word].id(), [&chosen, trigger] { chosen = trigger.value; }},
                    .label = form.words()("editor.trigger." + std::string(trigger.word)) +
                             (steps > 0 ? " · " + std::to_string(steps) : ""),
                    .tone = chosen_if(trigger.value == chosen)});
    }
    const Rect summary = area.cut_bottom(150, gap);
    draw_steps(canvas, form, area, owner[word_for(trigger_words, chosen)], owner_of(chosen));
    canvas.panel(summary, light_panel);
    draw_elided(canvas, summary.inset(20, 10), rules_text, plain(text_size::lead, ink));
}

}  // namespace gamenight::wilds::screens
