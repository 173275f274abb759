#pragma once

#include <scenery/scene.h>

#include "renderer/scene/document.h"

namespace scenery {

/// The way from the public `Scene` to its document, for the renderer and the editor.
struct SceneAccess {
    [[nodiscard]] static Document& document(Scene& scene) { return *scene.document_; }
    [[nodiscard]] static const Document& document(const Scene& scene) { return *scene.document_; }
    [[nodiscard]] static Scene wrap(Document document) {
        return Scene(std::make_unique<Document>(std::move(document)));
    }
};

}  // namespace scenery
