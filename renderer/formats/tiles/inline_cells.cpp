#include "renderer/formats/tiles/inline_cells.h"

#include <fmt/core.h>

#include <bitset>
#include <unordered_map>

#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

WrittenAs::Block read_cell_rows(const JsonNode& rows, glm::ivec2 corner, CellWriter& writer) {
    WrittenAs::Block block{corner};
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
            writer.set_row(corner + glm::ivec2(0, block.row_lengths.size()), values);
        } catch (const Error& error) {
            row.fail(error.diagnostic().message);
        }
        block.row_lengths.push_back(static_cast<int>(values.size()));
    }
    return block;
}

glm::ivec2 read_chunk_corner(const JsonNode& node) {
    if (!node.is(JsonType::array) || node.items().size() != 2) node.fail_expecting("[x, y] in cells");
    JsonNode::Iterator item = node.items().begin();
    const std::int64_t x = (*item).integer(-max_cell_coordinate, max_cell_coordinate);
    return {x, (*++item).integer(-max_cell_coordinate, max_cell_coordinate)};
}

MapLayer read_inline_layer(const JsonNode& node, ReadContext& context, const TileMap& map) {
    JsonObject object(node);
    MapLayer layer{.appearance = {.names = {""}}};
    if (const auto name = object.find("name")) layer.appearance.names = {std::string(name->string())};
    if (const auto visible = object.find("visible")) layer.appearance.visible = visible->boolean();
    if (const auto opacity = object.find("opacity")) layer.appearance.opacity = opacity->number(0, 1);

    CellWriter writer(layer, room_for_chunks(map));
    const std::optional<JsonNode> data = object.find("data");
    const std::optional<JsonNode> chunks = object.find("chunks");
    if (data.has_value() == chunks.has_value()) node.fail(R"(expected either "data" or "chunks")");
    WrittenAs written{.as_data = data.has_value()};
    if (data) {
        written.blocks.push_back(read_cell_rows(*data, {0, 0}, writer));
    } else {
        for (const JsonNode item : chunks->items()) {
            JsonObject chunk(item);
            const glm::ivec2 corner = read_chunk_corner(chunk["at"]);
            written.blocks.push_back(read_cell_rows(chunk["data"], corner, writer));
            written.blocks.back().unknown = context.unknown_keys(chunk);
        }
    }
    written.unknown = context.unknown_keys(object);
    layer.written = std::make_shared<const WrittenAs>(std::move(written));
    layer.chunks = writer.finish(map.grid, *map.tiles);
    layer.survey();
    return layer;
}

/// Calls `visit(chunk, index in it)` for `length` cells from `first` rightwards. The chunk may be null.
template <typename Visit>
void visit_cell_row(const MapLayer& layer, glm::ivec2 first, int length, const Visit& visit) {
    const TileChunk* chunk = nullptr;
    for (glm::ivec2 cell = first; cell.x < first.x + length; ++cell.x) {
        if (cell.x == first.x || cell.x % chunk_side == 0) chunk = layer.chunk_at(cell);
        visit(chunk, index_in_chunk(cell));
    }
}

/// For each chunk that has tiles outside all of `blocks`, the bounds of those.
std::vector<IntRect> painted_outside(const MapLayer& layer, std::span<const WrittenAs::Block> blocks) {
    std::unordered_map<const TileChunk*, std::bitset<chunk_cells>> inside;
    for (const WrittenAs::Block& block : blocks) {
        glm::ivec2 first = block.corner;
        for (const int length : block.row_lengths) {
            visit_cell_row(layer, first, length, [&](const TileChunk* chunk, int index) {
                if (chunk) inside[chunk].set(index);
            });
            ++first.y;
        }
    }
    std::vector<IntRect> outside;
    for (const ChunkRef& chunk : layer.chunks) {
        const std::bitset<chunk_cells>& covered = inside[chunk.get()];
        IntRect filled{chunk->first_cell + chunk_side, chunk->first_cell};
        for (int index = 0; index < chunk_cells; ++index) {
            if (chunk->cells[index] != 0 && !covered[index])
                filled = filled.united({chunk->cell(index), chunk->cell(index) + 1});
        }
        if (!filled.empty()) outside.push_back(filled);
    }
    return outside;
}

WrittenAs::Block block_over(const IntRect& cells) {
    return {cells.min, std::vector<int>(cells.size().y, cells.size().x)};
}

/// `data` with room for the tiles in `outside`, unless that would be mostly zeros or start before cell 0.
std::optional<WrittenAs::Block> grown_data(const WrittenAs::Block& data, std::span<const IntRect> outside) {
    if (outside.empty()) return data;
    IntRect cells{{0, 0}, {0, data.row_lengths.size()}};
    double needed = 0;
    for (const int length : data.row_lengths) {
        cells.max.x = std::max(cells.max.x, length);
        needed += length;
    }
    for (const IntRect& painted : outside) {
        cells = cells.united(painted);
        needed += chunk_cells;
    }
    constexpr double small_enough = 256 * 256;
    if (cells.min != glm::ivec2(0) || cells.area() > small_enough + 4 * needed) return std::nullopt;
    return block_over(cells);
}

void write_cell_rows(const MapLayer& layer, const WrittenAs::Block& block, JsonWriter& out) {
    out.key("data").begin_array(JsonWriter::Layout::line_each);
    glm::ivec2 first = block.corner;
    for (const int length : block.row_lengths) {
        out.begin_array();
        visit_cell_row(layer, first, length, [&](const TileChunk* chunk, int index) {
            out.raw(std::to_string(chunk ? chunk->cells[index] : 0));
        });
        out.end();
        ++first.y;
    }
    out.end();
}

/// In the blocks that they were read in, and in new ones for what was painted outside those.
void write_cells(const MapLayer& layer, const WrittenAs& written, JsonWriter& out) {
    const std::vector<IntRect> outside = painted_outside(layer, written.blocks);
    if (const auto data = written.as_data ? grown_data(written.blocks.front(), outside) : std::nullopt) {
        write_cell_rows(layer, *data, out);
        return;
    }
    const auto write_chunk = [&](const WrittenAs::Block& block) {
        write_cell_rows(layer, block, out.begin_object().key("at").point(block.corner));
        out.members(block.unknown).end();
    };
    out.key("chunks").begin_array(JsonWriter::Layout::line_each);
    const auto place = [](glm::ivec2 corner) { return std::pair(corner.y, corner.x); };
    auto fresh = outside.begin();
    for (const WrittenAs::Block& block : written.blocks) {
        for (; fresh != outside.end() && place(fresh->min) < place(block.corner); ++fresh)
            write_chunk(block_over(*fresh));
        write_chunk(block);
    }
    for (; fresh != outside.end(); ++fresh) write_chunk(block_over(*fresh));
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
    const WrittenAs never_written;
    out.begin_array(JsonWriter::Layout::line_each);
    for (const auto& layer : map.layers) {
        out.begin_object();
        if (!layer->name().empty()) out.key("name").string(layer->name());
        if (!layer->appearance.visible) out.key("visible").boolean(false);
        if (layer->appearance.opacity != 1) out.key("opacity").number(layer->appearance.opacity);
        const WrittenAs& written = layer->written ? *layer->written : never_written;
        write_cells(*layer, written, out);
        out.members(written.unknown).end();
    }
    out.end();
}

}  // namespace scenery
