#pragma once

#include <optional>

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

/// Asks how a picture or a film is to be, and shows the command line that writes the same.
class ExportDialog {
public:
    void show(Ui& ui);

private:
    void show_command(const Ui& ui) const;

    /// Working it out looks at the whole scene, so it is kept while nothing changes.
    ExportPlan plan_;
    std::optional<std::tuple<ExportChoices, Session::SelectionStamp, View>> plan_is_of_;
};

/// While an export runs: how far it is, the time left, and a way to cancel it.
void show_export_progress(Ui& ui, const Area& picture);

}  // namespace scenery
