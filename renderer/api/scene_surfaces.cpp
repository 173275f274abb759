#include <fmt/core.h>
#include <scenery/scene.h>

#include <cmath>
#include <utility>

#include "renderer/api/public_surfaces.h"
#include "renderer/base/text.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/combining.h"
#include "renderer/operations/erase.h"
#include "renderer/operations/items.h"
#include "renderer/operations/picking.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

/// A thinner area would round away.
constexpr double least_pick_side = 1e-3;

ItemId existing_surface(const Document& document, const std::string& id) {
    const std::optional<ItemId> handle = document.items.find(id);
    if (!handle || !document.items[*handle].surface())
        throw Error("", "surface " + quoted_briefly(id), "no surface has this id");
    return *handle;
}

const Item& existing_surface(const Document& document, ItemId handle) {
    require_item(document, handle);
    const Item& item = document.items[handle];
    if (!item.surface()) throw Error("", describe(item), "only a surface has a shape");
    return item;
}

Item new_surface(const Document& document, Surface surface, const SurfaceShape& shape) {
    Item item;
    assign_surface(item, std::move(surface), document);
    assign_shape(item, shape);
    return item;
}

ItemId add_surface_to(Document& document, Parent parent, Surface surface, const SurfaceShape& shape) {
    return transact(document, [&](EditTarget& target) {
        return add_item(target, parent, {new_surface(document, std::move(surface), shape)});
    });
}

/// `sizes` must also be 0 or more.
void require_numbers(const std::string& call, std::initializer_list<double> numbers,
                     std::initializer_list<double> sizes = {}) {
    if (std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= max_coordinate; }) &&
        std::ranges::all_of(sizes, [](double size) { return size >= 0 && size <= max_coordinate; }))
        return;
    throw Error("", call,
                fmt::format("expected a size of 0 or more, and finite numbers within the limit of {}",
                            max_coordinate));
}

Outline brush_outline(const std::string& call, std::span<const Vec2> points, double radius) {
    require_numbers(call, {}, {radius});
    std::vector<glm::dvec2> way;
    for (const Vec2 point : points) {
        require_numbers(call, {point.x, point.y});
        way.push_back(to_glm(point));
    }
    return swept_disc(way, radius);
}

/// Runs `erase(target, viewpoint, only)`, unless the options leave it nothing.
template <typename Erase>
void erase_with(Document& document, const EraseOptions& options, const Erase& erase) {
    require_numbers("erase", {options.camera_center.x, options.camera_center.y});
    if (options.only && options.only->empty()) return;
    const std::span<const ItemId> only = options.only ? *options.only : std::span<const ItemId>();
    for (const ItemId item : only) require_item(document, item);
    transact(document, [&](EditTarget& target) {
        target.next_id = target.items().surface_count() + 1;
        erase(target, Viewpoint{to_glm(options.camera_center)}, only);
    });
}

void erase_enclosed(Document& document, const Outline& eraser, const EraseOptions& options) {
    erase_with(document, options,
               [&](EditTarget& target, const Viewpoint& from, std::span<const ItemId> only) {
                   erase_outline(target, eraser, from, only);
               });
}

}  // namespace

std::optional<Surface> Scene::find_surface(const std::string& id) const {
    const std::optional<ItemId> handle = find_item(id);
    if (!handle || !document_->items[*handle].surface()) return std::nullopt;
    return public_surface(document_->items[*handle]);
}

std::string Scene::add_surface(std::size_t layer, Surface surface) {
    return document_->items[add_shape(layer, std::move(surface), {})].id;
}

std::string Scene::add_surface_to_group(ItemId group, Surface surface) {
    return document_->items[add_shape_to_group(group, std::move(surface), {})].id;
}

void Scene::set_surface(const Surface& surface) {
    const ItemId handle = existing_surface(*document_, surface.id);
    Item item = document_->items[handle];
    assign_surface(item, surface, *document_);
    transact(*document_, [&](EditTarget& target) { scenery::set_item(target, handle, std::move(item)); });
}

