#include "screens/editor/spot.hpp"

#include "text/loose_words.hpp"

namespace gamenight::screens {

Spot Spot::operator[](std::string_view key) const {
    Spot inner = *this;
    inner.path_.emplace_back(std::string(key));
    inner.id_.append("/").append(key);
    return inner;
}

Spot Spot::operator[](std::size_t at) const {
    Spot inner = *this;
    inner.path_.emplace_back(at);
    inner.id_.append("/").append(std::to_string(at + 1));
    return inner;
}

const Json& Spot::get() const {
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

std::string Spot::word() const {
    return text::plain_word(get().text);
}

Json& Spot::make() const {
    Json* value = document_;
    for (const auto& step : path_) {
        const auto* at = std::get_if<std::size_t>(&step);
        if (value->kind == Json::Kind::null) *value = at != nullptr ? Json::list() : Json::object();
        if (at != nullptr && *at >= value->items.size()) value->items.resize(*at + 1);
        value = at != nullptr ? &value->items[*at] : &(*value)[std::get<std::string>(step)];
    }
    return *value;
}

std::vector<Json>& Spot::list() const {
    if (!present()) set(Json::list());
    return make().items;
}

void Spot::erase() const {
    if (!present()) return;
    Spot outer = *this;
    outer.path_.pop_back();
    if (const auto* at = std::get_if<std::size_t>(&path_.back())) {
        outer.list().erase(outer.list().begin() + static_cast<std::ptrdiff_t>(*at));
    } else {
        outer.make().erase(std::get<std::string>(path_.back()));
    }
}

}  // namespace gamenight::screens
