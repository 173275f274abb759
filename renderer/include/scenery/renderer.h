#pragma once

#include <scenery/error.h>
#include <scenery/scene.h>
#include <scenery/stats.h>
#include <scenery/types.h>
#include <scenery/view.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace scenery {

using GlFunction = void (*)();
/// Such as glfwGetProcAddress or eglGetProcAddress.
using GlLoader = GlFunction (*)(const char* name);

/// Hard caps on GPU memory, in bytes.
struct RendererOptions {
    std::size_t budget_bytes = std::size_t{64} << 20;  ///< Styles.
    std::size_t images_budget_bytes = std::size_t{256} << 20;
    std::size_t tiles_budget_bytes = std::size_t{256} << 20;
    std::size_t terrain_budget_bytes = std::size_t{64} << 20;
    OverBudget over_budget = OverBudget::base_color;
    std::size_t meshes_budget_bytes = std::size_t{32} << 20;  ///< Of shapes; this one is main memory.
    /// Kept pictures of what has not changed, and of far regions. With 0, every frame is drawn afresh.
    std::size_t pictures_budget_bytes = std::size_t{256} << 20;
    /// Lets a fragment be cut into many quads, at its pattern's edges and round what hides it. That is much
    /// faster on llvmpipe, and is meant for it. The picture is within 4 levels.
    bool split_quads = false;
    /// For a host that sets the GL state it needs before it draws. Calls then put back only the framebuffer
    /// bindings, and spare a threaded driver the queries for the rest, which they leave switched off and
    /// unbound. Nor do they clear GL's error flag.
    bool host_sets_state = false;

    bool operator==(const RendererOptions&) const = default;
};

/// How long `prepare` may work on what is missing.
enum class Pacing : std::uint8_t {
    one_bake_per_frame,  ///< Never waits for a worker thread. For games and windows.
    lockstep,            ///< One bake a frame too, but waits for workers, so that runs repeat exactly.
    settled,             ///< Until all that is visible is ready, refused or failed.
};

/// Whether the picture would still change if the same views were prepared again.
enum class Progress : std::uint8_t {
    settled,
    working,   ///< Draw another frame soon.
    retrying,  ///< A build failed and is tried again some frames from now; no hurry.
};

enum class StyleState : std::uint8_t { queued, baking, ready, refused, failed };

struct StyleInfo {
    std::string finish;
    Color tint;
    Kind kind = Kind::wall;
    StyleState state = StyleState::queued;
    bool wanted = false;  ///< In view; otherwise only warm.
    std::size_t bytes = 0;
    double density = 1;    ///< Of the full one: 1, 0.5, 0.25 or 0.125.
    unsigned texture = 0;  ///< Its GL name if ready, valid until the next `prepare`. Row 0 is the top.
    int width = 0;         ///< Texels.
    int height = 0;
};

/// Draws scenes with the host's OpenGL 3.3 context, which must be current for every call, the destructor
/// included. Every call leaves the GL state as it found it, unless `host_sets_state`.
class Renderer {
public:
    /// Throws `Error` if the context is older than 3.3.
    explicit Renderer(GlLoader loader, const RendererOptions& options = {});
    ~Renderer();
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;

    /// Optional, with the framebuffer bound that will be drawn to: has the driver compile now what would
    /// otherwise stall the first frames and the first bake. It changes no pixel and no counter.
    void warm_up();

    /// Starts a frame: works out what the views show, and builds what is missing as `pacing` allows.
    void prepare(const Scene& scene, std::span<const View> views, Pacing pacing = Pacing::one_bake_per_frame);
    void prepare(const Scene& scene, const View& view, Pacing pacing = Pacing::one_bake_per_frame);

    /// Draws a prepared view into the bound framebuffer, with premultiplied alpha. The scene may have
    /// changed or gone since `prepare`.
    void draw(std::size_t view = 0);

    /// Frees every texture and mesh; call it on closing a scene. The totals in `stats` go on.
    void release();

    /// A lower budget takes effect at once, so what was prepared may lack what it has evicted.
    void set_options(const RendererOptions& options);
    [[nodiscard]] const RendererOptions& options() const;

    [[nodiscard]] Progress progress() const;
    [[nodiscard]] Stats stats() const;
    [[nodiscard]] std::vector<StyleInfo> styles() const;

    /// What went wrong while building or paging since the last call. The picture shows a stand-in for each.
    [[nodiscard]] std::vector<Diagnostic> take_diagnostics();

    /// The driver's name for itself.
    [[nodiscard]] std::string device() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace scenery
