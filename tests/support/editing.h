#pragma once

#include <random>
#include <string>
#include <utility>

#include "app/editor/commands/surface_commands.h"

namespace scenery {

class EditDice {
public:
    explicit EditDice(unsigned seed) : engine_(seed) {}

    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(engine_()) / 0x1p32);
    }
    std::size_t below(std::size_t count) { return engine_() % count; }
    glm::dvec2 point(double low, double high) { return {between(low, high), between(low, high)}; }
    Rect rect() { return Rect::at(point(-100, 400), point(5, 250)); }

private:
    std::mt19937 engine_;
};

inline PlacedSurface wall_at(const Rect& rect, double rotation = 0, std::string id = "") {
    return {{.id = std::move(id),
             .finish = "brick",
             .position = to_vec2(rect.min),
             .size = to_vec2(rect.size()),
             .rotation = rotation}};
}

inline void erase_stroke(Session& session, const Rect& area) {
    session.begin_stroke();
    erase_area(session, area);
    session.end_stroke();
}

/// All that the session has said in that tone, a line each.
inline std::string said_in(const Session& session, Tone tone) {
    std::string all;
    for (const Message& message : session.messages.all())
        all += message.tone == tone ? message.text + '\n' : "";
    return all;
}

}  // namespace scenery
