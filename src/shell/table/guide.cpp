#include "shell/table/guide.hpp"

#include "play/game_module.hpp"

namespace gamenight::shell {

Guide::Guide(const play::Session& game) {
    for (std::size_t entry = 0; game.is_guided() && entry <= game.now(); ++entry) {
        waiting_.clear();
        note(game, entry);
    }
}

void Guide::follow(const play::Session& game) {
    if (game.is_guided()) note(game, game.now());
    if (game.is_over()) waiting_.clear();
}

void Guide::note(const play::Session& game, std::size_t entry) {
    for (const std::string_view rule : game.module().rules_arising(*game.observe(std::nullopt, entry, entry))) {
        if (arisen_.insert(rule).second) waiting_.push_back(rule);
    }
}

bool Guide::dismiss() {
    if (waiting_.empty()) return false;
    waiting_.pop_front();
    return true;
}

/// It leaves the hand and the ground in sight, since they show what it speaks of.
void Guide::draw(Canvas& canvas, const Words& words) {
    const std::string rule(waiting_.front());
    const auto own_sizes = canvas.plain_text();
    ui::shade(canvas, path("guide/outside", rule), {}, 0.15F);
    const Rect box = canvas.window().inset(gap).cut_top(196).centred(1440, 196);
    canvas.panel(box, raised(light_panel));
    Rect inside = box.inset(24, 14);
    ui::button(canvas, inside.cut_right(240, 24).centred(240, 72),
               {{.id = "guide/close", .action = [this] { dismiss(); }, .key = ui::keys::space},
                words("guide.close"),
                "check",
                Tone::primary});
    canvas.focus("guide/close");
    canvas.shortcut("guide/key/next", ui::keys::page_down, [this] { dismiss(); });
    Rect heading = inside.cut_top(44);
    canvas.icon(heading.cut_left(36, 10).square(), "book", faint_ink);
    canvas.text(heading, words(rule + ".title"), title(text_size::large, ink));
    canvas.text(inside, words(rule), plain(text_size::heading, ink));
}

}  // namespace gamenight::shell
