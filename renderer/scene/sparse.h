#pragma once

#include <memory>

namespace scenery {

/// A value that is nearly always its default, and then takes the room of a pointer.
template <typename Value>
class Sparse {
public:
    Sparse() = default;
    ~Sparse() = default;
    Sparse(const Sparse& other) : value_(other.value_ ? std::make_unique<Value>(*other.value_) : nullptr) {}
    Sparse(Sparse&& other) noexcept = default;
    Sparse& operator=(Sparse other) noexcept {
        value_.swap(other.value_);
        return *this;
    }

    [[nodiscard]] const Value& operator*() const {
        static const Value usual;
        return value_ ? *value_ : usual;
    }
    [[nodiscard]] const Value* operator->() const { return &**this; }
    [[nodiscard]] bool is_default() const { return !value_ || *value_ == Value(); }
    /// Quick, but may also be true of the default.
    [[nodiscard]] bool is_stored() const { return value_ != nullptr; }
    [[nodiscard]] Value& edit() {
        if (!value_) value_ = std::make_unique<Value>();
        return *value_;
    }

    bool operator==(const Sparse& other) const { return value_ == other.value_ || **this == *other; }

private:
    std::unique_ptr<Value> value_;
};

}  // namespace scenery
