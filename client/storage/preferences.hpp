// The player's settings, and the TOML file that keeps them. People edit that file too.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "client/platform/storage.hpp"

namespace redoubt {

inline constexpr double kLeastScale = 0.75;
inline constexpr double kMostScale = 4;

struct Preferences {
  std::string name;             ///< Empty for the login name.
  std::optional<double> scale;  ///< Unset to follow the desktop.
  double animation_speed = 1;
  bool minimap = true;
  double volume = 50;
  bool notify = false;  ///< By Web Push.
  /// Unset to leave each seat's as it is, since another device may have set it.
  std::optional<std::string> mention;
  bool operator==(const Preferences&) const = default;
};

/// Why a server would refuse the name; empty if it would not.
std::string name_fault(std::string_view name);

/// A missing file gives the defaults. A faulty one throws InputError, naming the line.
Preferences read_preferences(const Storage& storage);

/// Applies the change to what the file holds now. A faulty file throws, and is left as it is.
void change_preferences(const Storage& storage, const std::function<void(Preferences&)>& change);

}  // namespace redoubt
