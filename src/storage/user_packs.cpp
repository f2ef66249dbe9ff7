#include "storage/user_packs.hpp"

#include <algorithm>

#include "json/files.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace gamenight::storage {
namespace {

using FaultList = std::vector<Fault>;

/// Finds a version of each file, or none, that can all stand in one library.
class PackChoice {
public:
    PackChoice(const play::ContentLibrary& library, const std::vector<std::filesystem::path>& files)
        : library_(library), taken_(files.size()), faults_(files.size()) {
        play::Packs former;
        for (const auto& file : files) {
            const auto found = std::ranges::find(library.user_packs(), file, &play::Pack::file);
            former.push_back(found == library.user_packs().end() ? nullptr : *found);
            try {
                const bool is_unchanged = former.back() && former.back()->version == play::version_of(file);
                latest_.push_back(is_unchanged ? former.back() : play::read_pack(file));
            } catch (const InputError& error) {
                faults_[latest_.size()] = error.faults();
                latest_.push_back(former.back());
            }
        }
        if (!take_all_but_the_blamed(former) && !take(former).empty()) take(play::Packs(files.size()));
        // One pack may need another that comes later.
        while (take_more()) {
        }
    }

    const play::ContentLibrary& library() const { return library_; }
    const FaultList& faults(std::size_t file) const { return faults_[file]; }
    bool has_version(std::size_t file) const { return taken_[file] != nullptr; }

private:
    FaultList take(const play::Packs& versions) {
        play::Packs packs = versions;
        std::erase(packs, nullptr);
        try {
            if (packs != library_.user_packs()) library_ = library_.with_user_packs(std::move(packs));
        } catch (const InputError& error) {
            return error.faults();
        }
        taken_ = versions;
        return {};
    }

    /// A fault names its file, which spares trying the packs one by one.
    bool take_all_but_the_blamed(const play::Packs& former) {
        play::Packs versions = latest_;
        for (FaultList faults = take(versions); !faults.empty(); faults = take(versions)) {
            const play::Packs tried = versions;
            for (std::size_t at = 0; at < versions.size(); ++at) {
                if (versions[at] && std::ranges::count(faults, platform::to_utf8(versions[at]->file), &Fault::file) > 0)
                    versions[at] = former[at];
            }
            if (versions == tried) return false;
        }
        return true;
    }

    bool take_more() {
        const play::Packs before = taken_;
        for (std::size_t at = 0; at < taken_.size(); ++at) {
            if (taken_[at] == latest_[at]) continue;
            play::Packs more = taken_;
            more[at] = latest_[at];
            faults_[at] = take(more);
        }
        return taken_ != before;
    }

    play::ContentLibrary library_;
    play::Packs latest_;  // by file, as are the next two
    play::Packs taken_;
    std::vector<FaultList> faults_;
};

}  // namespace

std::vector<std::filesystem::path> pack_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = json_files_in(folder);
    for (const auto& inner : platform::folders_in(folder)) {
        for (auto& file : json_files_in(inner)) files.push_back(std::move(file));
    }
    return files;
}

UserPacks load_user_packs(const play::ContentLibrary& library, const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> files = pack_files_in(folder);
    const PackChoice choice(library, files);
    UserPacks loaded{choice.library(), {}};
    for (std::size_t at = 0; at < files.size(); ++at) {
        if (!choice.faults(at).empty()) loaded.broken.push_back({files[at], choice.faults(at), choice.has_version(at)});
    }
    return loaded;
}

}  // namespace gamenight::storage
