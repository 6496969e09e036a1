#include "server/library/offer_limits.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

bool OfferLimits::offers(std::string_view game) const {
  return games.empty() || std::ranges::find(games, game) != games.end();
}

void OfferLimits::check(const pb::Catalogue& usual) const {
  if (!largest.contains(usual.game())) return;
  std::vector<std::string> keys;
  for (const pb::Setting& setting : usual.settings()) keys.push_back(setting.key());
  for (const auto& [key, most] : largest.at(usual.game())) {
    const auto setting = std::ranges::find(usual.settings(), key, &pb::Setting::key);
    if (setting == usual.settings().end()) {
      throw InputError(fmt::format("max-settings: {} has no setting '{}'.{}", usual.game(),
                                   printable(key), did_you_mean(key, keys)));
    }
    if (most < setting->value()) {
      throw InputError(fmt::format("max-settings: {}.{} cannot be below its usual value, {}.",
                                   usual.game(), key, setting->value()));
    }
  }
}

std::optional<Refusal> OfferLimits::refusal_for(const std::string& game,
                                                const Settings& chosen) const {
  if (!largest.contains(game)) return std::nullopt;
  for (const auto& [key, most] : largest.at(game)) {
    if (!chosen.contains(key) || chosen.at(key) <= most) continue;
    return Refusal{refusal_code::kBadSetting,
                   fmt::format("On this server '{}' is at most {} (max-settings).", key, most)};
  }
  return std::nullopt;
}

void OfferLimits::apply_to(pb::Catalogue& catalogue) const {
  if (!largest.contains(catalogue.game())) return;
  const Settings& limits = largest.at(catalogue.game());
  for (pb::Setting& setting : *catalogue.mutable_settings()) {
    if (!limits.contains(setting.key())) continue;
    // A host's own board may have a larger usual value.
    setting.set_most(std::clamp(limits.at(setting.key()), setting.value(), setting.most()));
  }
}

}  // namespace redoubt
