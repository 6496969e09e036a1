// Plays the client's sounds. The sound device is opened only for the first of them.
#pragma once

#include <list>
#include <vector>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "client/platform/application.hpp"

namespace redoubt {

class Speaker {
 public:
  void play(const std::vector<std::int16_t>& samples) {
    if (samples.empty()) return;
    Voice& voice = voices_.emplace_back();
    voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, kSamplesPerSecond);
    voice.sound.setBuffer(voice.buffer);
    voice.sound.play();
    // SFML closes the device with its last sound, so the old ones go only now.
    constexpr std::size_t kMostAtOnce = 4;
    if (voices_.size() > kMostAtOnce) voices_.pop_front();
  }

 private:
  struct Voice {
    sf::SoundBuffer buffer;
    sf::Sound sound;
  };

  std::list<Voice> voices_;
};

}  // namespace redoubt