void Scene::remove_surface(const std::string& id) {
    remove(std::array{existing_surface(*document_, id)});
}

ItemId Scene::add_shape(std::size_t layer, Surface surface, const SurfaceShape& shape) {
    return add_surface_to(*document_, require_layer(*document_, layer).id, std::move(surface), shape);
}

ItemId Scene::add_shape_to_group(ItemId group, Surface surface, const SurfaceShape& shape) {
    return add_surface_to(*document_, group, std::move(surface), shape);
}

SurfaceShape Scene::shape(ItemId surface) const {
    return public_shape(existing_surface(*document_, surface));
}

void Scene::set_shape(ItemId surface, const SurfaceShape& shape) {
    Item item = existing_surface(*document_, surface);
    assign_shape(item, shape);
    transact(*document_, [&](EditTarget& target) { scenery::set_item(target, surface, std::move(item)); });
}

void Scene::convert_to_path(std::span<const ItemId> items) {
    for (const ItemId item : items) require_item(*document_, item);
    transact(*document_, [&](EditTarget& target) { scenery::convert_to_path(target, items); });
}

std::vector<ItemId> Scene::items_at(Vec2 point, double margin, Vec2 camera_center) const {
    require_numbers("items_at", {point.x, point.y, camera_center.x, camera_center.y}, {margin});
    const Viewpoint from{to_glm(camera_center)};
    if (margin < least_pick_side) return pick_at(*document_, to_glm(point), from);
    const Rect square = Rect{to_glm(point), to_glm(point)}.grown(margin);
    return pick_in(*document_, ellipse_outline(square), from);
}

std::vector<ItemId> Scene::items_in(const Box& area, Vec2 camera_center) const {
    require_numbers("items_in", {area.x, area.y, camera_center.x, camera_center.y},
                    {area.width, area.height});
    const glm::dvec2 size{std::max(area.width, least_pick_side), std::max(area.height, least_pick_side)};
    return pick_in(*document_, rectangle_outline(Rect::at({area.x, area.y}, size)), {to_glm(camera_center)});
}

std::vector<ItemId> Scene::surfaces_at(Vec2 point, double margin, Vec2 camera_center) const {
    std::vector<ItemId> found = items_at(point, margin, camera_center);
    std::erase_if(found, [&](ItemId item) { return !document_->items[item].surface(); });
    return found;
}

std::optional<ItemId> Scene::combine(std::span<const ItemId> items, BooleanOp op) {
    return transact(*document_, [&](EditTarget& target) { return combine_items(target, items, op); });
}

std::optional<ItemId> Scene::paint_brush(std::size_t layer, std::span<const Vec2> points, double radius,
                                         Surface style, const SurfaceShape& shape) {
    const Parent parent = require_layer(*document_, layer).id;
    const Outline stroke = brush_outline("paint_brush", points, radius);
    const Item paint = new_surface(*document_, std::move(style), shape);
    return transact(*document_,
                    [&](EditTarget& target) { return paint_outline(target, parent, stroke, paint); });
}

void Scene::erase(const Box& area, Vec2 camera_center) {
    erase_box(area, {.camera_center = camera_center});
}

void Scene::erase_box(const Box& area, const EraseOptions& options) {
    require_numbers("erase", {area.x, area.y}, {area.width, area.height});
    erase_with(*document_, options,
               [&](EditTarget& target, const Viewpoint& from, std::span<const ItemId> only) {
                   erase_area(target, Rect::at({area.x, area.y}, {area.width, area.height}), from, only);
               });
}

void Scene::erase_path(std::string_view path, const EraseOptions& options) {
    erase_enclosed(*document_, parse_path_of("erase", path), options);
}

void Scene::erase_brush(std::span<const Vec2> points, double radius, const EraseOptions& options) {
    erase_enclosed(*document_, brush_outline("erase", points, radius), options);
}

}  // namespace scenery
