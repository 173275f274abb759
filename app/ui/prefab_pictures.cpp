#include "app/ui/prefab_pictures.h"

#include <algorithm>
#include <chrono>
#include <glm/common.hpp>

#include "app/ui/kit/compat.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/scene_access.h"

namespace scenery {
namespace {

/// So small that styles are baked coarse, which is quick.
constexpr RendererOptions small_budgets{.budget_bytes = std::size_t{2} << 20,
                                        .images_budget_bytes = std::size_t{64} << 20,
                                        .over_budget = OverBudget::coarse,
                                        .meshes_budget_bytes = std::size_t{8} << 20,
                                        .host_sets_state = true};

/// Dear ImGui blends straight alpha, and the renderer leaves it premultiplied.
template <GLenum SourceFactor>
void blend_panels_by(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    static_cast<const Gl*>(command->UserCallbackData)
        ->BlendFuncSeparate(SourceFactor, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

View view_round(const Rect& bounds, int side) {
    // Up to this area, drawing the artwork takes less than baking it.
    constexpr double most_direct_area = 1000 * 1000;
    const double zoom =
        std::clamp(side / std::max(bounds.size().x, bounds.size().y), Camera::min_zoom, Camera::max_zoom);
    const glm::ivec2 size = glm::clamp(glm::round(bounds.size() * zoom), 1.0, static_cast<double>(side));
    return {.camera = {to_vec2(bounds.center()), zoom},
            .width = size.x,
            .height = size.y,
            .clear_color = Color{0, 0, 0, 0},
            .direct = bounds.area() <= most_direct_area};
}

}  // namespace

void PrefabPictures::paint(ImDrawList& list, const Assets& assets, const std::string& prefab, int side,
                           const std::array<ImVec2, 4>& corners, float opacity) {
    Picture& picture = pictures_[{prefab, side}];
    picture.last_used = frame_;
    picture.wanted = assets.parts_of(prefab);
    if (!picture.target) return;
    void* const gl = const_cast<Gl*>(&gl_);
    list.AddCallback(blend_panels_by<GL_ONE>, gl);
    list.AddImageQuad(compat::texture_id(picture.target->texture().name()), corners[0], corners[1],
                      corners[2], corners[3], {0, 1}, {1, 1}, {1, 0}, {0, 0},
                      ImGui::ColorConvertFloat4ToU32({opacity, opacity, opacity, opacity}));
    list.AddCallback(blend_panels_by<GL_SRC_ALPHA>, gl);
}

void PrefabPictures::paint_finish(ImDrawList& list, const Finish& finish, ImVec2 min, ImVec2 max,
                                  float rounding) {
    Picture& picture = pictures_[{finish.name, 0}];
    picture.last_used = frame_;
    picture.wanted = finish.prefab();
    if (!picture.target) return;
    const ImVec2 size{max.x - min.x, max.y - min.y};
    const float longer = std::max(size.x, size.y);
    void* const gl = const_cast<Gl*>(&gl_);
    list.AddCallback(blend_panels_by<GL_ONE>, gl);
    // Rounded corners fade by alpha alone, which is not right for premultiplied colours.
    const float inset = rounding / 4;
    list.AddImage(compat::texture_id(picture.target->texture().name()), {min.x + inset, min.y + inset},
                  {max.x - inset, max.y - inset}, {0, 1}, {size.x / longer, 1 - size.y / longer});
    list.AddCallback(blend_panels_by<GL_SRC_ALPHA>, gl);
}

bool PrefabPictures::behind() const {
    return std::ranges::any_of(pictures_, [&](const auto& entry) { return is_due(entry.second); });
}

void PrefabPictures::catch_up(const Assets& assets, const Document& document) {
    constexpr std::uint64_t frames_kept = 600;
    deadline_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(8);
    for (auto& [key, picture] : pictures_) {
        if (!is_due(picture)) continue;
        const auto& [name, side] = key;
        if (!(side == 0 ? draw_finish(picture, document, name) : draw_prefab(picture, assets, name, side)))
            break;
        picture.drawn = picture.wanted;
        if (std::chrono::steady_clock::now() >= deadline_) break;
    }
    ++frame_;
    std::erase_if(pictures_,
                  [&](const auto& entry) { return frame_ - entry.second.last_used > frames_kept; });
}

bool PrefabPictures::draw_prefab(Picture& picture, const Assets& assets, const std::string& prefab,
                                 int side) {
    const PartsRef parts = assets.parts_of(prefab);
    picture.wanted = parts;
    if (parts && parts->bounds && !parts->bounds->empty())
        return draw(picture, preview_of(*assets.home_of(prefab), prefab), view_round(*parts->bounds, side));
    picture.target.reset();
    return true;
}

bool PrefabPictures::draw_finish(Picture& picture, const Document& document, const std::string& name) {
    constexpr int side = 128;
    const Finish finish = find_finish(document, name).value_or(Finish{});
    picture.wanted = finish.prefab();
    if (!finish.prefab()) return true;
    // Enough to show that it repeats.
    const glm::dvec2 size(2 * std::max(finish.period.x, finish.period.y));
    return draw(picture, preview_of(document, Item{"preview", SurfaceItem{.finish = name, .size = size}}),
                view_round({{0, 0}, size}, side));
}

bool PrefabPictures::draw(Picture& picture, Document preview, const View& view) {
    if (!renderer_) renderer_.emplace(loader_, small_budgets);
    const Scene scene = SceneAccess::wrap(std::move(preview));
    // What another prefab has left half built would hold this one up.
    if (unfinished_ && unfinished_ != picture.wanted.get()) renderer_->release();
    do {
        renderer_->prepare(scene, view);
    } while (renderer_->progress() == Progress::working && std::chrono::steady_clock::now() < deadline_);
    // The scene's own renderer reports what is wrong with a prefab that is in use.
    std::ignore = renderer_->take_diagnostics();
    unfinished_ = renderer_->progress() == Progress::working ? picture.wanted.get() : nullptr;
    if (unfinished_) return false;

    picture.target.emplace(gl_, glm::ivec2(view.width, view.height));
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl_.BindTexture(GL_TEXTURE_2D, 0);
    renderer_->draw();
    gl_.BindFramebuffer(GL_FRAMEBUFFER, 0);
    return true;
}

}  // namespace scenery
