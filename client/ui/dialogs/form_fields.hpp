// The widget for one field of a command.
#pragma once

#include "client/ui/kit/widgets.hpp"
#include "common/view/command.hpp"

namespace redoubt {

enum class FieldEdit { kNone, kUnderWay, kFinished };

/// Leaves the cursor beside it, `width` from its start.
void draw_field_label(Ui& ui, const FormField& field, float width);

/// A list, a slider, or a box to type in, filling the rest of the row. `name` is its landmark's.
FieldEdit draw_field(Ui& ui, const FormField& field, std::string_view name, Command& command);

}  // namespace redoubt
