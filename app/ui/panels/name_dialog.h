#pragma once

#include <optional>
#include <string>

#include "app/ui/ui.h"

namespace scenery {

/// Answers the editor's `NameRequest`. Enter accepts and Esc cancels.
class NameDialog {
public:
    void show(Ui& ui, const NameRequest& request);

private:
    void answer(Ui& ui, std::optional<std::string> name);

    std::optional<std::string> name_;  ///< Nothing between requests.
    std::string refusal_;
};

}  // namespace scenery
