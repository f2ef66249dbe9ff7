#include "session/user_packs.hpp"

#include <algorithm>

#include "formats/files.hpp"

namespace gamenight::session {
namespace {

using FaultList = std::vector<formats::Fault>;

/// Finds a version of each file, or none, that can all stand in one library.
class PackChoice {
public:
    PackChoice(const ContentLibrary& library, const std::vector<std::filesystem::path>& files)
        : library_(library), taken_(files.size()), faults_(files.size()) {
        Packs former;
        for (const auto& file : files) {
            const auto found = std::ranges::find(library.user_packs(), file, &Pack::file);
            former.push_back(found == library.user_packs().end() ? nullptr : *found);
            try {
                latest_.push_back(read_pack(file));
            } catch (const formats::InputError& error) {
                faults_[latest_.size()] = error.faults();
                latest_.push_back(former.back());
            }
        }
        if (take(latest_).empty()) return;
        if (!take(former).empty()) take(Packs(files.size()));
        // One pack may need another that comes later.
        while (take_more()) {
        }
    }

    const ContentLibrary& library() const { return library_; }
    const FaultList& faults(std::size_t file) const { return faults_[file]; }
    bool has_version(std::size_t file) const { return taken_[file] != nullptr; }

private:
    FaultList take(const Packs& versions) {
        Packs packs = versions;
        std::erase(packs, nullptr);
        try {
            if (packs != library_.user_packs()) library_ = library_.with_user_packs(std::move(packs));
        } catch (const formats::InputError& error) {
            return error.faults();
        }
        taken_ = versions;
        return {};
    }

    bool take_more() {
        const Packs before = taken_;
        for (std::size_t at = 0; at < taken_.size(); ++at) {
            if (taken_[at] == latest_[at]) continue;
            Packs more = taken_;
            more[at] = latest_[at];
            faults_[at] = take(more);
        }
        return taken_ != before;
    }

    ContentLibrary library_;
    Packs latest_;  // by file, as are the next two
    Packs taken_;
    std::vector<FaultList> faults_;
};

}  // namespace

std::vector<std::filesystem::path> pack_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = formats::json_files_in(folder);
    for (const auto& inner : formats::folders_in(folder)) {
        for (auto& file : formats::json_files_in(inner)) files.push_back(std::move(file));
    }
    return files;
}

UserPacks load_user_packs(const ContentLibrary& library, const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> files = pack_files_in(folder);
    const PackChoice choice(library, files);
    UserPacks loaded{choice.library(), {}};
    for (std::size_t at = 0; at < files.size(); ++at) {
        if (!choice.faults(at).empty()) loaded.broken.push_back({files[at], choice.faults(at), choice.has_version(at)});
    }
    return loaded;
}

}  // namespace gamenight::session
