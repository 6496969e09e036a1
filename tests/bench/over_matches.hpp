// Counting things over many matches, on every core.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace redoubt {

using Counts = std::map<std::string, int>;

/// Adds up what `play` gives for each seed from 1.
template <class PlayOne>
Counts over_matches(int matches, PlayOne play) {
  Counts total;
  std::mutex adding;
  std::atomic<int> next = 1;
  {
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) {
      thread = std::jthread([&] {
        for (int seed = next++; seed <= matches; seed = next++) {
          const Counts counts = play(static_cast<std::uint64_t>(seed));
          const std::scoped_lock lock(adding);
          for (const auto& [key, count] : counts) total[key] += count;
        }
      });
    }
  }
  return total;
}

}  // namespace redoubt
