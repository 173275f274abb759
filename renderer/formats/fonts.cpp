#include "renderer/formats/fonts.h"

#include <scenery/error.h>

#include "renderer/formats/files.h"

namespace scenery {

FontRef load_font_asset(const std::filesystem::path& file, const FileSource& files) {
    FontAsset asset{.path = files.absolute(file)};
    try {
        asset.font.emplace(files.read_ordinary(file), display_name(file));
    } catch (const Error& error) {
        asset.problem = error.what();
    }
    return std::make_shared<const FontAsset>(std::move(asset));
}

}  // namespace scenery
