#pragma once

#include "phones/join_pages.hpp"
#include "phones/seat_pages.hpp"

namespace gamenight::phones {

/// What a phone's pages depend on, besides its seat.
struct Setting {
    std::vector<Candidate> candidates;
    bool is_in_game = false;
    bool has_free_undo = false;

    bool operator==(const Setting&) const = default;
};

/// One guest's phone, awake or asleep: what it shows, and what its taps do. It knows no connection.
class Phone {
public:
    Phone(Guest guest, int number, const text::Words& words, Scene first_scene);
    Phone(const Phone&) = delete;
    Phone& operator=(const Phone&) = delete;

    const Guest& guest() const { return guest_; }
    /// It shows both on the phone and on the big screen, so that the host knows who is asking.
    int number() const { return number_; }
    const text::Words& words() const { return words_; }
    /// Whom it has asked to play as, until the host answers.
    const std::optional<Candidate>& request() const { return request_; }
    /// Null if it has no seat.
    const SeatPages* seat() const { return seat_ ? &*seat_ : nullptr; }

    /// Ends any request. `notice` is the key of a phrase that tells why.
    void set_claim(Claim claim, std::string_view notice = {});
    /// The match must last until the next call.
    void sit(play::Match* match, std::optional<Seat> seat);
    /// Its list of people is out of date.
    void note_setting_changed() { is_new_scene_ = is_new_scene_ || !seat_; }

    /// Does nothing with one that is repeated, late or for no offer.
    void take(const Tap& tap, const Setting& setting);
    /// Returns whether there is a new `screenful`.
    bool refresh(const Setting& setting);
    const Screenful& screenful() const { return shown_; }

private:
    Screenful build(const Setting& setting);
    void ask_for(Candidate wanted);
    play::Offer language_offer();

    Guest guest_;
    int number_;
    text::Words words_;
    std::optional<Candidate> request_;
    std::optional<SeatPages> seat_;
    Screenful shown_;
    std::string typed_;  // with the latest tap
    std::string notice_;
    Scene scene_;
    std::int64_t taps_ = 0;
    bool is_stale_ = false;
    bool is_new_scene_ = true;
};

}  // namespace gamenight::phones
