#include "common/dice/roll.hpp"

#include <gmock/gmock.h>

namespace redoubt {
namespace {

using testing::HasSubstr;
using testing::Optional;

Digest filled(std::uint8_t byte) {
  Digest digest;
  digest.fill(byte);
  return digest;
}

class FairDice : public testing::Test {
 protected:
  const Digest seed = filled(1);
  const Digest seed_hash = sha256(bytes_of(seed));
  const std::vector<Digest> nonces{filled(2)};
  const Digest key = dice_key(seed, nonces);
  const Stream stream{3, Seat{2}, 1, PlaceId{17}};
  // From docs/protocol.md, worked out from that page with Python's `cryptography`.
  std::vector<Roll> rolls{{stream, 0, 10, 3}, {stream, 1, 10, 4}, {stream, 2, 10, 9},
                          {stream, 3, 10, 7}, {stream, 4, 10, 7}, {stream, 5, 10, 5}};
};

TEST_F(FairDice, MatchThePublishedVector) {
  EXPECT_EQ(to_hex(key), "70f92b4bf6835c9ddd3d45dec433e0fa81c597126a67c8092d0633aadac3e883");
  EXPECT_EQ(dice_fault(seed_hash, seed, nonces, rolls), std::nullopt);
}

TEST_F(FairDice, AnAlteredRollFails) {
  rolls[2].value = 1;
  EXPECT_EQ(dice_fault(seed_hash, seed, nonces, rolls),
            "A d10 in round 3 shows 1, but the seed gives 9.");
}

TEST_F(FairDice, AReusedRollAnotherSeedOrAnotherNonceFails) {
  EXPECT_THAT(dice_fault(seed_hash, filled(3), nonces, rolls), Optional(HasSubstr("seed is not")));
  EXPECT_THAT(dice_fault(seed_hash, seed, {}, rolls), Optional(HasSubstr("the seed gives")));
  rolls.push_back(rolls[0]);
  EXPECT_THAT(dice_fault(seed_hash, seed, nonces, rolls), Optional(HasSubstr("used twice")));
}

TEST_F(FairDice, ThePublishedHashIsNotTheKey) { EXPECT_NE(dice_key(seed, {}), seed_hash); }

TEST_F(FairDice, EveryFaceIsAsLikely) {
  std::array<double, 6> counts{};
  for (std::uint32_t index = 0; index < 60'000; ++index) {
    ++counts.at(roll_value(key, stream, index, 6) - 1);
  }
  double chi_square = 0;
  for (const double count : counts) chi_square += (count - 10'000) * (count - 10'000) / 10'000;
  EXPECT_LT(chi_square, 20.5);  // p = 0.001 at five degrees of freedom.
}

}  // namespace
}  // namespace redoubt
