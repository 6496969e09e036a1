// The words that panels, options and notes share.
#pragma once

#include <string>

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/amounts.hpp"

namespace redoubt::frontier {

std::string_view key_of(Kind kind);
std::string_view key_of(Resource resource);
std::string_view in_words(Activity activity);

/// The name of the upgrade, as something to do.
std::string_view name_of(Upgrade upgrade);

/// Why work on one of the viewer's sites is slowed or halted, or nothing.
std::string_view site_trouble(const Data& data, const State& state, const Building& site);

int percent_built(const Data& data, const Building& site);

}  // namespace redoubt::frontier
