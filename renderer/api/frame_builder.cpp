#include "renderer/api/frame_builder.h"

#include <algorithm>
#include <iterator>

namespace scenery {
namespace {

/// Of vector artwork in one view: what a window can bear, and what a render can afford.
double triangle_limit(Pacing pacing) {
    return waits_for_workers(pacing) ? 6'000'000 : 1'500'000;
}

}  // namespace

FrameBuilder::FrameBuilder(const Gl& gl, const RendererOptions& options)
    : gl_(gl), gpu_(gl, options), tile_fitter_(gl.max_texture_size), meshes_(options.meshes_budget_bytes) {}

void FrameBuilder::prepare(const Document& document, std::span<const View> views, Pacing pacing,
                           std::vector<Diagnostic>& problems) try {
    Job job{document,
            views,
            pacing,
            problems,
            {.triangle_limit = triangle_limit(pacing),
             .saves_pixels = gl_.is_llvmpipe,
             .blitting = gpu_.options().split_quads ? QuadBlitting::split : QuadBlitting::none}};
    plan_and_acquire(job, false);
    if (!holds_all(frame_.kept_pictures)) {
        // The driver has no memory for one, and what is contested is planned plainly.
        kept_.finish_frame(PictureKeeper::Outcome::contested);
        plan_and_acquire(job, true);
    }
    while (waits_for_workers(pacing) && regions_.count_rough() > 0 && gpu_.has_loaded_textures())
        acquire_and_paint_regions(job, true);
    paint_kept_pictures(job);
} catch (...) {
    // They may count on what was never painted.
    forget_pictures();
    frame_ = {};
    throw;
}

void FrameBuilder::plan_and_acquire(Job& job, bool continues_frame) {
    plan_and_load(job);
    list_needs(job);
    regions_.begin_frame(frame_.lists, std::bind_front(&GlBackend::holds, &gpu_));
    const bool settles = job.pacing == Pacing::settled;
    if (settles || gpu_.is_short_of_room()) regions_.repaint_doubtful(settles);
    acquire_and_paint_regions(job, continues_frame);
}

bool FrameBuilder::holds_all(std::span<const WantedPicture> pictures) const {
    return std::ranges::all_of(pictures,
                               [&](const WantedPicture& picture) { return gpu_.holds(picture.key); });
}

void FrameBuilder::plan_and_load(Job& job) {
    meshes_.begin_frame();
    const auto far_levels = [&](const View& view, std::size_t sharers) {
        return regions_.far_levels(job.document, view, shares().regions() / sharers, job.pacing);
    };
    // A game's characters split a picture into many views, of which few have a far layer.
    const auto far_views = static_cast<std::size_t>(
        std::ranges::count_if(job.views, [&](const View& view) { return !far_levels(view, 1).empty(); }));
    std::vector<Sight> sights;
    identities_.clear();
    for (const View& view : job.views) {
        identities_.push_back(PictureKeeper::identity_of(view, sights.size()));
        sights.push_back(
            Sight::of(job.document, view, far_views > 0 ? far_levels(view, far_views) : FarLevels()));
    }
    const bool may_hurry = !waits_for_workers(job.pacing) && gl_.is_llvmpipe &&
                           !gpu_.is_slow_to_blit_into() && job.options.blitting == QuadBlitting::none;
    const auto plan_list = [&](const View& view, const Sight& sight, bool is_zooming) {
        PlanOptions options = job.options;
        options.far_levels = sight.far_levels;
        if (is_zooming && may_hurry) options.blitting = QuadBlitting::whole;
        return plan_view(job.document, view, options, meshes_);
    };
    const auto plan = [&] {
        frame_ = {};
        frame_ = kept_.plan_frame(job.document, sights,
                                  {job.pacing, shares().kept(), gl_.is_llvmpipe, gpu_.is_slow_to_blit_into(),
                                   waits_for_workers(job.pacing) || !is_waiting_,
                                   std::bind_front(&GlBackend::holds, &gpu_), plan_list});
    };
    plan();
    if (maps_.load(frame_.lists, job.pacing, job.problems)) plan();
    if (gpu_.blurs_sprites(frame_.lists)) {
        job.options.trusts_silhouettes = false;
        plan();
    }
    maps_.report(frame_.lists, job.problems);
    load_terrains(frame_.lists, job.pacing);
}

void FrameBuilder::list_needs(Job& job) {
    std::vector<Camera> cameras;
    for (const View& view : job.views) {
        cameras.push_back(view.camera);
        if (view.crop) want_whole_picture(job.document, view, job.more_styles);
    }
    job.camera_moved = std::exchange(cameras_, cameras) != cameras;
    job.tile_needs = tile_fitter_.fit(frame_.lists, gpu_.options().tiles_budget_bytes, job.problems);
}

void FrameBuilder::acquire_and_paint_regions(const Job& job, bool continues_frame) {
    PlanOptions options = job.options;
    options.blitting = QuadBlitting::none;
    RegionKeeper::Work work =
        regions_.plan_work(job.document, options, meshes_, job.pacing, shares().regions());

    // For as long as the pools are asked, its lists are the frame's last.
    const auto own_lists = std::ssize(frame_.lists);
    std::ranges::move(work.lists, std::back_inserter(frame_.lists));
    acquire(job, continues_frame);
    std::move(frame_.lists.begin() + own_lists, frame_.lists.end(), work.lists.begin());
    frame_.lists.resize(own_lists);

    gpu_.paint(work.lists, work.paintings);
    // Or the driver would queue the edges of a whole city.
    if (continues_frame) gl_.Finish();
    using Textures = RegionKeeper::Textures;
    const Textures textures = !gpu_.has_loaded_textures() ? Textures::loading
                              : gpu_.lacks_images()       ? Textures::lacking
                                                          : Textures::loaded;
    regions_.finish_work(work, textures, std::bind_front(&GlBackend::detail_of, &gpu_));
}

void FrameBuilder::acquire(const Job& job, bool continues_frame) {
    std::vector<Style> styles = job.more_styles;
    regions_.list_styles(styles);
    const FrameDemand demand{frame_.lists,     styles,       job.tile_needs,
                             job.camera_moved, view_count(), continues_frame};
    gpu_.acquire(demand, job.pacing, job.problems);
    // A source is baked afresh only once, so this ends.
    while (!gpu_.terrain_damage().empty()) {
        const bool replaced = replace_damaged_terrains(frame_.lists, gpu_.terrain_damage(), job.pacing);
        gpu_.resume_terrain(demand, replaced && waits_for_workers(job.pacing), job.problems);
    }

    std::vector<WantedPicture> wanted = regions_.wanted();
    wanted.insert(wanted.end(), frame_.kept_pictures.begin(), frame_.kept_pictures.end());
    std::vector<const DrawList*> painted;
    painted.reserve(frame_.paintings.size());
    for (const Painting& painting : frame_.paintings) painted.push_back(&frame_.lists[painting.list]);
    std::vector<const DrawList*> shown;
    for (std::size_t view = 0; view < view_count(); ++view)
        std::ranges::copy(lists_shown(view), std::back_inserter(shown));
    const std::size_t room = shares().blits(bytes_of(regions_.wanted()));
    gpu_.acquire_pictures(std::move(wanted), painted, shown, room, job.pacing, job.problems);
}

void FrameBuilder::paint_kept_pictures(const Job& job) {
    constexpr std::size_t most_views_remembered = 64;
    if (counts_.size() > most_views_remembered + view_count()) counts_.clear();
    const std::vector<DrawCounts> counts = gpu_.paint(frame_.lists, frame_.paintings);
    for (std::size_t view = 0; view < view_count(); ++view) {
        if (frame_.views[view].is_plain) counts_.erase(identities_[view]);
    }
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (const std::size_t list = frame_.paintings[index].list; list < view_count())
            counts_[identities_[list]] = counts[index];
    }

