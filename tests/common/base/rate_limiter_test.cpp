#include "common/base/rate_limiter.hpp"

#include <gtest/gtest.h>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

int uses_allowed(RateLimiter& limiter, RateLimiter::Time now) {
  int uses = 0;
  for (; uses < 1000 && limiter.allows(now); ++uses) limiter.charge(now);
  return uses;
}

TEST(RateLimiter, AllowsItsCountAtOnceAndRegainsItEvenlyButNeverMore) {
  RateLimiter limiter(10, 20s);
  EXPECT_EQ(uses_allowed(limiter, 0s), 10);
  EXPECT_EQ(uses_allowed(limiter, 1999ms), 0);
  EXPECT_EQ(uses_allowed(limiter, 2s), 1);
  EXPECT_EQ(uses_allowed(limiter, 8s), 3);
  EXPECT_EQ(uses_allowed(limiter, 1h), 10);
}

TEST(RateLimiter, AllowsItsWholeCountWhereThatDoesNotDivideThePeriod) {
  RateLimiter limiter(7, 1min);
  EXPECT_EQ(uses_allowed(limiter, 0s), 7);
  EXPECT_EQ(uses_allowed(limiter, 1min), 7);
}

TEST(RateLimiter, AsksForAWaitOnlyPastTheLimitAndNeverForOverTheLongest) {
  RateLimiter limiter(50, 1s, 20s);
  limiter.charge(0s, 50);
  EXPECT_EQ(limiter.wait(0s), 0s);
  limiter.charge(0s, 2.5);
  EXPECT_EQ(limiter.wait(0s), 50ms);
  EXPECT_EQ(limiter.wait(30ms), 20ms);
  limiter.charge(0s, 1e6);
  EXPECT_EQ(limiter.wait(0s), 20s);
}

TEST(KeyedRateLimiter, CountsEachKeyApartAndForgetsOnlyThoseThatAreFull) {
  KeyedRateLimiter<int> limiter(1, 1min);
  for (int second = 0; second < 1000; ++second) {
    const std::chrono::seconds now(second);
    ASSERT_TRUE(limiter.allows(second, now));
    limiter.charge(second, now);
    ASSERT_FALSE(limiter.allows(std::max(0, second - 59), now));
    ASSERT_TRUE(limiter.allows(second - 60, now));
    ASSERT_LE(limiter.size(), 120U);
  }
}

}  // namespace
}  // namespace redoubt
