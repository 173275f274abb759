#pragma once

#include "renderer/formats/key_reader.h"

// The keys of a surface that make it more than a plain rectangle. They are of version 2.

namespace scenery {

inline constexpr std::array<std::string_view, 2> fill_rule_names{"nonzero", "evenodd"};

/// The name of a finish that the scene has, in its proper letter case.
[[nodiscard]] std::string read_finish_name(const JsonNode& node, std::span<const OwnFinish> finishes);

/// What goes with `size` or `path`.
void read_shape(KeyReader& read, Shaping& shaping);
/// The gradient, the pattern's scale and rotation, and the trims.
void read_decoration(KeyReader& read, ReadContext& context, std::span<const OwnFinish> finishes,
                     Shaping& shaping);
/// `id` is that of its item, or empty.
[[nodiscard]] Outline read_path(const JsonNode& node, std::string_view id);

void write_shape(const Shaping& shaping, JsonWriter& out);
void write_decoration(const Shaping& shaping, JsonWriter& out);

}  // namespace scenery
