// Plays the client's sounds. The sound device is opened only for the first of them.
#pragma once

#include <cstdint>
#include <list>
#include <vector>

namespace redoubt {

class Speaker {
 public:
  Speaker();
  ~Speaker();

  void play(const std::vector<std::int16_t>& samples);

 private:
  static constexpr std::size_t kMostAtOnce = 4;

  struct Voice;
  std::list<Voice> voices_;
};

}  // namespace redoubt
