#include "shell/editor/json_cursor.hpp"

#include "text/loose_words.hpp"

namespace gamenight::shell {

JsonCursor JsonCursor::operator[](std::string_view key) const {
    JsonCursor inner = *this;
    inner.path_.emplace_back(std::string(key));
    inner.id_.append("/").append(key);
    return inner;
}

JsonCursor JsonCursor::operator[](std::size_t at) const {
    JsonCursor inner = *this;
    inner.path_.emplace_back(at);
    inner.id_.append("/").append(std::to_string(at + 1));
    return inner;
}

const Json& JsonCursor::get() const {
    static const Json nothing;
    const Json* value = document_;
    for (const auto& step : path_) {
        if (const auto* at = std::get_if<std::size_t>(&step)) {
            value = *at < value->items.size() ? &value->items[*at] : nullptr;
        } else {
            value = value->find(std::get<std::string>(step));
        }
        if (value == nullptr) return nothing;
    }
    return *value;
}

std::string JsonCursor::word() const {
    return text::plain_word(get().text);
}

Json& JsonCursor::make() const {
    Json* value = document_;
    for (const auto& step : path_) {
        const auto* at = std::get_if<std::size_t>(&step);
        if (value->kind == Json::Kind::null) *value = at != nullptr ? Json::list() : Json::object();
        if (at != nullptr && *at >= value->items.size()) value->items.resize(*at + 1);
        value = at != nullptr ? &value->items[*at] : &(*value)[std::get<std::string>(step)];
    }
    return *value;
}

std::vector<Json>& JsonCursor::list() const {
    if (!present()) set(Json::list());
    return make().items;
}

void JsonCursor::erase() const {
    if (!present()) return;
    JsonCursor outer = *this;
    outer.path_.pop_back();
    if (const auto* at = std::get_if<std::size_t>(&path_.back())) {
        outer.list().erase(outer.list().begin() + static_cast<std::ptrdiff_t>(*at));
    } else {
        outer.make().erase(std::get<std::string>(path_.back()));
    }
}

}  // namespace gamenight::shell
