#include "renderer/formats/overriding.h"

#include <fmt/core.h>

#include "renderer/formats/items.h"

namespace scenery {
namespace {

class Overrider {
public:
    Overrider(const Document& document, const std::function<PartsRef(std::string_view)>& parts_of)
        : document_(document), parts_of_(parts_of), finishes_(document.settings.finishes) {
        context_.version = scene_format_version;
        for (const LinkedPrefab& link : document.settings.links)
            std::ranges::copy(link.content->finishes, std::back_inserter(finishes_));
    }

    /// The overrides of one instance.
    struct Scope {
        std::string_view prefab;
        std::string location;
        bool is_linked = false;  ///< Another file may change under them, which must not lock this one.
        std::map<std::string_view, const Override*> waiting;
    };

    [[nodiscard]] Parts apply(const Parts& parts, const Overrides& overrides, Scope scope) {
        scope.is_linked = scope.is_linked || find_link(document_, scope.prefab);
        for (const Override& each : overrides) scope.waiting.emplace(each.id, &each);
        Parts changed(changed_list(parts, scope));
        for (const auto& [id, unused] : scope.waiting) {
            problems.push_back(
                {Severity::warning, "", fmt::format("{}/{}", scope.location, id),
                 fmt::format(
                     "the prefab {} has no item with the id {}; the override is kept, but has no effect",
                     quoted_briefly(scope.prefab), quoted_briefly(id))});
        }
        return changed;
    }

    std::vector<Diagnostic> problems;
    PartsRef refusal;  ///< The marker of a prefab that an override names, and that cannot be expanded.

private:
    [[nodiscard]] std::vector<PartRef> changed_list(const Parts& parts, Scope& scope) {
        std::vector<PartRef> list = parts.list;
        for (PartRef& part : list) {
            if (scope.waiting.empty()) break;
            if (const auto own = scope.waiting.extract(part->item.id))
                part = std::make_shared<const Part>(changed_part(*part, *own.mapped(), scope));
            if (!part->item.is_group()) continue;
            if (std::vector<PartRef> inside = changed_list(*part->inside, scope);
                inside != part->inside->list)
                part = std::make_shared<const Part>(
                    Part{part->item, std::make_shared<const Parts>(std::move(inside))});
        }
        return list;
    }

    [[nodiscard]] Part changed_part(const Part& before, const Override& change, const Scope& scope) {
        const std::string location = fmt::format("{}/{}", scope.location, change.id);
        Part part = before;
        if (!context_.attempt([&] { change_item(part.item, change); })) part = before;
        for (Diagnostic& problem : context_.take_diagnostics()) {
            problems.push_back({scope.is_linked ? Severity::warning : problem.severity, "",
                                location + problem.location, std::move(problem.message)});
        }
        InstanceItem* instance = part.item.instance();
        if (!instance) return part;
        if (instance->prefab != before.item.instance()->prefab) {
            part.inside = parts_of_(instance->prefab);
            instance->overrides = {};
            if (part.inside->is_refusal()) refusal = part.inside;
        }
        if (!change.inner.empty() && !part.inside->is_marker) {
            Parts inside = apply(*part.inside, change.inner,
                                 {instance->prefab, location + "/overrides", scope.is_linked});
            Overrides all = *instance->overrides;
            merge(all, change.inner);
            inside.plain = part.inside->plain ? part.inside->plain : part.inside;
            inside.overrides = instance->overrides = Shared(std::move(all));
            part.inside = std::make_shared<const Parts>(std::move(inside));
        }
        instance->parts = part.inside;
        return part;
    }

