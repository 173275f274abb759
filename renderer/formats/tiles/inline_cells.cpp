#include "renderer/formats/tiles/inline_cells.h"

#include <fmt/core.h>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Returns the size of the block, whose rows may differ in length.
glm::ivec2 read_cell_rows(const JsonNode& rows, glm::ivec2 corner, CellWriter& writer) {
    glm::ivec2 size(0);
    std::vector<TileCell> values;
    for (const JsonNode row : rows.items()) {
        if (!row.is(JsonType::array)) row.fail_expecting("a row of cells, such as [1, 0, 2]");
        values.clear();
        for (const JsonNode cell : row.items()) {
            if (cell.is(JsonType::number) && cell.number() < 0)
                cell.fail_expecting("0 for an empty cell, or a tile number from 1");
            values.push_back(static_cast<TileCell>(cell.integer(0, UINT32_MAX)));
        }
        try {
            writer.set_row(corner + glm::ivec2(0, size.y), values);
        } catch (const Error& error) {
            row.fail(error.diagnostic().message);
        }
        size = {std::max(size.x, static_cast<int>(values.size())), size.y + 1};
    }
    return size;
}

glm::ivec2 read_chunk_corner(const JsonNode& node) {
    if (!node.is(JsonType::array) || node.items().size() != 2) node.fail_expecting("[x, y] in cells");
    JsonNode::Iterator item = node.items().begin();
    const std::int64_t x = (*item).integer(-max_cell_coordinate, max_cell_coordinate);
    return {x, (*++item).integer(-max_cell_coordinate, max_cell_coordinate)};
}

MapLayer read_inline_layer(const JsonNode& node, ReadContext& context, const TileMap& map) {
    JsonObject object(node);
    MapLayer layer{.look = {.names = {""}}};
    if (const auto name = object.find("name")) layer.look.names = {std::string(name->string())};
    if (const auto visible = object.find("visible")) layer.look.visible = visible->boolean();
    if (const auto opacity = object.find("opacity")) layer.look.opacity = opacity->number(0, 1);

    CellWriter writer(layer, room_for_chunks(map));
    const std::optional<JsonNode> data = object.find("data");
    const std::optional<JsonNode> chunks = object.find("chunks");
    if (data.has_value() == chunks.has_value()) node.fail(R"(expected either "data" or "chunks")");
    if (data) {
        layer.written.data_size = read_cell_rows(*data, {0, 0}, writer);
    } else {
        for (const JsonNode item : chunks->items()) {
            JsonObject chunk(item);
            const glm::ivec2 corner = read_chunk_corner(chunk["at"]);
            read_cell_rows(chunk["data"], corner, writer);
            if (UnknownKeys unknown = context.unknown_keys(chunk); !unknown.empty())
                layer.written.unknown_in_chunks.emplace_back(corner, std::move(unknown));
        }
    }
    layer.written.unknown = context.unknown_keys(object);
    layer.chunks = writer.finish(map.grid, *map.tiles);
    layer.survey();
    return layer;
}

IntRect filled_cells(const TileChunk& chunk) {
    IntRect filled{chunk.first_cell + chunk_side, chunk.first_cell};
    for (int index = 0; index < chunk_cells; ++index) {
        if (chunk.cells[index] != 0) filled = filled.united({chunk.cell(index), chunk.cell(index) + 1});
    }
    return filled;
}

void write_cell_rows(const MapLayer& layer, const IntRect& block, JsonWriter& out) {
    out.key("data").begin_array(JsonWriter::Layout::line_each);
    for (int y = block.min.y; y < block.max.y; ++y) {
        out.begin_array();
        const TileChunk* chunk = nullptr;
        for (int x = block.min.x; x < block.max.x; ++x) {
            if (x == block.min.x || x % chunk_side == 0) chunk = layer.chunk_at({x, y});
            out.raw(std::to_string(chunk ? chunk->cells[index_in_chunk({x, y})] : 0));
        }
        out.end();
    }
    out.end();
}

/// The block to write as `data`, if the layer came that way and painting has not made that wasteful.
std::optional<IntRect> dense_block(const MapLayer& layer) {
    if (!layer.written.data_size) return std::nullopt;
    IntRect block{{0, 0}, *layer.written.data_size};
    for (const ChunkRef& chunk : layer.chunks) block = block.united(filled_cells(*chunk));
    constexpr double small_enough = 256 * 256;
    const bool wasteful =
        block.area() > small_enough + 4.0 * chunk_cells * static_cast<double>(layer.chunks.size());
    return block.min == glm::ivec2(0) && !wasteful ? std::optional(block) : std::nullopt;
}

void write_cell_chunks(const MapLayer& layer, JsonWriter& out) {
    out.key("chunks").begin_array(JsonWriter::Layout::line_each);
    for (const ChunkRef& chunk : layer.chunks) {
        const IntRect block = filled_cells(*chunk);
        out.begin_object().key("at").point(block.min);
        write_cell_rows(layer, block, out);
        out.end();
    }
    // Chunks are cut anew, so keys that we do not know are kept on empty ones.
    for (const auto& [corner, unknown] : layer.written.unknown_in_chunks)
        out.begin_object().key("at").point(corner).key("data").begin_array().end().members(unknown).end();
    out.end();
}

}  // namespace

void read_inline_layers(const JsonNode& node, ReadContext& context, TileMap& map) {
    if (node.items().size() > max_layers)
        node.fail(fmt::format("more than the limit of {} layers", max_layers));
    for (const JsonNode item : node.items())
        map.layers.push_back(std::make_shared<MapLayer>(read_inline_layer(item, context, map)));
}

void write_inline_layers(const TileMap& map, JsonWriter& out) {
    out.begin_array(JsonWriter::Layout::line_each);
    for (const auto& layer : map.layers) {
        out.begin_object();
        if (!layer->name().empty()) out.key("name").string(layer->name());
        if (!layer->look.visible) out.key("visible").boolean(false);
        if (layer->look.opacity != 1) out.key("opacity").number(layer->look.opacity);
        const std::optional<IntRect> block = dense_block(*layer);
        block ? write_cell_rows(*layer, *block, out) : write_cell_chunks(*layer, out);
        out.members(layer->written.unknown).end();
    }
    out.end();
}

}  // namespace scenery