    const Stats now = gpu_.stats();
    const std::uint64_t built = now.builds + now.images.builds + now.tiles.builds + now.terrain.builds;
    is_waiting_ = std::exchange(textures_built_, built) == built && gpu_.progress() == Progress::working &&
                  !maps_.is_working() && regions_.count_in_view() == 0;

    using Outcome = PictureKeeper::Outcome;
    is_behind_ = false;
    const Outcome outcome = !job.problems.empty() || is_contested() ? Outcome::contested
                            : progress() == Progress::settled       ? Outcome::complete
                                                                    : Outcome::loading;
    is_behind_ = !kept_.finish_frame(outcome);
}

bool FrameBuilder::is_contested() const {
    const auto is_coarse = [](const TilemapDraw* draw) {
        return draw->plan && draw->plan->request.coarseness > 0;
    };
    return gpu_.is_short_of_room() || std::ranges::any_of(frame_.lists, &DrawList::depends_on_view) ||
           std::ranges::any_of(draws_in<TilemapDraw>(frame_.lists), is_coarse);
}

std::vector<const DrawList*> FrameBuilder::lists_shown(std::size_t view) const {
    std::vector<const DrawList*> lists;
    for (const std::size_t list : frame_.views[view].lists) lists.push_back(&frame_.lists[list]);
    return lists;
}

