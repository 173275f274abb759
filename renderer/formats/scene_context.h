#pragma once

#include <scenery/error.h>

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "renderer/formats/asset_cache.h"
#include "renderer/formats/json_node.h"
#include "renderer/formats/json_writer.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/unknown_keys.h"

// What the readers and writers of a scene's parts share.

namespace scenery {

/// An object of one of our own formats. It notes which keys are asked for, so that the rest are known.
class JsonObject {
public:
    explicit JsonObject(JsonNode node);

    /// `name` must outlive this object.
    [[nodiscard]] std::optional<JsonNode> find(std::string_view name);
    [[nodiscard]] JsonNode operator[](std::string_view name);
    [[nodiscard]] const JsonNode& node() const { return node_; }
    [[nodiscard]] bool was_asked_for(std::string_view name) const;

private:
    JsonNode node_;
    std::array<std::string_view, 32> asked_;
    std::size_t asked_count_ = 0;
};

class ReadContext {
public:
    /// Paths are relative to `file`.
    explicit ReadContext(std::filesystem::path file) : file_(std::move(file)) {}

    /// The absolute path that `node` names.
    [[nodiscard]] std::filesystem::path path(const JsonNode& node);
    /// The image that `node` names, read once however often it is named. It may not be usable.
    [[nodiscard]] ImageRef image(const JsonNode& node);

    /// Warns of the keys that were not asked for, and returns them to be kept. Call it last.
    [[nodiscard]] UnknownKeys unknown_keys(const JsonObject& object);
    void report(Diagnostic diagnostic);

    /// Runs `read`. If it throws `Error`, reports that and returns false, so that reading can go on.
    template <typename Read>
    bool attempt(const Read& read) {
        try {
            read();
            return true;
        } catch (const Error& error) {
            report(error.diagnostic());
            return false;
        }
    }

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] AssetCache& assets() { return assets_; }
    [[nodiscard]] std::vector<Diagnostic> take_diagnostics();

private:
    std::filesystem::path file_;
    AssetCache assets_;
    std::vector<Diagnostic> diagnostics_;
    std::array<std::size_t, 2> reported_{};  ///< By severity.
};

struct WriteContext {
    std::filesystem::path file;

    /// What the file being written should call `absolute`.
    [[nodiscard]] std::string reference(const std::filesystem::path& absolute) const;
};

/// In the order of `Filter`.
inline constexpr std::array<std::string_view, 2> filter_names{"linear", "nearest"};

[[nodiscard]] Filter read_filter(const JsonNode& node);

/// A `scale`: one number, or one for each axis.
[[nodiscard]] glm::dvec2 read_scale(const JsonNode& node);
void write_scale(glm::dvec2 scale, JsonWriter& out);

}  // namespace scenery
