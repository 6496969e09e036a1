#include "client/platform/desktop/speaker.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "client/platform/application.hpp"

namespace redoubt {

struct Speaker::Voice {
  sf::SoundBuffer buffer;
  sf::Sound sound;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(const std::vector<std::int16_t>& samples) {
  if (samples.empty()) return;
  Voice& voice = voices_.emplace_back();
  voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, kSamplesPerSecond);
  voice.sound.setBuffer(voice.buffer);
  voice.sound.play();
  // SFML closes the device with its last sound, so the old ones go only now.
  if (voices_.size() > kMostAtOnce) voices_.pop_front();
}

}  // namespace redoubt
