// The report of a fight with dice: each die beside the piece that rolled it, and the casualties.
#pragma once

#include <span>

#include "client/ui/painters/scene.hpp"

namespace redoubt {

/// `fight` is what `fight_at_start` gives. Returns whether to close it.
bool draw_fight_dialog(Ui& ui, const Scene& scene, std::span<const EventLog::Entry> fight);

}  // namespace redoubt
