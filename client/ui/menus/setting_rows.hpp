// A game's settings as rows to change, and as words.
#pragma once

#include "client/ui/kit/ui.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

/// Where room is short, what the setting means is a tooltip.
void draw_setting(Ui& ui, pb::Setting& setting, float label_width, bool is_short_of_room);

/// "on", the name of a choice, or a number.
std::string value_words(const pb::Setting& setting);

}  // namespace redoubt
