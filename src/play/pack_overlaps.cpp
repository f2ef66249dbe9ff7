#include "play/pack_overlaps.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "platform/paths.hpp"
#include "text/loose_words.hpp"

namespace gamenight::play {
namespace {

/// Empty for what is not written rightly, which is for the readers to refuse.
std::string word_at(const Json& object, std::string_view key) {
    const Json* value = object.find(key);
    return value != nullptr ? text::plain_word(value->text) : "";
}

/// A synced folder's conflict copy adds to the end of the name.
bool is_named_as_design(const Pack& pack) {
    return platform::to_utf8(pack.file.stem()).starts_with("design");
}

bool looks_like_design(const Pack& pack) {
    const Json* schema = pack.document.find("$schema");
    return is_named_as_design(pack) || (schema != nullptr && schema->text.starts_with("file://"));
}

void append_to_text(Json& text, const std::string& ending) {
    if (text.kind == Json::Kind::text) text.text += ending;
    for (Json& language : text.items) append_to_text(language, ending);
}

}  // namespace

/// The work on one pack.
class OverlapFinder::Settling {
public:
    Settling(OverlapFinder& finder, Source source)
        : finder_(finder), source_(source), document_(source.pack->document) {
        std::vector<std::string_view> lists = finder.layout_.keys;
        lists.push_back(variants_key);
        for (const std::string_view list : lists) {
            if (!root_[list].is(Json::Kind::list)) continue;
            const std::vector<Field> fields = root_[list].items();
            for (std::size_t at = 0; at < fields.size(); ++at) {
                Json& definition = document_[list].items[at];
                const Key key{list, word_at(definition, "id")};
                if (!key.second.empty()) items_.push_back({key, fields[at], &definition});
            }
        }
    }

    Json run(bool may_change) {
        if (source_.origin != Origin::built_in) {
            separate_rival_designs();
            separate_namesakes();
            for (const PackLink& link : finder_.layout_.links)
                link.is_in_part ? separate_parts_naming(link) : separate_parts_listed(link);
            for (Item& item : items_) item.is_dropped = note_change(item) && !may_change;
            note_rules();
        }
        for (const Item& item : items_) {
            if (item.is_dropped)
                *item.definition = Json();
            else
                finder_.known_.insert_or_assign(item.key, Known{source_, *item.definition});
        }
        if (may_change) return std::move(document_);
        document_.erase("rules");
        for (Json& list : document_.items) {
            if (list.kind == Json::Kind::list)
                std::erase_if(list.items, [](const Json& each) { return each.kind == Json::Kind::null; });
        }
        return std::move(document_);
    }

private:
    struct Item {
        Key key;
        Field written;
        Json* definition;
        bool is_dropped = false;
    };

    /// Null if the id is new, or if this very file was loaded before.
    const Known* earlier(const Key& key) const {
        const auto found = finder_.known_.find(key);
        if (found == finder_.known_.end()) return nullptr;
        const Source& former = found->second.source;
        std::error_code missing;
        return former.origin != source_.origin && equivalent(former.pack->file, source_.pack->file, missing)
                   ? nullptr
                   : &found->second;
    }

    bool differs(const Item& item) const {
        const Known* former = earlier(item.key);
        return former != nullptr && former->definition != *item.definition;
    }

    bool is_rival(const Source& other) const {
        const bool are_users = other.origin == Origin::user && source_.origin == Origin::user;
        return (is_named_as_design(*other.pack) || is_named_as_design(*source_.pack)) &&
               (are_users || (looks_like_design(*other.pack) && looks_like_design(*source_.pack)));
    }

    /// No design is meant to replace another, so if two differ at all, each keeps what it is about.
    void separate_rival_designs() {
        std::set<const Pack*> rivals;
        for (const Item& item : items_) {
            const Known* former = earlier(item.key);
            if (differs(item) && former->source.origin != Origin::built_in && is_rival(former->source))
                rivals.insert(former->source.pack);
        }
        for (Item& item : items_) {
            const Known* former = earlier(item.key);
            const bool is_part = std::ranges::count(finder_.layout_.links, item.key.first, &PackLink::parts) > 0;
            if (is_part || former == nullptr || !rivals.contains(former->source.pack)) continue;
            const bool has_same_name = name_of(former->definition).english == name_of(*item.definition).english;
            give_new_id(item);
            const std::string& new_id = item.key.second;
            if (has_same_name)
                append_to_text((*item.definition)["name"], " (" + new_id.substr(new_id.rfind('-') + 1) + ')');
        }
    }

    void separate_namesakes() {
        for (const PackLink& link : finder_.layout_.links) {
            for (Item& item : items_) {
                const Known* former = item.key.first == link.wholes && !link.mark.empty() ? earlier(item.key) : nullptr;
                if (former != nullptr && former->source.origin == Origin::built_in &&
                    former->definition.find(link.mark) != nullptr && item.definition->find(link.mark) == nullptr)
                    give_new_id(item);
            }
        }
    }

