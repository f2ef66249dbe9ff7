#include "shell/editor/edited_design.hpp"

#include "json/packs.hpp"

namespace gamenight::shell {
namespace {

constexpr ui::Time pause_that_ends_a_change{300};

/// The path of the first name that has been left empty. A pack may have one, but it could not be told from others.
std::optional<std::string> first_nameless(const Json& pack) {
    for (const std::string& list : pack.keys) {
        for (const Json& definition : pack.find(list)->items) {
            const Json* id = definition.find("id");
            const Json* name = definition.find("name");
            if (id == nullptr || name == nullptr) continue;
            Faults ignored;
            const Localised given = Field(*name, ignored).localised_or_empty();
            if (given.english.empty() || given.finnish.empty()) return list + '[' + id->text + "].name";
        }
    }
    return std::nullopt;
}

}  // namespace

EditedDesign::EditedDesign(App& app, storage::Design design)
    : app_(app), design_(std::move(design)), settled_(design_.pack.document) {
    design_.pack.version = {};
    if (storage::pack_of_design(library(), design_.list, design_.id)) {
        note_stored(design_.pack.document);
        resume_draft();
    } else {
        store();
    }
    finish_change();
}

JsonCursor EditedDesign::subject() {
    const JsonCursor list = root()[design_.list];
    return list[place_of_id(&list.get(), design_.id).value()];
}

Localised EditedDesign::name() {
    Faults ignored;
    return Field(subject()["name"].get(), ignored).localised_or_empty();
}

Callback EditedDesign::change(Callback edit) {
    return [this, edit = std::move(edit)] {
        end_change();
        try {
            edit();
        } catch (const std::system_error& error) {
            design_.pack.document = settled_;
            app_.warn(words()("editor.unwritten", {{"cause", error.what()}}));
        }
        touch();
        end_change();
    };
}

void EditedDesign::finish_change() {
    end_change();
    while (storing_.is_running()) storing_.finish();
}

void EditedDesign::end_change() {
    if (!is_changing()) return;
    is_touched_ = false;
    due_.reset();
    if (design_.pack.document == settled_) return;
    past_.push_back(std::exchange(settled_, design_.pack.document));
    future_.clear();
    store();
}

ui::Tick EditedDesign::tick(ui::Time now) {
    if (std::exchange(is_touched_, false)) due_ = now + pause_that_ends_a_change;
    if (!due_) return {.changed = !storing_.is_running() && follow_library()};
    if (now < *due_) return {.again_in = *due_ - now};
    end_change();
    return {.changed = true};
}

void EditedDesign::step(std::vector<Json>& from, std::vector<Json>& to) {
    end_change();
    if (from.empty()) return;
    to.push_back(std::exchange(settled_, from.back()));
    from.pop_back();
    design_.pack.document = settled_;
    store();
}

/// A library is read from all the packs at once, which takes longer than a frame when they are many.
void EditedDesign::store() {
    if (const auto nameless = first_nameless(design_.pack.document)) {
        storing_.drop();
        faults_ = {{.path = *nameless, .cause = words()("editor.needs-name")}};
        return keep_draft();
    }
    const auto take = [this, version = design_, users = library().user_packs(),
                       given = library().given_packs()](auto& job) {
        if (users != library().user_packs() || given != library().given_packs()) return store();
        try {
            take_in(version, job.take());
        } catch (const InputError& error) {
            faults_ = error.faults();
            keep_draft();
        } catch (const std::system_error& error) {
            faults_ = {{.cause = error.what()}};
        }
    };
    storing_.start([former = library(), pack = design_.pack] { return former.with_user_pack(pack); }, take);
}

void EditedDesign::take_in(const storage::Design& version, play::ContentLibrary library) {
    write_design(version, stored_);
    app_.change_library(std::move(library));
    note_stored(version.pack.document);
    remove_draft(version);
}

void EditedDesign::keep_draft() {
    try {
        write_draft(design_);
    } catch (const std::system_error& error) {
        faults_.push_back({.cause = error.what()});
    }
}

/// One undo must not take a whole evening's work, so only giving the draft up leads back to the stored version.
void EditedDesign::resume_draft() {
    std::optional<Json> draft = read_draft(design_);
    if (!draft) return;
    settled_ = *draft;
    design_.pack.document = std::move(*draft);
    store();
}

bool EditedDesign::follow_library() {
    const play::SharedPack latest = storage::pack_of_design(library(), design_.list, design_.id);
    if (!latest || std::exchange(in_library_, latest) == latest || latest->document == stored_) return false;
    design_.pack.document = latest->document;
    past_.push_back(std::exchange(settled_, latest->document));
    future_.clear();
    note_stored(design_.pack.document);
    return true;
}

void EditedDesign::note_stored(const Json& document) {
    stored_ = document;
    in_library_ = storage::pack_of_design(library(), design_.list, design_.id);
    faults_.clear();

    warnings_ = library().warnings();
    std::erase_if(warnings_, [&](const Fault& each) {
        return !each.path.starts_with(std::string(design_.list) + '[' + design_.id + ']');
    });
}

}  // namespace gamenight::shell
