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
#include "renderer/scene/document.h"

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
    std::array<std::string_view, 48> asked_;
    std::size_t asked_count_ = 0;
};

/// The kinds of object that gained keys in version 2.
enum class KeyOwner : std::uint8_t { scene, layer, item, shot, other };

/// Where the document's files come from. Whatever reads a file for it must go through this.
[[nodiscard]] inline FileSource files_of(const Document& document) {
    return FileSource(document.source.reader);
}
/// An empty cache that does.
[[nodiscard]] inline std::shared_ptr<AssetCache> new_cache_for(const Document& document) {
    return std::make_shared<AssetCache>(files_of(document));
}

class ReadContext {
public:
    /// Paths are relative to `file`.
    explicit ReadContext(std::filesystem::path file,
                         std::shared_ptr<AssetCache> assets = std::make_shared<AssetCache>())
        : file_(std::move(file)), assets_(std::move(assets)) {}
    /// For text that a save compares or checks. It reads no image and gives no warning, and a reference that
    /// is still right at `file` means what it did in `first`, which may be null.
    [[nodiscard]] static ReadContext for_saving(std::filesystem::path file, const FirstText* first,
                                                const FileSource& files = {});

    /// The absolute path that `node` names.
    [[nodiscard]] std::filesystem::path path(const JsonNode& node);
    /// The image that `node` names, read once however often it is named. It may not be usable.
    [[nodiscard]] ImageRef image(const JsonNode& node);
    [[nodiscard]] FontRef font(const JsonNode& node);

    /// Warns of the keys that were not asked for, and returns them to be kept. Call it last.
    [[nodiscard]] UnknownKeys unknown_keys(const JsonObject& object, KeyOwner owner = KeyOwner::other);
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
    [[nodiscard]] AssetCache& assets() { return *assets_; }
    [[nodiscard]] const std::shared_ptr<AssetCache>& shared_assets() const { return assets_; }
    /// Whether it is `for_saving`, so that a layer need not read the files that it names.
    [[nodiscard]] bool saving() const { return saving_; }
    [[nodiscard]] std::vector<Diagnostic> take_diagnostics();
    /// What `path` has returned, by spelling.
    [[nodiscard]] const std::map<std::string, std::filesystem::path>& references() const {
        return references_;
    }

    int version = 1;  ///< Of the format: it says which keys have a meaning.

private:
    /// The file that `node` names. Asked once for each spelling.
    [[nodiscard]] std::filesystem::path locate(const JsonNode& node);

    std::filesystem::path file_;
    std::shared_ptr<AssetCache> assets_;
    bool saving_ = false;
    std::map<std::string, std::filesystem::path> references_;
    std::vector<Diagnostic> diagnostics_;
    std::array<std::size_t, 2> reported_{};  ///< By severity.
};

class WriteContext {
public:
    /// For a file whose name no reference can hold: throw `Error`, or write a reference that will be broken.
    enum class BadName : std::uint8_t { refuse, let_pass };

    /// References are spelled as in `first`, which may be null, wherever that is still right at `file`.
    explicit WriteContext(std::filesystem::path file, const FirstText* first = nullptr,
                          BadName bad_name = BadName::refuse, FileSource files = {});

    /// What the file being written should call `absolute`.
    [[nodiscard]] std::string reference(const std::filesystem::path& absolute) const;
    [[nodiscard]] std::string reference(const ImageAsset& image) const {
        return image.embedded.empty() ? reference(image.path) : image.embedded;
    }

private:
    std::filesystem::path file_;
    std::map<std::filesystem::path, std::string> spellings_;
    BadName bad_name_;
    FileSource files_;
};

/// In the order of `Filter`.
inline constexpr std::array<std::string_view, 2> filter_names{"linear", "nearest"};

[[nodiscard]] Filter read_filter(const JsonNode& node);

/// `[x, y, width, height]`, in pixels of an image.
[[nodiscard]] IntRect read_image_region(const JsonNode& node);
void write_image_region(const IntRect& region, JsonWriter& out);

/// A `scale`: one number, or one for each axis.
[[nodiscard]] glm::dvec2 read_scale(const JsonNode& node);
void write_scale(glm::dvec2 scale, JsonWriter& out);

}  // namespace scenery
