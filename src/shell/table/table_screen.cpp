#include "shell/table/table_screen.hpp"

#include "play/branch.hpp"
#include "shell/app_buttons.hpp"
#include "shell/blank.hpp"
#include "shell/dialog.hpp"
#include "shell/table/game_menu.hpp"
#include "shell/table/review_page.hpp"
#include "shell/table/table_host.hpp"
#include "shell/watch/replay.hpp"

namespace gamenight::shell {

namespace {

constexpr ui::Time time_for_last_move{3000};

}  // namespace

TableOptions TableScreen::options() const {
    return host_ != nullptr ? host_->options() : TableOptions{};
}

play::Update TableScreen::look_as(std::optional<Seat> seat) {
    viewer_.set_seat(seat);
    return viewer_.update();
}

void TableScreen::submit(const std::vector<std::string>& moves) {
    note_decision();
    const bool is_taken = !options().locked.empty() || (host_ != nullptr && host_->intercept_moves(moves));
    if (!is_taken && !match_.submit(play::Sender::screen(), moves, shown_serial_)) return;
    while (step_back()) {
    }
}

void TableScreen::change_seat(Seat seat, const play::SeatConfig& config) {
    if (!options().fixed_seats) match_.set_seat(seat, config);
}

void TableScreen::set_hands_open(SeatSet seats, bool open) {
    if (!open || game().is_sandbox()) return change_hands(seats, open);
    hands_to_open_ = seats;
}

void TableScreen::change_hands(SeatSet seats, bool open) {
    for (std::size_t at = 0; at < game().seats().size(); ++at) {
        play::SeatConfig config = game().seats()[at];
        if (seats.contains(id_at<Seat>(at)) && std::exchange(config.open_hand, open) != open)
            change_seat(id_at<Seat>(at), config);
    }
}

void TableScreen::build_hands_question(Canvas& canvas) {
    text::Names owners;
    for (std::size_t at = 0; at < game().seats().size(); ++at) {
        if (hands_to_open_.contains(id_at<Seat>(at)) && !game().seats()[at].open_hand) owners.push_back(names()[at]);
    }
    const auto agree = [this] { change_hands(std::exchange(hands_to_open_, {}), true); };
    draw_question(canvas,
                  {"hands",
                   words()("hands.question", {{"n", count_of(owners)}}),
                   words()("hands.question-text", {{"n", count_of(owners)}, {"names", text::join(owners, ", ")}}),
                   {{"hands/cancel", [this] { hands_to_open_ = {}; }}, words()("game.cancel")},
                   {{"hands/agree", agree}, words()("hands.agree"), "eye"}});
}

void TableScreen::open_menu() {
    menu_open_ = true;
    face_room();
}

void TableScreen::note_change(const play::Change& change) {
    asks_to_undo_ = false;
    change.kind == play::Change::Kind::move ? hint_.follow(game()) : hint_.forget();
    huge_card_ = nullptr;
    if (change.kind == play::Change::Kind::move) guide_.follow(game());
    if (change.kind == play::Change::Kind::jump) {
        ending_put_aside_ = false;
        ending_ = {};
        has_jumped_ = true;
    }
    has_just_ended_ = change.kind == play::Change::Kind::move && game().is_over();
    shows_last_move_ = has_just_ended_ && now_.has_value();
    ending_due_.reset();
    follow(change);
    if (host_ != nullptr) host_->note_change(change);
}

play::Pacing TableScreen::pacing() const {
    play::Pacing pacing = options().pacing;
    pacing.holds_bots = pacing.holds_bots || is_interrupted();
    return pacing;
}

ui::Tick TableScreen::tick(ui::Time now) {
    now_ = now;
    const bool has_come = hint_.poll();
    ui::Tick tick{has_come, hint_.is_thinking() ? std::optional(polling_time) : std::nullopt};
    if (!shows_last_move_) return tick;
    ending_due_ = ending_due_.value_or(now + time_for_last_move * 100 / app_.settings().speed);
    shows_last_move_ = now < *ending_due_;
    tick.merge(shows_last_move_ ? ui::Tick{.again_in = *ending_due_ - now} : ui::Tick{.changed = true});
    return tick;
}

void TableScreen::undo(play::Undo kind) {
    has_undone_ = match_.undo(kind);
    asks_to_undo_ = !has_undone_;
    if (asks_to_undo_) face_room();
}

std::string TableScreen::why_no_undo() const {
    const TableOptions now = options();
    return now.locked.empty() && now.undo == TableOptions::Undo::off ? words()("undo.off") : now.locked;
}

Button TableScreen::undo_button() {
    const std::optional<play::UndoStep> step = game().next_undo();
    const bool is_free = app_.settings().free_undo || game().is_sandbox() || options().undo == TableOptions::Undo::free;
    std::string refusal = why_no_undo();
    if (refusal.empty() && !step) refusal = words()("undo.nothing");
    const bool stops = refusal.empty() && step->reveal && !is_free;
    return {{.id = "undo",
             .action = [this, is_free] { undo(is_free ? play::Undo::free : play::Undo::fair); },
             .refusal = std::move(refusal),
             .tip = stops ? words()("undo.stops", {{"why", words()(*step->reveal)}}) : words()("undo.tip"),
             .key = ui::ctrl({'z'})},
            words()("undo.undo"),
            "undo"};
}

bool TableScreen::can_undo_in_turn() const {
    const std::optional<play::UndoStep> step = game().next_undo();
    return step && !step->reveal && step->entry >= game().history().turns_back(0);
}

Button TableScreen::reset_button() {
    std::string refusal = why_no_undo();
    if (refusal.empty() && !can_undo_in_turn()) refusal = words()("undo.nothing-to-reset");
    const auto reset = [this] {
        while (can_undo_in_turn()) undo(play::Undo::fair);
    };
    return {.control = {.id = "reset-turn",
                        .action = reset,
                        .refusal = std::move(refusal),
                        .tip = words()("undo.reset-tip"),
                        .key = ui::keys::backspace},
            .icon = "to-start"};
}

Button TableScreen::redo_button() {
    std::string refusal = why_no_undo();
    if (refusal.empty() && !game().history().has_future()) refusal = words()("undo.nothing-to-redo");
    return {{.id = "redo",
             .action = [this] { match_.redo(); },
             .refusal = std::move(refusal),
             .tip = words()("undo.redo-tip"),
             .key = ui::ctrl({'y'})},
            words()("undo.redo"),
            "redo"};
}

void TableScreen::build_undo_question(Canvas& canvas) {
    draw_question(canvas, {"undo",
                           words()("undo.question"),
                           words()(*game().next_undo()->reveal) + ' ' + words()("undo.question-text"),
                           {{"undo/cancel", [this] { asks_to_undo_ = false; }}, words()("undo.keep")},
                           {{"undo/agree", [this] { undo(play::Undo::agreed); }}, words()("undo.agree"), "undo"}});
}

void TableScreen::build_waiting_bots(Canvas& canvas) {
    const Rect box{canvas.bounds().centre().x - 440, 16, 880, 84};
    canvas.panel(box, raised(dark_panel));
    canvas.control(box, {"bots/panel"});
    Rect inside = box.inset(gap);
    ui::button(canvas, inside.cut_right(260, gap),
               {{"bots/go-on", [this] { match_.drop_future(); }}, words()("undo.bots-go-on"), "play", Tone::primary});
    canvas.text(inside.inset(8, 0), words()("undo.bots-wait"), plain(text_size::lead, parchment));
}

std::vector<KeyGroup> TableScreen::key_groups() const {
    return {{words()("keys.this-game"), table_keys()}};
}

Button TableScreen::hint_button(std::string refusal) {
    const auto ask = [this] {
        const std::optional<sim::Counsel> own = host_ != nullptr ? host_->own_hint() : std::nullopt;
        own ? hint_.set(*own) : hint_.ask(game(), words());
    };
    if (hint_.is_thinking()) refusal = words()("game.hint-coming");
    if (std::string none = options().no_hint; !none.empty()) refusal = std::move(none);
    if (std::string locked = options().locked; !locked.empty()) refusal = std::move(locked);
    return {{.id = "hint", .action = ask, .refusal = std::move(refusal), .key = {'h'}}, words()("game.hint"), "hint"};
}

Button TableScreen::menu_button() {
    if (shows_ending())
        return {{"menu", [this] { ending_put_aside_ = shows_last_move_ = false; }},
                words()("game.result"),
                "crown",
                Tone::primary};
    return {{.id = "menu", .action = [this] { open_menu(); }, .key = ui::keys::escape}, words()("game.menu"), "menu"};
}

void TableScreen::back() {
    if (std::exchange(shows_last_move_, false) || std::exchange(huge_card_, nullptr) ||
        (shows_guide() && guide_.dismiss()))
        return;
    if (ending_.close_question() || std::exchange(asks_to_undo_, false) || !std::exchange(hands_to_open_, {}).empty())
        return;
    if (shows_ending()) {
        ending_put_aside_ = !ending_put_aside_ || step_back();
    } else if (!std::exchange(menu_open_, false) && !step_back()) {
        open_menu();
    }
}

void TableScreen::build(Canvas& canvas) {
    shown_serial_ = match_.serial();
    if (std::exchange(has_jumped_, false)) canvas.settle();
    if (std::exchange(has_decided_, false)) canvas.begin_scene();
    if (std::exchange(has_undone_, false)) canvas.sound(ui::Sound::undo);
    if (shows_ending() && !ending_put_aside_ && !shows_last_move_) {
        build_end_screen(canvas);
    } else {
        build_table(canvas);
        if (host_ == nullptr && !is_covered()) draw_phone_pointers(canvas, app_.phones(), game(), words());
    }
    if (shows_last_move_) canvas.shortcut("key/ending", ui::keys::space, [this] { shows_last_move_ = false; });
    if (host_ == nullptr)
        canvas.shortcut("key/television", ui::keys::function(5), television_button(app_).control.action);
    // These keys work where there is no room for their buttons, too.
    for (const Button& each : {undo_button(), redo_button()}) {
        if (each.control.enabled())
            canvas.shortcut(path("key", each.control.id), each.control.key, each.control.action);
    }
    const std::optional<Seat> mover = game().to_move();
    if (mover && game().is_bot(*mover) && game().history().has_future() && !options().pacing.holds_bots)
        build_waiting_bots(canvas);
    build_huge_card(canvas);
    if (shows_guide()) guide_.draw(canvas, words());
    if (asks_to_undo_) build_undo_question(canvas);
    if (menu_open_) build_menu(canvas);
    if (!hands_to_open_.empty()) build_hands_question(canvas);
    if (canvas.is_television()) add_blanking_keys(canvas, [this] { app_.blank_screen(); });
}

void TableScreen::build_huge_card(Canvas& canvas) {
    if (!huge_card_) {
        if (!shows_ending() || ending_put_aside_)
            canvas.shortcut("key/huge-card", {'z'}, [this] { huge_card_ = pointed_card(); });
        return;
    }
    const Callback close = [this] { huge_card_ = nullptr; };
    ui::shade(canvas, "huge-card", close);
    canvas.shortcut("key/huge-card", {'z'}, close);
    draw_huge_card(canvas, canvas.window().inset(20), huge_card_);
}

void TableScreen::build_menu(Canvas& canvas) {
    const TableOptions allowed = options();
    GameMenu menu{.close = [this] { menu_open_ = false; },
                  .is_saved = match_.store() != nullptr && !match_.store()->has_failed(),
                  .has_clicker_keys = host_ != nullptr};
    if (!allowed.fixed_seats) {
        for (const std::string& name : names()) {
            const Seat seat = id_at<Seat>(menu.seats.size());
            const auto reseat = [this, seat](const play::SeatConfig& next) { change_seat(seat, next); };
            menu.seats.push_back({name, seat_options(seat), game().seats()[index(seat)], reseat});
        }
        menu.options = table_options();
        menu.options.push_back(replay_button("menu/replay"));
        if (host_ == nullptr && phones::can_be_played_on_phones(game().module(), words()))
            menu.phones = phones_button(app_);
    }
    draw_game_menu(canvas, app_, std::move(menu));
}

void TableScreen::build_end_screen(Canvas& canvas) {
    const auto rematch = [this] {
        if (host_ == nullptr || !host_->start_rematch()) app_.start_game(rematch_of(game(), app_.random()));
    };
    std::vector<Button> buttons{leave_button(app_, "ending/menu")};
    if (!canvas.is_television()) buttons.insert(buttons.end(), {settings_button(app_), undo_button()});
    buttons.push_back(replay_button("ending/replay"));
    if (game().module().facts().has_review)
        buttons.push_back({{.id = "ending/review",
                            .action = [this] { app_.visit(make_review_page(app_, game())); },
                            .tip = words()("review.about")},
                           words()("review.title"),
                           "hint"});
    buttons.push_back({{"ending/table", [this] { ending_put_aside_ = true; }}, words()("game.see-table"), "eye"});
    const std::optional<Button> way_on =
        host_ == nullptr ? app_.screens_of(game().module()).way_on(app_, game()) : std::nullopt;
    if (host_ == nullptr && !way_on) buttons.push_back(ending_.again_button(words()));
    buttons.push_back(
        way_on.value_or(Button{{"ending/rematch", rematch}, words()("game.rematch"), "play", Tone::primary}));
    const auto draw_own = [&](EndingPlaces places) {
        places.is_new = std::exchange(has_just_ended_, false);
        build_ending(canvas, places);
    };
    ending_.draw(canvas, app_, game(), draw_own, std::move(buttons));
}

Button TableScreen::replay_button(std::string id) {
    const auto replay = [this] {
        play::Session played = game();
        played.drop_future();
        show_replay(app_, played, played.is_over() ? 0 : played.history().turns_back(played.seats().size()));
    };
    return {{std::move(id), replay}, words()("replay.title"), "replay"};
}

}  // namespace gamenight::shell
