#include "renderer/scene/terrain_source.h"

#include <utility>

namespace scenery {

TerrainSource::TerrainSource(std::shared_ptr<Ground> baked)
    : recipe_{baked->shape()}, ground_(std::move(baked)) {}

TerrainSource::TerrainSource(TerrainRecipe recipe) : recipe_(std::move(recipe)) {}

TerrainSource::TerrainSource(Diagnostic failure, std::vector<std::filesystem::path> sidecars)
    : recipe_{.sidecars = std::move(sidecars)}, failure_(std::move(failure)) {}

TerrainSource::~TerrainSource() {
    cancelled_ = true;
    job_.reset();
}

void TerrainSource::start() {
    const std::scoped_lock lock(mutex_);
    if (ground_ || failure_ || job_) return;
    progress_ = 0;
    job_ = std::make_shared<Job<void>>(Lane::bulk, [this] { bake(); });
}

void TerrainSource::wait() const {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Job<void>> job = job_;
    lock.unlock();
    if (job) job->wait();
}

void TerrainSource::reject(const Ground& damaged, const Diagnostic& cause) {
    const std::scoped_lock lock(mutex_);
    if (ground_.get() != &damaged) return;
    ground_ = nullptr;
    job_ = {};
    if (!recipe_.bake || std::exchange(was_rejected_, true)) failure_ = cause;
}

void TerrainSource::verify() {
    try {
        if (recipe_.read_inputs) {
            recipe_.read_inputs();
        } else if (const std::shared_ptr<Ground> baked = ground()) {
            baked->file().verify();
        }
    } catch (const Error& error) {
        fail(error.diagnostic());
    }
}

std::shared_ptr<Ground> TerrainSource::ground() const {
    const std::scoped_lock lock(mutex_);
    return ground_;
}

std::optional<Diagnostic> TerrainSource::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

std::optional<double> TerrainSource::progress() const {
    const std::scoped_lock lock(mutex_);
    return job_ && !ground_ && !failure_ ? std::optional(progress_.load()) : std::nullopt;
}

void TerrainSource::bake() {
    try {
        std::shared_ptr<Ground> baked = recipe_.bake([&](int rows_done, int rows) {
            if (cancelled_) throw Error("", "", "the bake was cancelled");
            progress_ = static_cast<double>(rows_done) / rows;
        });
        const std::scoped_lock lock(mutex_);
        ground_ = std::move(baked);
    } catch (const Error& error) {
        fail(error.diagnostic());
    } catch (const std::bad_alloc&) {
        fail({.message = "cannot bake the terrain: out of memory"});
    } catch (const std::system_error& error) {
        fail({.message = std::string("cannot bake the terrain: ") + error.what()});
    }
}

void TerrainSource::fail(Diagnostic failure) {
    const std::scoped_lock lock(mutex_);
    ground_ = nullptr;
    failure_ = std::move(failure);
}

}  // namespace scenery
