#pragma once

#include <filesystem>
#include <vector>

#include "renderer/formats/rasters/geo/ground_scale.h"
#include "renderer/scene/terrain_layer.h"
#include "renderer/terrain/bake.h"

namespace scenery {

/// Makes a `.terrain` file of heights and a photograph. Every failure throws `Error` with the cause.
class TerrainBaker {
public:
    /// Reads the rasters' headers, and the files beside the heights.
    explicit TerrainBaker(TerrainInputs inputs);

    /// Reads every byte of the inputs. Their names and dates play no part.
    [[nodiscard]] BakeIdentity identify(const BakeProgress& progress) const;
    /// Writes `file` wholly or not at all.
    void bake(const std::filesystem::path& file, BakeIdentity identity, const BakeProgress& progress) const;
    /// Decodes the inputs as `bake` would, and keeps nothing.
    void read_inputs() const;

    [[nodiscard]] const TerrainShape& shape() const { return shape_; }
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    [[nodiscard]] BakeRows open_rows(const BakeProgress& progress) const;
    [[nodiscard]] std::unique_ptr<Raster> reopen_heights() const;
    void check_room(const std::filesystem::path& file) const;

    TerrainInputs inputs_;
    TerrainShape shape_;
    HeightUnit height_unit_;
    std::uint64_t key_ = 0;
    bool has_deep_photo_ = false;  ///< Of 16 bits.
    std::vector<Diagnostic> warnings_;
};

}  // namespace scenery
