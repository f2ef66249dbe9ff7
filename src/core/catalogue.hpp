#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/ids.hpp"

namespace gamenight {

/// The definitions of one kind of content. Rules reach them by `Id`, and files by the text in their `id` member.
template <StrongId Id, class Definition>
class Catalogue {
public:
    /// The last value of an id stands for a hidden or missing thing.
    static constexpr std::size_t capacity = sizeof(Id) == 1 ? 255 : 10'000;

    Id add(Definition definition) {
        places_.emplace(definition.id, items_.size());
        items_.push_back(std::move(definition));
        return id_at<Id>(items_.size() - 1);
    }

    const Definition& operator[](Id id) const { return items_[index(id)]; }
    /// For what can be read only once every id is known.
    Definition& to_complete(Id id) { return items_[index(id)]; }

    std::optional<Id> find(std::string_view name) const {
        const auto found = places_.find(name);
        return found == places_.end() ? std::nullopt : std::optional(id_at<Id>(found->second));
    }

    std::vector<Id> ids() const {
        std::vector<Id> all;
        all.reserve(items_.size());
        for (std::size_t at = 0; at < items_.size(); ++at) all.push_back(id_at<Id>(at));
        return all;
    }

    std::size_t size() const { return items_.size(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }

private:
    std::vector<Definition> items_;
    std::map<std::string, std::size_t, std::less<>> places_;
};

}  // namespace gamenight
