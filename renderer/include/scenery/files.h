#pragma once

#include <scenery/error.h>
#include <scenery/scene.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace scenery {

/// A game's own way to its files, such as an archive. A name is the one given to `load_scene` or to an edit,
/// with references followed from there: it has forward slashes, and `.` and `..` are worked out.
///
/// The calls for one scene come one at a time, on the thread that loads, edits or reloads it. Only the maps
/// of a Tiled world are also read on worker threads, until the scene and the renderers that drew it are gone.
/// A `std::exception` that one throws is reported as that file's error.
struct FileReader {
    /// All of a file's bytes, or nothing if there is no such file.
    std::function<std::optional<std::string>(const std::string& name)> read;
    /// The bare names of the files and folders in a folder, where the top one is ""; none for anything else.
    /// It may be left out. Then no `.tiled-project` is found, no path in the wrong letter case is made good,
    /// and a world's `patterns` are an error.
    std::function<std::vector<std::string>(const std::string& folder)> list;
};

/// As `Scene::load`, but this file, all that it uses and all that later edits name come from `reader`, and
/// never from the disk. Terrain must be baked. `Scene::save` still writes to the disk, with references that
/// are right at `name`.
[[nodiscard]] Scene load_scene(const std::string& name, FileReader reader);
/// As `Scene()`, with all that its edits name coming from `reader`.
[[nodiscard]] Scene empty_scene(FileReader reader);

/// What `Reloader::reload` did.
struct Reloaded {
    /// Those that had changed, whether or not they could be used. Absolute, or as a `FileReader` names them.
    std::vector<std::filesystem::path> files;
    /// Something was replaced: ask for bodies and map objects again.
    bool changed = false;
    /// The scene's own file was read again. Every `ItemId` is stale, and all edits are gone.
    bool whole_scene = false;
    /// An error for each file that is now broken, whose last good content stays. A warning for edits that
    /// were lost.
    std::vector<Diagnostic> problems;
};

struct ReloadOptions {
    bool scene_file = true;  ///< If false, only the files that it uses are reloaded, and no edit is lost.
};

/// Brings a scene up to date with its files: images, fonts, maps, tilesets, Tiled projects, terrain, linked
/// prefabs and the scene's own file.
class Reloader {
public:
    /// Takes the files to be as `scene` has them now, so make it straight after loading.
    explicit Reloader(const Scene& scene, ReloadOptions options = {});
    ~Reloader();
    Reloader(Reloader&& other) noexcept;
    Reloader& operator=(Reloader&& other) noexcept;

    /// The next `reload` reads this file again. For a scene with a `FileReader` nothing else makes it. A file
    /// that the scene does not use is passed over.
    void mark_changed(const std::filesystem::path& file);

    /// Reads what has changed, on this thread, into the scene that it was made for. With no change it costs a
    /// `stat` a file, so call it a few times a second, between frames. A broken file throws nothing.
    Reloaded reload(Scene& scene);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace scenery
