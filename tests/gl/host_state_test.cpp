#include <gmock/gmock.h>

#include <map>

#include "renderer/gl/program.h"
#include "tests/gl/gl_test.h"

namespace scenery {
namespace {

/// Counts the calls that wait for an answer from the driver.
class QueryCounter {
public:
    [[nodiscard]] static GlLoader over(GlLoader real) {
        real_loader = real;
        return [](const char* name) {
            const GlFunction function = real_loader(name);
            const auto counter = counters.find(name);
            return counter == counters.end() ? function : counter->second(function);
        };
    }

    [[nodiscard]] static int take() { return std::exchange(queries, 0); }

private:
    template <auto Member, typename Result, typename... Arguments>
    static GlFunction counting(Result (GLAD_API_PTR* GladGLContext::* /*member*/)(Arguments...),
                               GlFunction function) {
        static GlFunction real = nullptr;
        real = function;
        return reinterpret_cast<GlFunction>(+[](Arguments... arguments) {
            ++queries;
            return reinterpret_cast<Result (*)(Arguments...)>(real)(arguments...);
        });
    }

    template <auto Member>
    static GlFunction counted(GlFunction function) {
        return counting<Member>(Member, function);
    }

    static inline GlLoader real_loader = nullptr;
    static inline int queries = 0;
    static inline const std::map<std::string_view, GlFunction (*)(GlFunction)> counters{
        {"glGetBooleanv", counted<&Gl::GetBooleanv>},
        {"glGetDoublev", counted<&Gl::GetDoublev>},
        {"glGetError", counted<&Gl::GetError>},
        {"glGetFloatv", counted<&Gl::GetFloatv>},
        {"glGetFramebufferAttachmentParameteriv", counted<&Gl::GetFramebufferAttachmentParameteriv>},
        {"glGetIntegerv", counted<&Gl::GetIntegerv>},
        {"glGetProgramiv", counted<&Gl::GetProgramiv>},
        {"glGetUniformLocation", counted<&Gl::GetUniformLocation>},
        {"glIsEnabled", counted<&Gl::IsEnabled>},
        {"glIsProgram", counted<&Gl::IsProgram>},
        {"glIsTexture", counted<&Gl::IsTexture>},
    };
};

class LivingWithAHost : public GlTest {
protected:
    /// Of a frame in which nothing is built, and nothing is kept.
    [[nodiscard]] int queries_of_a_frame(bool host_sets_state) {
        Renderer counted(QueryCounter::over(loader()),
                         {.pictures_budget_bytes = 0, .host_sets_state = host_sets_state});
        offscreen.draw(counted, scene, view, Pacing::settled);
        std::ignore = QueryCounter::take();
        offscreen.draw(counted, scene, view, Pacing::one_bake_per_frame);
        return QueryCounter::take();
    }

    const Gl& gl = offscreen.gl();
    const Scene scene = Scene::load("content/stages/fps.scene");
    const View view{.camera = scene.camera(160, 90), .width = 160, .height = 90};
};

TEST_F(LivingWithAHost, ItsClipControlChangesNoPixelAndIsPutBack) {
    if (gl.ARB_clip_control == 0) GTEST_SKIP() << "the driver has no glClipControl";
    const Bitmap expected = picture(scene, view);
    for (const auto& [origin, depth] :
         {std::pair{GL_LOWER_LEFT, GL_ZERO_TO_ONE}, std::pair{GL_UPPER_LEFT, GL_NEGATIVE_ONE_TO_ONE}}) {
        renderer.release();
        gl.ClipControl(origin, depth);
        EXPECT_EQ(largest_difference(picture(scene, view), expected), 0);
        EXPECT_EQ(get_integer(gl, GL_CLIP_ORIGIN), origin);
        EXPECT_EQ(get_integer(gl, GL_CLIP_DEPTH_MODE), depth);
    }
    gl.ClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
}

TEST_F(LivingWithAHost, AFrameReadsItsStateOnceACall) {
    EXPECT_THAT(queries_of_a_frame(false), testing::AllOf(testing::Gt(100), testing::Le(140)));
}

TEST_F(LivingWithAHost, OneThatSetsItsOwnStateIsAskedOnlyAboutItsFramebuffer) {
    EXPECT_THAT(queries_of_a_frame(true), testing::AllOf(testing::Gt(0), testing::Le(8)));
}

TEST_F(LivingWithAHost, OneThatSetsItsOwnStateMayLeaveAnyAndKeepsItsFramebuffer) {
    const Bitmap expected = picture(scene, view);
    Renderer guest(loader(), {.host_sets_state = true});
    offscreen.bind({view.width, view.height});
    gl.Clear(GL_COLOR_BUFFER_BIT);
    const GLint framebuffer = get_integer(gl, GL_DRAW_FRAMEBUFFER_BINDING);
    gl.Enable(GL_RASTERIZER_DISCARD);
    guest.prepare(scene, view, Pacing::settled);
    EXPECT_EQ(get_integer(gl, GL_DRAW_FRAMEBUFFER_BINDING), framebuffer);
    gl.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    guest.draw();
    EXPECT_EQ(gl.IsEnabled(GL_BLEND), GL_FALSE);
    EXPECT_EQ(largest_difference(offscreen.read(), expected), 0);
}

TEST_F(LivingWithAHost, AProgramThatItHasDeletedIsNotPutBack) {
    std::optional<Program> program(std::in_place, gl, "floor.vert", "floor.frag");
    program->use();
    const GLint name = get_integer(gl, GL_CURRENT_PROGRAM);
    std::ignore = picture(scene, view);
    EXPECT_EQ(get_integer(gl, GL_CURRENT_PROGRAM), name);
    program.reset();
    offscreen.draw(renderer, scene, view, Pacing::settled);
    EXPECT_EQ(gl.GetError(), GL_NO_ERROR);
    EXPECT_EQ(get_integer(gl, GL_CURRENT_PROGRAM), 0);
}

}  // namespace
}  // namespace scenery
