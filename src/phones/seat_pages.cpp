#include "phones/seat_pages.hpp"

#include <algorithm>

namespace gamenight::phones {

SeatPages::SeatPages(play::Match& match, Seat seat, const text::Words& words)
    : match_(match),
      seat_(seat),
      words_(words),
      viewer_(match, seat, this),
      table_(
          game().module().make_phone_table(words, [this](const std::vector<std::string>& moves) { submit(moves); })) {}

void SeatPages::note_change(const play::Change& /*change*/) {
    hint_.forget();
    has_changed_ = true;
}

bool SeatPages::poll() {
    return hint_.poll() || has_changed_;
}

void SeatPages::submit(const std::vector<std::string>& moves) {
    if (const auto refusal = match_.submit(play::Sender::at(seat_), moves, shown_serial_))
        refusal_ = refusal->explain(words_);
}

/// Only the seat's own move, and past a reveal only the whole table can agree to go.
play::Offer SeatPages::undo_offer(bool is_free) {
    play::Offer undo{"undo", [this, is_free] { match_.undo(is_free ? play::Undo::free : play::Undo::fair); },
                     words_("undo.undo"), "undo"};
    const std::optional<play::UndoStep> step = game().next_undo();
    if (game().is_over()) {
        undo.refusal = words_("refused.game-over");
    } else if (!step) {
        undo.refusal = words_("undo.nothing");
    } else if (const play::Entry& entry = game().history()[step->entry + 1]; entry.is_edit || entry.mover != seat_) {
        undo.refusal = words_("phone.undo.not-yours");
    } else if (step->reveal && !is_free) {
        undo.refusal = words_("phone.undo.stops", {{"why", words_(*step->reveal)}});
    }
    return undo;
}

play::Offer SeatPages::hint_offer() {
    return {.id = "hint",
            .take = [this] { hint_.ask(game(), words_); },
            .label = words_("game.hint"),
            .icon = "hint",
            .refusal = game().to_move() != seat_ ? words_("phone.no-hint")
                       : hint_.is_thinking()     ? words_("game.hint-coming")
                                                 : ""};
}

Screenful SeatPages::build(bool has_free_undo) {
    const play::Update update = viewer_.update();
    const text::Names names = game().names(words_);
    const std::vector<play::Look> looks = looks_of(game().seats());
    const auto log = [&] {
        constexpr std::size_t most_actions = 40;
        std::vector<std::string> actions;
        for (const text::LogLine& line : log_.lines(game(), seat_, names, words_)) {
            if (line.headline_of || actions.empty()) {
                actions.push_back(line.text);
            } else {
                actions.back() += ' ' + line.text;
            }
        }
        std::ranges::reverse(actions);
        actions.resize(std::min(actions.size(), most_actions));
        return actions;
    };
    Screenful screen{
        .page = table_->page({*update.seen, seat_, names, looks, avatars_of(game().seats()), hint_.hint(), log}),
        .title = names[index(seat_)],
        .look = looks[index(seat_)],
        .tools = {undo_offer(has_free_undo || game().is_sandbox()), hint_offer()},
        .is_to_move = game().to_move() == seat_,
        .notice = std::exchange(refusal_, {})};
    if (hint_.hint()) screen.hint = explain(*hint_.hint(), words_);
    if (game().is_over()) screen.page.text = words_("phone.stays-joined");
    shown_serial_ = update.serial;
    if (std::exchange(has_changed_, false)) screen.page.begins_scene = true;
    return screen;
}

bool can_be_played_on_phones(const play::GameModule& game, const text::Words& words) {
    return game.make_phone_table(words, {}) != nullptr;
}

}  // namespace gamenight::phones
