#include "games/wilds/lab/workbench.hpp"

#include <charconv>

#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

Role role_in(const Content& content, const ClimberIds& ids) {
    return {content.characters.find(ids.character).value_or(CharacterId{}),
            content.classes.find(ids.climber_class).value_or(ClassId{})};
}

ClimberIds ids_of(const Content& content, Role role) {
    return {content.characters[role.character].id, content.classes[role.climber_class].id};
}

std::string name_of(const Content& content, Role role, const Words& words) {
    return words(content.characters[role.character].name) + " · " + words(content.classes[role.climber_class].name);
}

Workbench::Workbench(App& host) : app(host), climber(ids_of(content(), {})), giant(content().giants.begin()->id) {
    partner = ids_of(content(), {content().characters.ids().back(), content().classes.ids().back()});
    rival.climber = ids_of(content(), {.climber_class = id_at<ClassId>(1 % content().classes.size())});
    draw_new_seed();
}

GiantId Workbench::giant_id() const {
    return content().giants.find(giant).value_or(GiantId{});
}

std::optional<std::uint64_t> Workbench::seed_number() const {
    std::uint64_t number = 0;
    const char* end = seed.data() + seed.size();
    const auto [stop, error] = std::from_chars(seed.data(), end, number);
    if (error != std::errc() || stop != end || number > INT64_MAX) return std::nullopt;
    return number;
}

void Workbench::draw_new_seed() {
    // Short enough to remember, or to tell somebody.
    seed = std::to_string(app.random().below(100'000));
}

std::vector<Role> Workbench::party(const Content& in, const ClimberIds& first) const {
    std::vector roles{role_in(in, first)};
    if (company != Company::alone) roles.push_back(role_in(in, partner));
    return roles;
}

std::string Workbench::refusal(const Content& in, const ClimberIds& first) const {
    if (!seed_number()) return words()("lab.bad-seed");
    const Verdict verdict = check_setup(in, {.climbers = party(in, first)});
    return verdict ? explain(in, *verdict, words()) : "";
}

std::vector<StudyRequest> Workbench::requests(bool with_rival) const {
    std::vector<StudyRequest> made{{box(), party(content(), climber), {}}};
    if (with_rival) made.push_back({rival_box(), party(play::content_of<Wilds>(*rival_box()), rival.climber), {}});
    for (const GiantId id : every_giant ? content().giants.ids() : std::vector{giant_id()}) {
        const std::string& name = content().giants[id].id;
        if (!play::content_of<Wilds>(*made.back().box).giants.find(name)) continue;
        for (const Difficulty level : difficulties) {
            if (!every_difficulty && level != difficulty) continue;
            for (StudyRequest& each : made)
                each.courses.push_back({*play::content_of<Wilds>(*each.box).giants.find(name), level});
        }
    }
    return made;
}

}  // namespace gamenight::wilds::screens
