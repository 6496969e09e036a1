#include "client/ui/kit/sounds.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "client/platform/application.hpp"

namespace redoubt {
namespace {

TEST(Sounds, AreShortFollowTheVolumeAndEndInSilence) {
  const auto peak = [](const std::vector<std::int16_t>& samples) {
    return std::ranges::max(samples);
  };
  for (int number = 0; number <= static_cast<int>(Sound::kVictory); ++number) {
    const auto samples = samples_of(static_cast<Sound>(number), 1);
    EXPECT_LE(samples.size(), 2 * kSamplesPerSecond);
    EXPECT_GT(peak(samples), 2000);
    EXPECT_LT(peak(samples), 24'000);
    EXPECT_NEAR(peak(samples_of(static_cast<Sound>(number), 0.5F)), peak(samples) / 4.0, 5);
    EXPECT_EQ(samples.back(), 0);
  }
}

}  // namespace
}  // namespace redoubt
