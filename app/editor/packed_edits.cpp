#include "app/editor/packed_edits.h"

#include <bitset>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "app/editor/edit_bytes.h"

namespace scenery {
namespace {

enum class RecordKind : std::uint8_t { put, removal, whole };

/// Calls `visit(number from 0, a's member, b's)` for all members but the id.
template <typename Placed, typename Visit>
void visit_surface_members(Placed& a, const PlacedSurface& b, const Visit& visit) {
    std::size_t number = 0;
    const auto each = [&](auto... members) { (visit(number++, a.*members, b.*members), ...); };
    each(&Surface::finish, &Surface::tint, &Surface::kind, &Surface::position, &Surface::size,
         &Surface::rotation, &Surface::motif_origin_offset, &Surface::cut_offset, &PlacedSurface::order,
         &PlacedSurface::draft, &PlacedSurface::unknown);
    // Stops compiling when a surface gains a member, which undo would otherwise lose.
    [[maybe_unused]] const auto& [id, finish, tint, kind, position, size, rotation, motif, cut] =
        static_cast<const Surface&>(b);
}

using MemberSet = std::bitset<16>;

/// What a record of that surface leaves out.
const PlacedSurface& baseline_of(const Document& document, std::size_t layer, const std::string& id) {
    static const PlacedSurface blank;
    const auto* surfaces = layer < document.layers.size()
                               ? std::get_if<SurfacesLayer>(&document.layers[layer].content)
                               : nullptr;
    const PlacedSurface* present = surfaces ? surfaces->find(id) : nullptr;
    return present ? *present : blank;
}

struct RecordWriter {
    std::string& bytes;

    template <typename Plain>
    void write(const Plain& value) {
        static_assert(std::is_trivially_copyable_v<Plain>);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    void write(const std::string& text) {
        write(static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }

    void write(const UnknownKeys& unknown) {
        write(static_cast<std::uint32_t>(unknown.size()));
        for (const auto& [key, json] : unknown) {
            write(key);
            write(json);
        }
    }

    void write_head(RecordKind kind, std::size_t layer, const std::string& id) {
        write(kind);
        write(static_cast<std::uint32_t>(layer));
        write(id);
    }

    void write_difference(const PlacedSurface& surface, const PlacedSurface& baseline) {
        MemberSet differing;
        visit_surface_members(surface, baseline, [&](std::size_t number, const auto& own, const auto& other) {
            differing.set(number, own != other);
        });
        write(static_cast<std::uint16_t>(differing.to_ulong()));
        visit_surface_members(surface, baseline, [&](std::size_t number, const auto& own, const auto&) {
            if (differing[number]) write(own);
        });
    }
};

struct RecordReader {
    const char* at;

    template <typename Plain>
    void read(Plain& value) {
        std::memcpy(&value, at, sizeof value);
        at += sizeof value;
    }

    void read(std::string& text) {
        const auto size = next<std::uint32_t>();
        text.assign(at, size);
        at += size;
    }

    void read(UnknownKeys& unknown) {
        unknown.resize(next<std::uint32_t>());
        for (auto& [key, json] : unknown) {
            read(key);
            read(json);
        }
    }

    template <typename Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

    PlacedSurface read_difference(std::string id, const PlacedSurface& baseline) {
        PlacedSurface surface{{.id = std::move(id)}};
        const MemberSet differing(next<std::uint16_t>());
        visit_surface_members(surface, baseline, [&](std::size_t number, auto& own, const auto& other) {
            if (differing[number]) {
                read(own);
            } else {
                own = other;
            }
        });
        return surface;
    }
};

}  // namespace

PackedEdits::PackedEdits(std::vector<Edit> edits, const Document& document) : count_(edits.size()) {
    RecordWriter out{records_};
    for (Edit& edit : edits) {
        if (const auto* put = std::get_if<PutSurface>(&edit)) {
            out.write_head(RecordKind::put, put->layer, put->surface.id);
            out.write_difference(put->surface, baseline_of(document, put->layer, put->surface.id));
        } else if (const auto* removal = std::get_if<RemoveSurface>(&edit)) {
            out.write_head(RecordKind::removal, removal->layer, removal->id);
        } else {
            out.write(RecordKind::whole);
            bytes_ += bytes_kept_by(edit, document);
            whole_.push_back(std::move(edit));
        }
    }
    records_.shrink_to_fit();
    whole_.shrink_to_fit();
    bytes_ += records_.size();
}

std::vector<Edit> PackedEdits::unpack(const Document& document) && {
    std::vector<Edit> edits;
    edits.reserve(count_);
    RecordReader in{records_.data()};
    for (auto whole = whole_.begin(); edits.size() < count_;) {
        const auto kind = in.next<RecordKind>();
        if (kind == RecordKind::whole) {
            edits.push_back(std::move(*whole++));
            continue;
        }
        const std::size_t layer = in.next<std::uint32_t>();
        auto id = in.next<std::string>();
        if (kind == RecordKind::removal) {
            edits.emplace_back(RemoveSurface{layer, std::move(id)});
        } else {
            const PlacedSurface& baseline = baseline_of(document, layer, id);
            edits.emplace_back(PutSurface{layer, in.read_difference(std::move(id), baseline)});
        }
    }
    return edits;
}

}  // namespace scenery
