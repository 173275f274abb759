#include "renderer/formats/images.h"

#include <scenery/error.h>

#include "renderer/formats/asset_cache.h"
#include "renderer/formats/codecs/codecs.h"
#include "renderer/formats/files.h"
#include "renderer/formats/tiles/map_image.h"
#include "renderer/formats/uris.h"

namespace scenery {
namespace {

bool is_map_as_image(const std::filesystem::path& file) {
    return has_extension(file, {".tmx", ".tmj", ".json", ".ldtk"});
}

/// What gives the pixels of a game's file again without asking the game, which may not want a call from
/// another thread.
std::function<Bitmap()> keep_packed_image(const std::filesystem::path& file, AssetCache& cache,
                                          ImageParts& parts) {
    if (is_map_as_image(file)) return [bitmap = draw_map_image(file, cache, parts)] { return bitmap; };
    return [bytes = cache.files.read(file), name = display_name(file)] { return decode_image(bytes, name); };
}

}  // namespace

Bitmap read_image(const std::filesystem::path& file, AssetCache& cache, ImageParts& parts) {
    if (is_map_as_image(file)) return draw_map_image(file, cache, parts);
    return decode_image(cache.files.read_ordinary(file), display_name(file));
}

Bitmap read_image(const std::filesystem::path& file, const FileSource& files) {
    AssetCache cache(files);
    ImageParts parts;
    return read_image(file, cache, parts);
}

ImageRef load_image_asset(const std::filesystem::path& file, AssetCache& cache) {
    ImageRef& known = cache.images[file];
    if (known) return known;
    auto asset = std::make_shared<ImageAsset>();
    asset->path = cache.files.absolute(file);
    try {
        if (!cache.files.is_disk()) asset->decode = keep_packed_image(asset->path, cache, asset->parts);
        const Bitmap bitmap = asset->decode ? asset->decode() : read_image(file, cache, asset->parts);
        asset->survey(bitmap);
        asset->hash = hash_of(bitmap);
    } catch (const Error& error) {
        asset->problem = error.what();
    }
    if (!asset->decode) {
        asset->decode = [path = asset->path, hash = asset->hash, files = cache.files] {
            Bitmap bitmap = read_image(path, files);
            if (hash_of(bitmap) != hash)
                throw Error(display_name(path), "", "the image has changed since the scene was loaded");
            return bitmap;
        };
    }
    known = asset;
    return asset;
}

ImageRef load_image_asset(const std::filesystem::path& file, const FileSource& files) {
    AssetCache cache(files);
    return load_image_asset(file, cache);
}

ImageRef load_embedded_image(std::string_view uri, AssetCache& cache) {
    if (const auto known = cache.embedded_images.find(uri); known != cache.embedded_images.end())
        return known->second;
    auto asset =
        std::make_shared<ImageAsset>(ImageAsset{.path = "embedded image", .embedded = std::string(uri)});
    asset->decode = [uri = asset->embedded, name = asset->path.string()] {
        return decode_image(bytes_of_data_uri(uri), name);
    };
    try {
        const Bitmap bitmap = asset->decode();
        asset->survey(bitmap);
        asset->hash = hash_of(bitmap);
    } catch (const Error& error) {
        asset->problem = error.what();
    }
    return cache.embedded_images[asset->embedded] = asset;
}

}  // namespace scenery
