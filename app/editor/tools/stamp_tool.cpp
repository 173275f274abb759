#include "app/editor/tools/stamp.h"
#include "app/editor/tools/tool.h"

namespace scenery {
namespace {

/// Places the asset that was chosen last, where the button is let go.
class StampTool final : public Tool {
public:
    StampTool(Session& edited, const EditorOptions& chosen, Assets& assets)
        : Tool(edited, chosen), assets_(assets) {}

    void press(const Pointer& /*pointer*/) override { session.commit(); }
    void drag(const Pointer& /*pointer*/) override {}
    void abandon() override {}

    void release(const Pointer& pointer) override {
        if (assets_.chosen.empty()) throw Error("", "", "first choose what to stamp, in Assets");
        stamp().place(pointer);
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        outline_selection(overlay, session);
        if (pointer && !assets_.chosen.empty()) stamp().draw(overlay, *pointer);
    }

    [[nodiscard]] std::string hint() const override {
        if (assets_.chosen.empty()) return "Choose a prefab or an image in Assets.";
        return "Click to stamp " + assets_.chosen.back().title() +
               ". [ and ] size it. Ctrl inverts snapping.";
    }

private:
    [[nodiscard]] Stamp stamp() const { return {session, options, assets_, assets_.chosen.back()}; }

    Assets& assets_;
};

}  // namespace

std::unique_ptr<Tool> make_stamp_tool(Session& session, const EditorOptions& options, Assets& assets) {
    return std::make_unique<StampTool>(session, options, assets);
}

}  // namespace scenery
