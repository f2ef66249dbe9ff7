#include "storage/designs.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "json/files.hpp"
#include "json/packs.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "text/loose_words.hpp"

namespace gamenight::storage {
namespace {

using play::design_file;

std::filesystem::path draft_of(const play::Pack& pack) {
    return std::filesystem::path(pack.file).replace_extension(".draft");
}

/// Everybody copies the same few things, so a number would give a friend's design the same id.
std::string with_random_tag(std::string_view stem) {
    constexpr std::size_t longest_stem = 32;
    return fmt::format("{}-{:05x}", stem.substr(0, longest_stem), platform::fresh_seed() & 0xFFFFFU);
}

}  // namespace

play::SharedPack pack_of_design(const play::ContentLibrary& library, std::string_view list, const std::string& id) {
    for (const play::SharedPack& pack : library.user_packs()) {
        if (pack->file.filename() == design_file && pack->file.parent_path().filename() == id &&
            place_of_id(pack->document.find(list), id))
            return pack;
    }
    return nullptr;
}

Design empty_design(const play::ContentLibrary& library, const std::filesystem::path& folder, std::string_view game,
                    std::string_view list, std::string_view stem) {
    const Json* defined = library.content(game)->definitions.find(list);
    const std::string id = fresh_id(with_random_tag(stem), [&](const std::string& each) {
        return place_of_id(defined, each) ||
               std::ranges::count(library.variants(game), each, &play::RulesVariant::id) > 0 || exists(folder / each);
    });
    create_directories(folder / id);
    const auto schema = absolute(library.content(game)->game->data_folder() / "schema" / fmt::format("{}.json", game));
    Json pack =
        Json::object({{"$schema", "file://" + platform::to_utf8(schema)}, {"format", current_format}, {"game", game}});
    return {list, id, {folder / id / design_file, std::move(pack)}};
}

std::string add_picture(const Design& design, const std::filesystem::path& file) {
    const std::filesystem::path folder = design.pack.file.parent_path();
    // Not the file's own name, which need not be valid in a pack.
    const std::string ending = text::plain_word(platform::to_utf8(file.extension()));
    const bool is_usual = ending == ".svg" || ending == ".png" || ending == ".jpg" || ending == ".jpeg";
    const auto name_for = [&](const std::string& stem) { return is_usual ? stem + ending : stem; };
    std::string name =
        name_for(fresh_id("picture", [&](const std::string& stem) { return exists(folder / name_for(stem)); }));
    create_directories(folder);
    copy_file(file, folder / name);
    return name;
}

Json copy_of_picture(const play::ContentLibrary& library, const Design& design, const std::string& name) {
    const auto own = library.pictures().find(name);
    const auto file =
        own != library.pictures().end() ? own->second : platform::resource_folder() / "assets" / (name + ".svg");
    return exists(file) ? Json(add_picture(design, file)) : Json();
}

void write_design(const Design& design, const Json& written_last) {
    const std::filesystem::path& file = design.pack.file;
    create_directories(file.parent_path());
    const bool is_foreign = exists(file) && read_file(file) != print_json(written_last) + '\n';
    platform::write_file(file, print_json(design.pack.document) + '\n',
                         is_foreign ? std::filesystem::path(file) += ".bak" : "");
}

void write_draft(const Design& design) {
    platform::write_file(draft_of(design.pack), print_json(design.pack.document) + '\n');
}

std::optional<Json> read_draft(const Design& design) {
    Json draft;
    if (has_draft(design.pack)) Faults().collect([&] { draft = read_json_file(draft_of(design.pack)); });
    return place_of_id(draft.find(design.list), design.id) ? std::optional(draft) : std::nullopt;
}

bool has_draft(const play::Pack& pack) {
    std::error_code unknown;
    return exists(draft_of(pack), unknown);
}

void remove_draft(const Design& design) {
    std::error_code stuck;
    std::filesystem::remove(draft_of(design.pack), stuck);
}

void set_aside(const std::filesystem::path& folder) {
    const std::filesystem::path attic = folder.parent_path() / ".replaced";
    create_directories(attic);
    rename(folder, attic / fresh_id(platform::to_utf8(folder.filename()),
                                    [&](const std::string& name) { return exists(attic / name); }));
}

void discard_design(const Design& design) {
    remove_draft(design);
    if (exists(design.pack.file))
        std::filesystem::rename(design.pack.file, std::filesystem::path(design.pack.file) += ".deleted");
}

}  // namespace gamenight::storage