void FrameBuilder::draw(std::size_t view) {
    DrawCounts counts = gpu_.draw(lists_shown(view));
    if (frame_.views[view].is_plain) counts_[identities_[view]] = std::move(counts);
}

void FrameBuilder::want_whole_picture(const Document& document, View view, std::vector<Style>& styles) {
    view.crop.reset();
    if (const std::pair picture{document.revision, view}; picture != picture_) {
        picture_ = picture;
        picture_styles_ = styles_in_picture(document, view);
    }
    styles.insert(styles.end(), picture_styles_.begin(), picture_styles_.end());
}

void FrameBuilder::forget_pictures() {
    kept_ = {};
    regions_ = {};
    is_behind_ = false;
}

void FrameBuilder::release() {
    gpu_.release();
    tile_fitter_.reset();
    meshes_.clear();
    forget_pictures();
    frame_ = {};
    identities_.clear();
    counts_.clear();
}

void FrameBuilder::set_options(const RendererOptions& options) {
    gpu_.set_options(options);
    meshes_.set_budget(options.meshes_budget_bytes);
    const bool can_still_draw = holds_all(frame_.kept_pictures) && holds_all(regions_.wanted());
    forget_pictures();
    is_behind_ = !can_still_draw;
}

Progress FrameBuilder::progress() const {
    // A frame that was hurried is drawn once more, exactly.
    if (std::ranges::count(frame_.lists, QuadBlitting::whole, &DrawList::blitting) > 0)
        return Progress::working;
    return maps_.is_working() || regions_.is_working() || is_behind_ ? Progress::working : gpu_.progress();
}

Stats FrameBuilder::stats() const {
    Stats stats = gpu_.stats();
    stats.meshes = meshes_.stats();
    DrawCounts sum;
    for (const std::uint64_t identity : identities_) {
        if (const auto counts = counts_.find(identity); counts != counts_.end()) sum += counts->second;
    }
    stats.quads = sum.quads;
    stats.edge_blocks = sum.edge_blocks;
    stats.draw_calls = sum.draw_calls;
    stats.tiles.draw_calls = sum.tile_draw_calls;
    stats.tiles.draw_calls_by_atlas = std::move(sum.tile_draw_calls_by_atlas);
    stats.pictures.pixels_drawn = static_cast<std::uint64_t>(frame_.pixels_drawn);
    stats.pictures.patched = frame_.patched;
    stats.pictures.regions_visible = regions_.count_in_view();
    stats.pictures.regions_pending = regions_.count_rough();
    return stats;
}

}  // namespace scenery
