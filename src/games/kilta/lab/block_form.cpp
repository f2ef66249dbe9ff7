#include "games/kilta/lab/block_form.hpp"

#include "games/kilta/formats/block_reader.hpp"
#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/formats/starters.hpp"
#include "games/kilta/formats/step_reader.hpp"
#include "shell/fitted_text.hpp"

#include <algorithm>

namespace gamenight::kilta::screens {
namespace {

constexpr float row_pitch = 58;

}  // namespace

void BlockForm::draw(Canvas& canvas, Rect area, const JsonCursor& owner, bool has_steps, const Content& content) {
    if (!owner_ || owner_->id() != owner.id()) trail_.clear();
    owner_ = owner;
    choices_.emplace(form_, owner, content);
    // An undo may have taken away what was open.
    const auto is_gone = [](const Opened& each) {
        return each.cursor.get().kind != (each.shape < Shape::step ? Json::Kind::list : Json::Kind::object);
    };
    trail_.erase(std::ranges::find_if(trail_, is_gone), trail_.end());

    if (!trail_.empty()) {
        draw_trail(canvas, area.cut_top(50, 10));
        const Opened& opened = trail_.back();
        return opened.shape < Shape::step ? draw_list(canvas, area, opened.cursor, opened.shape)
                                          : draw_object(canvas, area, opened);
    }
    if (has_steps) {
        Rect upper = area.cut_top(area.h * 0.6F, 8);
        form_.heading(canvas, upper, "kilta.form.when-played");
        if (owner["steps"].size() > 0)
            form_.flag(canvas, upper.cut_bottom(42, 8), words()("kilta.card.bonus"), owner["bonus_action"]);
        draw_list(canvas, upper, owner["steps"], Shape::steps);
    }
    form_.heading(canvas, area, has_steps ? "kilta.form.abilities" : "kilta.form.set-rules");
    draw_list(canvas, area, owner["abilities"], Shape::abilities);
}

bool BlockForm::step_out() {
    if (trail_.empty()) return false;
    trail_.pop_back();
    return true;
}

Callback BlockForm::opener(Opened opened) {
    return [this, opened = std::move(opened)] {
        // The forms know only blocks, so what is written in short is written out first.
        Faults ignored;
        const Json& json = opened.cursor.get();
        if (const auto blocks = opened.shape == Shape::step ? expand_step({json, ignored}) : std::nullopt)
            form_.edited().change([&] { opened.cursor.set(*blocks); })();
        if (opened.written == Written::options && json.kind == Json::Kind::list && opened.shape == Shape::value)
            form_.edited().change([&] { opened.cursor.set(Json::object({{"steps", json}})); })();
        trail_.push_back(opened);
    };
}

void BlockForm::draw_trail(Canvas& canvas, Rect row) {
    ui::button(canvas, row.cut_left(170, gap), {{"edit/out", [this] { step_out(); }}, words()("setup.back"), "left"});
    std::vector<std::string> labels;
    for (const Opened& each : std::span(trail_).last(std::min<std::size_t>(trail_.size(), 3)))
        labels.push_back(name_of(each));
    draw_elided(canvas, row, text::join(labels, " › "), title(text_size::lead, parchment));
}

BlockForm::Opened BlockForm::item_of(const JsonCursor& item, Shape list) {
    if (list == Shape::options) return {item, Shape::value, "option", Written::options};
    if (list == Shape::conditions) return {item, Shape::value, "test", Written::condition};
    return {item, list == Shape::abilities ? Shape::ability : Shape::step};
}

std::string BlockForm::name_of(const Opened& opened) const {
    if (opened.shape == Shape::step) return choices_->name_of_step(opened.cursor.get());
    return opened.shape == Shape::ability ? form_label("ability", kind_of_ability(opened.cursor.get()), words())
                                          : form_label("key", opened.key, words());
}

void BlockForm::draw_list(Canvas& canvas, Rect area, const JsonCursor& list, Shape shape) {
    const std::size_t most = shape == Shape::abilities ? max_abilities
                             : shape == Shape::options ? max_options
                                                       : max_steps;
    const auto rows = std::max<std::size_t>(2, static_cast<std::size_t>((area.h + 8) / row_pitch)) - 1;
    Rect footer =
        Rect(area).cut_top(row_pitch * static_cast<float>(std::min(rows, list.size()) + 1) - 8).cut_bottom(50);
    const auto [first, end] = ui::pager(canvas, list.size() > rows ? footer.cut_right(200, gap) : Rect{}, list.id(),
                                        pages_[list.id()], list.size(), rows, mist);
    const std::string label = words()(shape == Shape::steps       ? "editor.add-step"
                                      : shape == Shape::abilities ? "kilta.form.add-ability"
                                                                  : "editor.add");
    if (list.size() < most)
        ui::button(canvas, footer, {{path(list.id(), "add"), adder(list, shape)}, label, "plus", Tone::lit});
    for (std::size_t at = first; at < end; ++at) draw_item(canvas, next_field(area), list, at, shape);
}

void BlockForm::draw_item(Canvas& canvas, Rect row, const JsonCursor& list, std::size_t at, Shape shape) {
    const JsonCursor item = list[at];
    const auto tool = [&](const std::string& icon, std::string_view tip, const Callback& edit) {
        ui::button(canvas, row.cut_right(50, 6),
                   {.control = {.id = path(item.id(), icon),
                                .action = edit,
                                .tip = words()(tip),
                                .is_deliberate = icon == "trash"},
                    .icon = icon});
    };
    const auto swapper = [&](std::size_t to) {
        const auto swap = [list, at, to] { std::swap(list.list()[at], list.list()[to]); };
        return to < list.size() ? form_.edited().change(swap) : Callback();
    };
    // A card with no steps left is no technique, and cannot give another action.
    const auto remove = [item, owner = *owner_] {
        item.erase();
        if (owner["steps"].size() == 0) owner["bonus_action"].erase();
    };
    tool("trash", "editor.remove", form_.edited().change(remove));
    tool("down", "editor.move-down", swapper(at + 1));
    tool("up", "editor.move-up", swapper(at - 1));

    const Opened opened = item_of(item, shape);
    const Json& json = item.get();
    const BlockFacts* block = shape == Shape::steps ? block_of(json) : nullptr;
    const std::vector<KeyFacts> keys = block != nullptr            ? keys_of(block->block)
                                       : shape == Shape::abilities ? keys_of_ability(json)
                                                                   : keys_of(opened.written);
    const std::string summary = json.kind == Json::Kind::text ? choices_->label_of(json, {"", Written::condition})
                                                              : choices_->summary_of(json, keys);
    draw_named_button(canvas, row,
                      {{item.id(), opener(opened)}, name_of(opened) + (summary.empty() ? "" : " · " + summary)});
}

Callback BlockForm::adder(const JsonCursor& list, Shape shape) {
    const auto add = [this, list, shape](Json item) {
        list.list().push_back(std::move(item));
        trail_.push_back(item_of(list[list.size() - 1], shape));
    };
    if (shape == Shape::options || shape == Shape::conditions) {
        const Json item =
            starting_value({"", shape == Shape::options ? Written::options : Written::conditions}, "").items[0];
        return form_.edited().change([add, item] { add(item); });
    }
    if (shape == Shape::abilities) {
        std::vector<FormOption> options;
        options.reserve(ability_kinds.size() + 1);
        for (const auto& [word, kind] : ability_kinds) options.push_back(explained("ability", word, words()));
        if ((*owner_)["value"].present()) options.push_back(explained("ability", "copies", words()));
        return form_.menu(words()("kilta.form.add-ability"), "", options, [add](const std::string& word) {
            const auto kind = value_of(ability_kinds, word);
            add(kind ? starting_ability(*kind) : Json::object({{"copies", "market"}}));
        });
    }
    return step_menu(add);
}

Callback BlockForm::step_menu(const std::function<void(const Json&)>& take) {
    std::vector<FormOption> options;
    options.reserve(plain_moves.size() + block_facts.size());
    for (const std::string_view word : plain_moves) options.push_back(explained("do", word, words()));
    for (const BlockFacts& facts : block_facts) options.push_back(explained("do", facts.word, words()));
    return form_.menu(
        words()("editor.add-step"), "", options,
        [take, counter = choices_->first_counter(), die = choices_->first_die()](const std::string& word) {
            const BlockFacts* block = block_of(Json::object({{"do", word}}));
            Json step = block != nullptr ? starting_step(block->block, counter) : starting_move(word);
            if (word == "roll") step["die"] = die;
            take(step);
        });
}

void BlockForm::draw_object(Canvas& canvas, Rect area, const Opened& opened) {
    const Json& json = opened.cursor.get();
    const BlockFacts* block = opened.shape == Shape::step ? block_of(json) : nullptr;
    const std::vector<KeyFacts> keys = block != nullptr                 ? keys_of(block->block)
                                       : opened.shape == Shape::ability ? keys_of_ability(json)
                                                                        : keys_of_value(json, opened.written);
    if (block != nullptr || opened.shape == Shape::ability) {
        const FormOption own = block != nullptr ? explained("do", word_of_step(json), words())
                                                : explained("ability", kind_of_ability(json), words());
        Rect line = area.cut_top(56, 6);
        // Or the only step of a list could not be changed without leaving the list empty.
        if (block != nullptr) {
            const auto replace = [cursor = opened.cursor](const Json& step) { cursor.set(step); };
            ui::button(canvas, line.cut_right(170, gap).inset(0, 3),
                       {{path(opened.cursor.id(), "replace"), step_menu(replace)}, words()("kilta.form.replace")});
        }
        draw_elided(canvas, line, own.about, plain(text_size::body, mist));
    }
    std::vector<KeyFacts> present;
    std::vector<KeyFacts> absent;
    for (const KeyFacts& facts : keys) (json.find(facts.key) != nullptr ? present : absent).push_back(facts);

    const auto rows = std::max<std::size_t>(2, static_cast<std::size_t>((area.h + 8) / row_pitch)) - 1;
    Rect footer =
        Rect(area).cut_top(row_pitch * static_cast<float>(std::min(rows, present.size()) + 1) - 8).cut_bottom(50);
    const std::string& id = opened.cursor.id();
    const auto [first, end] = ui::pager(canvas, present.size() > rows ? footer.cut_right(200, gap) : Rect{}, id,
                                        pages_[id], present.size(), rows, mist);
    if (!absent.empty())
        ui::button(
            canvas, footer,
            {{path(id, "add-key"), key_adder(opened, absent)}, words()("kilta.form.add-key"), "plus", Tone::lit});
    for (std::size_t at = first; at < end; ++at) draw_key(canvas, next_field(area), opened.cursor, present[at]);
}

Callback BlockForm::key_adder(const Opened& opened, const std::vector<KeyFacts>& absent) {
    std::vector<FormOption> options;
    options.reserve(absent.size());
    for (const KeyFacts& facts : absent)
        options.push_back(
            {std::string(facts.key), form_label("key", label_key(facts), words()), about_key(facts, words())});
    const bool is_amount =
        opened.shape == Shape::value && opened.written != Written::filter && opened.written != Written::selection;
    const bool has_rivals = opened.shape != Shape::value || is_amount;
    return form_.menu(words()("kilta.form.add-key"), "", options,
                      [object = opened.cursor, absent, is_amount, has_rivals,
                       counter = choices_->first_counter()](const std::string& key) {
                          for (const std::string_view rival :
                               has_rivals ? rivals_of(key, is_amount) : std::vector<std::string_view>())
                              object[rival].erase();
                          object[key].set(starting_value(*std::ranges::find(absent, key, &KeyFacts::key), counter));
                          if (key == "change" && !is_amount) object["add"].set(1);
                      });
}

void BlockForm::draw_key(Canvas& canvas, Rect row, const JsonCursor& object, const KeyFacts& facts) {
    const JsonCursor cursor = object[facts.key];
    const Json& value = cursor.get();
    const std::string label = form_label("key", label_key(facts), words());
    const Rect bin = row.cut_right(50, 6);
    if (!facts.is_required)
        ui::button(canvas, bin,
                   {.control = {.id = path(cursor.id(), "remove"),
                                .action = form_.edited().change([cursor] { cursor.erase(); }),
                                .tip = words()("editor.remove"),
                                .is_deliberate = true},
                    .icon = "close"});

    if (facts.written == Written::flag) return form_.flag(canvas, row, label, cursor);
    if (facts.written == Written::text)
        return form_.text(canvas, row, "kilta.form.key.text", cursor, longest_rules_text);
    const std::vector<FormOption> options = choices_->options_for(facts);
    const Form::Choose choose = [cursor, facts](const std::string& word) { cursor.set(value_for(word, facts)); };
    if (value.kind == Json::Kind::text)
        return form_.choice(canvas, row, cursor.id(), label, cursor.word(), options, choose);

    if (!options.empty())
        ui::button(canvas, row.cut_right(50, 6),
                   {.control = {.id = path(cursor.id(), "form"),
                                .action = form_.menu(label, "", options, choose),
                                .tip = words()("kilta.form.other-form")},
                    .icon = "down"});
    if (value.kind == Json::Kind::integer) return form_.number(canvas, row, label, cursor, numbers_for(facts));
    canvas.text(row.cut_left(row.w * 0.3F, 8), label, strong(text_size::body, parchment));
    const Shape shape = facts.written == Written::steps        ? Shape::steps
                        : facts.written == Written::options    ? Shape::options
                        : facts.written == Written::conditions ? Shape::conditions
                                                               : Shape::value;
    draw_named_button(canvas, row,
                      {{cursor.id(), opener({cursor, shape, label_key(facts), facts.written})},
                       choices_->label_of(value, facts) + " ›"});
}

}  // namespace gamenight::kilta::screens
