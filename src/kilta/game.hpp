#pragma once

#include "core/game.hpp"
#include "kilta/check.hpp"
#include "kilta/editing.hpp"
#include "kilta/invariants.hpp"
#include "kilta/moves.hpp"
#include "kilta/rules.hpp"
#include "kilta/setup.hpp"
#include "kilta/view.hpp"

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

static_assert(Game<Kilta>);

}  // namespace gamenight
