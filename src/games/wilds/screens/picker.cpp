#include "games/wilds/screens/picker.hpp"

#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr std::size_t options_a_page = 10;
constexpr std::size_t cards_a_row = 5;

struct PickerOption {
    Control control;
    std::string name;
    std::string picture;
    bool chosen = false;
    bool taken = false;
};

void draw_picker_option(Canvas& canvas, const Rect& rect, PickerOption option) {
    const bool pointed = canvas.control(rect, std::move(option.control));
    canvas.panel(rect, {.fill = option.chosen ? parchment : pointed ? edge : plum, .radius = 10});
    Rect area = rect.inset(6, 4);
    draw_name(canvas, area.cut_bottom(30), option.name,
              title(text_size::lead, option.chosen ? ink : parchment, Align::centre));
    canvas.picture(area, {std::move(option.picture)});
    if (option.chosen) canvas.icon({area.x, area.y + 2, 24, 24}, "check", ink);
    if (option.taken) canvas.icon({area.x, area.y + 2, 24, 24}, "hand", mist);
}

/// A row of the characters or of the classes, whichever `part` of a role names.
template <class Id, class Entry>
void draw_picker_row(Canvas& canvas, Rect area, const std::string& id, const Catalogue<Id, Entry>& entries,
                     Id Role::*part, std::string (*picture_of)(const Canvas&, const Entry&),
                     const ClimberChoice& choice, std::size_t& page, const Words& words) {
    Rect side = area.cut_left(190, gap);
    const bool paged = entries.size() > options_a_page;
    const auto [first, last] = ui::pager(canvas, side.cut_bottom(paged ? 44 : 0), path("picker/page", id), page,
                                         entries.size(), options_a_page, parchment);
    canvas.text(side, words("wilds.picker." + id), title(text_size::heading, parchment));
    const std::vector<Rect> places = area.columns(std::clamp(entries.size(), options_a_page - 2, options_a_page), 8);
    for (std::size_t at = first; at < last; ++at) {
        Role role = choice.role;
        role.*part = id_at<Id>(at);
        const Entry& entry = entries[role.*part];
        const bool taken = std::ranges::find(choice.others, role.*part, part) != choice.others.end();
        draw_picker_option(canvas, places[at - first],
                           {.control = {.id = path(path("picker", id), entry.id),
                                        .action = [change = choice.change, role] { change(role); },
                                        .tip = taken ? words("wilds.picker.taken") : ""},
                            .name = words(entry.name),
                            .picture = picture_of(canvas, entry),
                            .chosen = role.*part == choice.role.*part,
                            .taken = taken});
    }
}

void draw_climber_profile(Canvas& canvas, Rect area, const Character& character, const Class& climber_class,
                          const Words& words) {
    const TextStyle flavour{text_size::body, mist, ui::Face::italic, Align::centre};
    canvas.panel(area, well);
    area = area.inset(16, 12);
    Rect below = area.cut_bottom(170, 8);
    canvas.picture(area.cut_top(120, 2), {portrait_of(canvas, character)});
    canvas.text(area.cut_top(46), words(character.name), title(text_size::large, parchment, Align::centre));
    canvas.text(area.cut_top(84, 4), words(character.text), flavour);
    if (character.ability) {
        canvas.text(area.cut_top(36), words(character.ability->name), title(text_size::lead, parchment, Align::centre));
        canvas.text(area, describe(*character.ability, words), plain(text_size::body, parchment, Align::centre));
    }
    canvas.panel(below.cut_top(1, 8), {.fill = edge});
    canvas.text(below.cut_top(46), words(climber_class.name), title(text_size::large, parchment, Align::centre));
    canvas.text(below, words(climber_class.text), flavour);
}

void draw_picked_deck(Canvas& canvas, const Rect& area, const Content& content, const std::vector<SkillId>& deck,
                      ClassId holder, const Words& words) {
    // A pack's larger deck gets more and smaller cards, not a second page.
    const std::size_t across = std::max(cards_a_row, (deck.size() + 2) / 3);
    const std::vector<Rect> rows = area.rows(std::max<std::size_t>(2, (deck.size() + across - 1) / across), 10);
    for (std::size_t at = 0; at < deck.size(); ++at) {
        const Rect place = rows[at / across].columns(across, 10)[at % across];
        const Item item = item_of(content, deck[at], holder, words);
        draw_item(canvas, place, item);
        canvas.control(place, {.id = path("picker/card", at + 1), .tip = item.footnote, .reach = ui::Reach::arrows});
    }
}

}  // namespace

void ClimberPicker::draw(Canvas& canvas, const Content& content, const ClimberChoice& choice, const Words& words,
                         const Callback& close) {
    ui::shade(canvas, "picker/outside", close);
    const Rect box = canvas.bounds().centred(1840, 1050);
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"picker/panel"});
    Rect area = box.inset(22, 18);
    draw_picker_row(canvas, area.cut_top(116, 8), "character", content.characters, &Role::character, portrait_of,
                    choice, character_page_, words);
    draw_picker_row(canvas, area.cut_top(100, gap), "class", content.classes, &Role::climber_class, emblem_of, choice,
                    class_page_, words);

    const Character& character = content.characters[choice.role.character];
    const Class& climber_class = content.classes[choice.role.climber_class];
    std::vector<SkillId> deck = character.cards;
    deck.insert(deck.end(), climber_class.cards.begin(), climber_class.cards.end());
    int points = 0;
    for (const SkillId card : deck) points += content.skills[card].ap;

    Rect side = area.cut_left(400, gap);
    ui::button(canvas, side.cut_bottom(64, 8),
               {{"picker/done", close}, words("wilds.picker.done"), "check", Tone::primary});
    canvas.text(side.cut_bottom(40, 6), words("wilds.picker.deck", {{"n", count_of(deck)}, {"m", points}}),
                plain(text_size::body, mist, Align::centre));
    draw_climber_profile(canvas, side, character, climber_class, words);
    draw_picked_deck(canvas, area, content, deck, choice.role.climber_class, words);
}

std::string emblem_of(const Canvas& canvas, const Class& climber_class) {
    return canvas.art(path("wilds/classes", climber_class.id), "icons/star");
}

}  // namespace gamenight::wilds::screens
