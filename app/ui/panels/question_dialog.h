#pragma once

#include "app/ui/ui.h"

namespace scenery {

/// The editor itself answers to Enter and Esc.
void show_question(Ui& ui, const Question& question);

}  // namespace scenery
