#include "client/ui/kit/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "client/platform/application.hpp"

namespace redoubt {
namespace {

/// Times are in seconds.
struct Note {
  float start;
  float length;
  float hertz;
  float loudness;
  float noise = 0;  ///< The share of it that is noise.
};

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::kDice:
      return {{0, 0.04F, 1300, 0.2F, 0.6F},
              {0.07F, 0.04F, 1600, 0.16F, 0.6F},
              {0.12F, 0.04F, 1100, 0.12F, 0.6F},
              {0.2F, 0.05F, 1450, 0.1F, 0.6F}};
    case Sound::kHit:
      return {{0, 0.04F, 1300, 0.2F, 0.6F},
              {0.07F, 0.04F, 1600, 0.16F, 0.6F},
              {0.14F, 0.3F, 110, 0.55F, 0.2F}};
    case Sound::kCapture:
      return {{0, 0.16F, 294, 0.25F}, {0.08F, 0.25F, 392, 0.25F}};
    case Sound::kPing:
      return {{0, 0.3F, 1175, 0.25F}};
    case Sound::kTurn:
      return {{0, 0.4F, 659, 0.3F}, {0.13F, 0.6F, 988, 0.3F}};
    case Sound::kDefeat:
      return {{0, 0.5F, 392, 0.3F}, {0.25F, 0.5F, 311, 0.3F}, {0.5F, 1, 262, 0.3F}};
    case Sound::kVictory:
      break;
  }
  return {{0, 0.4F, 523, 0.25F},
          {0.14F, 0.4F, 659, 0.25F},
          {0.28F, 0.4F, 784, 0.25F},
          {0.42F, 1, 1047, 0.25F},
          {0.42F, 1, 523, 0.15F}};
}

}  // namespace

std::vector<std::int16_t> samples_of(Sound sound, float volume) {
  constexpr auto kRate = static_cast<float>(kSamplesPerSecond);
  constexpr float kAttack = 0.004F;
  std::minstd_rand random(static_cast<unsigned>(sound) + 1);
  std::uniform_real_distribution<float> noise(-1, 1);
  std::vector<std::int16_t> samples;
  for (const Note& note : notes_of(sound)) {
    const auto first = static_cast<std::size_t>(note.start * kRate);
    const auto count = static_cast<std::size_t>(note.length * kRate);
    samples.resize(std::max(samples.size(), first + count));
    for (std::size_t at = 0; at < count; ++at) {
      const float time = static_cast<float>(at) / kRate;
      const float left = 1 - time / note.length;
      const float tone = std::sin(2 * std::numbers::pi_v<float> * note.hertz * time);
      // Loudness is heard roughly as the root of the amplitude.
      const float level =
          volume * volume * note.loudness * std::min(1.0F, time / kAttack) * left * left * left;
      std::int16_t& sample = samples[first + at];
      sample =
          static_cast<std::int16_t>(static_cast<float>(sample) +
                                    INT16_MAX * level * std::lerp(tone, noise(random), note.noise));
    }
  }
  return samples;
}

}  // namespace redoubt
