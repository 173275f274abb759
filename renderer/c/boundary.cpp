#include "renderer/c/boundary.h"

#include <fmt/core.h>

#include <atomic>
#include <c_texts.inc>
#include <map>
#include <mutex>
#include <thread>

namespace scenery::c {
namespace {

/// Each thread's last message. No `thread_local` holds it, as MinGW frees those before it destroys them.
struct Messages {
    std::mutex mutex;
    std::map<std::thread::id, std::string> by_thread;
};

/// Never destroyed, since a thread may end while the process exits.
Messages& messages() {
    static auto* const all = new Messages;
    return *all;
}

struct MessageEraser {
    ~MessageEraser() {
        const std::scoped_lock lock(messages().mutex);
        messages().by_thread.erase(std::this_thread::get_id());
    }
};

thread_local const char* last_message = "";

SceneryStatus note_text(SceneryStatus status, const char* text) {
    thread_local const MessageEraser eraser;
    const std::scoped_lock lock(messages().mutex);
    last_message = messages().by_thread[std::this_thread::get_id()].assign(text).c_str();
    return status;
}

}  // namespace

SceneryStatus note_failure() noexcept {
    try {
        try {
            throw;
        } catch (const Refusal& refusal) {
            return note_text(refusal.status, refusal.what());
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            return note_text(SCENERY_FAILED, error.what());
        } catch (...) {
            return note_text(SCENERY_FAILED, "a callback threw something that is no std::exception");
        }
    } catch (...) {
        last_message = "out of memory";
        return SCENERY_OUT_OF_MEMORY;
    }
}

void refuse_null(std::string_view name) {
    throw Refusal(SCENERY_BAD_ARGUMENT, fmt::format("{}: it is null", name));
}

void refuse_handle(std::string_view kind, std::uint64_t handle) {
    throw Refusal(SCENERY_BAD_HANDLE,
                  fmt::format("{0} {1}: there is no such {0}, or it is gone", kind, handle));
}

std::vector<std::string> required_texts(const char* const* list, std::size_t count, std::string_view name) {
    std::vector<std::string> texts;
    for (const char* text : required_list(list, count, name)) texts.push_back(required_text(text, name));
    return texts;
}

std::uint32_t next_handle() {
    static std::atomic<std::uint64_t> last = 0;
    const std::uint64_t handle = ++last;
    if (handle > UINT32_MAX) throw Refusal(SCENERY_FAILED, "all handles have been used");
    return static_cast<std::uint32_t>(handle);
}

}  // namespace scenery::c

const char* scenery_last_error() {
    return scenery::c::last_message;
}

const char* scenery_version() {
    return library_version;
}

const char* scenery_declarations() {
    return c_declarations;
}
