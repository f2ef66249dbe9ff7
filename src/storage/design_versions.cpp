#include "storage/design_versions.hpp"

#include "json/files.hpp"
#include "json/packs.hpp"
#include "platform/files.hpp"

namespace gamenight::storage {

std::filesystem::path versions_file(std::filesystem::path pack_file) {
    return pack_file.replace_extension(".versions");
}

std::vector<DesignVersion> versions_of(const Design& design) {
    std::error_code unknown;
    if (!exists(versions_file(design.pack.file), unknown)) return {};
    const Json stored = read_json_file(versions_file(design.pack.file));
    Faults faults;
    std::vector<DesignVersion> versions;
    for (const Field& field : Field(stored, faults)["versions"].required().items()) {
        if (!place_of_id(field["pack"].json().find(design.list), design.id))
            field["pack"].fault("this is not a version of the design");
        versions.push_back({field["name"].text(), field["pack"].json()});
    }
    faults.raise();
    return versions;
}

void keep_version(const Design& design, const std::string& name) {
    std::vector<DesignVersion> versions = versions_of(design);
    versions.push_back({name, design.pack.document});
    const Json list = Json::list_of(versions, [](const DesignVersion& each) {
        return Json::object({{"name", each.name}, {"pack", each.document}});
    });
    platform::write_file(versions_file(design.pack.file),
                         print_json(Json::object({{"format", current_format}, {"versions", list}})) + '\n');
}

}  // namespace gamenight::storage
