#pragma once

#include <variant>

#include "json/json.hpp"

namespace gamenight::shell {

/// A place in a document, whether or not anything is there yet. Unlike a pointer, it outlives changes around it.
class JsonCursor {
public:
    explicit JsonCursor(Json& document) : document_(&document) {}

    JsonCursor operator[](std::string_view key) const;
    JsonCursor operator[](std::size_t at) const;

    /// Null where there is nothing.
    const Json& get() const;
    bool present() const { return get().kind != Json::Kind::null; }
    std::size_t size() const { return get().items.size(); }
    int number_or(int fallback) const { return present() ? static_cast<int>(get().number) : fallback; }

    /// In its plain spelling.
    std::string word() const;

    /// These make what is missing on the way.
    Json& make() const;
    std::vector<Json>& list() const;
    void set(Json value) const { make() = std::move(value); }
    void erase() const;

    /// The id of its control, such as `edit/skills/2/ap`.
    const std::string& id() const { return id_; }

private:
    Json* document_;
    std::vector<std::variant<std::string, std::size_t>> path_;
    std::string id_ = "edit";
};

}  // namespace gamenight::shell
