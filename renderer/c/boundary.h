#pragma once

#include <scenery/scenery_c.h>

#include <memory>
#include <mutex>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// What every call of the C interface goes through: its checks, its handles, and the end of all exceptions.

namespace scenery::c {

/// A failure that is the interface's own, and not the library's.
struct Refusal : std::runtime_error {
    Refusal(SceneryStatus why, const std::string& message) : std::runtime_error(message), status(why) {}

    SceneryStatus status;
};

/// Notes the exception that is being handled as the thread's last error.
[[nodiscard]] SceneryStatus note_failure() noexcept;

template <typename Call>
[[nodiscard]] SceneryStatus guarded(const Call& call) noexcept {
    try {
        call();
        return SCENERY_OK;
    } catch (...) {
        return note_failure();
    }
}

[[noreturn]] void refuse_null(std::string_view name);
[[noreturn]] void refuse_handle(std::string_view kind, std::uint64_t handle);

/// Of the argument that has this name.
template <typename Value>
[[nodiscard]] Value& required(Value* pointer, std::string_view name) {
    if (!pointer) refuse_null(name);
    return *pointer;
}

[[nodiscard]] inline std::string required_text(const char* text, std::string_view name) {
    return &required(text, name);
}

/// An empty one may be null.
template <typename Value>
[[nodiscard]] std::span<const Value> required_list(const Value* list, std::size_t count,
                                                   std::string_view name) {
    return {count == 0 ? list : &required(list, name), count};
}

[[nodiscard]] std::vector<std::string> required_texts(const char* const* list, std::size_t count,
                                                      std::string_view name);

/// Of an enumeration that ends with `last`.
template <typename Choice>
[[nodiscard]] Choice required_choice(int value, Choice last, std::string_view name) {
    if (value >= 0 && value <= static_cast<int>(last)) return static_cast<Choice>(value);
    throw Refusal(SCENERY_BAD_ARGUMENT,
                  std::string(name) + ": " + std::to_string(value) + " is none of its choices");
}

/// No handle of any kind has had it.
[[nodiscard]] std::uint32_t next_handle();

/// Keeps objects by their keys, for any thread.
template <typename Key, typename Object>
class Registry {
public:
    /// It is never destroyed: a renderer that a program leaves behind must not call GL as the process ends.
    [[nodiscard]] static Registry& all() {
        static auto* const registry = new Registry;  // NOLINT(cppcoreguidelines-owning-memory)
        return *registry;
    }

    void add(Key key, std::shared_ptr<Object> object) {
        const std::scoped_lock lock(mutex_);
        objects_.emplace(key, std::move(object));
    }

    /// Null if there is none, as from `take`.
    [[nodiscard]] std::shared_ptr<Object> find(Key key) {
        const std::scoped_lock lock(mutex_);
        const auto found = objects_.find(key);
        return found == objects_.end() ? nullptr : found->second;
    }

    std::shared_ptr<Object> take(Key key) {
        const std::scoped_lock lock(mutex_);
        auto node = objects_.extract(key);
        return node ? std::move(node.mapped()) : nullptr;
    }

private:
    std::mutex mutex_;
    std::unordered_map<Key, std::shared_ptr<Object>> objects_;
};

template <typename Object>
using Handles = Registry<std::uint32_t, Object>;

template <typename Object>
[[nodiscard]] std::uint32_t new_handle(std::shared_ptr<Object> object) {
    const std::uint32_t handle = next_handle();
    Handles<Object>::all().add(handle, std::move(object));
    return handle;
}

/// Refuses a handle that names none. `Object::kind` is what the message calls it.
template <typename Object>
[[nodiscard]] std::shared_ptr<Object> object_of(std::uint32_t handle) {
    std::shared_ptr<Object> object = Handles<Object>::all().find(handle);
    if (!object) refuse_handle(Object::kind, handle);
    return object;
}

/// Runs `call(object)` under the guard.
template <typename Object, typename Call>
[[nodiscard]] SceneryStatus with(std::uint32_t handle, const Call& call) noexcept {
    return guarded([&] { call(*object_of<Object>(handle)); });
}

template <typename Object>
[[nodiscard]] SceneryStatus destroy(std::uint32_t handle) noexcept {
    return guarded([&] {
        if (!Handles<Object>::all().take(handle)) refuse_handle(Object::kind, handle);
    });
}

}  // namespace scenery::c
