#include <fmt/core.h>
#include <scenery/scene.h>

#include <mutex>

#include "renderer/formats/files.h"
#include "renderer/formats/properties.h"
#include "renderer/formats/scene_file.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tiles/map_changes.h"

namespace scenery {
namespace {

/// `warning`, which may be nothing, and a word on the tiles that were set in imported maps.
std::optional<Diagnostic> with_unsaved_tiles(std::optional<Diagnostic> warning, const Document& document,
                                             const std::filesystem::path& file) {
    for (const Layer& layer : document.layers) {
        const auto* map = std::get_if<TilemapLayer>(&layer.content);
        const std::size_t count = map ? count_changed_cells(*map) : 0;
        if (count == 0) continue;
        if (!warning) warning = {Severity::warning, display_name(file)};
        warning->message +=
            fmt::format("{}{} is not written, so the cells that were set in it ({}) are not saved",
                        warning->message.empty() ? "" : "; ", display_name(map->source.map), count);
    }
    return warning;
}

LayerSettings with_info(LayerSettings settings, const LayerInfo& info) {
    settings.name = info.name;
    settings.visible = info.visible;
    settings.locked = info.locked;
    settings.opacity = info.opacity;
    settings.parallax = to_glm(info.parallax);
    settings.properties = to_property_list(info.properties, settings.properties);
    settings.body = info.body;
    return settings;
}

void perform(Document& document, Edit edit) {
    transact(document, [&](EditTarget& target) { target.apply(std::move(edit)); });
}

}  // namespace

/// `save` is const, so several threads may call it, and `diagnostics`, at once.
struct Scene::Saving {
    std::mutex mutex;
    std::optional<Diagnostic> warning;
};

Scene::Scene() : Scene(std::make_unique<Document>(new_document())) {}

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
    saving_->warning = with_unsaved_tiles(save_document(*document_, file), *document_, file);
}

std::vector<Diagnostic> Scene::diagnostics() const {
    std::vector<Diagnostic> diagnostics = document_->source.warnings;
    std::ranges::move(asset_problems(*document_), std::back_inserter(diagnostics));
    const std::scoped_lock lock(saving_->mutex);
    if (saving_->warning) diagnostics.push_back(*saving_->warning);
    return diagnostics;
}

Camera Scene::camera(int width, int height) const {
    const SceneSettings& settings = document_->settings;
    return settings.camera ? magnified(*settings.camera, settings.frame_scale({width, height}))
                           : fit(width, height);
}

Camera Scene::fit(int width, int height) const {
    return fit_camera(*document_, {width, height});
}

std::optional<Camera> Scene::camera_at(double time) const {
    return scenery::camera_at(document_->settings.shots, time);
}

std::optional<Camera> Scene::framed_camera_at(double time, int width, int height) const {
    const std::optional<Camera> framed = camera_at(time);
    return framed ? std::optional(magnified(*framed, document_->settings.frame_scale({width, height})))
                  : framed;
}

double Scene::duration() const {
    return film_length(*document_);
}

StyleBudget Scene::style_budget() const {
    return {document_->settings.budget_bytes(), document_->settings.over_budget};
}

Properties Scene::properties() const {
    return to_properties(document_->settings.properties);
}

bool Scene::antialias() const {
    return document_->settings.antialias;
}

void Scene::set_antialias(bool smooth) {
    SceneSettings settings = document_->settings;
    settings.antialias = smooth;
    perform(*document_, SetSceneSettings{std::move(settings)});
}

bool Scene::sharp() const {
    return document_->settings.sharp;
}

void Scene::set_sharp(bool sharp) {
    SceneSettings settings = document_->settings;
    settings.sharp = sharp;
    perform(*document_, SetSceneSettings{std::move(settings)});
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

LayerInfo Scene::layer(std::size_t layer) const {
    const LayerSettings& settings = require_layer(*document_, layer).settings;
    return {settings.name,    settings.visible,           settings.locked,
            settings.opacity, to_vec2(settings.parallax), to_properties(settings.properties),
            settings.body};
}

LayerType Scene::layer_type(std::size_t layer) const {
    static_assert(static_cast<std::size_t>(LayerType::terrain) + 1 == std::variant_size_v<LayerContent>);
    return static_cast<LayerType>(require_layer(*document_, layer).content.index());
}

void Scene::set_layer(std::size_t layer, const LayerInfo& info) {
    perform(*document_, SetLayerSettings{layer, with_info(require_layer(*document_, layer).settings, info)});
}

void Scene::insert_layer(std::size_t layer, const LayerInfo& info) {
    perform(*document_, InsertLayer{layer, {with_info({}, info)}});
}

void Scene::remove_layer(std::size_t layer) {
    transact(*document_, [&](EditTarget& target) { remove_whole_layer(target, layer); });
}

void Scene::move_layer(std::size_t from, std::size_t to) {
    perform(*document_, MoveLayer{from, to});
}

}  // namespace scenery
