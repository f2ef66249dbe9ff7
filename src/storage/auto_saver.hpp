#pragma once

#include "play/match.hpp"
#include "play/save_writer.hpp"
#include "storage/records.hpp"
#include "storage/save_folder.hpp"

namespace gamenight::storage {

/// What the players must be told of saving.
struct SaveTrouble {
    enum class Kind : std::uint8_t {
        game_unsaved,
        forked,  // something else has taken the save's place, so the game has a new save and a new id
        record_unsaved,
        records_set_aside,
    };

    Kind kind;
    std::string cause{};
    std::filesystem::path kept_as{};
};

/// Keeps one match in its save and its result in the records, on another thread.
class AutoSaver final : public play::MatchStore {
public:
    /// Each must outlive the saver. `tell` is called on the match's own thread.
    struct Places {
        SaveFolder* saves;  // null if there is nowhere to save
        Records& records;
        const text::Words& words;  // for the names of seats that have none
        std::function<void(const SaveTrouble&)> tell;
    };

    /// Without a `save`, the game gets a new one when it is first kept.
    AutoSaver(Places places, std::filesystem::path save) : places_(std::move(places)), save_(std::move(save)) {}
    AutoSaver(const AutoSaver&) = delete;
    AutoSaver& operator=(const AutoSaver&) = delete;
    ~AutoSaver() override { finish(); }

    void keep(const play::Session& game) override;
    bool poll() override;
    void finish() override;
    bool has_failed() const override { return has_failed_ || places_.saves == nullptr; }

private:
    using Troubles = std::vector<SaveTrouble>;

    Troubles store(play::Session& game, const text::Names& names);
    /// Returns whether the game had to move to a new save. Throws std::system_error.
    bool write(const play::Session& game);

    Places places_;
    bool has_failed_ = false;
    std::optional<sim::Job<Troubles>> job_;
    // While there is a job, these are its alone.
    std::filesystem::path save_;
    std::string id_;
    play::SaveWriter writer_;
};

}  // namespace gamenight::storage
