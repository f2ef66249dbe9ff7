#include "shell/game_screens.hpp"

#include "shell/table/table_screen.hpp"

namespace gamenight::shell {

std::unique_ptr<Screen> GameScreens::make_play(App& app, play::Match& match, bool behind_curtain) const {
    return make_table(app, match, behind_curtain);
}

std::unique_ptr<Screen> GameScreens::make_next_setup(App& app, const play::Session& /*finished*/) const {
    return make_setup(app);
}

WatchChoices GameScreens::watch_choices(const play::GameContent& content, const Words& /*words*/) const {
    return {id(), {{name(), cover(content)}}};
}

void GameScreens::draw_thumbnail(Canvas& canvas, const Rect& rect, const play::Session& game) const {
    canvas.picture(rect, {.name = canvas.art(cover(*game.content()), "title"), .fit = Fit::cover, .radius = 8});
}

play::Session GameScreens::full_game(const play::ContentLibrary& library, std::uint64_t seed,
                                     const Words& words) const {
    const play::SharedContent& content = library.content(module_.id());
    const WatchChoices watch = watch_choices(*content, words);
    // The lowest bit of the seed picks the benchmark's bots.
    play::Options options = watch.choices[seed / 2 % watch.choices.size()].options;
    options[play::players_option] = max_seats;
    return module_.start(content, options, seed, words);
}

}  // namespace gamenight::shell
