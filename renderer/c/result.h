#pragma once

#include <scenery/error.h>
#include <scenery/types.h>

#include <memory_resource>

#include "renderer/c/boundary.h"

namespace scenery::c {

[[nodiscard]] inline SceneryVec2 to_c(Vec2 point) {
    return {point.x, point.y};
}

[[nodiscard]] inline SceneryBox to_c(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

[[nodiscard]] inline Vec2 from_c(SceneryVec2 point) {
    return {point.x, point.y};
}

[[nodiscard]] inline Box from_c(const SceneryBox& box) {
    return {box.x, box.y, box.width, box.height};
}

[[nodiscard]] std::vector<Vec2> from_c(std::span<const SceneryVec2> points);

/// Builds what a call gives back, all in one place that `scenery_free` lets go of.
class Result {
public:
    [[nodiscard]] const char* text(std::string_view value);
    [[nodiscard]] const SceneryVec2* points(std::span<const Vec2> values);
    [[nodiscard]] SceneryProperties properties(const Properties& values);
    [[nodiscard]] const SceneryDiagnostic* diagnostics(std::span<const Diagnostic> values);

    /// `convert(value)` for each of them.
    template <typename Values, typename Convert>
    [[nodiscard]] auto list(const Values& values, const Convert& convert) {
        auto* const first = room_for<decltype(convert(*values.begin()))>(values.size());
        auto* next = first;
        for (const auto& value : values) std::construct_at(next++, convert(value));
        return first;
    }

    // Each hands over all that was built, under what it stores in `out`.

    template <typename Value>
    void give(const Value* first, const Value** out) {
        const Value*& place = required(out, "the output");
        Results::all().add(first, memory_);
        place = first;
    }

    template <typename Value>
    void give(const Value* first, std::size_t size, const Value** out, std::size_t* count) {
        std::size_t& place = required(count, "count");
        give(first, out);
        place = size;
    }

    template <typename Value>
    void give_one(const Value& value, const Value** out) {
        give(std::construct_at(room_for<Value>(1), value), out);
    }

    template <typename Values, typename Convert, typename Value>
    void give_list(const Values& values, const Convert& convert, const Value** out, std::size_t* count) {
        give(list(values, convert), values.size(), out, count);
    }

    using Memory = std::pmr::monotonic_buffer_resource;
    using Results = Registry<const void*, Memory>;

private:
    /// Even for none there is some, so that each result has an address of its own.
    template <typename Value>
    [[nodiscard]] Value* room_for(std::size_t count) {
        return std::pmr::polymorphic_allocator<Value>(memory_.get())
            .allocate(std::max<std::size_t>(count, 1));
    }

    std::shared_ptr<Memory> memory_ = std::make_shared<Memory>(std::pmr::new_delete_resource());
};

}  // namespace scenery::c
