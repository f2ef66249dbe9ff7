#include "phones/phone.hpp"

#include <algorithm>

namespace gamenight::phones {

Phone::Phone(Guest guest, int number, const text::Words& words, Scene first_scene)
    : guest_(std::move(guest)), number_(number), words_(words.in(guest_.language)), scene_(first_scene) {}

void Phone::set_claim(Claim claim, std::string_view notice) {
    guest_.claim = std::move(claim);
    request_.reset();
    notice_ = notice.empty() ? "" : words_(notice);
    is_new_scene_ = true;
}

void Phone::sit(play::Match* match, std::optional<Seat> seat) {
    if (seat == (seat_ ? std::optional(seat_->seat()) : std::nullopt)) return;
    // Its offers point into the seat.
    shown_ = {};
    seat_.reset();
    if (seat) seat_.emplace(*match, *seat, words_);
    request_.reset();
    is_new_scene_ = true;
}

void Phone::ask_for(Candidate wanted) {
    request_ = std::move(wanted);
    is_new_scene_ = true;
}

void Phone::take(const Tap& tap, const Setting& setting) {
    refresh(setting);
    is_stale_ = true;
    if (tap.count <= taps_) return;
    taps_ = tap.count;
    const play::Offer* offer = tap.scene == scene_ ? shown_.find(tap.id) : nullptr;
    if (offer == nullptr) return;
    notice_ = offer->refusal;
    typed_ = tap.text;
    if (offer->enabled()) offer->take();
}

bool Phone::refresh(const Setting& setting) {
    const bool has_seat_changed = seat_ && seat_->poll();
    if (!std::exchange(is_stale_, false) && !is_new_scene_ && !has_seat_changed) return false;
    shown_ = build(setting);
    if (std::exchange(is_new_scene_, false) || shown_.page.begins_scene) ++scene_;
    shown_.tools.push_back(language_offer());
    if (!notice_.empty()) shown_.notice = std::exchange(notice_, {});
    shown_.token = guest_.token;
    shown_.scene = scene_;
    shown_.taps = taps_;
    return true;
}

play::Offer Phone::language_offer() {
    const Language other = guest_.language == Language::english ? Language::finnish : Language::english;
    return {"language", [this, other] { words_ = words_.in(guest_.language = other); },
            words_.in(other)("settings.own-language"), "globe"};
}

Screenful Phone::build(const Setting& setting) {
    if (seat_) return seat_->build(setting.has_free_undo);
    if (request_)
        return waiting_page(
            *request_, number_, [this] { set_claim(guest_.claim); }, words_);
    const auto named = [candidates = setting.candidates](const std::string& name) {
        const auto found = std::ranges::find_if(
            candidates, [&](const Candidate& each) { return play::is_same_name(each.name, name); });
        return found == candidates.end() ? Candidate{{name}, name} : *found;
    };
    if (!setting.is_in_game && !guest_.claim.name.empty())
        return joined_page(
            named(guest_.claim.name), [this] { set_claim({}); }, words_);
    const std::function<void()> name_typed = [this, named] {
        if (const std::string name = as_name(typed_); !name.empty()) return ask_for(named(name));
        notice_ = words_("phone.no-name");
    };
    return choice_page(
        setting.candidates, [this](const Candidate& wanted) { ask_for(wanted); },
        setting.is_in_game ? nullptr : name_typed, words_);
}

}  // namespace gamenight::phones
