#include <set>

#include <gmock/gmock.h>

#include "proto/board.pb.h"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt::starfall {
namespace {

using testing::HasSubstr;

std::string settings_fault(const Settings& settings) {
  return error_of([&] { shipped_ruleset("starfall", settings); });
}

Save first_save(const Settings& settings, std::uint64_t dice_seed = 1) {
  const auto ruleset = shipped_ruleset("starfall", settings);
  return set_up(*ruleset, full_header(*ruleset, dice_seed), 0).state.encode();
}

std::set<std::int64_t> planet_counts(const Settings& settings) {
  const Table places = first_save(settings).table("places");
  std::set<std::int64_t> counts;
  for (std::size_t row = 0; row < places.rows(); ++row) counts.insert(places.cell(row, 1, 0, 999));
  return counts;
}

TEST(GalaxySettings, AStarHasUpToSixPlanetsUnlessToldOtherwise) {
  EXPECT_THAT(planet_counts({}), testing::ElementsAre(0, 1, 2, 3, 4, 5, 6));
  EXPECT_THAT(planet_counts({{"least_planets", 3}, {"most_planets", 4}}),
              testing::ElementsAre(3, 4));
  EXPECT_THAT(planet_counts({{"least_planets", 100}, {"most_planets", 100}}),
              testing::ElementsAre(100));
}

TEST(GalaxySettings, TheLeastPlanetsIsNoMoreThanTheMostWhichIsAtMost100) {
  EXPECT_EQ(settings_fault({{"least_planets", 7}}),
            "The least planets at a star, 7, is more than the most, 6.");
  EXPECT_THAT(settings_fault({{"most_planets", 101}}), HasSubstr("must be from 0 to 100"));
  EXPECT_THAT(settings_fault({{"least_planets", -1}}), HasSubstr("must be from 0 to 100"));
  EXPECT_THAT(settings_fault({{"empires", 13}}), HasSubstr("must be from 1 to 12"));
  EXPECT_THAT(settings_fault({{"empires", 0}}), HasSubstr("must be from 1 to 12"));
}

TEST(GalaxySettings, ThePublicSeedPlacesTheStarsAndTheDiceMakeTheirNamesAndPlanets) {
  const Save one = first_save({{"seed", 5}}, 1);
  const Save other = first_save({{"seed", 5}}, 2);
  EXPECT_EQ(one, first_save({{"seed", 5}}, 1));
  EXPECT_NE(one.texts, other.texts);
  EXPECT_NE(one.table("planets"), other.table("planets"));
}

TEST(GalaxySettings, AMatchCanBePlayedAtEachExtreme) {
  for (Settings settings :
       std::vector<Settings>{{{"empires", 1}},
                             {{"empires", 12}, {"most_planets", 0}},
                             {{"empires", 12}, {"shape", 2}},
                             {{"empires", 2}, {"least_planets", 100}, {"most_planets", 100}}}) {
    settings.insert({{"width", 60}, {"height", 60}, {"rounds", 3}});
    const auto ruleset = shipped_ruleset("starfall", settings);
    std::optional<Result> result;
    play_randomly(*ruleset, full_header(*ruleset), 1,
                  [&](auto*, const Submission&, const Advance& next) {
                    result = next.state.progress.result;
                  });
    EXPECT_THAT(result, testing::Optional(
                            testing::Field(&Result::winners, testing::Not(testing::IsEmpty()))));
  }
}

TEST(GalaxySettings, ScratchMatchesOnThePublicSeedSayLittleOfWhereTheHomesAre) {
  constexpr std::uint64_t kScratch = 200;
  constexpr std::uint64_t kReal = 100;
  const auto ruleset = shipped_ruleset("starfall", {{"seed", 5}});
  const auto homes_in = [&](std::uint64_t dice_seed) {
    const Table yards =
        set_up(*ruleset, full_header(*ruleset, dice_seed), 0).state.encode().table("yards");
    std::vector<std::int64_t> homes;
    homes.reserve(yards.rows());
    for (std::size_t row = 0; row < yards.rows(); ++row)
      homes.push_back(yards.cell(row, 1, 0, 99'999));
    return homes;
  };
  std::vector<std::vector<std::int64_t>> scratch;
  for (std::uint64_t seed = 1; seed <= kScratch; ++seed) scratch.push_back(homes_in(seed));

  // The guess is a scratch match in which one's own star is a home too.
  std::size_t guessed = 0;
  std::size_t homes = 0;
  for (std::uint64_t seed = kScratch + 1; seed <= kScratch + kReal; ++seed) {
    const auto real = homes_in(seed);
    const auto like = std::ranges::find_if(
        scratch, [&](const auto& each) { return std::ranges::count(each, real[0]) > 0; });
    if (like == scratch.end()) continue;
    for (const std::int64_t home : std::span(real).subspan(1))
      guessed += std::ranges::count(*like, home);
    homes += real.size() - 1;
  }
  EXPECT_GT(homes, kReal);
  EXPECT_LT(guessed * 100 / homes, 12U) << guessed << " of " << homes << " among "
                                        << ruleset->edition->board->places_size() << " stars";
}

}  // namespace
}  // namespace redoubt::starfall
