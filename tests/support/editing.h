#pragma once

#include <random>
#include <string>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "renderer/operations/erase.h"
#include "renderer/operations/validation.h"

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

inline Item wall_at(const Rect& rect, double rotation = 0, std::string id = "") {
    return {std::move(id), SurfaceItem{.finish = "brick", .size = rect.size()}, {rect.min, rotation}};
}

inline ItemId add_surface(Session& session, Item surface) {
    return add_new_item(session, {std::move(surface)});
}

inline ItemId item_called(const Session& session, std::string_view id) {
    return require_item(session.document(), id);
}

inline std::vector<ItemId> items_called(const Session& session, std::initializer_list<std::string_view> ids) {
    std::vector<ItemId> items;
    for (const std::string_view id : ids) items.push_back(item_called(session, id));
    return items;
}

inline void select_ids(Session& session, std::initializer_list<std::string_view> ids) {
    select_items(session, items_called(session, ids));
}

inline void erase_stroke(Session& session, const Rect& area) {
    session.begin_stroke();
    erase_area(session, area, session.viewpoint());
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
