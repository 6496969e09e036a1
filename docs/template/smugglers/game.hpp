// Smugglers: drive secret cargo to its buyers, past the towers and your rivals' informers.
#pragma once

#include "server/rules/game_source.hpp"

namespace redoubt::smugglers {

GameEntry entry();

}  // namespace redoubt::smugglers
