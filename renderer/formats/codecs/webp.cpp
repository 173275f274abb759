#include <scenery/error.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "renderer/formats/codecs/codecs.h"

namespace scenery {
namespace {

WebPData webp_data(std::string_view bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

}  // namespace

bool is_webp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

Bitmap decode_webp(std::string_view bytes, const std::string& file) {
    const auto damaged = [&] { return Error(file, "", "the image is truncated or damaged"); };
    const WebPData data = webp_data(bytes);
    glm::ivec2 size(0);
    if (WebPGetInfo(data.bytes, data.size, &size.x, &size.y) == 0) throw damaged();
    check_image_size(size.x, size.y, file);

    // This decoder takes a still image as an animation of one frame.
    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    WebPAnimInfo canvas{};
    std::uint8_t* pixels = nullptr;
    int milliseconds = 0;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &canvas) == 0 ||
        glm::ivec2(canvas.canvas_width, canvas.canvas_height) != size ||
        WebPAnimDecoderGetNext(decoder.get(), &pixels, &milliseconds) == 0)
        throw damaged();
    Bitmap bitmap(size);
    std::memcpy(static_cast<void*>(bitmap.pixels.data()), pixels, bitmap.pixels.size() * sizeof(Color));
    return bitmap;
}

std::string exif_of_webp(std::string_view bytes) {
    const WebPData data = webp_data(bytes);
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> chunks(WebPDemux(&data), WebPDemuxDelete);
    WebPChunkIterator found{};
    if (!chunks || WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &found) == 0) return {};
    std::string exif(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return exif;
}

}  // namespace scenery