    /// A part of a new whole takes nothing from another whole.
    void separate_parts_naming(const PackLink& link) {
        for (Item& item : items_) {
            if (item.key.first != link.parts || !differs(item)) continue;
            const std::string whole = word_at(*item.definition, link.key);
            if (whole != word_at(earlier(item.key)->definition, link.key) && is_own_whole({link.wholes, whole}))
                give_new_id(item);
        }
    }

    /// The same, but the built-in parts are common to all, and one of those is replaced on purpose.
    void separate_parts_listed(const PackLink& link) {
        for (const Item& whole : items_) {
            if (whole.key.first != link.wholes || earlier(whole.key) != nullptr ||
                whole.definition->find(link.key) == nullptr)
                continue;
            for (const Json& listed : (*whole.definition)[link.key].items) {
                const auto part = std::ranges::find(items_, Key{link.parts, text::plain_word(listed.text)}, &Item::key);
                if (part != items_.end() && differs(*part) && earlier(part->key)->source.origin != Origin::built_in)
                    give_new_id(*part);
            }
        }
    }

    bool is_own_whole(const Key& key) const {
        return earlier(key) == nullptr && std::ranges::count(items_, key, &Item::key) > 0;
    }

    void give_new_id(Item& item) {
        const auto [list, id] = item.key;
        const std::string new_id = fresh_id(id, [&, in = list](const std::string& each) {
            return finder_.taken_.contains({in, each});
        });
        note(Overlap::Kind::clashes, item,
             fmt::format("{} has this id too, so this one is loaded as \"{}\"", source_of(item.key), new_id), new_id);
        item.key.second = new_id;
        finder_.taken_.insert(item.key);
        (*item.definition)["id"].text = new_id;
        for (const PackLink& link : finder_.layout_.links) {
            const std::string_view naming = link.is_in_part ? link.parts : link.wholes;
            if (list != (link.is_in_part ? link.wholes : link.parts)) continue;
            for (const Item& other : items_) {
                if (other.key.first == naming) rename_mentions(*other.definition, link.key, id, new_id);
            }
        }
        for (const auto& [of_list, key] : finder_.layout_.mentions) {
            if (of_list == list) rename_mentions(document_, key, id, new_id);
        }
    }

    /// Returns whether it changes games that nobody chose the pack for.
    bool note_change(const Item& item) {
        if (differs(item)) {
            note(Overlap::Kind::replaces, item, "replaces the one in " + source_of(item.key));
            return true;
        }
        if (finder_.known_.contains(item.key)) return false;
        for (const PackLink& link : finder_.layout_.links) {
            const Key whole{link.wholes, word_at(*item.definition, link.key)};
            if (!link.is_in_part || link.parts != item.key.first || earlier(whole) == nullptr) continue;
            note(Overlap::Kind::adds, item, fmt::format("is added to \"{}\" of {}", whole.second, source_of(whole)));
            return true;
        }
        // What a box may replace is used whole by every game.
        if (std::ranges::count(finder_.layout_.variant_keys, item.key.first) == 0) return false;
        note(Overlap::Kind::adds, item, "is added to every game");
        return true;
    }

    void note_rules() {
        if (!root_["rules"].is(Json::Kind::object)) return;
        for (const auto& [rule, value] : root_["rules"].members()) {
            Fault finding = value.place();
            finding.cause = "changes this rule in every game";
            const std::string name = rule + " = " + print_json(value.json(), JsonLayout::compact);
            finder_.overlaps_.push_back({Overlap::Kind::replaces, source_.pack->file, finding, {name, name}});
        }
    }

    void note(Overlap::Kind kind, const Item& item, std::string cause, std::string new_id = {}) {
        Fault finding = item.written.place();
        finding.cause = std::move(cause);
        finder_.overlaps_.push_back({kind, source_.pack->file, finding, name_of(*item.definition), std::move(new_id)});
    }

    static Localised name_of(const Json& definition) {
        Faults ignored;
        return Field(definition, ignored)["name"].localised_or_empty();
    }

    std::string source_of(const Key& key) const {
        const Source& former = earlier(key)->source;
        return former.origin == Origin::built_in ? "the built-in content" : platform::to_utf8(former.pack->file);
    }

    OverlapFinder& finder_;
    Source source_;
    Json document_;
    Faults ignored_;
    Field root_{source_.pack->document, ignored_};
    std::vector<Item> items_;
};

void add_ids(const Pack& pack, OverlapFinder::Ids& ids) {
    const Json& document = pack.document;
    for (std::size_t at = 0; at < document.keys.size(); ++at) {
        for (const Json& definition : document.items[at].items)
            ids.emplace(document.keys[at], word_at(definition, "id"));
    }
}

Json OverlapFinder::settle(const Pack& pack, Origin origin, bool may_change) {
    return Settling(*this, {&pack, origin}).run(may_change);
}

bool is_design_at_home(const Pack& pack) {
    const std::string folder = platform::to_utf8(pack.file.parent_path().filename());
    return pack.file.filename() == design_file && std::ranges::any_of(pack.document.items, [&](const Json& list) {
               return place_of_id(&list, folder).has_value();
           });
}

}  // namespace gamenight::play
