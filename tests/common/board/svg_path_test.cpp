#include "common/board/svg_path.hpp"

#include <numbers>
#include <random>

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/board/svg_scanner.hpp"
#include "tests/support/errors.hpp"

namespace redoubt {
namespace {

void expect_same_path(std::string_view data, std::string_view plain) {
  SCOPED_TRACE(data);
  const auto got = parse_path(data).rings;
  const auto wanted = parse_path(plain).rings;
  ASSERT_EQ(got.size(), wanted.size());
  for (std::size_t ring = 0; ring < got.size(); ++ring) {
    ASSERT_EQ(got[ring].size(), wanted[ring].size());
    for (std::size_t i = 0; i < got[ring].size(); ++i) {
      EXPECT_LT(length(got[ring][i] - wanted[ring][i]), 1e-9);
    }
  }
}

double path_area(std::string_view data) { return signed_area(parse_path(data).rings.at(0)); }

TEST(SvgPath, ReadsMinifiedNumbersAndImplicitRepeats) {
  EXPECT_EQ(parse_path("M.5.5 1e1-2E+1,+3.\t4e-1.25-.75").rings,
            (std::vector<Ring>{{{0.5, 0.5}, {10, -20}, {3, 0.4}, {0.25, -0.75}}}));
  expect_same_path("m1 1 2 0 0 2h1 1v1 1", "M1 1L3 1L3 3L4 3L5 3L5 4L5 5");
}

TEST(SvgPath, EveryRelativeCommandEqualsItsAbsoluteOne) {
  expect_same_path("m10 10l5 0h5v5c1 2 3 4 5 0s4-3 5 0q2 5 4 0t4 0a5 3 20 0 1-8 9z",
                   "M10 10L15 10H20V15C21 17 23 19 25 15S29 12 30 15Q32 20 34 15T38 15"
                   "A5 3 20 0 1 30 24Z");
}

TEST(SvgPath, AfterACloseThePenIsAtTheStartOfTheSubpath) {
  expect_same_path("m10 10h5v5zm1 1h2v2zl-4 0 0-4", "M10 10H15V15ZM11 11H13V13ZM11 11L7 11L7 7");
}

TEST(SvgPath, ASmoothCurveMirrorsOnlyACurveOfItsOwnKind) {
  expect_same_path("M0 0C0 5 5 5 5 0S9-5 9 0", "M0 0C0 5 5 5 5 0C5-5 9-5 9 0");
  expect_same_path("M0 0Q2 4 4 0T8 0 12 0", "M0 0Q2 4 4 0Q6-4 8 0Q10 4 12 0");
  expect_same_path("M0 0Q2 4 4 0S9-5 9 0", "M0 0Q2 4 4 0C4 0 9-5 9 0");
  expect_same_path("M0 0C0 5 5 5 5 0T9 3", "M0 0C0 5 5 5 5 0Q5 0 9 3");
}

TEST(SvgPath, CurvesEncloseTheirTrueAreas) {
  EXPECT_NEAR(path_area("M0 0Q50-100 100 0"), 100 * 50 * 2 / 3.0, 15);
  EXPECT_NEAR(path_area("M0 0C0-100 100-100 100 0"), 6000, 30);
}

TEST(SvgPath, ArcFlagsChooseAmongTheFourArcs) {
  const double disc = std::numbers::pi * 100;
  const double minor = disc / 4 - 50;
  EXPECT_NEAR(path_area("M10 0A10 10 0 0 1 0 10"), minor, 0.1);
  EXPECT_NEAR(path_area("M10 0A10 10 0 0 0 0 10"), -minor, 0.1);
  EXPECT_NEAR(path_area("M10 0A10 10 0 1 1 0 10"), disc - minor, 0.3);
  EXPECT_NEAR(path_area("M10 0A10 10 0 1 0 0 10"), minor - disc, 0.3);
  EXPECT_NEAR(path_area("M0 0A20 10 90 0 1 0 40"), disc, 0.3);
}

TEST(SvgPath, ArcsTakePackedFlagsAndOddRadii) {
  expect_same_path("M0 0a5 5 0 0110 0 5 5 0 10.5.5", "M0 0a5 5 0 0 1 10 0a5 5 0 1 0 .5 .5");
  expect_same_path("M0 0A1-1 0 0 1 10 0", "M0 0A5 5 0 0 1 10 0");
  expect_same_path("M0 0A0 5 0 0 1 10 0A5 5 0 0 1 10 0", "M0 0L10 0");
}

TEST(SvgPath, AFaultNamesItsCharacter) {
  const auto fault = [](std::string_view data) { return error_of([&] { parse_path(data); }); };
  EXPECT_EQ(fault("M0 0L5"), "Expected a number at character 7, but found the end.");
  EXPECT_EQ(fault("M0 0X5"), "Expected a path command at character 5, but found 'X5'.");
  for (const auto* data : {"L1 1", "M0 0Z1 1", "M1e999 0", "M-inf 0", "M0 0a1 1 0 2 0 1 1"}) {
    EXPECT_THAT(fault(data), testing::StartsWith("Expected")) << data;
  }
}

TEST(SvgPath, NumbersThatCouldOverflowAreRefused) {
  EXPECT_THAT(error_of([] { parse_path("M0 0H1e300"); }),
              testing::HasSubstr("no larger than 1e+12"));
  EXPECT_THAT(error_of([] { parse_path("M0 0h1e12 1e12"); }), testing::HasSubstr("beyond 1e+12"));
  EXPECT_THAT(error_of([] { parse_transform("scale(1e9)scale(1e9)"); }),
              testing::HasSubstr("beyond 1e+12"));
}

TEST(SvgTransform, AppliesEveryKindFromRightToLeft) {
  const auto expect = [](std::string_view transform, Point wanted) {
    EXPECT_LT(length(parse_transform(transform)({1, 2}) - wanted), 1e-9) << transform;
  };
  expect("", {1, 2});
  expect("translate(10) scale(2)", {12, 4});
  expect("scale(2,-1),translate( 10 1 )", {22, -3});
  expect("rotate(90)", {-2, 1});
  expect("rotate(90 1 1)", {0, 1});
  expect("skewX(45)", {3, 2});
  expect("skewY (45)", {1, 3});
  expect("matrix(1 2 3 4 5 6)", {12, 16});
  expect("translate(1in, 2px) rotate(0.25turn)", {94, 3});
  for (const auto* bad : {"spin(3)", "rotate(1 2)", "scale()", "scale(1 2 3)", "translate(1"}) {
    EXPECT_THROW(parse_transform(bad), InputError) << bad;
  }
}

TEST(SvgPath, DamagedDataIsEitherReadOrRefused) {
  const std::string letters = "MmZzLlHhVvCcSsQqTtAa0011259.-+eE, ()";
  std::mt19937 random(5);
  int refused = 0;
  constexpr int kTries = 3000;
  for (int i = 0; i < kTries; ++i) {
    std::string data =
        "m1e10 9c1 2 3 4 5e11 0s4-3 5 0q2 5 4 0t4 0a5e-299 3 20 0 1-8 9a1 1 0 001 1z";
    for (int change = 0; change < 2; ++change) {
      const auto at = random() % data.size();
      data[at] = letters[random() % letters.size()];
    }
    try {
      parse_path(data);
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, kTries);
}

}  // namespace
}  // namespace redoubt
