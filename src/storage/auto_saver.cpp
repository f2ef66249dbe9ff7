#include "storage/auto_saver.hpp"

#include "platform/paths.hpp"

namespace gamenight::storage {

void AutoSaver::keep(const play::Session& game) {
    finish();
    job_.emplace([this, copy = game, names = game.names(places_.words)](const sim::JobContext& /*context*/) mutable {
        return store(copy, names);
    });
}

bool AutoSaver::poll() {
    if (job_ && job_->is_done()) finish();
    return job_.has_value();
}

void AutoSaver::finish() {
    if (!job_) return;
    const Troubles troubles = job_->take();
    job_.reset();
    // Play goes on, and one warning serves until saving works again.
    const bool had_failed = std::exchange(has_failed_, false);
    for (const SaveTrouble& trouble : troubles) {
        const bool is_unsaved = trouble.kind == SaveTrouble::Kind::game_unsaved;
        has_failed_ = has_failed_ || is_unsaved;
        if (!is_unsaved || !had_failed) places_.tell(trouble);
    }
}

bool AutoSaver::write(const play::Session& game) {
    if (save_.empty()) save_ = places_.saves->new_path(game.module().id());
    const std::filesystem::path before = save_;
    save_ = places_.saves->write(before, writer_.text_of(game), game.is_over());
    return save_.filename() != before.filename();
}

AutoSaver::Troubles AutoSaver::store(play::Session& game, const text::Names& names) {
    if (id_.empty()) id_ = game.id().empty() ? new_game_id() : game.id();
    game.set_id(id_);
    Troubles troubles;
    try {
        if (places_.saves != nullptr && write(game)) {
            troubles.push_back({SaveTrouble::Kind::forked});
            // It is now a game of its own, whose result must not replace the other's.
            game.set_id(id_ = new_game_id());
            write(game);
        }
    } catch (const std::system_error& error) {
        troubles.push_back({SaveTrouble::Kind::game_unsaved, error.what()});
    }
    try {
        if (game.is_over() && game.counts_in_records()) {
            GameRecord record = record_of(game, names, std::time(nullptr));
            record.save = platform::to_utf8(save_.filename());
            if (const auto damage = places_.records.add(record))
                troubles.push_back({SaveTrouble::Kind::records_set_aside, damage->fault.cause, damage->kept_as});
        }
    } catch (const std::runtime_error& error) {
        troubles.push_back({SaveTrouble::Kind::record_unsaved, error.what()});
    }
    return troubles;
}

}  // namespace gamenight::storage