    void change_item(Item& item, const Override& change) {
        const auto require = [&](bool given, bool fits, std::string_view key) {
            if (given && !fits)
                throw Error("", fmt::format("/{}", key),
                            fmt::format("an item of the type {} has no such key", item.type_name()));
        };
        require(change.image != nullptr, item.image(), "image");
        require(change.font != nullptr, item.text(), "font");
        require(!change.inner.empty(), item.instance(), "overrides");
        if (change.image) item.image()->image = change.image;
        if (change.font) {
            Lettering lettering = *item.text()->lettering;
            lettering.font = change.font;
            const std::optional<std::string> warning = item.text()->set_lettering(std::move(lettering));
            if (warning && std::ranges::count(change.keys, "text", &UnknownKey::key) == 0)
                context_.report({Severity::warning, "", "/font", *warning});
        }
        JsonWriter out;
        const JsonDocument keys(out.begin_object().members(fitting_keys(item, change)).end().take(), "");
        JsonObject object(keys.root());
        read_item(object, context_, finishes_, Keys::changed, item);
        if (const ImageItem* image = item.image();
            image && image->image->usable() && !image->problem().empty())
            context_.report({Severity::warning, "", "", image->problem()});
    }

    /// The eraser and the pen may make a path of the prefab's box, which must not be refused for an override.
    [[nodiscard]] UnknownKeys fitting_keys(const Item& item, Override change) {
        const auto has = [&](std::string_view key) {
            return std::ranges::count(change.keys, key, &UnknownKey::key) > 0;
        };
        if (!item.surface() || !item.surface()->shaping->path || has("size")) return change.keys;
        for (const std::string key : {"shape", "radius"}) {
            if (has(key))
                context_.report(
                    {Severity::warning, "", '/' + key, "the item is a path, so this has no effect"});
            change.unset(key);
        }
        return change.keys;
    }

    const Document& document_;
    const std::function<PartsRef(std::string_view)>& parts_of_;
    std::vector<OwnFinish> finishes_;
    ReadContext context_{{}};
};

UnknownKeys keys_of(Item item) {
    item.notes.edit().unknown.clear();
    JsonWriter out;
    write_item_keys(item, false, out.begin_object(),
                    WriteContext({}, nullptr, WriteContext::BadName::let_pass));
    const JsonDocument json(out.end().take(), "");
    UnknownKeys keys;
    for (const JsonNode member : json.root().members()) {
        if (member.key() != "id" && member.key() != "image" && member.key() != "font" &&
            member.key() != "overrides")
            keys.push_back({member.key(), member.json_as_spelled()});
    }
    return keys;
}

/// What gives a key back the value that the writer leaves out.
std::string default_json(std::string_view key) {
    if (key == "rotation" || key == "skew") return "0";
    if (key == "scale" || key == "opacity" || key == "pattern_scale") return "1";
    if (key == "position" || key == "motif_origin_offset" || key == "cut_offset") return "[0, 0]";
    if (key == "visible") return "true";
    if (key == "locked") return "false";
    return key == "line_height" ? json_number(TextFormat().line_height) : "null";
}

}  // namespace

PartsRef overridden_parts(const Document& document, const InstanceItem& instance, const PartsRef& plain,
                          const std::function<PartsRef(std::string_view)>& parts_of) {
    Overrider overrider(document, parts_of);
    Parts parts = overrider.apply(*plain, *instance.overrides, {instance.prefab, "/overrides"});
    if (overrider.refusal) return overrider.refusal;
    parts.overrides = instance.overrides;
    parts.plain = plain;
    parts.problems = std::move(overrider.problems);
    return std::make_shared<const Parts>(std::move(parts));
}

void add_difference(const Item& before, const Item& after, Override& change) {
    const UnknownKeys old_keys = keys_of(before);
    const UnknownKeys new_keys = keys_of(after);
    for (const UnknownKey& old : old_keys) {
        // A surface has one of the two, and each takes the other's place.
        const bool is_replaced = after.surface() && (old.key == "size" || old.key == "path");
        if (!is_replaced && std::ranges::count(new_keys, old.key, &UnknownKey::key) == 0)
            change.set(old.key, default_json(old.key));
    }
    for (const UnknownKey& now : new_keys) {
        if (std::ranges::count(old_keys, now) == 0) change.set(now.key, now.json);
    }
    if (after.instance() && after.instance()->prefab != before.instance()->prefab) change.inner.clear();
    if (after.image() && after.image()->image != before.image()->image) change.image = after.image()->image;
    if (!after.text() || after.text()->lettering->font == before.text()->lettering->font) return;
    change.unset("font");
    change.font = after.text()->lettering->font;
    if (!change.font) change.set("font", "null");
}

}  // namespace scenery
