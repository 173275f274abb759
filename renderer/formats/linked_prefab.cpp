#include "renderer/formats/linked_prefab.h"

#include <fmt/core.h>

#include <functional>

#include "renderer/formats/expansion.h"
#include "renderer/formats/files.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/svg_file.h"

namespace scenery {
namespace {

void refuse_cycle(const std::filesystem::path& file, const AssetCache& cache) {
    const std::vector<std::filesystem::path>& hosts = cache.linking_scenes;
    const auto again = std::ranges::find(hosts, cache.files.real(file));
    if (again == hosts.end()) {
        if (hosts.size() <= max_group_depth) return;
        throw Error(display_name(file), "",
                    fmt::format("scenes are linked deeper than the limit of {} levels", max_group_depth));
    }
    std::string chain;
    for (auto host = again; host != hosts.end(); ++host) chain += host->filename().string() + " holds ";
    throw Error("", "",
                fmt::format("a scene cannot hold itself as a prefab, and this is a cycle: {}{}", chain,
                            again->filename().string()));
}

/// Puts a prefix before some names of finishes, wherever parts have them. Parts that have none stay shared.
struct FinishRenamer {
    std::function<bool(const std::string&)> takes_prefix;
    std::string_view prefix;
    std::map<const Parts*, PartsRef> done;

    PartsRef renamed(const PartsRef& parts) {
        if (const auto known = done.find(parts.get()); known != done.end()) return known->second;
        std::vector<PartRef> list;
        for (const PartRef& part : parts->list) list.push_back(renamed(part));
        return done[parts.get()] =
                   list == parts->list ? parts : std::make_shared<const Parts>(std::move(list));
    }

    PartRef renamed(const PartRef& before) {
        Part part = *before;
        if (part.inside) part.inside = renamed(part.inside);
        bool changed = part.inside != before->inside;
        if (InstanceItem* instance = part.item.instance()) instance->parts = part.inside;
        if (SurfaceItem* paint = part.item.paint()) {
            for_each_finish_name(*paint, [&](std::string& name) {
                if (!takes_prefix(name)) return;
                name.insert(0, prefix);
                changed = true;
            });
        }
        return changed ? std::make_shared<const Part>(std::move(part)) : before;
    }
};

PartsRef parts_of_layers(Document& document) {
    const std::string file = display_name(document.source.file);
    if (std::ranges::none_of(document.layers, &Layer::holds_items))
        throw Error(file, "", "it has no layer of surfaces to take a prefab from");
    Expander expander(document);
    std::vector<PartRef> list;
    for (const Layer& layer : document.layers) {
        if (!layer.settings.visible) continue;
        const PartsRef own = expander.parts_in(layer.id);
        if (const LayerSettings& look = layer.settings;
            look.color != white || look.blend != Blend::normal || look.animation.motion().exists()) {
            Item group{
                .content = GroupItem{}, .opacity = look.opacity, .color = look.color, .blend = look.blend};
            group.animation.edit() = look.animation;
            list.push_back(std::make_shared<const Part>(Part{std::move(group), own}));
            continue;
        }
        for (const PartRef& part : own->list) {
            Part faded = *part;
            if (faded.item.is_keyed()) shade_keys(faded.item.animation.edit(), layer.settings.opacity, white);
            faded.item.opacity *= layer.settings.opacity;
            list.push_back(std::make_shared<const Part>(std::move(faded)));
        }
    }
    PartsRef parts = within_limits(std::make_shared<const Parts>(std::move(list)), "as a prefab it");
    if (const Diagnostic* refusal = find_refusal(*parts)) throw Error(file, "", refusal->message);
    const auto host_may_have = [&](const std::string& name) {
        return find_built_in_finish(name) && is_free_finish_name(name, document.settings.finishes);
    };
    return FinishRenamer{host_may_have, built_in_prefix}.renamed(parts);
}

/// Errors first, and only a few: each scene on the way passes on those of all that it links.
void pass_on_problems(const Document& document, LayerSummary& summary) {
    constexpr std::size_t most = 10;
    std::vector<Diagnostic> problems = asset_problems(document);
    std::ranges::copy(document.source.warnings, std::back_inserter(problems));
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    problems.resize(std::min(problems.size(), most));
    for (Diagnostic& problem : problems) {
        const Severity severity = std::exchange(problem.severity, Severity::error);
        summary.problems.push_back({"file", problem.text(), severity});
    }
}

LinkedContent read_scene_as_prefab(const std::filesystem::path& file,
                                   const std::shared_ptr<AssetCache>& cache) {
    LinkedContent content{.path = file};
    try {
        if (is_svg_file(file)) return read_svg_as_prefab(file, *cache);
        if (has_extension(file, {".png", ".jpg", ".jpeg", ".webp", ".tmx", ".tmj", ".ldtk"}))
            throw Error(display_name(file), "", "the file of a prefab must be a .scene or an SVG");
        refuse_cycle(file, *cache);
        Document document = parse_document(cache->files.read_ordinary(file), file, cache);
        content.summary.files = files_used(document);
        content.parts = parts_of_layers(document);
        content.finishes = document.settings.finishes;
        for (const LinkedPrefab& link : document.settings.links)
            std::ranges::copy(link.content->finishes, std::back_inserter(content.finishes));
        pass_on_problems(document, content.summary);
    } catch (const Error& error) {
        Parts marker = *marker_parts({});
        marker.problems.clear();
        content.parts = std::make_shared<const Parts>(std::move(marker));
        content.summary.problems.push_back({"file", error.what()});
    }
    content.summary.files.push_back(file);
    return content;
}

}  // namespace

std::shared_ptr<const LinkedContent> read_linked_content(const std::filesystem::path& file,
                                                         std::string_view name,
                                                         const std::filesystem::path& host,
                                                         const std::shared_ptr<AssetCache>& cache) {
    std::shared_ptr<const LinkedContent> content = cache->scenes[file];
    if (!content) {
        cache->linking_scenes.push_back(cache->files.real(host));
        content = std::make_shared<const LinkedContent>(read_scene_as_prefab(file, cache));
        cache->linking_scenes.pop_back();
        cache->scenes[file] = content;
    }
    if (content->finishes.empty()) return content;
    LinkedContent own = *content;
    const std::string prefix = fmt::format("{}/", name);
    const auto is_its_own = [&](const std::string& finish) {
        return find_own_finish(finish, content->finishes).has_value();
    };
    own.parts = FinishRenamer{is_its_own, prefix}.renamed(content->parts);
    own.finishes.resize(std::min(own.finishes.size(), max_finishes));
    for (OwnFinish& finish : own.finishes) finish.name.insert(0, prefix);
    return std::make_shared<const LinkedContent>(std::move(own));
}

}  // namespace scenery
