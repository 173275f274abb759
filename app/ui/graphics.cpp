#include "app/ui/graphics.h"

#include <imgui_impl_opengl3.h>

#include <algorithm>

#include "app/platform/window/window.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/vectors.h"

namespace scenery {

Gui::Gui(Window& window, float scale) : scale_(scale) {
    ImGui::CreateContext();
    compat::connect(window);
    apply_theme(scale);
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
        ImGui::DestroyContext();
        throw Error("", "", "cannot draw the panels with this display's driver");
    }
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::begin(glm::ivec2 size, double now) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(size);
    io.DeltaTime = static_cast<float>(std::clamp(now - last_pass_, 1e-5, 1.0));
    last_pass_ = now;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::draw() const {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Graphics::Graphics(Window& window, const RendererOptions& options, float scale)
    : offscreen(Window::loader()),
      renderer(Window::loader(), options),
      thumbnails(offscreen.gl()),
      prefab_pictures(offscreen.gl(), Window::loader()),
      gui(std::in_place, window, scale) {
    renderer.warm_up();
}

GlHealth Graphics::health() const {
    const Gl& gl = offscreen.gl();
    const GLenum error = gl.GetError();
    if (error != GL_NO_ERROR) clear_gl_errors(gl);
    if (error == GL_CONTEXT_LOST || (gl.GetGraphicsResetStatus && gl.GetGraphicsResetStatus() != GL_NO_ERROR))
        return GlHealth::context_lost;
    return error == GL_OUT_OF_MEMORY ? GlHealth::out_of_memory : GlHealth::sound;
}

}  // namespace scenery
