// Fields to type in. `name` is the landmark's; they show no label of their own.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {

struct FieldLook {
  std::string_view hint;
  float width = kFill;
  TextInput::Kind kind = TextInput::kText;
  bool takes_focus = false;  ///< In this frame.
  bool keeps_focus = false;  ///< After Enter.
};

struct FieldResult {
  bool is_changed = false;
  bool is_entered = false;
  bool is_finished = false;  ///< Entered or left.
};

FieldResult text_field(Ui& ui, std::string_view name, std::string& value,
                       const FieldLook& look = {});

/// The value changes only while what is typed is a number.
FieldResult number_field(Ui& ui, std::string_view name, std::int64_t& value, float width = kFill);

/// For `takes_focus`: whether the window has just opened, unless a keyboard would then cover it.
bool is_opening(const Ui& ui);

}  // namespace redoubt
