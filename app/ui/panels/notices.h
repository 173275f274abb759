#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

/// What floats over the picture for a while: bars that wait for a decision or a job, and new messages.
class Notices {
public:
    void show(Ui& ui, const Area& picture);
    [[nodiscard]] std::optional<double> next_expiry() const;

private:
    struct Toast {
        Message message;
        double expiry = 0;
    };

    void take_new_messages(const Ui& ui);
    void show_toasts(const Area& picture);

    std::vector<Toast> toasts_;
    std::uint64_t last_seen_ = 0;
};

[[nodiscard]] ImU32 color_of(Tone tone);

}  // namespace scenery
