#include "renderer/scene/tiles/map_world.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace scenery {
namespace {

std::size_t bytes_of_layers(const TileMap& map) {
    std::size_t bytes = sizeof(TileMap);
    for (const auto& layer : map.layers) {
        bytes += sizeof(MapLayer) + sizeof(MapShape) * (layer->shapes.size() + layer->solids.size());
        for (const ChunkRef& chunk : layer->chunks)
            bytes += sizeof(TileChunk) + std::span(chunk->cells).size_bytes() +
                     std::span(chunk->placed).size_bytes();
    }
    return bytes;
}

}  // namespace

MapWorld::MapWorld(std::vector<Place> places, Reader read, Budget budget)
    : places_(std::move(places)), read_(std::move(read)), budget_(budget) {
    states_.reserve(places_.size());
    for (const Place& place : places_)
        states_.push_back(
            {.reach = {place.area.min - place.area.size(), place.area.max + place.area.size()}});
}

std::vector<MapWorld::Member> MapWorld::near(const Rect& window) const {
    const std::scoped_lock lock(mutex_);
    ++clock_;
    std::vector<Member> members;
    for (std::size_t index = 0; index < states_.size(); ++index) {
        if (!states_[index].reach.overlaps(window)) continue;
        states_[index].last_wanted = clock_;
        members.push_back({index, states_[index].map});
    }
    return members;
}

std::vector<MapWorld::Member> MapWorld::in_memory() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Member> members;
    for (std::size_t index = 0; index < states_.size(); ++index) {
        if (states_[index].map) members.push_back({index, states_[index].map});
    }
    return members;
}

MapWorld::MapRef MapWorld::load(std::size_t index) {
    const std::scoped_lock one_reader(reading_);
    {
        const std::scoped_lock lock(mutex_);
        if (states_[index].map) return states_[index].map;
        make_room();
    }
    MapRef map = read_(places_[index].file);
    const std::scoped_lock lock(mutex_);
    keep(index, map);
    return map;
}

void MapWorld::make_room() {
    const auto is_past = [&](std::size_t bytes) { return static_cast<std::size_t>(bytes_) > bytes; };
    if (!is_past(budget_.kept_bytes)) return;
    std::vector<State*> idle;
    for (State& state : states_) {
        if (state.map.use_count() == 1) idle.push_back(&state);
    }
    std::ranges::stable_sort(idle, {}, &State::last_wanted);
    // A quarter more, so that this is not done for each map.
    for (auto next = idle.begin(); next != idle.end() && is_past(budget_.kept_bytes / 4 * 3); ++next) {
        count_bytes(*(*next)->map, -1);
        (*next)->map.reset();
    }
    if (!is_past(budget_.most_bytes)) return;
    throw Error("", "",
                fmt::format("the maps in view take more than the limit of {} MiB, so some are left out",
                            budget_.most_bytes >> 20));
}

void MapWorld::keep(std::size_t index, const MapRef& map) {
    State& state = states_[index];
    state.map = map;
    state.last_wanted = ++clock_;
    // The world's file may be out of date, or not know how far an infinite map goes.
    if (const std::optional<Rect> bounds = drawn_bounds(*map); bounds && !map->unreadable)
        state.reach = state.reach.united(bounds->moved(places_[index].area.min));
    count_bytes(*map, 1);
    ++loads_;
    files_.insert(map->files.begin(), map->files.end());
    for (const auto& layer : map->layers) {
        animated_ = animated_ || (layer->appearance.visible && layer->animated);
        for (const std::string& name : layer->appearance.names) {
            if (known_names_.insert(name).second) layer_names_.push_back(name);
        }
    }
}

void MapWorld::count_bytes(const TileMap& map, int copies) {
    const auto count_shared = [&](const void* part, std::size_t bytes) {
        const int users = users_[part] += copies;
        if (users == 0) users_.erase(part);
        const bool changed = users == std::max(copies, 0);
        if (changed) bytes_ += copies * static_cast<std::int64_t>(bytes);
        return changed;
    };
    bytes_ += copies * static_cast<std::int64_t>(bytes_of_layers(map));
    const TileTable& tiles = *map.tiles;
    if (!count_shared(&tiles, sizeof(Tile) * tiles.count())) return;
    const TileImage* last = nullptr;
    for (std::uint32_t number = 1; number <= tiles.count(); ++number) {
        const TileImage* image = tiles[number].image.get();
        if (image && std::exchange(last, image) != image)
            count_shared(image, std::span(image->bitmap.pixels).size_bytes());
    }
}

void MapWorld::add_to(LayerSummary& summary) const {
    const std::scoped_lock lock(mutex_);
    summary.files.insert(summary.files.end(), files_.begin(), files_.end());
    summary.inner_layers = layer_names_;
    summary.animated = animated_;
}

std::size_t MapWorld::loads() const {
    const std::scoped_lock lock(mutex_);
    return loads_;
}

}  // namespace scenery
