#include "app/editor/packed_edits.h"

#include <cstdint>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

#include "app/editor/edit_bytes.h"
#include "app/editor/item_parts.h"
#include "renderer/scene/alternatives.h"

namespace scenery {
namespace {

enum class RecordKind : std::uint8_t { put, put_difference, removal, whole };

using RecordLength = std::uint32_t;

/// A bit for each member.
using MemberSet = std::uint16_t;

/// All but its handle and its content. Stops compiling when an item gains a member, which undo would lose.
auto common_members(PlacedItem& placed) {
    auto& [handle, parent, order, item] = placed;
    auto& [id, content, placement, opacity, visible, locked, color, blend, notes, animation] = item;
    auto& [position, rotation, scale, skew] = placement;
    return std::tie(parent, order, id, position, rotation, scale, skew, opacity, visible, locked, color,
                    blend, notes, animation);
}

/// Calls `visit(its bit, a's member, b's)` for each member.
template <typename Members, typename Visit>
void visit_members(const Members& a, const Members& b, const Visit& visit) {
    static_assert(std::tuple_size_v<Members> <= 8 * sizeof(MemberSet));
    [&]<std::size_t... Number>(std::index_sequence<Number...> /*numbers*/) {
        (visit(MemberSet{1U << Number}, std::get<Number>(a), std::get<Number>(b)), ...);
    }
    (std::make_index_sequence<std::tuple_size_v<Members>>());
}

template <typename Value>
bool differs(const Value& a, const Value& b) {
    return a != b;
}

/// No clip is not the same as an empty one.
bool differs(const Shared<Outline>& a, const Shared<Outline>& b) {
    return a != b || !a.pointer() != !b.pointer();
}

/// What a record of that item leaves out.
PlacedItem baseline_of(const Document* document, ItemId handle, std::size_t kind) {
    if (document && document->items.contains(handle)) return document->items.placed(handle);
    return {.handle = handle, .item = {.content = default_alternative<ItemContent>(kind)}};
}

struct RecordWriter {
    std::string& bytes;
    HeldValues& held;

