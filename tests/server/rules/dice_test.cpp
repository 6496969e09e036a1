#include "server/rules/dice.hpp"

#include <set>

#include <gmock/gmock.h>

namespace redoubt {
namespace {

TEST(Shuffle, FollowsTheProtocolsExample) {
  Digest seed;
  Digest nonce;
  seed.fill(1);
  nonce.fill(2);
  Dice dice(dice_key(seed, {&nonce, 1}));
  std::string cards = "ABCDE";
  const auto rolls = dice.shuffle({3, Seat{2}, 1, PlaceId{17}}, cards);
  EXPECT_EQ(cards, "EADBC");
  EXPECT_EQ(rolls, dice.rolls());
  EXPECT_EQ(dice_fault(sha256(bytes_of(seed)), seed, {&nonce, 1}, rolls), std::nullopt);
}

TEST(Shuffle, GivesEachOrderForExactlyOneSetOfRolls) {
  std::set<std::string> orders;
  for (std::uint32_t number = 0; number < 24; ++number) {
    Dice dice([left = number](const Stream&, std::uint32_t, std::uint32_t sides) mutable {
      return std::exchange(left, left / sides) % sides + 1;
    });
    std::string cards = "ABCD";
    EXPECT_EQ(dice.shuffle({}, cards).size(), 3);
    orders.insert(cards);
  }
  EXPECT_EQ(orders.size(), 24);
}

TEST(Shuffle, RollsNothingForFewerThanTwoItems) {
  Dice dice(Digest{});
  for (std::vector<int> list : {std::vector<int>{}, {7}}) {
    EXPECT_THAT(dice.shuffle({}, list), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace redoubt
