// A game's settings as rows to change, and as words.
#pragma once

#include "client/ui/kit/ui.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

/// Where room is short, what the setting means is a tooltip.
void draw_setting(Ui& ui, pb::Setting& setting, float label_width, bool is_short_of_room);

/// A setting that concerns one seat, with what its value means. Returns whether that changed.
bool draw_seat_setting(Ui& ui, const pb::Setting& setting, std::int64_t& value);

/// A choice among the catalogue's sizes, which sets the settings that the size names.
void draw_map_size(Ui& ui, pb::Catalogue& catalogue, float label_width);

/// "on", the name of a choice, or a number.
std::string value_words(const pb::Setting& setting);

}  // namespace redoubt
