#include "games/wilds/lab/workbench.hpp"

#include <charconv>

#include "games/wilds/lab/editor/designs.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds::screens {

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
    const Verdict verdict =
        check_setup(in, {.climbers = party(in, first), .mutations = known_among(in.mutations, mutations)});
    return verdict ? explain(in, *verdict, words()) : "";
}

Conditions Workbench::conditions() const {
    Conditions made{
        .partner = partner_if_any(), .level = level, .games = games, .seed = *seed_number(), .mutations = mutations};

    for (const GiantId id : every_giant ? content().giants.ids() : std::vector{giant_id()})
        made.giants.push_back(content().giants[id].id);
    for (const Difficulty each : difficulties) {
        if (every_difficulty || each == difficulty) made.difficulties.push_back(each);
    }
    return made;
}

Trial Workbench::trial(Wording name) const {
    return {climber, [kept = box()] { return kept; }, std::move(name)};
}

Trial Workbench::trial(Wording name, Tweak tweak) const {
    return {climber, [kept = box(), tweak = std::move(tweak)] { return tweaked(*kept, tweak); }, std::move(name)};
}

Trial Workbench::rival_trial() const {
    return {rival.climber, [kept = rival_box()] { return kept; }, {}, rival.mutations};
}

void Workbench::choose(const storage::Design& design, const std::string& former) {
    const bool is_copy = former != design.id;
    Rival before{climber, is_copy ? nullptr : box()};
    switch (kind_of(design)) {
        case DesignKind::character:
            before.climber.character = former;
            climber.character = design.id;
            break;
        case DesignKind::climber_class:
            before.climber.climber_class = former;
            climber.climber_class = design.id;
            break;
        case DesignKind::box:
            before.box = app.library().content(Wilds::id, former);
            own_box = design.id;
            break;
        case DesignKind::giant:
            if (is_copy) before = rival;
            giant = design.id;
            break;
        case DesignKind::mutation:
            before.mutations = std::vector{former};
            mutations = {design.id};
            break;
    }
    rival = std::move(before);
}

}  // namespace gamenight::wilds::screens
