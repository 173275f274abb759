#include "physics.h"

#include <algorithm>
#include <numbers>

namespace {

constexpr double units_a_metre = 100;
constexpr float hero_radius = 0.32F;
constexpr float walking_speed = 5;
constexpr float jumping_speed = 13;

b2Vec2 in_metres(scenery::Vec2 point) {
    return {static_cast<float>(point.x / units_a_metre), static_cast<float>(point.y / units_a_metre)};
}

/// With `convex` and `chains`, each body is one of Box2D's shapes.
void add_fixture(b2Body& ground, const scenery::Body& body, std::size_t index) {
    const auto add = [&](const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.isSensor = body.kind == scenery::BodyKind::sensor;
        fixture.userData.pointer = index;
        ground.CreateFixture(&fixture);
    };
    std::vector<b2Vec2> points(body.points.size());
    std::ranges::transform(body.points, points.begin(), in_metres);
    const auto count = static_cast<int>(points.size());
    const auto angle = static_cast<float>(body.rotation * std::numbers::pi / 180);
    const b2Vec2 half = 0.5F * in_metres(body.size);
    const b2Vec2 middle = in_metres(body.position) + b2Mul(b2Rot(angle), half);

    if (body.shape == scenery::BodyShape::chain) {
        // A chain stops only what comes from outside it, so the top of a ledge is one-way as it is.
        b2ChainShape chain;
        chain.CreateChain(points.data(), count, in_metres(body.before), in_metres(body.after));
        add(chain);
    } else if (body.shape == scenery::BodyShape::polygon) {
        b2PolygonShape polygon;
        polygon.Set(points.data(), count);
        add(polygon);
    } else if (body.shape == scenery::BodyShape::box) {
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y, middle, angle);
        add(box);
    } else if (body.shape == scenery::BodyShape::ellipse) {
        b2CircleShape circle;
        circle.m_p = middle;
        circle.m_radius = half.x;
        add(circle);
    }
}

b2Fixture& other_fixture(const b2ContactEdge& edge) {
    b2Contact& contact = *edge.contact;
    return *(contact.GetFixtureA()->GetBody() == edge.other ? contact.GetFixtureA() : contact.GetFixtureB());
}

}  // namespace

Physics::Physics() {
    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.fixedRotation = true;
    moving.allowSleep = false;
    hero_ = world_.CreateBody(&moving);
    b2CircleShape ball;
    ball.m_p = {0, -hero_radius};
    ball.m_radius = hero_radius;
    hero_->CreateFixture(&ball, 1)->SetFriction(0);
}

void Physics::take_bodies(const scenery::Scene& scene) {
    if (ground_) world_.DestroyBody(ground_);
    const b2BodyDef fixed;
    ground_ = world_.CreateBody(&fixed);
    bodies_ = scenery::colliders(scene, {.convex = true, .chains = true, .tolerance = 0.5});
    for (std::size_t index = 0; index < bodies_.size(); ++index) add_fixture(*ground_, bodies_[index], index);
}

void Physics::step(int walk, bool jump) {
    const bool stands = floor() != nullptr;
    const float fall = hero_->GetLinearVelocity().y;
    // Still on a slope too, unless it is on its way up through a ledge.
    const bool rests = stands && walk == 0 && !jump && fall > -walking_speed;
    hero_->SetGravityScale(rests ? 0 : 1);
    hero_->SetLinearVelocity({static_cast<float>(walk) * walking_speed, rests            ? 0
                                                                        : stands && jump ? -jumping_speed
                                                                                         : fall});
    world_.Step(step_seconds, 8, 3);
}

void Physics::place(scenery::Vec2 feet) {
    hero_->SetTransform(in_metres(feet), 0);
    hero_->SetLinearVelocity({0, 0});
}

scenery::Vec2 Physics::feet() const {
    return {hero_->GetPosition().x * units_a_metre, hero_->GetPosition().y * units_a_metre};
}

const scenery::Body* Physics::floor() const {
    for (const b2ContactEdge* edge = hero_->GetContactList(); edge; edge = edge->next) {
        if (edge->contact->GetManifold()->pointCount == 0) continue;
        b2WorldManifold touch;
        edge->contact->GetWorldManifold(&touch);
        if (touch.points[0].y > hero_->GetPosition().y - hero_radius / 2)
            return &bodies_[other_fixture(*edge).GetUserData().pointer];
    }
    return nullptr;
}

std::vector<scenery::ItemId> Physics::sensed() const {
    std::vector<scenery::ItemId> items;
    for (const b2ContactEdge* edge = hero_->GetContactList(); edge; edge = edge->next) {
        b2Fixture& fixture = other_fixture(*edge);
        if (edge->contact->IsTouching() && fixture.IsSensor())
            items.push_back(bodies_[fixture.GetUserData().pointer].item);
    }
    return items;
}
