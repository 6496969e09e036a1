// The few sounds of the client. Each is computed from its notes, so there are no files.
#pragma once

#include <cstdint>
#include <vector>

namespace redoubt {

/// If two are asked for in one frame, the later in this list is played.
enum class Sound : std::uint8_t { kDice, kHit, kCapture, kPing, kTurn, kDefeat, kVictory };

/// `volume` is from 0 to 1.
std::vector<std::int16_t> samples_of(Sound sound, float volume);

}  // namespace redoubt
