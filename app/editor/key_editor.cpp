#include "app/editor/key_editor.h"

#include <algorithm>
#include <cmath>

#include "app/editor/commands/pose_commands.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

template <typename Keys>
std::vector<Parent> owners_of(const Keys& keys) {
    std::set<Parent> owners;
    for (const auto& each : keys) owners.insert(each.from.owner);
    return {owners.begin(), owners.end()};
}

template <typename Keys>
double earliest_of(const Keys& keys) {
    return std::ranges::min(keys, {}, [](const auto& each) { return each.from.time; }).from.time;
}

}  // namespace

std::vector<KeyRef> KeyEditor::picked() const {
    const Document& document = session_.document();
    std::vector<KeyRef> keys;
    std::ranges::copy_if(picked_, std::back_inserter(keys), [&](const KeyRef& key) {
        return find_layer_of(document, key.owner) &&
               animation_of(document, key.owner).find(key.channel, key.time);
    });
    return keys;
}

void KeyEditor::pick(std::span<const KeyRef> keys) {
    picked_ = {keys.begin(), keys.end()};
}

void KeyEditor::toggle(std::span<const KeyRef> keys) {
    const bool had_all = std::ranges::all_of(keys, [&](const KeyRef& key) { return is_picked(key); });
    for (const KeyRef& key : keys) {
        if (had_all) picked_.erase(key);
        if (!had_all) picked_.insert(key);
    }
}

void KeyEditor::drag(double seconds, bool copies, Phase phase) {
    if (!drag_ || !session_.in_gesture()) {
        drag_ = Drag{take_picked()};
        for (const Parent owner : owners_of(drag_->keys))
            drag_->animations[owner] = animation_of(session_.document(), owner);
    }
    if (drag_->keys.empty()) return;
    seconds = std::max(seconds, -earliest_of(drag_->keys));
    std::set<KeyRef> landed;
    const auto move_keys = [&](Parent owner, Animation& animation) {
        animation = drag_->animations.at(owner);
        for (const auto& [from, key] : drag_->keys) {
            if (from.owner == owner && !copies) std::erase(animation[from.channel], key);
        }
        for (auto [from, key] : drag_->keys) {
            if (from.owner != owner) continue;
            key.time = shifted(key.time, seconds);
            landed.insert({owner, from.channel, key.time});
            animation.put(from.channel, std::move(key));
        }
    };
    change_animations(session_, "Move keys", owners_of(drag_->keys), move_keys, phase);
    picked_ = std::move(landed);
    if (phase == Phase::done) drag_.reset();
}

void KeyEditor::set_ease(Ease ease) {
    change_animations(session_, "Change ease", owners_of(take_picked()),
                      [&](Parent owner, Animation& animation) {
                          for (const Channel channel : all_channels) {
                              for (Keyframe& key : animation[channel]) {
                                  if (is_picked({owner, channel, key.time})) key.ease = ease;
                              }
                          }
                      });
}

void KeyEditor::remove() {
    change_animations(session_, "Delete keys", owners_of(take_picked()),
                      [&](Parent owner, Animation& animation) {
                          for (const Channel channel : all_channels)
                              std::erase_if(animation[channel], [&](const Keyframe& key) {
                                  return is_picked({owner, channel, key.time});
                              });
                      });
    picked_.clear();
}

void KeyEditor::copy() {
    copied_ = take_picked();
}

void KeyEditor::paste() {
    std::vector<Parent> owners = owners_of(copied_);
    const bool goes_to_selection =
        owners.size() == 1 && as_item(owners.front()) && !session_.selection.empty();
    if (goes_to_selection) owners = selected_owners(session_);
    std::erase_if(owners, [&](Parent owner) { return !find_layer_of(session_.document(), owner); });
    if (owners.empty())
        throw Error("", "", "what these keys were copied from is gone; select an item to paste them on");
    const double seconds = std::max(session_.view.time, 0.0) - earliest_of(copied_);
    std::set<KeyRef> landed;
    change_animations(session_, "Paste keys", owners, [&](Parent owner, Animation& animation) {
        for (auto [from, key] : copied_) {
            if (!goes_to_selection && from.owner != owner) continue;
            key.time = shifted(key.time, seconds);
            landed.insert({owner, from.channel, key.time});
            animation.put(from.channel, std::move(key));
        }
    });
    picked_ = std::move(landed);
}

void KeyEditor::reset() {
    picked_.clear();
    drag_.reset();
    // Its handle means nothing here, but the keys of one item can still go to the selection.
    if (owners_of(copied_).size() > 1) copied_.clear();
    for (TakenKey& each : copied_) each.from.owner = ItemId{};
}

double KeyEditor::snapped(double seconds) const {
    // Down, so that a key at that time is reached by its frame.
    constexpr double steps_a_second = 1e4;
    return std::floor(std::round(std::clamp(seconds, 0.0, max_seconds) * fps) / fps * steps_a_second + 1e-6) /
           steps_a_second;
}

std::vector<KeyEditor::TakenKey> KeyEditor::take_picked() const {
    std::vector<TakenKey> keys;
    for (const KeyRef& key : picked())
        keys.push_back({key, *animation_of(session_.document(), key.owner).find(key.channel, key.time)});
    return keys;
}

double KeyEditor::shifted(double time, double seconds) const {
    constexpr double rounding = 3e-4;
    if (seconds == 0) return time;
    const double moved = std::clamp(tidied(time + seconds), 0.0, max_seconds);
    return std::abs(snapped(moved) - moved) < rounding ? snapped(moved) : moved;
}

}  // namespace scenery
