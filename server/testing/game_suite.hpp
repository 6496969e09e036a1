// What every game must pass, on seeded random play. To run it, link Redoubt::testing and write:
//
//   INSTANTIATE_TEST_SUITE_P(MyGame, AnyGame, testing::Values(Subject{entry(), my_fog}));
#pragma once

#include <iosfwd>

#include <gtest/gtest.h>

#include "server/testing/secrecy.hpp"

namespace redoubt {

/// One game on one board, with some settings.
struct Subject {
  GameEntry game;
  FogReading fog;     ///< Without one, every viewer must be shown and told everything.
  std::string board;  ///< Empty for the default.
  Settings settings;
  /// If so, a preview shows the orders as given, and not where the round will leave the pieces.
  bool resolves_in_stages = false;
  /// If so, hardly any list has a certain result that its preview could be compared with.
  bool always_rolls = false;
  /// For a game whose data and board are made in code. Otherwise they come from its data folder.
  std::function<std::shared_ptr<const Ruleset>()> make_ruleset;
};

/// Names a test. It is defined beside the tests, so that using it makes the linker keep them.
void PrintTo(const Subject& subject, std::ostream* out);

class AnyGame : public testing::TestWithParam<Subject> {};

}  // namespace redoubt
