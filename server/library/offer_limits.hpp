// Which games a host offers, and how large their settings may be.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/match/ruleset.hpp"

namespace redoubt {

struct OfferLimits {
  std::vector<std::string> games;           ///< Empty for all.
  std::map<std::string, Settings> largest;  ///< By game.

  bool offers(std::string_view game) const;
  /// Throws InputError for a setting that the game lacks, or a limit below its usual value.
  void check(const pb::Catalogue& usual) const;
  std::optional<Refusal> refusal_for(const std::string& game, const Settings& chosen) const;
  /// Lowers the settings' ranges, so that clients offer nothing larger.
  void apply_to(pb::Catalogue& catalogue) const;
};

}  // namespace redoubt
