// A design's named versions, which are kept in one file beside its pack.
#pragma once

#include "storage/designs.hpp"

namespace gamenight::storage {

struct DesignVersion {
    std::string name;
    Json document;
};

/// The oldest first. Throws InputError if their file is damaged.
std::vector<DesignVersion> versions_of(const Design& design);

/// Throws that too, so that a damaged file is not written over, and std::system_error.
void keep_version(const Design& design, const std::string& name);

/// Where the versions of the design in that pack file are.
std::filesystem::path versions_file(std::filesystem::path pack_file);

}  // namespace gamenight::storage
