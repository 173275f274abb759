#pragma once

#include <memory>
#include <utility>

namespace scenery {

/// A value that never changes, so that copies share it. The default takes no memory.
template <typename Value>
class Shared {
public:
    Shared() = default;
    explicit Shared(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}
    explicit Shared(std::shared_ptr<const Value> value) : value_(std::move(value)) {}

    [[nodiscard]] const Value& operator*() const {
        static const Value usual;
        return value_ ? *value_ : usual;
    }
    [[nodiscard]] const Value* operator->() const { return &**this; }
    /// May be null.
    [[nodiscard]] const std::shared_ptr<const Value>& pointer() const { return value_; }

    bool operator==(const Shared& other) const { return value_ == other.value_ || **this == *other; }

private:
    std::shared_ptr<const Value> value_;
};

}  // namespace scenery
