#pragma once

#include <map>

#include "app/export/export_job.h"
#include "app/export/godot/tscn.h"
#include "app/export/pictures.h"
#include "renderer/draw/sprites/shelf_packer.h"

namespace scenery {

struct GodotTexture {
    std::string reference;
    glm::ivec2 size{0};  ///< Of the picture that it was made of.
    int enlarged = 1;    ///< Its file has that many pixels, each way, to one of the picture's.
    Filter filter = Filter::linear;
    bool repeats = false;
};

/// The textures of a scene, and the nodes' settings that go with them.
class GodotTextures {
public:
    GodotTextures(ExportJob& job, Tscn& file) : job_(job), file_(file) {}

    /// Godot 3 keeps a texture's filter outside the scene. So that hard pixels stay hard without it, they are
    /// enlarged there, as suits that many world units to a pixel.
    [[nodiscard]] int enlargement(glm::ivec2 size, Filter filter, double units_a_pixel) const;

    [[nodiscard]] GodotTexture add(const std::string& label, Bitmap picture, Filter filter = Filter::linear,
                                   bool repeats = false, int enlarged = 1);
    /// Each of these three is made once.
    [[nodiscard]] const GodotTexture& period_of(const Finish& finish, Color tint);
    [[nodiscard]] const GodotTexture& of(const ImageRef& image, Filter filter, double units_a_pixel);
    [[nodiscard]] const GodotTexture& of(const TileImageRef& image, Filter filter, double units_a_pixel);

    void set_filter(GodotNode& node, Filter filter) const;
    void set_texture(GodotNode& node, const GodotTexture& texture) const;
    /// Makes `node` a sprite that shows `region` of the picture on the unit square of `place`.
    void make_sprite(GodotNode& node, const GodotTexture& texture, const Rect& region,
                     const Transform& place) const;
    /// Each chunk becomes a sprite in each of `parents`, to which more may be added until it is drawn.
    void rasterize(RasterOrder order, std::shared_ptr<const std::vector<GodotNode*>> parents);
    void rasterize(RasterOrder order, GodotNode& parent);
    /// Draws all that is to be rasterised.
    void finish();

private:
    struct PlacedChunk {
        Rect region;  ///< Of its texture.
        Rect area;
        std::shared_ptr<const std::vector<GodotNode*>> parents;
    };

    void add_sprites(const GodotTexture& texture, const PlacedChunk& chunk) const;
    /// Small chunks share sheets, so that they are not hundreds of files.
    void add_to_sheet(const Bitmap& picture, PlacedChunk chunk);
    void finish_sheet();
    [[nodiscard]] std::string import_settings(Filter filter, bool repeats) const;

    ExportJob& job_;
    Tscn& file_;
    std::map<std::string, std::string> references_;  ///< By path.
    std::map<std::pair<std::string, std::string>, GodotTexture> periods_;
    std::map<std::tuple<std::shared_ptr<const void>, Filter, int>, GodotTexture> images_;
    ShelfPacker packer_;
    Bitmap sheet_;
    IntRect sheet_used_;
    std::vector<PlacedChunk> on_sheet_;
};

}  // namespace scenery
