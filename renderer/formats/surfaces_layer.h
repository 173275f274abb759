#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "renderer/formats/scene_context.h"
#include "renderer/scene/finishes.h"
#include "renderer/scene/surfaces_layer.h"

namespace scenery {

/// Reads a surface's keys over `surface`. Unless `partial`, `finish`, `position` and `size` are required.
void read_surface(JsonObject& object, std::span<const ImageFinish> finishes, bool partial, Surface& surface);
void write_surface(const PlacedSurface& surface, JsonWriter& out);

/// Keeps ids unique across the layers of a file, and makes up the missing ones.
class SurfaceIds {
public:
    /// Notes every id that `layers` gives, so that none of them is made up for another surface.
    explicit SurfaceIds(const JsonNode& layers);

    /// Fails if another surface has taken the id that `node` holds.
    void take(const JsonNode& node);
    [[nodiscard]] std::string make_up();
    [[nodiscard]] bool made_up_any() const { return made_up_ > 0; }
    /// What `make_up` tries, counting from 1.
    [[nodiscard]] static std::string numbered(std::uint64_t number) { return "s" + std::to_string(number); }

private:
    std::unordered_map<std::string_view, bool> taken_;
    std::uint64_t made_up_ = 0;
};

[[nodiscard]] SurfacesLayer read_surfaces_layer(JsonObject& object, ReadContext& context,
                                                std::span<const ImageFinish> finishes, SurfaceIds& ids);
void write_layer(const SurfacesLayer& layer, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
