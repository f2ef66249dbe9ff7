#pragma once

#include "shell/app.hpp"
#include "shell/editor/json_cursor.hpp"
#include "storage/designs.hpp"

namespace gamenight::shell {

/// A design that is being edited. Each version that the reader accepts is written and put in the library at once. One
/// that it refuses is kept as a draft, to be mended or undone now or next time.
class EditedDesign {
public:
    /// One that is not in the library yet is stored.
    EditedDesign(App& app, storage::Design design);
    EditedDesign(const EditedDesign&) = delete;
    EditedDesign& operator=(const EditedDesign&) = delete;
    ~EditedDesign() { finish_change(); }

    storage::Design& design() { return design_; }
    const play::ContentLibrary& library() const { return app_.library(); }
    const Words& words() const { return app_.words(); }

    /// The picture comes as one that is dropped on the window does.
    void choose_picture() const { app_.choose_file(FileKinds::pictures); }
    JsonCursor root() { return JsonCursor(design_.pack.document); }

    /// The definition that the design is about.
    JsonCursor subject();
    Localised name();

    /// An action that makes this edit and stores the result.
    Callback change(Callback edit);

    Background& background() const { return app_.background(); }

    /// Notes an edit that is one of a run, as in typing or dragging. The run is stored when it pauses.
    void touch() { is_touched_ = true; }
    /// Also waits until the change is in the library and on the disk.
    void finish_change();
    bool is_changing() const { return is_touched_ || due_; }

    /// Also takes in what a text editor has done to the file.
    ui::Tick tick(ui::Time now);

    bool can_undo() const { return !past_.empty() || is_changing(); }
    bool can_redo() const { return !future_.empty() && !is_changing(); }
    void undo() { step(past_, future_); }
    void redo() { step(future_, past_); }

    /// Why this version is not stored. Empty if it is.
    const std::vector<Fault>& faults() const { return faults_; }
    const std::vector<Fault>& warnings() const { return warnings_; }

private:
    void end_change();
    void step(std::vector<Json>& from, std::vector<Json>& to);
    void store();
    void take_in(const storage::Design& version, play::ContentLibrary library);
    void keep_draft();
    void resume_draft();
    bool follow_library();
    void note_stored(const Json& document);

    App& app_;
    storage::Design design_;
    Json settled_;  // before the change under way
    Json stored_;
    play::SharedPack in_library_;
    std::vector<Json> past_;
    std::vector<Json> future_;
    std::vector<Fault> faults_;
    std::vector<Fault> warnings_;

    bool is_touched_ = false;
    std::optional<ui::Time> due_;
    BackgroundTask storing_{app_.background()};
};

}  // namespace gamenight::shell
