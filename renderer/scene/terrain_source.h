#pragma once

#include <scenery/error.h>

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "cache/worker_pool.h"
#include "renderer/terrain/bake.h"
#include "renderer/terrain/ground.h"

namespace scenery {

/// How to get ground from files that are not baked yet. Both functions throw `Error`.
struct TerrainRecipe {
    TerrainShape shape;
    std::vector<Diagnostic> warnings;
    /// Files that describe the heights, or would if they existed.
    std::vector<std::filesystem::path> sidecars;
    std::function<std::shared_ptr<Ground>(const BakeProgress&)> bake;
    std::function<void()> read_inputs;  ///< To the end, keeping nothing.
};

/// The ground of a terrain layer: not yet asked for, baking, ready or failed. Safe from several threads at
/// once, and only `wait` and `verify` block.
class TerrainSource {
public:
    explicit TerrainSource(std::shared_ptr<Ground> baked);
    explicit TerrainSource(TerrainRecipe recipe);
    explicit TerrainSource(Diagnostic failure, std::vector<std::filesystem::path> sidecars = {});
    /// Cancels a bake.
    ~TerrainSource();
    TerrainSource(const TerrainSource&) = delete;
    TerrainSource& operator=(const TerrainSource&) = delete;

    /// Begins the bake on a worker, unless it has begun or none is needed.
    void start();
    void wait() const;
    /// A tile of `damaged` was found bad. A cached bake is made afresh, once; otherwise the source fails.
    void reject(const Ground& damaged, const Diagnostic& cause);
    /// Reads the files to their ends without baking; a fault becomes the `failure`.
    void verify();

    /// Null unless ready.
    [[nodiscard]] std::shared_ptr<Ground> ground() const;
    [[nodiscard]] std::optional<Diagnostic> failure() const;
    /// From 0 to 1 while baking.
    [[nodiscard]] std::optional<double> progress() const;

    /// No samples if the files could not be opened.
    [[nodiscard]] const TerrainShape& shape() const { return recipe_.shape; }
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return recipe_.warnings; }
    [[nodiscard]] const std::vector<std::filesystem::path>& sidecars() const { return recipe_.sidecars; }
    /// Never the same for two sources.
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    void bake();
    void fail(Diagnostic failure);

    static inline std::atomic<std::uint64_t> next_id = 1;

    const std::uint64_t id_ = next_id++;
    const TerrainRecipe recipe_;
    std::atomic<double> progress_ = 0;
    std::atomic<bool> cancelled_ = false;

    mutable std::mutex mutex_;
    std::shared_ptr<Ground> ground_;
    std::optional<Diagnostic> failure_;
    bool was_rejected_ = false;
    std::shared_ptr<Job<void>> job_;
};

}  // namespace scenery
