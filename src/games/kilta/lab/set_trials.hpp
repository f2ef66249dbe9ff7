#pragma once

#include "games/kilta/bots/set_study.hpp"
#include "games/kilta/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::kilta::screens {

/// Tries a set out: by hand in the sandbox, or by letting bots play it against the other sets.
class SetTrials {
public:
    explicit SetTrials(App& app) : app_(app) {}

    /// `refusal` says why the set cannot be tried as it is, if it cannot.
    void draw(Canvas& canvas, Rect area, const std::string& set, const std::string& refusal);

private:
    void open_sandbox(const std::string& set);
    void start_study(const std::string& set);
    void study_on();
    std::string verdict() const;
    SetStudy::OfCard found_of(CardId card) const;
    void draw_cards(Canvas& canvas, Rect area) const;
    void draw_sets(Canvas& canvas, Rect area) const;

    App& app_;
    play::SharedContent studied_;  // as it was when the study began
    SetId set_{};
    SetStudy study_;
    BackgroundTask playing_{app_.background()};
};

}  // namespace gamenight::kilta::screens
