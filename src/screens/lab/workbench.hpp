// What the lab's pages share: the climber under test, and what it is tested against.
#pragma once

#include "screens/app.hpp"
#include "session/studies.hpp"

namespace gamenight::screens {

/// By the ids in the packs, so that a choice outlives a change of the content.
struct ClimberIds {
    std::string character;
    std::string climber_class;
};

/// What the content no longer has gives way to its first.
wilds::Role role_in(const wilds::Content& content, const ClimberIds& ids);
ClimberIds ids_of(const wilds::Content& content, wilds::Role role);
std::string name_of(const wilds::Content& content, wilds::Role role, const Words& words);

enum class Company : std::uint8_t { alone, person, bot };

struct Rival {
    ClimberIds climber;
    session::SharedContent<Wilds> box{};  // as it was before a change; null for the present one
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
    wilds::Difficulty difficulty = wilds::Difficulty::normal;
    std::string seed;  // as typed

    // How far a study reaches.
    bool every_giant = true;
    bool every_difficulty = true;
    std::size_t games = 1000;

    const Words& words() const { return app.words(); }
    const session::SharedContent<Wilds>& box() const { return app.library().wilds_box(own_box); }
    const wilds::Content& content() const { return box()->content; }
    const session::SharedContent<Wilds>& rival_box() const { return rival.box ? rival.box : box(); }

    wilds::GiantId giant_id() const;
    std::optional<std::uint64_t> seed_number() const;
    void draw_new_seed();

    /// That climber, and the partner if there is one.
    std::vector<wilds::Role> party(const wilds::Content& in, const ClimberIds& first) const;

    /// Why that party cannot climb, if it cannot.
    std::string refusal(const wilds::Content& in, const ClimberIds& first) const;
    std::string refusal() const { return refusal(content(), climber); }

    /// Of the climber, and then of the rival if it is wanted. Both get only the giants that both boxes have.
    std::vector<session::StudyRequest> requests(bool with_rival) const;
};

}  // namespace gamenight::screens
