#pragma once

#include <map>

#include "app/export/godot/textures.h"

namespace scenery {

/// The ShaderMaterials that do to a period what `vary` does. Godot 3's GLES2 has no whole numbers to hash
/// with, so they read materials/variation.h's choices from a small texture.
class VariedMaterials {
public:
    VariedMaterials(Tscn& file, GodotTextures& textures) : file_(file), textures_(textures) {}

    /// The value of a node's `material`. Its texture has `density` pixels to one of the node's units.
    [[nodiscard]] const std::string& of(const Finish& finish, Color tint, double density);

private:
    [[nodiscard]] const std::string& shader(bool has_joints);

    Tscn& file_;
    GodotTextures& textures_;
    std::map<bool, std::string> shaders_;
    std::map<std::string, std::string> tables_;  ///< By finish.
    std::map<std::tuple<std::string, std::string, double>, std::string> materials_;
};

}  // namespace scenery
