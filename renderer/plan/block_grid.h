#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <vector>

namespace scenery {

/// A value for each block of a picture, of which a frame touches few. It takes memory a small square at a
/// time, which also keeps the blocks along an edge close together.
template <typename Value>
class BlockGrid {
public:
    explicit BlockGrid(glm::ivec2 size) : size_((size + page_side - 1) / page_side) {}

    /// `Value{}` until it is set.
    [[nodiscard]] Value get(glm::ivec2 block) const {
        const Page* page = pages_.empty() ? nullptr : pages_[page_of(block)].get();
        return page ? (*page)[place_of(block)] : Value{};
    }
    [[nodiscard]] Value& operator[](glm::ivec2 block) {
        if (pages_.empty()) pages_.resize(static_cast<std::size_t>(size_.x) * size_.y);
        std::unique_ptr<Page>& page = pages_[page_of(block)];
        if (!page) page = std::make_unique<Page>();
        return (*page)[place_of(block)];
    }

private:
    static constexpr int page_side = 16;
    using Page = std::array<Value, std::size_t{page_side} * page_side>;

    [[nodiscard]] std::size_t page_of(glm::uvec2 block) const {
        return std::size_t{block.y / page_side} * size_.x + block.x / page_side;
    }
    [[nodiscard]] static std::size_t place_of(glm::uvec2 block) {
        return block.y % page_side * page_side + block.x % page_side;
    }

    glm::ivec2 size_;  ///< In pages.
    std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace scenery
