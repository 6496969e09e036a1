#include "server/admin/tally.hpp"

#include <gmock/gmock.h>

namespace redoubt {
namespace {

testing::Matcher<WinRate> spans(double low, double high) {
  return testing::AllOf(testing::Field(&WinRate::low, testing::DoubleNear(low, 1e-4)),
                        testing::Field(&WinRate::high, testing::DoubleNear(high, 1e-4)));
}

// The figures are those of Newcombe, Statistics in Medicine 17 (1998), table II.
TEST(WinRates, HaveWilsonsIntervals) {
  EXPECT_THAT(win_rate(81, 263), spans(0.2553, 0.3662));
  EXPECT_THAT(win_rate(15, 148), spans(0.0624, 0.1605));
  EXPECT_THAT(win_rate(0, 20), spans(0, 0.1611));
  EXPECT_THAT(win_rate(1, 29), spans(0.0061, 0.1718));
}

}  // namespace
}  // namespace redoubt
