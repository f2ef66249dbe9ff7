// What the lab's pages share: the climber under test, and what it is tested against.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "games/wilds/studies.hpp"
#include "shell/app.hpp"
#include "storage/designs.hpp"

namespace gamenight::wilds::screens {

std::string name_of(const Content& content, Role role, const Words& words);

enum class Company : std::uint8_t { alone, person, bot };

struct Rival {
    ClimberIds climber;
    play::SharedContent box{};                            // as it was before a change; null for the present one
    std::optional<std::vector<std::string>> mutations{};  // likewise
};

struct Workbench {
    explicit Workbench(App& host);

    App& app;
    std::string own_box;  // empty for the usual one
    ClimberIds climber;
    ClimberIds partner;
    Company company = Company::alone;
    Rival rival;
    std::string giant;
    Difficulty difficulty = Difficulty::normal;
    std::vector<std::string> mutations;
    std::string seed;  // as typed

    // How far a study reaches.
    bool every_giant = true;
    bool every_difficulty = true;
    std::size_t games = 1000;
    sim::Level level = sim::Level::normal;

    const Words& words() const { return app.words(); }
    const play::SharedContent& box() const { return app.library().content(Wilds::id, own_box); }
    const Content& content() const { return play::content_of<Wilds>(*box()); }
    const play::SharedContent& rival_box() const { return rival.box ? rival.box : box(); }

    GiantId giant_id() const;
    std::optional<std::uint64_t> seed_number() const;
    void draw_new_seed();

    /// That climber, and the partner if there is one.
    std::vector<Role> party(const Content& in, const ClimberIds& first) const;

    /// Why that party cannot climb, if it cannot.
    std::string refusal(const Content& in, const ClimberIds& first) const;
    std::string refusal() const { return refusal(content(), climber); }

    std::optional<ClimberIds> partner_if_any() const {
        return company == Company::alone ? std::nullopt : std::optional(partner);
    }
    /// The seed must be good.
    Conditions conditions() const;
    /// The climber as it is, or with a change.
    Trial trial(Wording name = {}) const;
    Trial trial(Wording name, Tweak tweak) const;
    Trial rival_trial() const;

    /// The pages now test the design, and compare it with what it was: its original, or itself.
    void choose(const storage::Design& design, const std::string& former);
};

}  // namespace gamenight::wilds::screens
