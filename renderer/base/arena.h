#pragma once

#include <cstddef>
#include <vector>

namespace scenery {

/// Holds values that never move, and that all go together. `std::deque` allocates too often for large ones.
template <typename Value>
class Arena {
public:
    Value& add(const Value& value) {
        if (chunks_.empty() || chunks_.back().size() == chunk_size)
            chunks_.emplace_back().reserve(chunk_size);
        return chunks_.back().emplace_back(value);
    }

private:
    static constexpr std::size_t chunk_size = 256;

    std::vector<std::vector<Value>> chunks_;
};

}  // namespace scenery
