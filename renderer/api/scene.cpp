#include <fmt/core.h>
#include <scenery/scene.h>

#include <cmath>
#include <mutex>

#include "renderer/base/text.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/scene_limits.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/erase.h"

namespace scenery {
namespace {

bool within_limit(std::initializer_list<double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= max_coordinate; });
}

[[noreturn]] void refuse_surface(const std::string& id, std::string message) {
    throw Error("", id.empty() ? "surface" : "surface " + quoted_briefly(id), std::move(message));
}

/// `surface` as a file would give it, with its finish in the proper letter case.
Surface checked_surface(Surface surface, const Document& document) {
    const std::optional<Finish> finish = resolve_finish(surface.finish, document.settings.finishes);
    if (!finish) {
        refuse_surface(surface.id,
                       fmt::format("unknown finish {}; the finishes are {}", quoted_briefly(surface.finish),
                                   list_finishes(document.settings.finishes)));
    }
    surface.finish = finish->name;
    return surface;
}

FoundSurface existing_surface(const Document& document, const std::string& id) {
    const std::optional<FoundSurface> found = find_surface(document, id);
    if (!found) refuse_surface(id, "no surface has this id");
    return *found;
}

void put_surface(Document& document, std::size_t layer, PlacedSurface surface) {
    Edit edit = PutSurface{layer, std::move(surface)};
    check_edit_limits(edit, document);
    apply(document, std::move(edit));
}

}  // namespace

/// `save` is const, so several threads may call it, and `diagnostics`, at once.
struct Scene::Saving {
    std::mutex mutex;
    std::optional<Diagnostic> warning;
};

Scene::Scene() : Scene(std::make_unique<Document>()) {
    document_->layers.push_back({{.name = "surfaces"}, SurfacesLayer()});
}

Scene::Scene(std::unique_ptr<Document> document)
    : document_(std::move(document)), saving_(std::make_unique<Saving>()) {}
Scene::~Scene() = default;
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;

Scene Scene::load(const std::filesystem::path& file) {
    return Scene(std::make_unique<Document>(load_document(file)));
}

std::vector<Diagnostic> Scene::check(const std::filesystem::path& file) {
    return check_document(file);
}

void Scene::save(const std::filesystem::path& file) const {
    const std::scoped_lock lock(saving_->mutex);
    saving_->warning = save_document(*document_, file);
}

std::vector<Diagnostic> Scene::diagnostics() const {
    std::vector<Diagnostic> diagnostics = document_->source.warnings;
    std::ranges::move(asset_problems(*document_), std::back_inserter(diagnostics));
    const std::scoped_lock lock(saving_->mutex);
    if (saving_->warning) diagnostics.push_back(*saving_->warning);
    return diagnostics;
}

Camera Scene::camera(int width, int height) const {
    return document_->settings.camera ? *document_->settings.camera : fit(width, height);
}

Camera Scene::fit(int width, int height) const {
    return fit_camera(*document_, {width, height});
}

std::optional<Camera> Scene::camera_at(double time) const {
    return scenery::camera_at(document_->settings.shots, time);
}

std::size_t Scene::layer_count() const {
    return document_->layers.size();
}

std::optional<std::size_t> Scene::find_layer(std::string_view name) const {
    for (std::size_t index = 0; index < layer_count(); ++index) {
        if (document_->layers[index].settings.name == name) return index;
    }
    return std::nullopt;
}

bool Scene::has_layer(std::string_view name) const {
    return find_layer(name) || std::ranges::any_of(document_->layers, [&](const Layer& layer) {
               const std::vector<std::string> inner = summarize(layer).inner_layers;
               return std::ranges::find(inner, name) != inner.end();
           });
}

std::optional<Surface> Scene::find_surface(const std::string& id) const {
    const std::optional<FoundSurface> found = scenery::find_surface(*document_, id);
    return found ? std::optional<Surface>(*found->surface) : std::nullopt;
}

std::string Scene::add_surface(std::size_t layer, Surface surface) {
    const auto* surfaces =
        layer < layer_count() ? std::get_if<SurfacesLayer>(&document_->layers[layer].content) : nullptr;
    if (!surfaces) refuse_surface(surface.id, fmt::format("layer {} is not a layer of surfaces", layer));
    if (find_surface(surface.id)) refuse_surface(surface.id, "another surface has this id");
    PlacedSurface placed{checked_surface(std::move(surface), *document_), surfaces->order_on_top()};
    std::uint64_t next_id = surfaces->next_serial() + 1;
    if (placed.id.empty()) placed.id = unused_id(*document_, placed.finish, next_id);
    std::string id = placed.id;
    put_surface(*document_, layer, std::move(placed));
    return id;
}

void Scene::set_surface(const Surface& surface) {
    const FoundSurface found = existing_surface(*document_, surface.id);
    PlacedSurface placed = *found.surface;
    static_cast<Surface&>(placed) = checked_surface(surface, *document_);
    put_surface(*document_, found.layer, std::move(placed));
}

void Scene::remove_surface(const std::string& id) {
    apply(*document_, RemoveSurface{existing_surface(*document_, id).layer, id});
}

void Scene::erase(const Box& area, Vec2 camera_center) {
    if (!within_limit({area.x, area.y, area.width, area.height, camera_center.x, camera_center.y}) ||
        area.width < 0 || area.height < 0) {
        throw Error("", "erase",
                    fmt::format("expected a size of 0 or more, and finite numbers within the limit of {}",
                                max_coordinate));
    }
    std::uint64_t next_id = count_surfaces(*document_) + 1;
    const Rect rect = Rect::at({area.x, area.y}, {area.width, area.height});
    for (Edit& edit : erase_edits(*document_, rect, to_glm(camera_center), next_id))
        apply(*document_, std::move(edit));
}

}  // namespace scenery
