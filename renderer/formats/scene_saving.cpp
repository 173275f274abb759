#include <fmt/core.h>

#include <tuple>

#include "renderer/formats/file_versions.h"
#include "renderer/formats/files.h"
#include "renderer/formats/safe_file.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/scene_ids.h"
#include "renderer/formats/scene_merge.h"
#include "renderer/formats/tiles/map_sources.h"

namespace scenery {
namespace {

[[noreturn]] void refuse_scene_name(const std::filesystem::path& file) {
    throw Error(display_name(file), "", "a scene would not open under this name; end it in .scene");
}

void check_scene_name(const Document& document, const std::filesystem::path& file) {
    check_reachable(file);
    for (const std::filesystem::path& used : files_used(document)) {
        if (std::error_code ignored; std::filesystem::equivalent(used, file, ignored)) {
            throw Error(display_name(file), "",
                        "the scene uses this file; save the scene under another name");
        }
    }
    if (has_extension(file, {".tmx", ".tmj", ".tsx", ".tsj", ".world", ".ldtk", ".ldtkl", ".tif", ".tiff",
                             ".asc", ".hgt", ".r16", ".raw", ".terrain", ".png", ".svg", ".svgz"})) {
        refuse_scene_name(file);
    }
}

std::string text_in_first_spelling(const Document& document, const std::filesystem::path& file) {
    const FirstText* first = document.source.first_text.get();
    const WriteContext context(file, first, WriteContext::BadName::refuse, files_of(document));
    std::string after = serialize_document(document, context);
    if (!first) return after;
    // What the first text would mean at `file`: so a reference that would no longer be right counts as
    // edited.
    const std::string first_text = first->text.unpacked();
    const std::string before =
        serialize_document(parse_again(first_text, file, first, files_of(document)), context);
    std::string text = merge_scene_text(first_text, before, after);
    if (first->lacks_ids && before != after) return with_ids_kept(text, document);
    return text;
}

}  // namespace

std::string text_to_save(const Document& document, const std::filesystem::path& file,
                         const FileLimits& limits) {
    // A reader's names mean nothing on the disk.
    const std::filesystem::path& place = document.source.reader ? document.source.file : file;
    try {
        std::string text = text_in_first_spelling(document, place);
        check_text_limits(text, limits);
        const FirstText* first = document.source.first_text.get();
        if (!first || text != first->text.unpacked())
            std::ignore = parse_again(text, place, first, files_of(document));
        return text;
    } catch (const Error& error) {
        throw Error(display_name(file), error.diagnostic().location,
                    "not saved, as it would not open again: " + error.diagnostic().message);
    }
}

std::optional<Diagnostic> save_document(Document& document, const std::filesystem::path& file,
                                        const FileLimits& limits) {
    check_scene_name(document, file);
    const std::string text = text_to_save(document, file, limits);
    const FileVersion version = version_of(text);
    SafeFile out(file);
    out.write(text.data(), text.size());
    if (out.temporary().empty()) {
        out.commit();
        return std::nullopt;
    }
    // Under another name a file is known by its keys, and the user's own may make it pass for a map.
    if (!has_extension(file, {".scene"}) && !document.settings.unknown.empty() &&
        is_map_file(out.temporary()))
        refuse_scene_name(file);
    out.sync();

    // After all that is slow, so that another program has the least time to slip in between.
    std::optional<Diagnostic> warning;
    if (const auto other = other_version(document.source, file); other && other != version)
        warning = keep_other_version(out, file);
    out.commit();
    note_version(document.source, file, version);
    return warning;
}

}  // namespace scenery
