#include "server/admin/report.hpp"

#include <gmock/gmock.h>

#include "server/admin/die_count.hpp"

namespace redoubt {
namespace {

std::string csv_of(const Report& cell) {
  Rows rows{"x"};
  rows.add({cell});
  const std::string text = rows.csv();
  return text.substr(3, text.size() - 5);
}

TEST(Csv, KeepsTextAsTextAndNumbersAsNumbers) {
  EXPECT_EQ(csv_of("李雷, \"Lei\""), "\"李雷, \"\"Lei\"\"\"");
  EXPECT_EQ(csv_of("=1+1"), "\"'=1+1\"");
  EXPECT_EQ(csv_of("  @SUM(A1)"), "\"  '@SUM(A1)\"");
  EXPECT_EQ(csv_of("x;+1"), "\"x;'+1\"");
  EXPECT_EQ(csv_of("\t=1\r\n"), R"("\x09=1\x0d\x0a")");
  EXPECT_EQ(csv_of(Report::array({"-2", "b"})), "\"'-2, b\"");
  EXPECT_EQ(csv_of("a-b"), "\"a-b\"");
  EXPECT_EQ(csv_of(-2), "-2");
  EXPECT_EQ(csv_of(nullptr), "");
}

TEST(Csv, HasItsHeadingsEvenWithNoRows) { EXPECT_EQ((Rows{"a", "b"}.csv()), "a,b\r\n"); }

TEST(Table, AlignsWideLettersAndLetsNoEscapeThrough) {
  Rows rows{"player", "is_bot"};
  rows.add({"李雷", nullptr});
  rows.add({"\x1b[J", true});
  EXPECT_EQ(rows.table(), "PLAYER  IS BOT\n李雷    -\n\\x1b[J  true\n");
}

TEST(DieCount, GivesThePValueOfTheChiSquareDistribution) {
  // With two degrees of freedom the p-value is exp(-x / 2).
  const DieCount three{3, {{1, 20}, {2, 5}, {3, 5}}};
  EXPECT_DOUBLE_EQ(three.mean(), 1.5);
  EXPECT_DOUBLE_EQ(three.chi_square(), 15);
  EXPECT_NEAR(three.p_value().value(), std::exp(-7.5), 1e-12);
  EXPECT_EQ(three.verdict(), "very uneven");

  // With one it is erfc(sqrt(x / 2)).
  const DieCount coin{2, {{1, 60}, {2, 40}}};
  EXPECT_NEAR(coin.p_value().value(), std::erfc(std::sqrt(2.0)), 1e-12);
  EXPECT_EQ(coin.verdict(), "uneven, as fair dice sometimes are");
  EXPECT_EQ((DieCount{2, {{1, 5}, {2, 5}}}.verdict()), "looks fair");
}

TEST(DieCount, CountsFacesThatNeverCameAndJudgesNothingOnFewRolls) {
  EXPECT_DOUBLE_EQ((DieCount{6, {{6, 30}}}.chi_square()), 150);
  EXPECT_EQ((DieCount{6, {{6, 29}}}.p_value()), std::nullopt);
  EXPECT_EQ((DieCount{1, {{1, 100}}}.p_value()), std::nullopt);
}

}  // namespace
}  // namespace redoubt
