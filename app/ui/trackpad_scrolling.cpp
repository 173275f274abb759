#include "app/ui/trackpad_scrolling.h"

#include <cmath>
#include <glm/common.hpp>
#include <utility>

namespace scenery {

void TrackpadScrolling::scroll(glm::dvec2 notches, double pixels_a_notch, const Pointer& pointer) {
    pointer_ = pointer;
    if (pointer.modifiers.shift && !pointer.modifiers.ctrl && notches.x == 0) notches = {notches.y, 0};
    const glm::dvec3 motion =
        pointer.modifiers.ctrl ? glm::dvec3(0, 0, notches.y) : glm::dvec3(notches * pixels_a_notch, 0);
    if (notches == glm::round(notches))
        to_come_ += motion;
    else
        apply(motion);
}

void TrackpadScrolling::glide(double seconds) {
    constexpr double half_life = 0.03;
    const glm::dvec3 left = to_come_ * std::exp2(-seconds / half_life);
    if (std::hypot(left.x, left.y) < 1 && std::abs(left.z) < 0.01) return finish_glide();
    apply(std::exchange(to_come_, left) - left);
}

void TrackpadScrolling::finish_glide() {
    if (gliding()) apply(std::exchange(to_come_, glm::dvec3(0)));
}

void TrackpadScrolling::apply(glm::dvec3 motion) {
    spare_pixels_ += glm::dvec2(motion);
    const glm::dvec2 whole = glm::round(spare_pixels_);
    spare_pixels_ -= whole;
    if (whole != glm::dvec2(0)) editor_.pan(whole, pointer_);
    if (motion.z != 0) editor_.wheel(motion.z, pointer_);
}

}  // namespace scenery
