#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/scene.h>

#include "materials/color.h"
#include "renderer/formats/png_writer.h"
#include "renderer/text/text_layout.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

auto is_refused_with(const char* message) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(message));
}

ItemId add_post_prefab(Scene& scene) {
    scene.add_surface(0, {.id = "pole", .finish = "wood", .position = {95, 100}, .size = {10, 100}});
    return scene.make_prefab(scene.items(0), "post");
}

TEST(PropApi, AnImportedSvgIsOrdinaryItemsWithItsImageEmbedded) {
    const ScratchFolder folder;
    // The image is a GIF of one pixel.
    const std::string uri = "data:image/gif;base64,R0lGODdhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=";
    const auto file = folder.write(
        "sign.svg", R"svg(<svg width="40" height="20"><linearGradient id="g" spreadMethod="repeat">
        <stop/><stop offset="1" stop-color="red" stop-opacity="0"/></linearGradient>
        <rect id="board" x="5" y="5" width="9" height="9" stroke="url(#g)" stroke-dasharray="2 1" filter="blur(1px)"/>
        <image id="dot" href=")svg" +
                        uri + R"("/></svg>)");
    Scene scene;
    std::vector<Diagnostic> warnings;
    EXPECT_EQ(scene.items(scene.import_svg(0, file, &warnings)).size(), 2);
    EXPECT_THAT(warnings,
                testing::ElementsAre(testing::Field(&Diagnostic::message, testing::HasSubstr("filters"))));

    const ItemId board = *scene.find_item("board");
    const SurfaceShape shape = scene.shape(board);
    EXPECT_THAT(shape.trims.at(0).dashes, testing::ElementsAre(2, 1));
    EXPECT_EQ(shape.trims.at(0).gradient->spread, GradientSpread::repeat);
    EXPECT_FALSE(shape.trims.at(0).gradient->premultiplied);
    scene.set_shape(board, {});
    scene.set_shape(board, shape);
    EXPECT_EQ(scene.shape(board), shape);
    const Prop dot = scene.prop(*scene.find_item("dot"));
    EXPECT_EQ(std::get<ImageProp>(dot).image, uri);
    EXPECT_EQ(scene.prop(scene.add_prop(0, dot)), dot);
}

TEST(PropApi, EachPropReadsBackAsItWasSetAlsoAfterASave) {
    const ScratchFolder folder;
    write_png(folder / "dot.png", Bitmap({32, 16}, white));
    Scene scene;
    add_post_prefab(scene);
    const std::vector<Prop> props{
        ImageProp{folder / "dot.png", Box{16, 0, 16, 16}, Vec2{64, 32}, {255, 0, 0, 255}, true},
        TextProp{
            "Inn\n\u00e9", {}, 50, TextAlign::right, 1.5, "brick", white, {{.finish = "wood", .width = 2}}},
        InstanceProp{"post", R"({"pole": {"tint": "#346"}})"}};
    for (const Prop& prop : props)
        EXPECT_EQ(scene.prop(scene.add_prop(0, prop, {.position = {10, 20}})), prop);
    EXPECT_EQ(scene.type_of(scene.items(0)[2]), ItemType::text);
    EXPECT_EQ(scene.bounds(scene.items(0)[1]), (Box{10, 20, 64, 32}));
    EXPECT_EQ(scene.bounds(scene.items(0)[3]), (Box{5, -80, 10, 100}));

    scene.save(folder / "a.scene");
    const Scene again = Scene::load(folder / "a.scene");
    for (std::size_t index = 0; index < props.size(); ++index)
        EXPECT_EQ(again.prop(again.items(0)[index + 1]), props[index]);
}

TEST(PropApi, ABadPropIsRefusedAndChangesNothing) {
    Scene scene;
    const ItemId post = add_post_prefab(scene);
    EXPECT_THAT([&] { scene.add_prop(0, ImageProp{"gone.png"}); }, is_refused_with("gone.png"));
    EXPECT_THAT([&] { scene.add_prop(0, TextProp{"\xff"}); }, is_refused_with("not UTF-8"));
    EXPECT_THAT([&] { scene.add_prop(0, InstanceProp{"lamp"}); },
                is_refused_with("no prefab called \"lamp\""));
    EXPECT_THAT([&] { scene.set_prop(post, TextProp{"Inn"}); },
                is_refused_with("an instance cannot become a text"));
    EXPECT_THAT(
        [&] {
            scene.set_prop(post, InstanceProp{"post", R"({"pole": {"size": 1}})"});
        },
        is_refused_with("/pole/size"));
    EXPECT_THAT([&] { scene.make_prefab(scene.items(0), "post"); }, is_refused_with("already a prefab"));
    EXPECT_EQ(scene.items(0), std::vector{post});
    EXPECT_EQ(scene.bounds(post), (Box{95, 100, 10, 100}));
}

TEST(PropApi, ALinkedSceneIsScatteredAndUnlinked) {
    const ScratchFolder folder;
    Scene other;
    add_post_prefab(other);
    other.save(folder / "fence.scene");
    Scene scene;
    EXPECT_EQ(scene.link_prefab(folder / "fence.scene"), "fence");
    const std::vector<ItemId> posts = scene.scatter(0, {{"fence"}, "M0 0 H300", true, 4, 1, 1, 0, false});
    ASSERT_EQ(posts.size(), 4);
    const ItemId group = scene.unlink(posts[1]);
    EXPECT_EQ(scene.bounds(group), (Box{195, 100, 10, 100}));
    EXPECT_EQ(scene.prefabs(), std::vector<std::string>{"fence"});
    EXPECT_TRUE(scene.find_surface("pole"));
}

TEST(TextLayout, CaretsFollowEachLinesDirection) {
    const TextLayout layout =
        lay_out_text(Typeface::built_in(), "a\u00e9\r\n\u05d0\u05d1", {.font_size = 10});
    ASSERT_EQ(layout.lines.size(), 2);
    const std::vector<Caret>& latin = layout.lines[0].carets;
    const std::vector<Caret>& hebrew = layout.lines[1].carets;
    const auto offsets = [](auto... values) {
        return testing::ElementsAre(testing::Field(&Caret::offset, values)...);
    };
    ASSERT_THAT(latin, offsets(0, 1, 3));
    ASSERT_THAT(hebrew, offsets(5, 7, 9));
    EXPECT_TRUE(latin[0].x == 0 && latin[1].x > 0 && latin[2].x > latin[1].x);
    EXPECT_TRUE(hebrew[2].x == 0 && hebrew[1].x > 0 && hebrew[0].x > hebrew[1].x);
    EXPECT_EQ(layout.lines[1].baseline, 12);
}

}  // namespace
}  // namespace scenery
