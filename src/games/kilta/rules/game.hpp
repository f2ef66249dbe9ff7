#pragma once

#include "core/game.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/editing.hpp"
#include "games/kilta/rules/invariants.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/reveals.hpp"
#include "games/kilta/rules/rules.hpp"
#include "games/kilta/rules/setup.hpp"
#include "games/kilta/rules/view.hpp"

namespace gamenight {

struct Kilta {
    static constexpr std::string_view id = "kilta";

    using Content = kilta::Content;
    using Setup = kilta::Setup;
    using Table = kilta::Table;
    using State = kilta::State;
    using View = kilta::View;
    using Move = kilta::Move;
    using Edit = kilta::Edit;
    using Event = kilta::Event;
    using Refusal = kilta::Refusal;
};

static_assert(Editable<Kilta>);

}  // namespace gamenight