    template <typename Plain>
    void write(const Plain& value) {
        static_assert(std::is_trivially_copyable_v<Plain>);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    void write(const std::string& text) {
        write(static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }

    template <Composite Value>
    void write(const Value& value) {
        std::apply([&](const auto&... member) { (write(member), ...); }, parts_of(value));
    }

    template <typename Value>
    void write(const std::vector<Value>& values) {
        write(static_cast<std::uint32_t>(values.size()));
        for (const Value& value : values) write(value);
    }

    void write(const Tracks& tracks) {
        for (const Track& track : tracks) write(track);
    }

    template <typename Value>
    void write(const std::optional<Value>& value) {
        write(value.has_value());
        if (value) write(*value);
    }

    template <typename Value>
    void write(const Sparse<Value>& value) {
        write(*value);
    }

    template <typename Value>
    void write(const std::shared_ptr<const Value>& value) {
        write(held.pointers.size());
        held.pointers.push_back(value);
    }

    template <typename Value>
    void write(const Shared<Value>& value) {
        write(value.pointer());
        held.bytes += sizeof value + bytes_kept_by(*value);
    }

    void write(const Outline& outline) { write(outline.contours()); }

    template <typename Members>
    void write_difference(const Members& members, const Members& baseline) {
        MemberSet differing = 0;
        visit_members(members, baseline, [&](MemberSet bit, const auto& own, const auto& other) {
            if (differs(own, other)) differing |= bit;
        });
        write(differing);
        visit_members(members, baseline, [&](MemberSet bit, const auto& own, const auto& /*other*/) {
            if ((differing & bit) != 0) write(own);
        });
    }

    void write_item(PlacedItem& placed, const Document* document) {
        PlacedItem baseline = baseline_of(document, placed.handle, placed.item.content.index());
        write(placed.handle);
        write(static_cast<std::uint8_t>(placed.item.content.index()));
        write_difference(common_members(placed), common_members(baseline));
        std::visit(
            [&]<typename Content>(Content& content) {
                write_difference(members_of(content), members_of(std::get<Content>(baseline.item.content)));
            },
            placed.item.content);
    }
};

struct RecordReader {
    const char* at;
    const HeldValues* held = nullptr;

    template <typename Plain>
    void read(Plain& value) {
        std::memcpy(static_cast<void*>(&value), at, sizeof value);
        at += sizeof value;
    }

    void read(std::string& text) {
        const auto size = next<std::uint32_t>();
        text.assign(at, size);
        at += size;
    }

    template <Composite Value>
    void read(Value& value) {
        std::apply([&](auto&... member) { (read(member), ...); }, parts_of(value));
    }

    template <typename Value>
    void read(std::vector<Value>& values) {
        values.resize(next<std::uint32_t>());
        for (Value& value : values) read(value);
    }

    void read(Tracks& tracks) {
        for (Track& track : tracks) read(track);
    }

    template <typename Value>
    void read(std::optional<Value>& value) {
        value = next<bool>() ? std::optional(next<Value>()) : std::nullopt;
    }

    template <typename Value>
    void read(Sparse<Value>& value) {
        read(value.edit());
    }

    template <typename Value>
    void read(std::shared_ptr<const Value>& value) {
        value = std::static_pointer_cast<const Value>(held->pointers[next<std::size_t>()]);
    }

    template <typename Value>
    void read(Shared<Value>& value) {
        value = Shared<Value>(next<std::shared_ptr<const Value>>());
    }

    void read(Outline& outline) { outline = Outline(next<std::vector<Contour>>()); }

    template <typename Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

    template <typename Members>
    void read_difference(const Members& members) {
        const auto differing = next<MemberSet>();
        visit_members(members, members, [&](MemberSet bit, auto& own, const auto& /*same*/) {
            if ((differing & bit) != 0) read(own);
        });
    }

    PlacedItem read_item(const Document* document) {
        const auto handle = next<ItemId>();
        PlacedItem placed = baseline_of(document, handle, next<std::uint8_t>());
        read_difference(common_members(placed));
        std::visit([&](auto& content) { read_difference(members_of(content)); }, placed.item.content);
        return placed;
    }

    /// Nothing for an edit that is kept whole.
    std::optional<Edit> read_record(const Document* document) {
        switch (next<RecordKind>()) {
            case RecordKind::put: return read_item(nullptr);
            case RecordKind::put_difference: return read_item(document);
            case RecordKind::removal: return RemoveItem{next<ItemId>()};
            case RecordKind::whole: break;
        }
        return std::nullopt;
    }
};

std::size_t start_of_last_record(const std::string& records) {
    const std::size_t end = records.size() - sizeof(RecordLength);
    return end - RecordReader{&records[end]}.next<RecordLength>();
}

}  // namespace

void PackedEdits::push(Edit edit) {
    push_record(std::move(edit), nullptr);
}

void PackedEdits::push_difference(Edit edit, const Document& document) {
    if (!item_of(edit)) whole_bytes_ += bytes_kept_by(edit, document);
    push_record(std::move(edit), &document);
}

Edit PackedEdits::pop(const Document& document) {
    const std::size_t start = start_of_last_record(records_);
    std::optional<Edit> edit = RecordReader{&records_[start], &held_}.read_record(&document);
    records_.resize(start);
    if (!edit) {
        edit = std::move(whole_.back());
        whole_.pop_back();
    }
    return std::move(*edit);
}

void PackedEdits::for_each(const std::function<void(Edit&)>& visit) {
    auto whole = whole_.begin();
    for (RecordReader in{records_.data(), &held_}; in.at != records_.data() + records_.size();
         in.at += sizeof(RecordLength)) {
        std::optional<Edit> edit = in.read_record(nullptr);
        visit(edit ? *edit : *whole++);
    }
}

Edit* PackedEdits::last_if_whole() {
    const bool is_whole =
        !empty() &&
        RecordReader{&records_[start_of_last_record(records_)]}.next<RecordKind>() == RecordKind::whole;
    return is_whole ? &whole_.back() : nullptr;
}

void PackedEdits::shrink_to_fit() {
    records_.shrink_to_fit();
    whole_.shrink_to_fit();
}

void PackedEdits::push_record(Edit edit, const Document* baseline) {
    const std::size_t start = records_.size();
    RecordWriter out{records_, held_};
    if (auto* put = std::get_if<PutItem>(&edit)) {
        out.write(baseline ? RecordKind::put_difference : RecordKind::put);
        out.write_item(*put, baseline);
    } else if (const auto* removal = std::get_if<RemoveItem>(&edit)) {
        out.write(RecordKind::removal);
        out.write(removal->handle);
    } else {
        out.write(RecordKind::whole);
        whole_.push_back(std::move(edit));
    }
    out.write(static_cast<RecordLength>(records_.size() - start));
}

}  // namespace scenery
