#include <box2d/box2d.h>
#include <gtest/gtest.h>
#include <scenery/colliders.h>

#include "renderer/geometry/path_data.h"
#include "renderer/scene/body_shapes.h"
#include "tests/support/random_outlines.h"

namespace scenery {
namespace {

constexpr double units_a_metre = 100;

b2Vec2 in_metres(Vec2 point) {
    return {static_cast<float>(point.x / units_a_metre), static_cast<float>(point.y / units_a_metre)};
}

std::vector<b2Vec2> in_metres(const std::vector<Vec2>& points) {
    std::vector<b2Vec2> metres;
    metres.reserve(points.size());
    for (const Vec2 point : points) metres.push_back(in_metres(point));
    return metres;
}

/// Of polygons and chains. Box2D asserts on one that it cannot take.
void add_fixtures(b2World& world, const std::vector<Body>& bodies) {
    const b2BodyDef fixed;
    b2Body& ground = *world.CreateBody(&fixed);
    for (const Body& body : bodies) {
        const std::vector<b2Vec2> points = in_metres(body.points);
        const int count = static_cast<int>(points.size());
        if (body.kind == BodyKind::sensor || points.empty()) continue;
        if (body.shape == BodyShape::chain) {
            b2ChainShape chain;
            chain.CreateChain(points.data(), count, in_metres(body.before), in_metres(body.after));
            ground.CreateFixture(&chain, 0);
        } else {
            b2PolygonShape polygon;
            polygon.Set(points.data(), count);
            ground.CreateFixture(&polygon, 0);
        }
    }
}

/// Where the foot of a ball is, six seconds after it was dropped.
Vec2 drop_ball(const Scene& scene, const ColliderOptions& options, Vec2 from) {
    constexpr float radius = 0.2F;
    b2World world({0, 10});
    add_fixtures(world, colliders(scene, options));
    b2BodyDef falling;
    falling.type = b2_dynamicBody;
    falling.position = in_metres(from);
    falling.fixedRotation = true;
    b2Body& ball = *world.CreateBody(&falling);
    b2CircleShape circle;
    circle.m_radius = radius;
    ball.CreateFixture(&circle, 1)->SetFriction(2);
    for (int step = 0; step < 360; ++step) world.Step(1.0F / 60, 8, 3);
    EXPECT_FALSE(ball.IsAwake());
    return {ball.GetPosition().x * units_a_metre, (ball.GetPosition().y + radius) * units_a_metre};
}

bool stands_on_land(const Scene& scene, Vec2 foot) {
    const Outline land = parse_path_data(*scene.shape(*scene.find_item("land")).path);
    return land.nearest(to_glm(foot) - to_glm(scene.item(*scene.find_item("land")).position), 2).has_value();
}

TEST(Box2d, ABallRestsOnTheHillAndFallsThroughWhereItIsErased) {
    for (const ColliderOptions& options :
         {ColliderOptions{.convex = true}, {.convex = true, .chains = true}}) {
        Scene scene = Scene::load("content/stages/hills.scene");
        const Vec2 on_hill = drop_ball(scene, options, {-1560, -400});
        EXPECT_NEAR(on_hill.y, -62, 3);
        EXPECT_TRUE(stands_on_land(scene, on_hill));

        scene.erase_brush(std::array{Vec2{-1560, -100}, Vec2{-1560, 300}}, 60,
                          {.only = std::vector{*scene.find_item("land")}});
        const Vec2 in_cave = drop_ball(scene, options, {-1560, -400});
        EXPECT_GT(in_cave.y, 440);
        EXPECT_TRUE(stands_on_land(scene, in_cave));
    }
}

void expect_fit_for_box2d(const std::vector<Vec2>& points) {
    ASSERT_TRUE(points.size() >= 3 && points.size() <= b2_maxPolygonVertices);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto at = [&](std::size_t ahead) { return to_glm(points[(index + ahead) % points.size()]); };
        EXPECT_GT(cross(at(1) - at(0), at(2) - at(1)), 0);
        for (std::size_t ahead = 1; ahead < points.size(); ++ahead)
            EXPECT_GT(glm::distance(at(0), at(ahead)) / units_a_metre, b2_linearSlop / 2);
    }
}

TEST(Box2d, TakesThePiecesAndChainsOfAnyScribbleAndThePiecesCoverItOnce) {
    RandomOutlines dice(17);
    for (int round = 0; round < 300; ++round) {
        SCOPED_TRACE(round);
        const FilledOutline shape = dice.shape();
        Scene scene;
        scene.set_layer(0, {.body = BodyKind::solid});
        scene.add_shape(0, {.finish = "paint"},
                        {.path = to_path_data(shape.outline), .fill_rule = shape.rule});
        const std::vector<Body> pieces = colliders(scene, {.convex = true});
        std::vector<Outline> outlines;
        for (const Body& piece : pieces) {
            expect_fit_for_box2d(piece.points);
            outlines.push_back(outline_of(piece));
        }
        b2World world({0, 0});
        add_fixtures(world, pieces);
        add_fixtures(world, colliders(scene, {.chains = true}));

        std::vector<Contour> closed = shape.outline.contours();
        for (Contour& contour : closed) contour.closed = true;
        const Outline edge(std::move(closed));
        for (int sample = 0; sample < 100; ++sample) {
            const glm::dvec2 point = dice.anywhere();
            if (edge.nearest(point, 0.5)) continue;
            const auto holds = [&](const Outline& piece) { return piece.contains(point, FillRule::nonzero); };
            EXPECT_EQ(std::ranges::count_if(outlines, holds),
                      shape.outline.contains(point, shape.rule) ? 1 : 0);
        }
    }
}

TEST(Bodies, AnAreaKeepsTheBodiesThatReachIntoItWhole) {
    Scene scene;
    scene.set_layer(0, {.body = BodyKind::solid});
    for (const double x : {0, 200, 400})
        scene.add_surface(0, {.finish = "brick", .position = {x, 0}, .size = {100, 100}});
    const std::vector<Body> all = colliders(scene);
    EXPECT_EQ(colliders(scene, {.area = Box{250, 50, 100, 1}}), std::vector{all[1]});
    EXPECT_EQ(all[1].item, scene.items(0)[1]);
    EXPECT_THROW(std::ignore = colliders(scene, {.tolerance = 0}), Error);
}

}  // namespace
}  // namespace scenery
